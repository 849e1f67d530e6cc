"""Carrying out a plan of faults, and counting those that happened."""

import asyncio
import signal
import time
from collections import Counter, defaultdict
from contextlib import nullcontext
from functools import partial

from benchmarks.chaos.plan import OUTAGES
from benchmarks.chaos.processes import kill, until
from benchmarks.chaos.record import Resumption
from benchmarks.chaos.rig import RigError

# What a server sent before it ended has been read by then, and is not taken for play that has resumed.
_IN_FLIGHT_SECONDS = 0.25
_DRAIN_SECONDS = 60


class Faults:
    """`tables` is the set of those in play, and `played()` the boards so far."""

    def __init__(self, plan, rig, tables, played):
        self.counts = Counter({fault.kind: 0 for burst in plan.bursts for fault in burst.kills})
        self.counts.update({cut.kind: 0 for cut in plan.cuts})
        self.resumptions = []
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
        server = rig.servers[fault.pick % len(rig.servers)]
        victim = {"worker": worker, "worker's engine": worker, "local engine": (server, "engine")}
        victim |= dict.fromkeys(("server", "drain", "freeze"), server) | server.wires
        await asyncio.sleep(fault.delay)
        async with self._locks[victim.get(fault.kind, fault.kind)]:
            match fault.kind:
                case "server" | "drain":
                    await self._end_server(fault, server)
                case "freeze":
                    with rig.partition():
                        await self._restart(fault, server.freeze, server.thaw)
                case "database link" | "server link":
                    wire = server.wires[fault.kind]
                    ways = (
                        (wire.end, partial(rig.start, wire)) if fault.other_way else (wire.freeze, wire.thaw)
                    )
                    with rig.partition():
                        await self._restart(fault, *ways)
                case "database":
                    end = rig.cluster.stop if fault.other_way else rig.cluster.kill
                    with rig.outage():
                        await self._restart(fault, end, rig.cluster.start)
                case "broker":
                    await self._restart(fault, rig.broker.kill, rig.broker.start)
                case "worker":
                    await self._restart(fault, worker.end, partial(rig.start, worker))
                case "local engine":
                    await self._kill_engine(fault, server)
                case "worker's engine":
                    await self._kill_engine(fault, worker)

    async def _restart(self, fault, end, start):
        self._rig.check()
        await end()
        self.counts[fault.kind] += 1
        await asyncio.sleep(fault.pause)
        await start()

    async def _end_server(self, fault, server):
        """Unless it comes back the `other_way`, the server stays down until the others have every game."""
        rig = self._rig
        is_last = not any(other.should_run for other in rig.servers if other is not server)
        end = server.end if fault.kind == "server" else partial(_drain, server)

        async def start():
            if timing and not (fault.other_way or is_last):
                await asyncio.wait(timing)
            await rig.start(server)

        async with asyncio.TaskGroup() as group:
            timed = self._tables if rig.is_shared else ()
            timing = [group.create_task(self._time_resumption(fault, table)) for table in timed]
            with rig.outage() if is_last else nullcontext():
                await self._restart(fault, end, start)

    async def _time_resumption(self, fault, table):
        """Until all its players are back and it has then moved, unless one of them is kept away meanwhile."""
        began, by_the_wall, absences = self._rig.clock(), time.monotonic(), table.absences - table.absent
        await asyncio.sleep(_IN_FLIGHT_SECONDS)

        def is_over():
            return table not in self._tables or table.absences > absences

        await until(lambda: is_over() or table.has_everybody)
        moved_at = table.moved_at
        await until(lambda: is_over() or table.moved_at > moved_at)
        if table.absences == absences:
            seconds = self._rig.clock() - began
            overlapped = time.monotonic() - by_the_wall - seconds > _IN_FLIGHT_SECONDS / 2
            self.resumptions.append(Resumption(fault.kind, table.record.title, seconds, overlapped))

    async def _kill_engine(self, fault, service):
        """An engine is started again only when there is work for it, so at the very end there may be none."""
        while not (engines := service.children()):
            if not self._tables:
                return
            await asyncio.sleep(0.05)
        kill(engines[fault.pick // 6 % len(engines)])
        self.counts[fault.kind] += 1


async def _drain(server):
    try:
        await asyncio.wait_for(server.end(signal.SIGTERM), _DRAIN_SECONDS)
    except TimeoutError:
        raise RigError(f"the {server.name} did not stop when it was drained:\n{server.log[-2000:]}") from None
    if status := server.process.returncode:
        raise RigError(f"the {server.name} was drained, and ended with {status}:\n{server.log[-2000:]}")
