"""One trial: open the tables, let them settle into their pace, measure, and check what was played."""

import asyncio
import time
from dataclasses import dataclass

import httpx

from benchmarks.load.processes import LoadError
from benchmarks.load.tables import Log
from overcall_protocol.dealing import Transcript, verify

_OPENING_AT_ONCE = 200
_MOST_VERIFIED = 50


@dataclass(frozen=True)
class Figures:
    actions: int
    actions_per_second: float
    cpu_us_per_action: float
    generator_cpu_us_per_action: float
    bytes_per_action: float
    p50_ms: float
    p99_ms: float
    worst_ms: float
    sent_late_p99_ms: float
    peak_mb: float
    engines_peak_mb: float
    boards: int
    boards_verified: int
    opening_seconds: float


async def trial(process, kind, count, pace, seconds, patience):
    """Raises LoadError at any refusal, lost connection or lost action, or after `patience` extra seconds."""
    log = Log(asyncio.get_running_loop().create_future())
    tables = [kind(number, pace, log) for number in range(count)]
    measuring = asyncio.create_task(_measure(process, tables, log, pace, seconds))
    try:
        limit = pace + seconds + patience
        await asyncio.wait([measuring, log.failure], timeout=limit, return_when=asyncio.FIRST_COMPLETED)
        if log.failure.done():
            raise LoadError(log.failure.result())
        if not measuring.done():
            raise LoadError(f"the trial was not over after {limit:.0f} seconds")
        return measuring.result()
    finally:
        measuring.cancel()
        for table in tables:
            table.stop()
            for socket in table.sockets:
                socket.close()


async def _measure(process, tables, log, pace, seconds):
    began, unopened = time.monotonic(), iter(tables)

    async def open_some():
        for table in unopened:
            await table.open(process.ports)

    await asyncio.gather(*(open_some() for _ in range(_OPENING_AT_ONCE)))
    opening_seconds = time.monotonic() - began
    for table in tables:
        table.start()
    await asyncio.sleep(pace)

    log.sent, log.received_bytes, log.latencies, log.lateness, log.boards = 0, 0, [], [], []
    cpu, own_cpu = process.cpu_seconds(), time.process_time()
    await asyncio.sleep(seconds)
    for table in tables:
        table.stop()
    while any(table.in_flight for table in tables):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    cpu, own_cpu = process.cpu_seconds() - cpu, time.process_time() - own_cpu
    if not log.sent:
        raise LoadError("no action fell within the run; make it longer")
    return Figures(
        actions=log.sent,
        actions_per_second=log.sent / seconds,
        cpu_us_per_action=cpu / log.sent * 1e6,
        generator_cpu_us_per_action=own_cpu / log.sent * 1e6,
        bytes_per_action=log.received_bytes / log.sent,
        p50_ms=_percentile(log.latencies, 50) * 1000,
        p99_ms=_percentile(log.latencies, 99) * 1000,
        worst_ms=max(log.latencies) * 1000,
        sent_late_p99_ms=_percentile(log.lateness, 99) * 1000,
        peak_mb=process.peak_bytes() / 1e6,
        engines_peak_mb=process.childrens_peak_bytes() / 1e6,
        boards=len(log.boards),
        boards_verified=await _verified(process.ports[0], log.boards[:_MOST_VERIFIED]),
        opening_seconds=opening_seconds,
    )


def _percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


async def _verified(port, boards):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as http:
        for board in boards:
            reply = await http.get(f"/api/boards/{board}/transcript")
            verdict = verify([Transcript(**reply.raise_for_status().json())])
            if not verdict.verified:
                raise LoadError(f"the board {board} does not verify: {verdict.summary}")
    return len(boards)
