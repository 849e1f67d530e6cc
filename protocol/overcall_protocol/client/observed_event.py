"""What a client has been shown at an event's tables: which boards, in what order, where and against whom."""

from collections.abc import Collection, Iterable, Iterator
from typing import Self

from overcall_protocol.client.event_records import EventRecords
from overcall_protocol.client.findings import FairnessWarning
from overcall_protocol.client.observed_board import ObservedBoard, may_have_rewound
from overcall_protocol.client.seed_chain import WitnessContext
from overcall_protocol.client.storage import SeenBoard
from overcall_protocol.dealing import Receipt, Result, Slot
from overcall_protocol.dealing.seating import Holders, holders
from overcall_protocol.dealing.verdict import FailedCheckError
from overcall_protocol.duplicate.terms import Pairing, Terms
from overcall_protocol.rules import Seat
from overcall_protocol.wire.frames import Update
from overcall_protocol.wire.views import BoardView, SittingView, TableView


class ObservedEventBoard(ObservedBoard):
    """An `ObservedBoard` in an event, with all the `players` shown in each seat and its own `warnings`."""

    def __init__(self, view: BoardView, seat: Seat | None, sitting: SittingView) -> None:
        super().__init__(view, seat)
        self.sitting = sitting
        self.players: dict[Seat, frozenset[str]] = {}
        self.warnings: list[FairnessWarning] = []

    @classmethod
    def restored(cls, kept: SeenBoard) -> Self:
        observed = cls(kept.view, kept.seat, kept.sitting)
        observed.players, observed.warnings = dict(kept.players), list(kept.warnings)
        return observed

    def to_keep(self) -> SeenBoard:
        return SeenBoard(
            view=self.view,
            seat=self.seat,
            sitting=self.sitting,
            players=self.players,
            warnings=tuple(self.warnings),
        )

    def see_players(self, table: TableView, player_id: str) -> None:
        """Note who is shown in each seat. The viewer counts as being wherever they are shown a hand."""
        shown = [(seat, holder.id) for seat, holder in table.seats.items() if holder]
        for seat, holder_id in [*shown, (table.seat, player_id)] if table.seat else shown:
            if holder_id not in (known := self.players.get(seat, frozenset())):
                self.players[seat] = known | {holder_id}

    def against_terms(self, terms: Terms) -> Iterator[FairnessWarning]:
        sitting, played = self.sitting, terms.round_of.get(self.view.number)
        if played is None or (sitting.round, sitting.boards) != (played.number, played.boards):
            yield FairnessWarning("other_board", "the round does not have the boards that were locked for it")
        elif not terms.may_seat(played.number, Pairing(sitting.table, sitting.ns, sitting.ew)):
            yield FairnessWarning("other_table", "the table does not have the pairs that were locked for it")

    def against_holders(self, by_round: Holders) -> Iterator[FairnessWarning]:
        proper = {
            slot.seat: players
            for slot, players in by_round.get(self.sitting.round, {}).items()
            if slot.table == self.sitting.table
        }
        for seat, shown in self.players.items():
            if not shown <= proper.get(seat, set()):
                yield FairnessWarning(
                    "other_table",
                    f"{seat.full_name} was held by somebody whom no lock or signed ruling puts there",
                )


class ObservedBoards:
    """The boards that one person has been shown in an event, from their deal until their reveal."""

    def __init__(self, party: WitnessContext, records: EventRecords, kept: Iterable[SeenBoard]) -> None:
        self.unrevealed = {seen.view.id: ObservedEventBoard.restored(seen) for seen in kept}
        self._party = party
        self._records = records
        self._table: TableView | None = None
        self._on_table: ObservedEventBoard | None = None

    def see(self, update: Update, revealed: Collection[int], *, catching_up: bool) -> bool:
        """Check an update, and say whether it begins or ends a board, and so is worth keeping."""
        view, before = update.view, None if catching_up else self._table
        self._table, board = view, view.board
        if board is None or view.sitting is None:
            return False
        known = self._on_table if self._on_table and self._on_table.view.id == board.id else None
        known = known or self.unrevealed.get(board.id)
        if known is None and board.outcome:
            return False
        observed = self._on_table = known or ObservedEventBoard(board, view.seat, view.sitting)
        if known is None:
            if board.number in revealed or self._is_behind(observed) or self._skips(before, observed):
                message = f"board {board.number} does not come in the order that was locked"
                self._report(observed, [FairnessWarning("other_board", message)])
            self.unrevealed[board.id] = observed
            self._hold_to_lock(observed)
        was_in_play = observed.view.outcome is None
        if was_in_play:
            observed.see_players(view, self._party.player_id)
        rewound = may_have_rewound(update, catching_up=catching_up)
        self._report(observed, observed.see(board, view.seat, rewound=rewound))
        return known is None or (was_in_play and board.outcome is not None)

    def take(self, numbers: Collection[int]) -> list[ObservedEventBoard]:
        """Remove and return the boards with these numbers. An organiser may have seen one at many tables."""
        taken = [each for each in self.unrevealed.values() if each.view.number in numbers]
        return [self.unrevealed.pop(each.view.id) for each in taken]

    def hold_to_results(self, observed: ObservedEventBoard, results: Collection[Result]) -> None:
        lock, progress = self._records.lock, self._records.progress
        self._hold_to_lock(observed)
        for result in results:
            if result.table == observed.sitting.table:
                self._report(observed, observed.against_result(result))
        if results and lock and progress:
            try:
                self._report(
                    observed, observed.against_holders(holders(lock, progress.played, progress.rulings))
                )
            except FailedCheckError as error:
                self._report(observed, [FairnessWarning("other_table", str(error))])

    def receipt(self, observed: ObservedEventBoard) -> Receipt | None:
        """A board's receipt. Its slot is where the player's seed is locked, or else where they sat."""
        held, key = self._records.chain.latest, self._party.public_key
        if held and held.stake:
            return observed.receipt(key, held.lock, Slot.parse(held.stake.slot), held.stake.seed)
        if held and observed.seat:
            return observed.receipt(key, held.lock, Slot(observed.sitting.table, observed.seat), None)
        return None

    def _is_behind(self, new: ObservedEventBoard) -> bool:
        """Whether the player has held this board already, or one that should follow it."""
        order = list(self._records.terms.round_of if self._records.terms else new.sitting.boards)
        later = order[order.index(new.view.number) :] if new.view.number in order else []
        return any(new.seat and each.seat and each.view.number in later for each in self.unrevealed.values())

    def _skips(self, before: TableView | None, new: ObservedEventBoard) -> bool:
        """Whether somebody who has been at the table since `before` is shown another board than the next.

        A late pair's table may begin with any board of its round.
        """
        terms = self._records.terms
        if before is None or (before.board is None and terms and new.sitting.table > terms.tables):
            return False
        if before.board and before.board.id == new.view.id:
            return False  # It was first seen as ended, and a director has taken that back.
        last, boards = before.board.number if before.board else None, new.sitting.boards
        return (last, new.view.number) not in zip((None, *boards), boards, strict=False)

    def _hold_to_lock(self, observed: ObservedEventBoard) -> None:
        """Check a board by the lock, terms and draw. They may come later, so the reveal repeats this."""
        if lock := self._records.lock:
            self._report(observed, observed.against_lock(lock))
        if progress := self._records.progress:
            self._report(observed, observed.against_terms(progress.played))

    def _report(self, observed: ObservedEventBoard, warnings: Iterable[FairnessWarning]) -> None:
        self._party.warn_once(warnings, observed.warnings)
