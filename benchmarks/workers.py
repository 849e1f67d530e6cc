"""What a second worker gains, and what the broker adds to a decision.

    uv run python -m benchmarks.workers [--seconds 7] [--rounds 3]

It starts a Mosquitto from the shipped configuration and two `overcall worker --slots 1`, and asks through
the server's own pool, with its local engine kept out. Exit status 1 means that a target was missed.
"""

import argparse
import asyncio
import itertools
import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from overcall_protocol.rules import Auction, Play, Seat
from overcall_protocol.wire.engine import DecideRequest, Decision
from overcall_server.engines.advisor import Advisor
from overcall_server.engines.pool import EnginePool
from overcall_server.engines.remote_workers import RemoteWorkers
from overcall_server.engines.shares import Lane, Share
from overcall_server.mqtt.broker import read_broker
from tests.support.broker import Mosquitto, WorkerProcess
from tests.support.engines import REAL_ENGINE
from tests.support.waiting import eventually

LEAST_GAIN, MOST_ADDED_MS = 1.6, 5
SHARE = Share(Lane.PLAY)


def shuffled_hands(chance):
    cards = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]
    chance.shuffle(cards)
    return {
        seat: ".".join("".join(rank for held, rank in cards[number::4] if held == suit) for suit in range(4))
        for number, seat in enumerate(Seat)
    }


async def requests_of_a_board(advisor, chance, level):
    """Have the bots play a board, and return every request that it took."""
    hands, auction, cards, requests = shuffled_hands(chance), Auction.of(Seat.NORTH, ()), (), []
    while True:
        play = Play.of(auction.contract, cards) if auction.is_over and auction.contract else None
        if auction.is_over and (play is None or play.is_over):
            return requests
        seat, dummy = play.decider if play else auction.turn, hands[play.contract.dummy] if cards else None
        fields = {"calls": auction.calls, "cards": cards, "dummy": dummy, "seed": len(requests)}
        requests.append(DecideRequest(seat=seat, hand=hands[seat], level=level, **fields))
        decision = await advisor.ask(requests[-1], Decision, SHARE)
        if play:
            cards += (decision.card,)
        else:
            auction = auction.after(decision.call)


async def seconds_for(advisor, requests):
    """The time that these take when all wait in the queue."""
    began = time.perf_counter()
    await asyncio.gather(*(advisor.ask(request, Decision, SHARE) for request in requests))
    return time.perf_counter() - began


async def added_ms(local, remote, requests, count):
    """For each request in turn, its time through the broker less its time at a local engine."""
    added = []
    for number, request in enumerate(itertools.islice(itertools.cycle(requests), count)):
        order = (local, remote) if number % 2 else (remote, local)
        taken = {advisor: await seconds_for(advisor, [request]) for advisor in order}
        added.append(1000 * (taken[remote] - taken[local]))
    return added


async def measure(stack, arguments):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    os.environ["OVERCALL_DATA_DIR"] = str(folder)
    broker = await stack.enter_async_context(Mosquitto(folder))

    def advisor(remote_workers=None):
        pool = EnginePool(REAL_ENGINE, 1, remote_workers, overflow=False)
        stack.push_async_callback(pool.close)
        return Advisor(pool, pool, 60, system_text=None)

    local, chance, requests = advisor(), random.Random(arguments.seed), []
    await requests_of_a_board(local, chance, "fast")
    began = time.perf_counter()
    while time.perf_counter() < began + arguments.seconds:
        requests += await requests_of_a_board(local, chance, arguments.level)
    chance.shuffle(requests)

    remote_workers = RemoteWorkers(
        read_broker(broker.url("server", tls=arguments.tls), ca=broker.ca if arguments.tls else None)
    )
    stack.push_async_callback(remote_workers.close)
    remote = advisor(remote_workers)
    flags = ["--mqtt-ca", broker.ca] if arguments.tls else []
    url = broker.url("worker", tls=arguments.tls)
    first, second = (WorkerProcess(folder / name, url, *flags, quick=False) for name in ("first", "second"))

    async def with_workers(count):
        await eventually(lambda: remote_workers.workers == count)
        # A new engine loads its sampler and solver on first use.
        await seconds_for(remote, requests[:20])
        return await seconds_for(remote, requests)

    await stack.enter_async_context(first)
    gains = []
    print(f"{len(requests)} calls and cards at level {arguments.level}, on {os.cpu_count()} cores")
    for _ in range(arguments.rounds):
        one = await with_workers(1)
        async with second:
            two = await with_workers(2)
        gains.append(one / two)
        print(f"  one worker {one:.1f} s, two workers {two:.1f} s: {one / two:.2f} times the decisions")

    await eventually(lambda: remote_workers.workers == 1)
    # The last tricks take an engine almost no time, so the noise of thinking does not hide the broker.
    quick = [request for request in requests if len(request.cards) >= 44]
    added = await added_ms(local, remote, quick, arguments.pairs)
    assert set(remote.thinkers.outcomes) == {("worker", "answered")}, remote.thinkers.outcomes
    gain, mean, tail = (
        statistics.median(gains),
        statistics.mean(added),
        statistics.quantiles(added, n=100)[98],
    )
    print(f"Two workers against one: {gain:.2f} times (median; at least {LEAST_GAIN} is wanted)")
    print(
        f"The broker adds {mean:.2f} ms (mean of {len(added)} pairs; median {statistics.median(added):.2f}, "
        f"99th percentile {tail:.2f}; under {MOST_ADDED_MS} is wanted)"
    )
    return gain >= LEAST_GAIN and mean < MOST_ADDED_MS


async def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=7, help="of thinking in the set of requests")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--pairs", type=int, default=1000, help="for the broker's delay")
    parser.add_argument("--level", choices=["fast", "strong"], default="fast")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tls", action="store_true")
    arguments = parser.parse_args()
    async with AsyncExitStack() as stack:
        return await measure(stack, arguments)


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
