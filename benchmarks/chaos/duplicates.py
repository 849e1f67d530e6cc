"""One duplicate event, from its entries to its final standings, with an organiser who keeps directing."""

import asyncio
from random import Random

from benchmarks.chaos.players import Player
from benchmarks.chaos.record import DuplicateRecord, Heard, PlayerRecord, TableRecord, pairs_of
from benchmarks.chaos.watch import Watched

_TABLES = 2
_MOVES = ("called", "played", "ended")


class Entrant(Player):
    """The client goes from table to table by itself, so what it hears is noted by the table."""

    async def play(self):
        def choose(view):
            if view.legal.cards:
                return self._chance.choice(view.legal.cards)
            return self._chance.choice(view.legal.calls[:4]) if self._chance.random() < 0.3 else "P"

        async for _ in self.client.play_event(choose):
            pass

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
    """Up to five people, and bots, at two tables. There is no clock, so every board must be played out."""

    def __init__(self, title, seed, rig, faults, *, patient):
        chance = self._chance = Random(f"{title} of {seed}")
        form = chance.choice(("matchpoints", "cross_imps", "teams"))
        rounds, each = (1, chance.randint(2, 4)) if form == "teams" else (chance.randint(2, 3), 1)
        self._options = {"title": title, "form": form, "rounds": rounds, "boards_per_round": each}
        super().__init__(DuplicateRecord(title, _TABLES * rounds * each), rig, faults, patient=patient)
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
        for entrant in entrants:
            await entrant.client.enter_event(self.record.id)
            self.moved_at = self.rig.clock()
        await organiser.send(("start", ""), "start_event")
        async with asyncio.TaskGroup() as group:
            group.create_task(self._direct(organiser))
            for entrant in entrants:
                group.create_task(entrant.play())

    async def _direct(self, organiser):
        client, ruled = organiser.client, 0

        def state(view):
            self.record.log.update((line.type, line.text) for line in view.log)
            return view.stage, view.revealed, view.dealing, client.place.progress

        while True:
            seen, self.moved_at = state(view := client.event), self.rig.clock()
            self.played = _TABLES * len(view.revealed)
            if ruled < len(view.revealed):
                await self._rule_on(view.revealed[ruled], organiser)
                ruled += 1
            elif view.stage == "finished":
                self.record.standings = [each.model_dump(mode="json") for each in view.standings]
                return
            else:
                await client.wait_for_event(lambda now, before=seen: state(now) != before)

    async def _rule_on(self, board, organiser):
        """Each `effect` is the type of a line in the log, and the words that end it."""
        words, table = f"About board {board}", self._chance.randint(1, _TABLES)
        await organiser.send(("announce", words), "announce", text=words)
        await organiser.send(
            ("adjust", words), "adjust", board=board, table=table, ns=60, ew=40, reason=words
        )
        if await organiser.send(("pause", ""), "pause"):
            await organiser.send(("resume", ""), "resume")
