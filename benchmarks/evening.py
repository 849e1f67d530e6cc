"""Many people start at once against the bots, on a real server with its default settings.

    python -m benchmarks.evening tables [--people 30]   each plays with three `strong` bots
    python -m benchmarks.evening solo [--people 30]     each plays "Duplicate for one"

It runs on Linux, and the server starts cold. A person plays any legal card. With three bots they always
pass, so the bots bid and declare every board. In a duplicate for one they open the bidding too. That has its
usual six boards, and the run ends when everybody has seen the comparisons of the first `--boards`.
Exit status 1 means that a target was missed.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import httpx
import numpy as np
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.load.processes import Process, serving
from overcall_protocol.client import Client
from overcall_protocol.rules import Hand, Suit

MOVE_SECONDS, SHARE_OF_MOVES = 3, 0.99
COMPARISON_SECONDS, SHARE_OF_COMPARISONS = 10, 0.95
UNHURRIED = 5
"""So many people must cost the bots no effort."""


def opening(view):
    """One of the longest suit with 12 points, if nobody has bid. So few boards are passed out."""
    hand = Hand.parse(view.board.hands[view.seat])
    is_first = all(made.call == "P" for made in view.board.calls)
    return f"1{'CDHS'[max(Suit, key=hand.length)]}" if hand.hcp >= 12 and is_first else "P"


class Person:
    """One player, who notes how long each bot's move and each comparison took to reach them."""

    def __init__(self, url, number, options):
        self.client = Client(url, name=f"Player {number}", keep_files=False, on_update=self._see)
        self.moves, self.replies, self.comparisons = [], [], []
        """`replies` are the `moves` that came straight after the person's own."""
        self._options, self._chance = options, random.Random(number)
        self._last, self._since, self._bots_turn, self._after_own = None, 0.0, False, False
        self._waits, self.done = {}, asyncio.Event()

    async def play(self):
        client, options = self.client, self._options
        pace = {"pace_ms": options.pace_ms}
        if options.kind == "tables":
            await client.create_table(seat="S", bots="strong", options=pace | {"boards": options.boards})
            boards = client.play_boards(self._choose, boards=options.boards)
        else:
            boards = client.play_solo(self._choose, options=pace | {"bots": options.bots})
        async for _ in boards:
            pass
        await asyncio.gather(*self._waits.values())
        self.done.set()

    async def _choose(self, view):
        await asyncio.sleep(self._options.think * self._chance.uniform(0.5, 1.5))
        if not view.legal.calls:
            return self._chance.choice(view.legal.cards)
        return opening(view) if self._options.kind == "solo" else "P"

    def _see(self, update):
        view, now = update.view, time.monotonic()
        if (board := view.board) is None or (board.id, board.step) == self._last:
            return
        if self._bots_turn:
            self.moves.append(now - self._since)
            self.replies += self.moves[-1:] * self._after_own
        self._after_own = not self._bots_turn and self._last is not None and self._last[0] == board.id
        self._last, self._since = (board.id, board.step), now
        self._bots_turn = not (board.outcome or board.request or view.legal.calls or view.legal.cards)
        compared = self._options.kind == "solo" and board.number <= self._options.boards
        if board.outcome and compared and board.number not in self._waits:
            self._waits[board.number] = asyncio.create_task(self._compare(board.number, now))

    async def _compare(self, number, finished_at):
        await self.client.wait_for_event(lambda event: number in event.revealed)
        await self.client.send("get_traveller", board=number)
        self.comparisons.append(time.monotonic() - finished_at)
        if len(self.comparisons) == self._options.boards:
            self.done.set()


def with_engines(server):
    lists = Path(f"/proc/{server.pids[0]}/task").glob("*/children")
    return server + Process([int(pid) for path in lists for pid in path.read_text().split()], [])


def machine_seconds():
    """The CPU time that the whole machine has used."""
    user, nice, system, _, _, *interrupts = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + sum(interrupts)) / os.sysconf("SC_CLK_TCK")


async def evening(options, folder):
    """Play it, say how busy the machine was, and return the people and the server's metrics."""
    async with serving(f"{folder}/club.db") as server, AsyncExitStack() as stack:
        url = f"http://127.0.0.1:{server.ports[0]}"
        people = [Person(url, number, options) for number in range(options.people)]
        for person in people:
            await stack.enter_async_context(person.client)

        def clocks():
            ours = with_engines(server).cpu_seconds() + time.process_time()
            return np.array([time.monotonic(), ours, machine_seconds() - ours])

        before = clocks()
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(person.play()) for person in people]
            with suppress(TimeoutError):
                async with asyncio.timeout(options.patience):
                    for person in people:
                        await person.done.wait()
            for task in playing:
                task.cancel()
        seconds, ours, others = clocks() - before
        print(
            f"{seconds:.0f} s, on {os.cpu_count()} cores: this run used {ours / seconds:.2f} of them,",
            end=" ",
        )
        print(f"and other programs {max(others, 0) / seconds:.2f}")
        async with httpx.AsyncClient(trust_env=False) as http:
            families = text_string_to_metric_families((await http.get(f"{url}/metrics")).text)
    return people, [sample for family in families for sample in family.samples]


def report_times(title, seconds, limit):
    """Print them, and return the share that were within the limit."""
    if not seconds:
        print(f"No {title}")
        return 0
    within = np.mean(np.array(seconds) <= limit)
    median, high, highest, most = np.quantile(seconds, [0.5, 0.95, 0.99, 1])
    print(f"{len(seconds)} {title}: {within:.1%} within {limit} s;", end=" ")
    print(f"median {median:.2f} s, 95 % {high:.2f}, 99 % {highest:.2f}, most {most:.2f}")
    return within


def report(options, people, samples):
    def total(name, **labels):
        return sum(
            each.value
            for each in samples
            if each.name == f"overcall_{name}" and labels.items() <= each.labels.items()
        )

    in_time = report_times("bots' moves", [each for person in people for each in person.moves], MOVE_SECONDS)
    for lane in ("play", "awaited", "bots"):
        if moves := total("bot_moves_total", lane=lane):
            mean = 1 - total("bot_effort_given_up_total", lane=lane) / moves
            full = total("bot_moves_total", lane=lane, effort="full") / moves
            print(
                f"Lane {lane}: {moves:.0f} moves, {full:.1%} at full effort; the mean effort was {mean:.2f}"
            )
    if unfinished := sum(not person.done.is_set() for person in people):
        print(f"{unfinished} people had not finished after {options.patience:.0f} s")
    if options.kind == "solo":
        waits = [each for person in people for each in person.comparisons]
        within = report_times("comparisons", waits, COMPARISON_SECONDS)
        return within >= SHARE_OF_COMPARISONS and not unfinished
    boards = len(people) * options.boards
    beyond = [max(each - options.pace_ms / 1000, 0) for person in people for each in person.replies]
    print(f"Replies to a person's move took {sum(beyond) / boards:.2f} s a board beyond the pace")
    hurried = options.people <= UNHURRIED and total("bot_effort_given_up_total")
    return in_time >= SHARE_OF_MOVES and not hurried and not unfinished


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=("tables", "solo"))
    parser.add_argument("--people", type=int, default=30)
    parser.add_argument("--boards", type=int, default=1)
    parser.add_argument("--think", type=float, default=3, help="a person's mean seconds for a move")
    parser.add_argument("--pace-ms", type=int, default=900, help="the bots' pace; this is the browser's")
    parser.add_argument("--bots", choices=("fast", "strong"), default="fast", help="for `solo`")
    parser.add_argument("--patience", type=float, default=3600, help="the most seconds for the run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="overcall-evening-") as folder:
        return report(options, *asyncio.run(evening(options, folder)))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
