"""One duplicate event, from its entries to its final standings, with an organiser who keeps directing."""

import asyncio
import itertools
from random import Random

from benchmarks.chaos.players import Player
from benchmarks.chaos.record import DuplicateRecord, Heard, PlayerRecord, TableRecord, pairs_of
from benchmarks.chaos.watch import Watched

_TABLES = 2
_MOVES = ("called", "played", "ended", "undone")
_AWARDS = (
    {"ns": 60, "ew": 40},
    {"weighted": [{"percent": 70, "score_ns": 620}, {"percent": 30, "score_ns": -100}]},
    {"split": {"ns": {"score_ns": -100}, "ew": {"percent": 45}}},
)


def _calls(director):
    return director.place.desk.calls if director.place.desk else ()


class Entrant(Player):
    """The client goes from table to table by itself, so what it hears is noted by the table."""

    async def play(self):
        async def choose(view):
            await self._digress(view)
            if view.legal.cards:
                return self._chance.choice(view.legal.cards)
            return self._chance.choice(view.legal.calls[:4]) if self._chance.random() < 0.3 else "P"

        async for _ in self.client.play_event(choose):
            pass

    async def _digress(self, view):
        """Now and then call the director, ask a question or claim. Others' claims are always refused."""
        board, chance, words = view.board, self._chance, f"{self.record.name} {next(self._numbers)}"
        for question in self.client.place.questions:
            if question.asked == view.seat and question.answer is None:
                await self.send(None, "reply", question=question.id, text=words)
        match chance.randrange(25):
            case 0:
                await self.send(None, "call_director")
                await self.send(None, "tell_director", text=words)
            case 1 if board.calls:
                position = chance.randrange(len(board.calls))
                await self.send(None, "ask", board=board.number, position=position, text=words)
            case 2 if view.legal.claim:
                await self.send(None, "claim", tricks=chance.choice(view.legal.claim), step=board.step)
                # The client would agree to play on at once, and leave the director nothing to decide.
                if chance.random() < 0.7:
                    await self.client.wait_for(
                        lambda now: not (now.board and (now.board.request or now.board.dispute))
                    )

    def _see(self, update):
        duplicate, table_id, name = self._table, update.view.id, self.record.name
        table = duplicate.record.tables.setdefault(table_id, TableRecord(duplicate.record.title, 0, table_id))
        if name not in [player.name for player in table.players]:
            table.players.append(PlayerRecord(name))
        own = next(player for player in table.players if player.name == name)
        own.heard.append(Heard(update.seq, update.snapshot, tuple(notice.seq for notice in update.events)))
        table.notices.update(map(pairs_of, update.events))
        if any(notice.type in _MOVES for notice in update.events):
            duplicate.moved_at = duplicate.rig.clock()
            self._seq = duplicate.seq = duplicate.seq + 1


class Duplicate(Watched):
    """Up to five people, and bots, at two tables. There is no clock, so no board is cut short by one."""

    def __init__(self, title, seed, rig, faults, *, patient):
        chance = self._chance = Random(f"{title} of {seed}")
        form = chance.choice(("matchpoints", "cross_imps", "teams"))
        rounds, each = (1, chance.randint(2, 4)) if form == "teams" else (chance.randint(2, 3), 1)
        self._options = {"title": title, "form": form, "rounds": rounds, "boards_per_round": each}
        if form == "matchpoints" and chance.random() < 0.6:
            self._options |= {"movement": "swiss", "rounds": (rounds := 2)}
        super().__init__(DuplicateRecord(title, _TABLES * rounds * each), rig, faults, patient=patient)
        self._numbers = itertools.count(1)
        names = ["Organiser", *(f"Entrant {number + 1}" for number in range(chance.randint(1, 5)))]
        self._players = [Entrant(name, None, self, Random(chance.random())) for name in names]
        self.record.players = [player.record for player in self._players]

    async def _play(self):
        for player in self._players:
            await player.connect()
            self.moved_at = self.rig.clock()
        organiser, *entrants = self._players
        options = {"admit_all": True, "seconds_per_board": None, "break_seconds": 1, "rest_seconds": 2}
        self.record.id = await organiser.client.create_event(
            options=self._options | options | {"away_seconds": 3}
        )
        late = entrants[-1] if len(entrants) in (2, 3) else None
        for entrant in (each for each in entrants if each is not late):
            await entrant.client.enter_event(self.record.id)
            self.moved_at = self.rig.clock()
        await organiser.send(("start", ""), "start_event")
        if late:
            await late.client.enter_event(self.record.id)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._direct(organiser, late))
            for entrant in entrants:
                group.create_task(entrant.play())

    async def _direct(self, organiser, late):
        client, ruled = organiser.client, 0

        def state(view):
            self.record.log.update((line.type, line.text) for line in view.log)
            return view.stage, view.revealed, view.dealing, client.place.progress, _calls(client)

        while True:
            seen, self.moved_at = state(view := client.event), self.rig.clock()
            self.played = _TABLES * len(view.revealed)
            if ruled < len(view.revealed):
                await self._rule_on(view.revealed[ruled], organiser)
                ruled += 1
            elif calls := _calls(client):
                await self._attend(calls[0].table, organiser)
            elif late and view.stage in ("round", "break"):
                await organiser.send(None, "seat_late_pair", player=late.client.player.id)
                late = None
            elif view.stage == "finished":
                self.record.standings = [each.model_dump(mode="json") for each in view.standings]
                return
            else:
                await client.wait_for_event(lambda now, before=seen: state(now) != before)

    async def _attend(self, table, organiser):
        """Go to a table that has called, and rule on whatever is there."""
        client, chance, words = organiser.client, self._chance, f"At a table {next(self._numbers)}"
        await organiser.send(None, "go_to_table", table=table)
        await organiser.send(None, "talk", text=words)
        visit = client.screen.visit
        on = {"table": table, "board": visit.board.number, "reason": words} if visit and visit.board else None
        if on and visit.claim:
            tricks = chance.choice([None, *visit.claim])
            await organiser.send(
                ("play_on" if tricks is None else "rule_claim", words), "rule_claim", tricks=tricks, **on
            )
        elif on and visit.most_kept is not None and chance.random() < 0.8:
            kept = max(visit.most_kept - chance.randrange(6), 0)
            await organiser.send(("take_back", words), "take_back", kept=kept, **on)
        elif on and visit.may_cancel:
            await organiser.send(("cancel_board", words), "cancel_board", **on)
        if on and (last := client.place.desk.rulings[-1:]) and last[0].held and chance.random() < 0.3:
            await organiser.send(("reverse", words), "reverse", ruling=last[0].id, reason=words)
        await organiser.send(None, "leave_table")

    async def _rule_on(self, board, organiser):
        """Each `effect` is the type of a line in the log, and the words that end it."""
        words, table = f"About board {board}", self._chance.randint(1, _TABLES)
        await organiser.send(("announce", words), "announce", text=words)
        award = self._chance.choice(_AWARDS)
        await organiser.send(("adjust", words), "adjust", board=board, table=table, reason=words, **award)
        await organiser.send(("penalty", words), "penalise", entry=table, amount=0.5, reason=words)
        if await organiser.send(("pause", ""), "pause"):
            await organiser.send(("resume", ""), "resume")
