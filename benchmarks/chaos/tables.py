"""One table from its opening to its last board, and the watch that says when it is stuck."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

from benchmarks.chaos.players import Player
from benchmarks.chaos.record import TableRecord


class Table:
    """People and bots in any mix. `moved_at` is by the rig's clock, which stops during an outage."""

    def __init__(self, title, boards, seed, rig, faults, *, patient):
        self.record, self.rig, self.faults = TableRecord(title, boards), rig, faults
        self.seq = self.absent = self.played = self.longest_stall = 0
        self.moved_at = rig.clock()
        # An absence outlasts the server's wait for a seed, unless that is a patient one.
        self.longest_wait, self._stuck_seconds = (2, 90) if patient else (12, 30)
        self._position = None
        chance = self._chance = Random(f"{title} of {seed}")
        seats = chance.sample("NESW", chance.choice((0, 1, 1, 1, 2, 2, 2, 3, 4, 4)))
        places = [*seats, None] if not seats or chance.random() < 0.2 else seats
        self._players = [Player(seat or "Spectator", seat, self, Random(chance.random())) for seat in places]
        self.record.players = [player.record for player in self._players]

    @property
    def is_over(self):
        return self.played >= self.record.boards

    def still_for(self):
        return self.rig.clock() - self.moved_at

    def see(self, position):
        self.record.positions.add(position)
        if position.seq > self.seq:
            if self._position is None or position[1:] != self._position[1:]:
                self.moved_at = self.rig.clock()
            self.seq, self._position = position.seq, position
            self.played = position.boards + len(position.cards.split()) % 52 / 52

    async def run(self, out_of_time):
        """Play to the end, or note the state in which the table stuck."""
        async with AsyncExitStack() as stack:
            for player in self._players:
                await stack.enter_async_context(player)
            playing = asyncio.create_task(self._play())
            try:
                while not (await asyncio.wait([playing], timeout=0.25))[0]:
                    stall = 0 if self.absent else self.still_for()
                    self.longest_stall = max(self.longest_stall, stall)
                    if stall > self._stuck_seconds or out_of_time():
                        late = "the run's time was up, and " if out_of_time() else ""
                        self._give_up(f"{late}it had not moved for {stall:.0f} s")
                        return
                if error := playing.exception():
                    self._give_up(f"a client raised {error!r}")
            finally:
                playing.cancel()
                await asyncio.wait([playing])
                self.played = int(self.played)

    def _give_up(self, cause):
        self.record.stuck = "\n    ".join([cause, *map(str, self._players)])

    async def _play(self):
        for player in self._players:
            await player.connect()
            self.moved_at = self.rig.clock()
        host, record = self._players[0], self.record
        options = {"title": record.title, "boards": record.boards, "listed": self._chance.random() < 0.5}
        options |= {"rest_seconds": 2, "away_seconds": self._chance.choice((3, 3, 20))}
        await host.send(("opened", record.title), "create_table", options=options)
        record.id = host.client.view.id
        for player in self._players:
            if player is not host:
                await player.client.join(record.id)
            if player.seat:
                await player.send(("sat", player.seat), "sit", seat=player.seat)
            self.moved_at = self.rig.clock()
        for seat in sorted(set("NESW") - {player.seat for player in self._players}):
            await host.send(("sat", seat), "add_bot", seat=seat)
        async with asyncio.TaskGroup() as group:
            for player in self._players:
                group.create_task(player.play())
