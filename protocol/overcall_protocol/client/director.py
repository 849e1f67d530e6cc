"""Directing an event from a program: `Client.director`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from overcall_protocol.client.link import CommandRefusedError
from overcall_protocol.duplicate.scoring import AdjustedScore
from overcall_protocol.wire.awards import Award
from overcall_protocol.wire.directing_views import Desk, RulingLine, Visit

if TYPE_CHECKING:
    from overcall_protocol.client.client import Client


class Director:
    """A director's commands. A ruling returns its line of `desk.rulings`. Each raises CommandRefusedError."""

    def __init__(self, client: Client) -> None:
        self._client = client

    @property
    def desk(self) -> Desk:
        """The calls, the rulings and the vacancies."""
        if (desk := self._client.place.desk) is None:
            raise CommandRefusedError("not_organiser", "this client directs no event that has started")
        return desk

    @property
    def visit(self) -> Visit:
        """The table to which the director has gone."""
        if (screen := self._client.screen).visit is None:
            raise CommandRefusedError("not_now", "go to a table first")
        return screen.visit

    async def answer_call(self) -> Visit:
        """Wait for a call that no director is attending to, and go to the oldest."""

        def waiting() -> list[int]:
            desk = self._client.place.desk
            return [call.table for call in desk.calls if call.director is None] if desk else []

        await self._client.wait_for_event(lambda _: waiting())
        return await self.go_to_table(waiting()[0])

    async def go_to_table(self, table: int) -> Visit:
        await self._client.send("go_to_table", table=table)
        return self.visit

    async def talk(self, text: str, *, player: str | None = None) -> None:
        await self._client.send("talk", text=text, player=player)

    async def leave_table(self, *, keep_call: bool = False) -> None:
        await self._client.send("leave_table", keep_call=keep_call)

    async def take_back(self, kept: int, reason: str) -> RulingLine:
        """At the visited table, keep only so many of the calls and then the cards."""
        return await self._rule("take_back", reason, kept=kept, **self._board_visited())

    async def rule_claim(self, tricks: int | None, reason: str) -> RulingLine:
        """At the visited table, give declarer this total, or with None have play go on."""
        return await self._rule("rule_claim", reason, tricks=tricks, **self._board_visited())

    async def adjust(self, board: int, table: int, score: AdjustedScore | None, reason: str) -> RulingLine:
        award = {} if score is None else Award.of(score).model_dump(exclude_none=True)
        return await self._rule("adjust", reason, board=board, table=table, **award)

    async def cancel_board(
        self, board: int, table: int, reason: str, ns: int = 50, ew: int = 50
    ) -> RulingLine:
        return await self._rule("cancel_board", reason, board=board, table=table, ns=ns, ew=ew)

    async def add_time(self, table: int, seconds: float, reason: str = "") -> RulingLine:
        return await self._rule("add_time", reason, table=table, seconds=seconds)

    async def penalise(self, entry: int, amount: float, reason: str) -> RulingLine:
        return await self._rule("penalise", reason, entry=entry, amount=amount)

    async def reverse(self, ruling: RulingLine, reason: str) -> RulingLine:
        return await self._rule("reverse", reason, ruling=ruling.id)

    async def seat_late_pair(self, player: str, partner: str | None = None, **fields: Any) -> None:
        """`fields` may be `pair`, `handicap` and `reason`."""
        await self._client.send("seat_late_pair", player=player, partner=partner, **fields)

    def _board_visited(self) -> dict[str, int]:
        if (board := self.visit.board) is None:
            raise CommandRefusedError("no_board", "that table has no board that you may see")
        return {"table": self.visit.table, "board": board.number}

    async def _rule(self, command: str, reason: str, **fields: Any) -> RulingLine:
        before = {each.id for each in self.desk.rulings}

        def made() -> RulingLine | None:
            kinds = {"add_time": "extra_time", "penalise": "penalty"}.get(command, command), "play_on"
            return next(
                (each for each in self.desk.rulings if each.id not in before and each.kind in kinds), None
            )

        await self._client.send(command, reason=reason, **fields)
        # After an outage, a table may carry out its order later than the reply.
        await self._client.wait_for_event(lambda _: made())
        ruling = made()
        assert ruling is not None
        return ruling
