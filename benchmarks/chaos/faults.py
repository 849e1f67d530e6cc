"""Carrying out a plan of faults, and counting those that happened."""

import asyncio
from collections import Counter, defaultdict
from functools import partial

from benchmarks.chaos.plan import OUTAGES
from benchmarks.chaos.rig import kill, until


class Faults:
    """`tables` is the set of those in play, and `played()` the boards so far."""

    def __init__(self, plan, rig, tables, played):
        self.counts = Counter({fault.kind: 0 for burst in plan.bursts for fault in burst.kills})
        self.counts.update({cut.kind: 0 for cut in plan.cuts})
        self._plan, self._rig, self._tables, self._played = plan, rig, tables, played
        self._due = defaultdict(list)
        self._locks = defaultdict(asyncio.Lock)
        self._inflicted = False

    @property
    def done(self):
        return self._inflicted and all(self.counts.values())

    def take_cut(self, aim):
        """A cut that is due for this type of command, if there is one. The caller must make it."""
        if not self._due[aim]:
            return None
        cut = self._due[aim].pop(0)
        self.counts[cut.kind] += 1
        return cut

    async def inflict(self, stop):
        """Ends when the plan has run out, or `stop()` holds, with every part running again."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._release_cuts(stop))
            striking = []
            for burst in self._plan.bursts:
                await until(lambda at=burst.at: stop() or self._played() >= at)
                if any(fault.kind in OUTAGES for fault in burst.kills):
                    await asyncio.gather(*striking)
                    await self._roll_call(stop)
                if stop():
                    break
                striking += [group.create_task(self._strike(fault)) for fault in burst.kills]
        self._inflicted = True

    async def _release_cuts(self, stop):
        for cut in self._plan.cuts:
            await until(lambda at=cut.at: stop() or self._played() >= at)
            self._due[cut.aim].append(cut)

    async def _roll_call(self, stop):
        """A restart would free a table that an earlier fault has stuck, so each must be seen to move."""
        now = self._rig.clock()
        await until(lambda: stop() or all(table.absent or table.moved_at > now for table in self._tables))

    async def _strike(self, fault):
        rig = self._rig
        worker = rig.workers[fault.pick % len(rig.workers)]
        await asyncio.sleep(fault.delay)
        async with self._locks[worker if fault.kind.startswith("worker") else fault.kind]:
            match fault.kind:
                case "server":
                    with rig.outage():
                        await self._restart(fault, rig.server.kill, partial(rig.start, rig.server))
                case "database":
                    with rig.outage():
                        await self._restart(fault, rig.cluster.kill, rig.cluster.start)
                case "broker":
                    await self._restart(fault, rig.broker.kill, rig.broker.start)
                case "worker":
                    await self._restart(fault, worker.kill, partial(rig.start, worker))
                case "local engine":
                    await self._kill_engine(fault, rig.server)
                case "worker's engine":
                    await self._kill_engine(fault, worker)

    async def _restart(self, fault, end, start):
        self._rig.check()
        await end()
        self.counts[fault.kind] += 1
        await asyncio.sleep(fault.pause)
        await start()

    async def _kill_engine(self, fault, service):
        """An engine is started again only when there is work for it, so at the very end there may be none."""
        while not (engines := service.engines()):
            if not self._tables:
                return
            await asyncio.sleep(0.05)
        kill(engines[fault.pick // 2 % len(engines)])
        self.counts[fault.kind] += 1
