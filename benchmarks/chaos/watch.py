"""Playing a table or an event to its end, under the watch that says when it is stuck."""

import asyncio
from contextlib import AsyncExitStack


class Watched:
    """A subclass gives its `_players` and `_play`. `moved_at` is by the rig's `clock`."""

    def __init__(self, record, rig, faults, *, patient):
        self.record, self.rig, self.faults = record, rig, faults
        self.seq = self.absent = self.absences = self.played = self.longest_stall = 0
        self.moved_at = rig.clock()
        # An absence outlasts the server's wait for a seed, unless that is a patient one.
        self.longest_wait, self._stuck_seconds = (2, 90) if patient else (12, 30)

    @property
    def is_over(self):
        return self.played >= self.record.boards

    @property
    def has_everybody(self):
        return all(player.is_back for player in self._players)

    def still_for(self):
        return self.rig.clock() - self.moved_at

    async def run(self, out_of_time):
        """Play to the end, or note the state in which it stuck."""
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
