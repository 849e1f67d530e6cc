"""One casual table, from its opening to its last board."""

import asyncio
from random import Random

from benchmarks.chaos.players import Player
from benchmarks.chaos.record import TableRecord
from benchmarks.chaos.watch import Watched


class Table(Watched):
    """People and bots in any mix."""

    def __init__(self, title, boards, seed, rig, faults, *, patient):
        super().__init__(TableRecord(title, boards), rig, faults, patient=patient)
        self._position = None
        chance = self._chance = Random(f"{title} of {seed}")
        seats = chance.sample("NESW", chance.choice((0, 1, 1, 1, 2, 2, 2, 3, 4, 4)))
        places = [*seats, None] if not seats or chance.random() < 0.2 else seats
        self._players = [Player(seat or "Spectator", seat, self, Random(chance.random())) for seat in places]
        self.record.players = [player.record for player in self._players]

    def see(self, position):
        self.record.positions.add(position)
        if position.seq > self.seq:
            if self._position is None or position[1:] != self._position[1:]:
                self.moved_at = self.rig.clock()
            self.seq, self._position = position.seq, position
            self.played = position.boards + len(position.cards.split()) % 52 / 52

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
