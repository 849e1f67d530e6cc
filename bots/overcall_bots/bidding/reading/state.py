"""The state of an auction as every seat understands it: what each call meant, and what follows from that.

Seats are counted from the dealer, so seats X and Y are partners when Y - X is even. Words such as `me`,
`partner` and `ours` are those of the seat on turn.
"""

from dataclasses import dataclass
from typing import NamedTuple

from overcall_bots.bidding.reading.lazy import Lazy
from overcall_bots.bidding.reading.meaning import Option
from overcall_bots.bidding.reading.promise import UNKNOWN, Promise
from overcall_bots.bidding.system.codes import (
    DOUBLE,
    FIRST_BID,
    LEVEL,
    NAMES,
    NOTRUMP,
    PASS,
    REDOUBLE,
    STRAIN,
    SUITS,
    is_game,
)
from overcall_bots.bidding.system.records import Force

_LIMITED_WIDTH = 5
"""A hand is limited once its range of high-card points is no wider than this."""
_OUR_HAND = ((19, 23), (18, 24))


class Reading(NamedTuple):
    """A call that was made: its meanings, the first of which leads, and the levels that it skipped."""

    call: int
    options: tuple[Option, ...]
    skipped: int
    force: Force
    """What it asks of partner, whichever of the meanings is the true one."""

    @property
    def option(self) -> Option:
        return self.options[0]


@dataclass(slots=True, eq=False)
class Record:
    """One seat's part in the auction so far."""

    promise: Promise = UNKNOWN
    last: Reading | None = None
    actions: int = 0
    """Its calls other than pass."""
    passes: int = 0
    passed_hand: bool = False
    shown: tuple[int, ...] = (0, 0, 0, 0, 0)
    """How many of its calls have shown each strain."""
    level: int = 0
    """The level of its last bid."""
    roles: frozenset[str] = frozenset()

    @property
    def limited(self) -> bool:
        low, high = self.promise.outline.hcp
        return self.actions > 0 and (high - low <= _LIMITED_WIDTH or high <= 11)


class Partnership(NamedTuple):
    """What one side has settled that lasts for the rest of the auction."""

    game_force: bool = False
    penalty_doubles: bool = False
    captain: int = -1
    """The seat whose partner was the first to limit their hand."""


class State:
    """An auction so far. It never changes once `Position.after` has made it."""

    def __init__(self, vulnerable: tuple[bool, bool]) -> None:
        self.vulnerable = vulnerable
        self.readings: tuple[Reading, ...] = ()
        self.records: tuple[Record, ...] = (Record(),) * 4
        self.sides = (Partnership(), Partnership())
        self.turn = 0
        self.highest = PASS
        self.bidder = -1
        self.opener = -1
        self.risk = 0
        self.passes = 0
        self.namers: tuple[int, ...] = (-1,) * 10
        """The first seat to bid each strain, for the dealer's side and then for the other."""

    @Lazy
    def me(self) -> Record:
        return self.records[self.turn]

    @Lazy
    def partner(self) -> Record:
        return self.records[self.turn - 2]

    @Lazy
    def left(self) -> Record:
        return self.records[self.turn - 3]

    @Lazy
    def right(self) -> Record:
        return self.records[self.turn - 1]

    @property
    def side(self) -> Partnership:
        return self.sides[self.turn % 2]

    @property
    def is_over(self) -> bool:
        return self.passes >= (3 if self.highest else 4)

    @Lazy
    def ours(self) -> bool:
        """Whether the highest bid is by the side on turn."""
        return self.bidder >= 0 and (self.bidder - self.turn) % 2 == 0

    @property
    def declarer(self) -> int:
        """Who would play the highest bid, of which there must be one."""
        return self.namers[self.bidder % 2 * 5 + STRAIN[self.highest]]

    def allows(self, call: int) -> bool:
        if call == DOUBLE:
            return bool(self.highest) and not self.ours and self.risk == 0
        if call == REDOUBLE:
            return self.ours and self.risk == DOUBLE
        return call == PASS or self.highest < call < len(NAMES)

    @Lazy
    def asked(self) -> Force:
        """What partner's last call asks of this seat."""
        return self.partner.last.force if self.partner.last else Force.NONE

    @Lazy
    def game_forced(self) -> bool:
        """Whether the side on turn has promised to reach game, and has not."""
        return self.side.game_force and not is_game(self.highest)

    @Lazy
    def our_hand(self) -> bool:
        """Whether the side on turn has promised most of the strength."""
        mine, partners = self.me.promise, self.partner.promise
        hcp, points = mine.outline.hcp[0] + partners.outline.hcp[0], mine.least_points + partners.least_points
        return self.side.game_force or any(hcp >= least and points >= needed for least, needed in _OUR_HAND)

    @Lazy
    def forcing_pass(self) -> bool:
        """Whether the opponents may not play their bid undoubled, since the hand is ours.

        Without a force to game we may still sell out to a part-score at the three or four level.
        """
        if self.ours or self.risk or not self.our_hand or not self.highest:
            return False
        return self.side.game_force or (
            self.partner.actions > 0 and (is_game(self.highest) or LEVEL[self.highest] <= 2)
        )

    @Lazy
    def forced(self) -> bool:
        """Whether a pass would break an agreement.

        An opponent's bid lifts a force for one round, since partner gets another turn. A double does not
        when it would leave us in an artificial bid. A force to game lasts until we are there, or have
        doubled them.
        """
        asked, interference = self.partner.last, self.right.last
        if asked is None or interference is None or (self.ours and self.highest == len(NAMES) - 1):
            return False
        forcing = asked.force is Force.ROUND or (
            asked.force is Force.GAME and (self.game_forced or asked.option.alert)
        )
        if forcing and (interference.call == PASS or (interference.call == DOUBLE and asked.option.alert)):
            return True
        if not self.ours:
            return self.passes == 2 and self.forcing_pass
        if self.bidder == self.turn and self.risk and self.me.last and self.me.last.option.alert:
            # A redouble is an offer to play there only if it promises the suit.
            offered = self.risk == REDOUBLE and self.partner.shown[STRAIN[self.highest]] > 0
            return self.me.last.force in (Force.ROUND, Force.GAME) and not offered
        return self.game_forced and interference.call == PASS and not self.risk

    @Lazy
    def competition(self) -> tuple[int, ...]:
        """How many of the opponents' calls have shown each suit."""
        left, right = self.left.shown, self.right.shown
        return (left[0] + right[0], left[1] + right[1], left[2] + right[2], left[3] + right[3])

    @Lazy
    def their_suits(self) -> tuple[int, ...]:
        """The suits that the opponents have shown, unless we have shown more cards there."""
        me, partner, left, right = (
            record.promise.outline.shortest for record in (self.me, self.partner, self.left, self.right)
        )
        return tuple(
            suit
            for suit in SUITS
            if self.competition[suit] and max(left[suit], right[suit], 3) >= max(me[suit], partner[suit])
        )

    @Lazy
    def wanted(self) -> int:
        """The suit that the opponents have shown most often, then at greatest length; or -1."""
        if len(self.their_suits) < 2:
            return self.their_suits[0] if self.their_suits else -1
        left, right = self.left.promise.outline.mean_lengths, self.right.promise.outline.mean_lengths
        return max(self.their_suits, key=lambda suit: (self.competition[suit], left[suit] + right[suit]))

    @Lazy
    def unbid(self) -> tuple[int, ...]:
        mine, partners, theirs = self.me.shown, self.partner.shown, self.competition
        return tuple([suit for suit in SUITS if not (mine[suit] or partners[suit] or theirs[suit])])

    @Lazy
    def fits(self) -> tuple[int, ...]:
        """The cards that the side on turn has promised in each suit."""
        mine, partners = self.me.promise.outline.shortest, self.partner.promise.outline.shortest
        return tuple([mine[suit] + partners[suit] for suit in SUITS])

    @Lazy
    def agreed(self) -> int:
        """The suit that the side on turn has agreed as trumps, a major before a minor; or -1."""
        return _agreed(self.me, self.partner)

    @Lazy
    def their_fit(self) -> bool:
        return _agreed(self.left, self.right) >= 0

    @Lazy
    def trumps(self) -> int:
        """The agreed suit, or else the last suit that our side bid naturally; or -1."""
        if self.agreed >= 0:
            return self.agreed
        for reading in self.readings[-2::-2]:
            if 0 <= STRAIN[reading.call] < NOTRUMP and not reading.option.alert:
                return STRAIN[reading.call]
        return -1

    @Lazy
    def partners_strain(self) -> int:
        """The strain of partner's last call, if that was a natural bid; or -1."""
        last = self.partner.last
        return STRAIN[last.call] if last and last.call >= FIRST_BID and not last.option.alert else -1

    @property
    def skipped(self) -> int:
        """The levels that partner's last call skipped. It is `over` if there are any."""
        return self.partner.last.skipped if self.partner.last else 0


def _agreed(one: Record, other: Record) -> int:
    """A suit is agreed when eight cards have been promised, or when each has shown it and promised three."""
    ones, others, best = one.promise.outline.shortest, other.promise.outline.shortest, (False, 0, -1)
    for suit in SUITS:
        cards, fewer = ones[suit] + others[suit], min(ones[suit], others[suit])
        if (cards >= 8 and fewer >= 1) or (
            cards == 7 and fewer == 3 and one.shown[suit] and other.shown[suit]
        ):
            best = max(best, (suit >= 2 and cards >= 7, cards, suit))
    return best[2]
