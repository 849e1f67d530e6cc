"""Whose job is next. Engine time is shared out between kinds of work, and within each between guests."""

import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain
from typing import Generic, TypeVar

_Job = TypeVar("_Job")
_Key = TypeVar("_Key", bound=Hashable)

# What a job is taken to cost until it ends, so that jobs which start together count against each other.
_DEPOSIT_SECONDS = 0.5
_IDLE_ACCOUNTS_KEPT = 4096
# After one long thought, a guest would otherwise wait until everybody else had been given as much time.
_LONGEST_PASSED_OVER_SECONDS = 0.5


class Lane(Enum):
    """A kind of work. The value is its share of the engines' time, while others want them too."""

    PLAY = 16
    """A bot's move at a table where a person plays."""
    AWAITED = 8
    """A move at a table of bots alone that somebody is waiting for."""
    ADVICE = 4
    """A hint, or another question from a person."""
    REVIEW = 2
    """Analysis of a finished board."""
    BOTS = 1
    """A move at a table of bots alone that nobody is waiting for."""

    @property
    def can_wait(self) -> bool:
        return self in (Lane.REVIEW, Lane.BOTS)


@dataclass(frozen=True, slots=True)
class Share:
    """The account that a job's time is charged to."""

    lane: Lane
    owner: str = ""


class _Accounts(Generic[_Key]):
    """Start-time fair queueing: the least served goes next, and being idle earns no credit."""

    def __init__(self) -> None:
        self.served: dict[_Key, float] = {}
        self._now = 0.0

    def wake(self, key: _Key) -> None:
        self.served[key] = max(self.served.get(key, 0), self._now)

    def begin(self, key: _Key) -> None:
        self._now = max(self._now, self.served[key])

    def charge(self, key: _Key, amount: float) -> None:
        if key in self.served:
            self.served[key] += amount


class FairQueue(Generic[_Job]):
    """A queue that shares engine time fairly. Each job that is taken must be settled with its time."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._waiting: dict[Lane, dict[str, deque[_Job]]] = {lane: {} for lane in Lane}
        self._passed_over_since: dict[str, float] = {}
        """For each owner who waits in `Lane.PLAY`, the earliest first."""
        self._lanes: _Accounts[Lane] = _Accounts()
        self._owners: dict[Lane, _Accounts[str]] = {lane: _Accounts() for lane in Lane}

    def length(self, lane: Lane) -> int:
        return sum(map(len, self._waiting[lane].values()))

    def rivals(self, share: Share) -> int:
        """This owner's jobs in the lane, and one for each other owner, however many they have queued."""
        waiting = self._waiting[share.lane]
        return len(waiting) - (share.owner in waiting) + len(waiting.get(share.owner, ()))

    def jobs(self, lane: Lane) -> Iterator[_Job]:
        return chain.from_iterable(self._waiting[lane].values())

    def put(self, share: Share, job: _Job) -> None:
        waiting, owners = self._waiting[share.lane], self._owners[share.lane]
        if len(owners.served) > len(waiting) + _IDLE_ACCOUNTS_KEPT:
            owners.served = {owner: owners.served[owner] for owner in waiting}
        if share.owner not in waiting:
            owners.wake(share.owner)
            if share.lane is Lane.PLAY:
                self._passed_over_since[share.owner] = self._now()
        waiting.setdefault(share.owner, deque()).append(job)

    def discard(self, share: Share, job: _Job) -> None:
        waiting = self._waiting[share.lane]
        if job in (jobs := waiting.get(share.owner, deque())):
            jobs.remove(job)
            if not jobs:
                del waiting[share.owner]
                if share.lane is Lane.PLAY:
                    del self._passed_over_since[share.owner]

    def take(self, is_open: Callable[[Lane], bool] = lambda _: True) -> _Job | None:
        """The next job from the lanes that are open."""
        lanes = [lane for lane, waiting in self._waiting.items() if waiting and is_open(lane)]
        if not lanes:
            return None
        # A lane that was idle or held back does not make up for it afterwards, at the expense of people.
        for lane in lanes:
            self._lanes.wake(lane)
        lane = min(lanes, key=self._lanes.served.__getitem__)
        waiting, owners = self._waiting[lane], self._owners[lane]
        owner = min(waiting, key=owners.served.__getitem__)
        self._lanes.begin(lane)
        owners.begin(owner)
        if lane is Lane.PLAY:
            owner = self._next_player(owner)
        share, job = Share(lane, owner), waiting[owner][0]
        self.discard(share, job)
        self.charge(share, _DEPOSIT_SECONDS)
        return job

    def _next_player(self, least_served: str) -> str:
        """Whoever has been passed over for too long, or else the least served. Their wait starts again."""
        since, now = self._passed_over_since, self._now()
        longest = next(iter(since))
        owner = longest if now - since[longest] > _LONGEST_PASSED_OVER_SECONDS else least_served
        del since[owner]
        since[owner] = now
        return owner

    def settle(self, share: Share, seconds: float) -> None:
        self.charge(share, seconds - _DEPOSIT_SECONDS)

    def charge(self, share: Share, seconds: float) -> None:
        self._lanes.charge(share.lane, seconds / share.lane.value)
        self._owners[share.lane].charge(share.owner, seconds)
