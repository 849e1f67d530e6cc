"""What a real `overcall serve` sends to a field of people who enter one by one and play a whole event."""

import argparse
import asyncio
import itertools
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import jsonpatch

from benchmarks.load.__main__ import positive
from benchmarks.load.processes import LoadError, allow_files, serving
from benchmarks.load.sockets import Socket
from benchmarks.load.tables import Log, even_call
from overcall_protocol.dealing import Slot, seed_commitment

_BOARDS_A_ROUND = 3
# Longer than the server gathers any change.
_STILL_SECONDS = 1.2
_UNHURRIED = dict.fromkeys(("seconds_per_board", "rest_seconds", "idle_seconds", "away_seconds"))


class Person:
    """Plays at once and at random. One who `reads` also asks for all that a browser would."""

    def __init__(self, name, field, *, reads=False):
        self.name, self.field, self.reads = name, field, reads
        self.received, self.event = Counter(), {}
        self.token = self.table = self.socket = self._seed = None
        self._chance, self._ids = random.Random(name), itertools.count()
        self._asked, self._done = {}, set()

    async def connect(self):
        self.socket, self.table = Socket(self._hear, self.field.log.fail, compression=True), None
        self._unfolded = 0
        await self.socket.open(self.field.port, "/ws")
        self.token = (await self.ask("hello", name=self.name, token=self.token))["token"]

    def total(self):
        return self.received.total()

    def ask(self, kind, **fields):
        reply, number = asyncio.get_running_loop().create_future(), f"{self.name} {next(self._ids)}"
        self._asked[number] = kind, fields, reply
        self.socket.send({"type": kind, "id": number, **fields})
        return reply

    def _once(self, occasion, kind, **fields):
        if (kind, occasion) not in self._done:
            self._done.add((kind, occasion))
            self.ask(kind, **fields)

    def _hear(self, frame, size):
        kind, fields, reply = self._asked.pop(frame.get("id"), (frame["type"], None, None))
        self.received[kind] += size
        self.field.heard.update(sent=size, uncompressed=(unfolded := self.socket.unfolded) - self._unfolded)
        self._unfolded = unfolded
        if frame["type"] == "event":
            jsonpatch.apply_patch(self.event, frame["patch"], in_place=True)
            self._follow(self.event["view"], self.event["you"])
        elif frame["type"] == "update":
            self.table = frame["view"]
            self.play()
        elif frame.get("code") == "too_fast":
            asyncio.get_running_loop().call_later(frame["retry_after"], lambda: self.ask(kind, **fields))
        elif frame["type"] == "error":
            self.field.log.fail(f"{kind} got {frame}")
        elif reply:
            reply.set_result(frame)
            if kind == "explain":
                self.play()

    def _follow(self, view, you):
        if "event_commit" in you["commands"]:
            self._seed, set_id = self._seed or self._chance.randbytes(32).hex(), view["dealing"]["set"]
            promise = seed_commitment(set_id, Slot.parse(you["slot"]), self._seed)
            self._once(set_id, "event_commit", set=set_id, hash=promise)
        elif "event_seed" in you["commands"]:
            self._once(view["dealing"]["set"], "event_seed", set=view["dealing"]["set"], seed=self._seed)
        if you["table"]:
            self._once((you["table"], self.socket), "join", table=you["table"])
        if self.reads and view["dealing"] and view["dealing"]["lock"]:
            self._once(view["dealing"]["stage"], "get_records")
        for board in view["revealed"] if self.reads else ():
            self._once(board, "get_records", board=board)
            self._once(board, "get_traveller", board=board)

    def play(self):
        board, legal = self.table["board"], self.table["legal"]
        if not board:
            return
        if self.reads:
            self._once((board["id"], len(board["calls"]), board["phase"] == "over", self.socket), "explain")
        if self.field.held or any(kind == "explain" for kind, *_ in self._asked.values()):
            return
        moment = board["id"], board["step"]
        if legal["calls"]:
            call = even_call(self._chance, legal["calls"], board["calls"])
            self._once(moment, "call", call=call, step=board["step"])
        elif legal["cards"]:
            self._once(moment, "play", card=self._chance.choice(legal["cards"]), step=board["step"])
        elif "ready" in legal["commands"]:
            self._once(board["id"], "ready")


class Field:
    """`heard` is the bytes that everybody has been sent. Nobody moves while it is `held`."""

    def __init__(self, port, size):
        self.port, self.heard, self.held = port, Counter(), False
        self.log = Log(asyncio.get_running_loop().create_future())
        self.director = Person("Director", self)
        self.players = [Person(f"Player {number + 1}", self, reads=number < 5) for number in range(size)]

    async def still(self, seconds=_STILL_SECONDS):
        """The bytes so far, once nothing more is coming."""
        while True:
            before = self.heard.copy()
            await asyncio.sleep(seconds)
            if self.heard == before:
                return before

    @staticmethod
    def _sizes(heard):
        return f"{heard['sent'] / 1e3:,.0f} KB ({heard['uncompressed'] / 1e3:,.0f} uncompressed)"

    async def until(self, condition):
        while not condition(self.director.event["view"]):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def evening(self, boards):
        director, rounds = self.director, boards // _BOARDS_A_ROUND
        options = {"movement": "mitchell", "rounds": rounds, "boards_per_round": _BOARDS_A_ROUND}
        options |= _UNHURRIED | {"admit_all": True, "break_seconds": 1, "system": "sayc"}
        await director.connect()
        event = (await director.ask("create_event", options=options))["event"]
        for number, player in enumerate(self.players, 1):
            await player.connect()
            await player.ask("join_event", event=event)
            await player.ask("enter")
            while any(len(each.event["view"]["entrants"]) < number for each in self.players[:number]):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        print(f"The field enters, one at a time: {self._sizes(await self.still())} in all")

        await director.ask("start_event")
        await self.until(lambda view: len(view["revealed"]) >= boards - _BOARDS_A_ROUND)
        await self.until(lambda view: view["stage"] == "round" and view["round"]["number"] == rounds)
        print(f"A drop and a return in the last round: {self._sizes(await self._drop_and_return(event))}")
        await self.until(lambda view: view["stage"] == "finished")
        await self.still()

    async def _drop_and_return(self, event):
        self.held, player = True, self.players[4]
        before = await self.still()
        player.socket.close()
        await self.still()
        await player.connect()
        await player.ask("join_event", event=event)
        cost, self.held = await self.still() - before, False
        for each in self.players:
            each.play()
        return cost


def _account(title, person):
    largest = ", ".join(f"{kind} {size / 1e6:.2f}" for kind, size in person.received.most_common(5))
    print(f"{title}: {person.total() / 1e6:.2f} MB, of which {largest}")
    print(f"  Uncompressed, that is {person.socket.unfolded / 1e6:.2f} MB")


async def measure(size, boards, folder):
    async with serving(str(folder / "club.db")) as process:
        field = Field(process.ports[0], size)
        evening = asyncio.create_task(field.evening(boards))
        await asyncio.wait([evening, field.log.failure], timeout=1800, return_when=asyncio.FIRST_COMPLETED)
        if not evening.done():
            raise LoadError(field.log.failure.result() if field.log.failure.done() else "it took too long")
        evening.result()
        for person in (field.director, *field.players):
            person.socket.close()
    _account(f"The most for a player in {boards} boards", max(field.players[:4], key=Person.total))
    _account("The director, with the play at full speed", field.director)


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load.field", description=__doc__)
    parser.add_argument("--players", type=positive(int), default=160, help="a multiple of 4")
    parser.add_argument("--boards", type=positive(int), default=24, help="a multiple of 3, and at least 6")
    given = parser.parse_args()
    try:
        allow_files(given.players + 100)
        with tempfile.TemporaryDirectory(prefix="overcall-field-") as folder:
            asyncio.run(measure(given.players, given.boards, Path(folder)))
    except (LoadError, OSError) as error:
        sys.exit(f"No result: {error}")


if __name__ == "__main__":
    main()
