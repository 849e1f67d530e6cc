"""An auction as every seat understands it: what each call meant, and what follows from that.

Seats are counted from the dealer, so seats X and Y are partners when Y - X is even.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from overcall_bots.bidding.codes import (
    DOUBLE,
    FIRST_BID,
    LEVEL,
    NAMES,
    NOTRUMP,
    PASS,
    REDOUBLE,
    STRAIN,
    SUITS,
    cheapest_level,
    is_game,
)
from overcall_bots.bidding.lazy import Lazy
from overcall_bots.bidding.meaning import Option, floors_of
from overcall_bots.bidding.natural import natural_option
from overcall_bots.bidding.picture import UNKNOWN, Picture, cells_of
from overcall_bots.bidding.records import Force

if TYPE_CHECKING:
    from overcall_bots.bidding.book import Book


class Reading(NamedTuple):
    """A call that was made: its meanings, the first of which leads, and the levels that it skipped."""

    call: int
    options: tuple[Option, ...]
    skipped: int

    @property
    def option(self) -> Option:
        return self.options[0]


class Record(NamedTuple):
    """One seat's part in the auction so far."""

    picture: Picture = UNKNOWN
    last: Reading | None = None
    actions: int = 0
    """Its calls other than pass."""
    passes: int = 0
    passed_hand: bool = False
    shown: tuple[int, ...] = (0, 0, 0, 0, 0)
    """How many of its calls have shown each strain."""
    level: int = 0
    """The level of its last bid."""


class Position:
    """Start with `Position(books, vulnerable)`, each given for the dealer's side first. Never changes."""

    def __init__(self, books: tuple[Book, Book], vulnerable: tuple[bool, bool]) -> None:
        self.books = books
        self.vulnerable = vulnerable
        self.readings: tuple[Reading, ...] = ()
        self.records: tuple[Record, ...] = (Record(),) * 4
        self.turn = 0
        self.highest = PASS
        self.bidder = -1
        self.risk = 0
        self.passes = 0
        self.namers: tuple[int, ...] = (-1,) * 10
        """The first seat to bid each strain, for the dealer's side and then for the other."""
        self.game_forces = (False, False)

    def after(self, call: int) -> Position:
        """The position once the seat on turn has made this call, which must be legal."""
        seat, before = self.turn, self.me
        options, promised, denied = self._meanings(call)
        skipped = LEVEL[call] - cheapest_level(self.highest, STRAIN[call]) if call >= FIRST_BID else 0
        reading = Reading(call, options, skipped)
        floors = floors_of(tuple(each for option in options for each in option.alternatives))
        picture = before.picture.narrowed(promised, denied, floors)
        record = Record(
            picture,
            reading,
            before.actions + (call != PASS),
            before.passes + (call == PASS),
            before.passed_hand or (call == PASS and not self.highest),
            _shown(before, picture, reading) if call else before.shown,
            LEVEL[call] or before.level,
        )
        new = Position(self.books, self.vulnerable)
        new.readings = (*self.readings, reading)
        new.records = (*self.records[:seat], record, *self.records[seat + 1 :])
        new.turn = (seat + 1) % 4
        new.highest, new.bidder, new.risk = self.highest, self.bidder, call or self.risk
        new.passes = self.passes + 1 if call == PASS else 0
        new.namers, new.game_forces = self.namers, self.game_forces
        if call >= FIRST_BID:
            new.highest, new.bidder, new.risk = call, seat, 0
            place = seat % 2 * 5 + STRAIN[call]
            if self.namers[place] < 0:
                new.namers = (*self.namers[:place], seat, *self.namers[place + 1 :])
        if all(option.force is Force.GAME for option in options):
            new.game_forces = (self.game_forces[0], True) if seat % 2 else (True, self.game_forces[1])
        return new

    def _meanings(self, call: int) -> tuple[tuple[Option, ...], int, int]:
        """A call's meanings, the hands that they allow, and those that a row above them would have taken."""
        options: list[Option] = []
        promised = outranked = taken = 0
        for option in self.rows:
            if option.call == call and not option.judged:
                options.append(option)
                possible = cells_of(option.alternatives)[0]
                promised |= possible
                taken |= possible ^ (possible & outranked)
            elif option.call != call and not option.judged:
                outranked |= cells_of(option.alternatives)[1]
        for option in self.judged_options(call):
            options.append(option)
            possible = cells_of(option.alternatives)[0]
            promised |= possible
            taken |= possible ^ (possible & outranked)
        breaks_force = call == PASS and self.forced and not options[0].in_book
        return tuple(options), promised, 0 if breaks_force else promised ^ taken

    def judged_options(self, call: int) -> list[Option]:
        """The meanings with which judgement may make a call: optional rows, or else the natural one."""
        if call not in self.book_calls:
            return [natural_option(self, call)]
        options = [option for option in self.rows if option.call == call and option.judged]
        if call == PASS and not options and not self.forced:
            return [natural_option(self, call)]
        return options

    @Lazy
    def rows(self) -> tuple[Option, ...]:
        """The book's options for the seat on turn, in order of priority."""
        return self.books[self.turn % 2].options(self)

    @Lazy
    def book_calls(self) -> frozenset[int]:
        return frozenset(option.call for option in self.rows)

    @Lazy
    def me(self) -> Record:
        return self.records[self.turn]

    @Lazy
    def partner(self) -> Record:
        return self.records[self.turn - 2]

    @property
    def left(self) -> Record:
        return self.records[self.turn - 3]

    @property
    def right(self) -> Record:
        return self.records[self.turn - 1]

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

    @property
    def game_forced(self) -> bool:
        """Whether the side on turn has promised to reach game, and has not."""
        return self.game_forces[self.turn % 2] and not is_game(self.highest)

    @Lazy
    def forced(self) -> bool:
        """Whether a pass would break an agreement.

        An opponent's bid lifts a force for one round, since partner gets another turn. A double
        does not when it would leave us in an artificial bid. A force to game lasts until we are
        there, or have doubled them.
        """
        asked, interference = self.partner.last, self.right.last
        if asked is None or interference is None or self.highest == len(NAMES) - 1:
            return False
        forcing = asked.option.force is Force.ROUND or (asked.option.force is Force.GAME and self.game_forced)
        forcing = forcing or (asked.option.force is Force.GAME and asked.option.alert)
        if forcing and (interference.call == PASS or (interference.call == DOUBLE and asked.option.alert)):
            return True
        if not self.game_forced:
            return False
        return interference.call == PASS if self.ours else self.passes == 2 and not self.risk

    @Lazy
    def competition(self) -> tuple[int, ...]:
        """How many of the opponents' calls have shown each suit."""
        return tuple(self.left.shown[suit] + self.right.shown[suit] for suit in SUITS)

    @Lazy
    def their_suits(self) -> tuple[int, ...]:
        """The suits that the opponents have shown, unless we have shown more cards there."""
        me, partner, left, right = (
            record.picture.outline.shortest for record in (self.me, self.partner, self.left, self.right)
        )
        return tuple(
            suit
            for suit in SUITS
            if self.competition[suit] and max(left[suit], right[suit], 3) >= max(me[suit], partner[suit])
        )

    @Lazy
    def wanted(self) -> int:
        """The suit that the opponents have shown most often, then at greatest length; or -1."""
        left, right = self.left.picture.outline.mean_lengths, self.right.picture.outline.mean_lengths
        return max(
            self.their_suits, key=lambda suit: (self.competition[suit], left[suit] + right[suit]), default=-1
        )

    @Lazy
    def unbid(self) -> tuple[int, ...]:
        return tuple(suit for suit in SUITS if not any(record.shown[suit] for record in self.records))

    @Lazy
    def fits(self) -> tuple[int, ...]:
        """The cards that the side on turn has promised in each suit."""
        mine, partners = self.me.picture.outline.shortest, self.partner.picture.outline.shortest
        return tuple(mine[suit] + partners[suit] for suit in SUITS)

    @Lazy
    def trumps(self) -> int:
        """The agreed suit, a major before a minor; or else the last that our side bid naturally; or -1."""
        agreed = [suit for suit in SUITS if self.fits[suit] >= 8]
        if agreed:
            return max(agreed, key=lambda suit: (suit >= 2, self.fits[suit], suit))
        for reading in self.readings[-2::-2]:
            if 0 <= STRAIN[reading.call] < NOTRUMP and not reading.option.alert:
                return STRAIN[reading.call]
        return -1

    @property
    def skipped(self) -> int:
        """The levels that partner's last call skipped. It is `over` if there are any."""
        return self.partner.last.skipped if self.partner.last else 0


position_after = lru_cache(maxsize=2048)(Position.after)
"""`Position.after`, remembered: the next request and the next deal mostly ask about the same auctions."""


def _shown(before: Record, picture: Picture, reading: Reading) -> tuple[int, ...]:
    """A natural bid shows its strain; any call shows a suit in which it newly promises four cards."""
    named = -1 if reading.option.alert else STRAIN[reading.call]
    was, now = (*before.picture.outline.shortest, 0), (*picture.outline.shortest, 0)
    return tuple(
        count + (strain == named or (now[strain] >= 4 and now[strain] > was[strain]))
        for strain, count in enumerate(before.shown)
    )
