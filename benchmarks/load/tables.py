"""Four sockets that take turns at a pace: playing bridge at the server, or passing a frame at the floor."""

import asyncio
import random
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from benchmarks.load.sockets import Socket
from overcall_protocol.dealing import Slot, seed_commitment

CALLS_IN_A_BOARD = 10
ACTIONS_IN_A_BOARD = CALLS_IN_A_BOARD + 52


@dataclass
class Log:
    """What all the tables of a trial saw. An action is a call or a card."""

    failure: asyncio.Future
    sent: int = 0
    latencies: list = field(default_factory=list)
    """From sending each action until the last of the four had it."""
    lateness: list = field(default_factory=list)
    """How long after its time each action was sent."""
    received_bytes: int = 0
    boards: list = field(default_factory=list)

    def fail(self, cause):
        if not self.failure.done():
            self.failure.set_result(cause)


class PacedTable:
    """The schedule is fixed in advance, so a slow server is not given less to do."""

    def __init__(self, number, pace, log):
        self.number, self.pace, self.log = number, pace, log
        self.chance = random.Random(number)
        self.sockets = [Socket(partial(self.hear, seat), log.fail) for seat in range(4)]
        self._thinking = random.Random(f"thinking {number}")
        self._due = self._next = self._timer = self._sent_at = None
        self._unheard = set()

    @property
    def in_flight(self):
        return bool(self._unheard)

    def start(self):
        self._due = monotonic() + self._thinking.uniform(0, self.pace)
        self._schedule()

    def stop(self):
        self._due = None
        if self._timer:
            self._timer.cancel()

    def send(self, seat, /, **command):
        self.sockets[seat].send({**command, "id": self.chance.randbytes(8).hex()})

    def offer(self, seat, /, **command):
        """Send this action when its time comes."""
        self._next = seat, command
        self._schedule()

    def act(self):
        (seat, command), self._next, self._timer = self._next, None, None
        self._sent_at, self._unheard = monotonic(), {0, 1, 2, 3}
        if self._due:
            self.log.sent += 1
            self.log.lateness.append(self._sent_at - self._due)
            self._due += self._thinking.uniform(0.5, 1.5) * self.pace
        self.send(seat, **command)

    def reached(self, seat):
        """The last action has come back on this seat's socket."""
        self._unheard.remove(seat)
        if not self._unheard:
            self.log.latencies.append(monotonic() - self._sent_at)
            self._schedule()

    def _schedule(self):
        if self._due and self._next and not self._unheard and not self._timer:
            self._timer = asyncio.get_running_loop().call_at(self._due, self.act)


class FloorTable(PacedTable):
    async def open(self, ports):
        for socket in self.sockets:
            await socket.open(ports[0], f"/{self.number}")
        self.offer(0, type="play", card="SK", step=0)

    def hear(self, seat, frame, size):
        self.log.received_bytes += size
        self.reached(seat)
        if not self.in_flight:
            self.offer((frame["step"] + 1) % 4, type="play", card="SK", step=frame["step"] + 1)


class BridgeTable(PacedTable):
    def __init__(self, number, pace, log):
        super().__init__(number, pace, log)
        self._replies, self._seeds, self._done = {}, {}, {}
        # Tables begin spread evenly through a board, so that even a short run has its share of dealing.
        self._head_start = int(number * 0.6180339887 % 1 * ACTIONS_IN_A_BOARD)
        self._warm = asyncio.Event()

    async def open(self, ports):
        """North's server gets the table. With several servers, the players come to each in turn."""
        for seat, socket in enumerate(self.sockets):
            await socket.open(self.port_for(seat, ports), "/ws")
            await self._ask(seat, type="hello", name=f"Player {self.number}{'NESW'[seat]}")
        # The clock for a stand-in runs as usual, but outlasts the wait for the other tables to open.
        made = await self._ask(0, type="create_table", seat="N", options={"idle_seconds": 3600})
        for seat in (1, 2, 3):
            await self._ask(seat, type="join", table=made["table"])
            await self._ask(seat, type="sit", seat="NESW"[seat])
        await self._warm.wait()

    def port_for(self, seat, ports):
        return ports[(self.number + seat) % len(ports)]

    async def _ask(self, seat, /, **command):
        self._replies[seat] = asyncio.get_running_loop().create_future()
        self.send(seat, **command)
        return await self._replies[seat]

    def hear(self, seat, frame, size):
        self.log.received_bytes += size
        if frame["type"] == "update":
            self._see(seat, frame["view"], {event["type"] for event in frame["events"]})
        elif frame["type"] not in ("ok", "welcome"):
            self.log.fail(f"the server sent {frame}")
        elif seat in self._replies:
            self._replies.pop(seat).set_result(frame)

    def _see(self, seat, view, happened):
        legal, board, dealing = view["legal"], view["board"], view["dealing"]
        if view["tally"]["voids"] or "stand_in" in happened:
            self.log.fail("a table ran out of time, and voided a set or called a stand-in")
            return
        if "called" in happened or "played" in happened:
            self.reached(seat)
        if "ended" in happened and seat == 0:
            self.log.boards.append(board["id"])
        if legal["calls"]:
            call = even_call(self.chance, legal["calls"], board["calls"])
            self.offer(seat, type="call", call=call, step=board["step"])
        elif legal["cards"]:
            self.offer(seat, type="play", card=self.chance.choice(legal["cards"]), step=board["step"])
        elif "ready" in legal["commands"] and self._first_time(seat, "ready", board["id"]):
            wait = self.chance.uniform(0, self.pace / 2) if self._warm.is_set() else 0
            asyncio.get_running_loop().call_later(wait, partial(self.send, seat, type="ready"))
        elif "commit" in legal["commands"] and self._first_time(seat, "commit", dealing["set"]):
            self._seeds[seat] = self.chance.randbytes(32).hex()
            commitment = seed_commitment(dealing["set"], Slot.parse(dealing["slot"]), self._seeds[seat])
            self.send(seat, type="commit", set=dealing["set"], hash=commitment)
        elif "seed" in legal["commands"] and self._first_time(seat, "seed", dealing["set"]):
            self.send(seat, type="seed", set=dealing["set"], seed=self._seeds[seat])
        if self._next and not self.in_flight and not self._warm.is_set():
            self._hurry()

    def _hurry(self):
        if self._head_start:
            self._head_start -= 1
            self.act()
        else:
            self._warm.set()

    def _first_time(self, seat, command, occasion):
        before, self._done[seat, command] = self._done.get((seat, command)), occasion
        return before != occasion


def even_call(chance, legal, made):
    """Bids and passes at random, in an auction that is always as long, so that boards end evenly."""
    left = CALLS_IN_A_BOARD - len(made)
    must_bid = left == 4 or all(call["call"] == "P" for call in made[-2:])
    if left > 3 and (must_bid or chance.random() < 0.5):
        return chance.choice([call for call in legal if call[0].isdigit()][:3])
    return "P"
