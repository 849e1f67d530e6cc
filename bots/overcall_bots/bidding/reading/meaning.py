"""A meaning of a call in one auction: the one definition that chooses, explains and informs."""

from dataclasses import dataclass
from functools import lru_cache

from overcall_bots.bidding.reading.hand_sets import cells_of
from overcall_bots.bidding.reading.lazy import Lazy
from overcall_bots.bidding.reading.terms import term_table
from overcall_bots.bidding.system.codes import FIRST_BID, NOTRUMP, PASS, STRAIN
from overcall_bots.bidding.system.features import LENGTH, NO_CEILING, POINTS, SLOTS, Alternative, Test
from overcall_bots.bidding.system.records import Force, Row

_REMEMBERED = ("aces", "kings", "keycards", "stopper", "control", "king", "queen")
MARKS = (
    *("call", "strain", "binding", "optional", "natural", "alert"),
    *("forcing", "game forcing", "invitational", "sign-off"),
)
"""What choosing asks of many options at once. An artificial call's strain is that of its role."""
_NO_AGREEMENT = Row("", (), "No agreed meaning.", optional=True)


@dataclass(frozen=True, eq=False)
class Option:
    """A row with its call, its suits and its ranges settled for one auction."""

    call: int
    row: Row
    alternatives: tuple[Alternative, ...]
    """What the call promises."""
    reasons: tuple[Alternative, ...]
    """The hands on which the bot may choose it: the promise, and the terms after `when`."""
    role_suit: int = -1
    natural: bool = False
    """Whether it comes from the base that lies under every system."""

    @property
    def alert(self) -> bool:
        return self.row.alert

    @property
    def force(self) -> Force:
        return self.row.force

    @Lazy
    def understood(self) -> bool:
        """Whether the bot only understands the call here, and does not make it."""
        return self.row.understood or not self.reasons

    @Lazy
    def binding(self) -> bool:
        """Whether a hand that fits must make the call. Otherwise judgement has a say."""
        return not (self.row.optional or self.understood)

    @Lazy
    def denies(self) -> bool:
        """Whether a call from a later row denies this one. Partner cannot know the terms after `when`."""
        return self.binding and self.reasons == self.alternatives

    @Lazy
    def table(self) -> bytes:
        return term_table(self.reasons or self.alternatives)

    @Lazy
    def marks(self) -> bytes:
        """A byte for each of `MARKS`."""
        strain = self.role_suit if self.alert and self.role_suit >= 0 else STRAIN[self.call] % 5
        forcing = self.force in (Force.ROUND, Force.GAME)
        forces = (
            forcing,
            self.force is Force.GAME,
            self.force is Force.INVITATIONAL,
            self.force is Force.SIGN_OFF,
        )
        return bytes((self.call, strain, self.binding, self.row.optional, self.natural, self.alert, *forces))

    @Lazy
    def floors(self) -> dict[int, float]:
        """By slot, the least that every alternative promises of honours, and of points by any count."""
        promises = []
        for alternative in self.alternatives:
            promise = {}
            for test, *others in alternative:
                name = SLOTS[test.slot][0]
                if not others and test.low > 0 and name == "support":
                    promise[POINTS] = test.low
                elif name in _REMEMBERED and all(other.slot == test.slot for other in others):
                    promise[test.slot] = max(min(each.low for each in (test, *others)), 0)
            promises.append(promise)
        return shared_floors(promises)


def shared_floors(promises: list[dict[int, float]]) -> dict[int, float]:
    """What is promised whichever of these is the true one."""
    first, *others = promises
    shared = [slot for slot in first if all(slot in promise for promise in others)]
    return {slot: min(promise[slot] for promise in promises) for slot in shared}


@lru_cache(maxsize=2048)
def hands_of(option: Option) -> tuple[int, int]:
    """The hands that may fit an option's promise, and those that surely do."""
    return cells_of(option.alternatives)


@lru_cache(maxsize=64)
def face_value(call: int) -> Option:
    """The meaning of a call that no row defines. A suit is taken to be a real one, and that is all."""
    suit = call >= FIRST_BID and STRAIN[call] != NOTRUMP
    length: Alternative = ((Test(LENGTH + STRAIN[call], 4, NO_CEILING, 0),),) if suit else ()
    row = Row("P", (), "Nothing to add.", optional=True) if call == PASS else _NO_AGREEMENT
    return Option(call, row, (length,), (length,), natural=True)
