"""A position: the state of an auction with the books that it is read by, and the reading of one more call."""

from __future__ import annotations

from functools import lru_cache

from overcall_bots.bidding.reading.book import Book, Options
from overcall_bots.bidding.reading.lazy import Lazy
from overcall_bots.bidding.reading.meaning import Option, face_value, hands_of, shared_floors
from overcall_bots.bidding.reading.promise import Promise
from overcall_bots.bidding.reading.state import Partnership, Reading, Record, State
from overcall_bots.bidding.system.codes import FIRST_BID, LEVEL, NAMES, PASS, STRAIN, cheapest_level
from overcall_bots.bidding.system.records import Force


class Position(State):
    """Start with `Position(books, vulnerable)`, each given for the dealer's side first."""

    def __init__(self, books: tuple[Book, Book], vulnerable: tuple[bool, bool]) -> None:
        super().__init__(vulnerable)
        self.books = books

    @Lazy
    def _options(self) -> Options:
        return self.books[self.turn % 2].options(self)

    @property
    def rows(self) -> list[Option]:
        """The book's options for the seat on turn, in order of priority."""
        return self._options.rows

    def understood(self, call: int | None = None) -> list[Option]:
        """The further meanings that the bots only understand: of one call, or of all."""
        return self._options.understood(self, call)

    def after(self, call: int) -> Position:
        """The position once the seat on turn has made this call, which must be legal."""
        seat, before = self.turn, self.me
        options, promise = self._meanings(call)
        skipped = LEVEL[call] - cheapest_level(self.highest, STRAIN[call]) if call >= FIRST_BID else 0
        reading, role = Reading(call, options, skipped, _force(options)), options[0].row.role
        record = Record(
            promise,
            reading,
            before.actions + (call != PASS),
            before.passes + (call == PASS),
            before.passed_hand or (call == PASS and not self.highest),
            _shown(before, promise, reading) if call else before.shown,
            LEVEL[call] or before.level,
            before.roles | {role} if role else before.roles,
        )
        side = Partnership(
            self.side.game_force or reading.force is Force.GAME,
            self.side.penalty_doubles or options[0].row.penalties,
            (seat + 2) % 4 if self.side.captain < 0 and record.limited else self.side.captain,
        )
        new = Position(self.books, self.vulnerable)
        new.readings = (*self.readings, reading)
        new.records = (*self.records[:seat], record, *self.records[seat + 1 :])
        new.sides = (self.sides[0], side) if seat % 2 else (side, self.sides[1])
        new.turn = (seat + 1) % 4
        new.highest, new.bidder, new.risk = self.highest, self.bidder, call or self.risk
        new.passes = self.passes + 1 if call == PASS else 0
        new.opener, new.namers = self.opener, self.namers
        if call >= FIRST_BID:
            new.highest, new.bidder, new.risk = call, seat, 0
            new.opener = self.opener if self.highest else seat
            place = seat % 2 * 5 + STRAIN[call]
            if self.namers[place] < 0:
                new.namers = (*self.namers[:place], seat, *self.namers[place + 1 :])
        return new

    def _meanings(self, call: int) -> tuple[tuple[Option, ...], Promise]:
        """A call's meanings that the seat's earlier calls leave possible, and all that it has then promised.

        A row denies the hands that a binding row above it would have taken. Judgement has only what every
        binding row leaves, and a call that is only understood denies nothing.
        """
        before = self.me.promise
        denials: dict[Option, int] = {}
        outranked = 0
        for option in (*self.rows, *self.understood(call)):
            if option.call == call:
                denials[option] = outranked if option.binding else 0
            elif option.denies:
                outranked |= hands_of(option)[1]
        if not denials:
            denials[face_value(call)] = 0
        possible = [option for option in denials if hands_of(option)[0] & before.cells] or list(denials)
        promised = taken = 0
        for option in possible:
            hands = hands_of(option)[0]
            denied = denials[option] if option.binding or option.understood else outranked
            promised |= hands
            taken |= hands ^ (hands & denied)
        floors = (
            possible[0].floors if len(possible) == 1 else shared_floors([each.floors for each in possible])
        )
        return tuple(possible), before.after(promised, promised ^ taken, floors)


position_after = lru_cache(maxsize=768)(Position.after)
"""`Position.after`, remembered: the next request and the next deal mostly ask about the same auctions."""


def auction_words(position: Position) -> str:
    """The calls from the opening bid on, with the opponents' in brackets and their passes left out."""
    if not position.highest:
        return "opening"
    calls = [reading.call for reading in position.readings[position.opener :]]
    ours = [(len(calls) - place) % 2 == 0 for place in range(len(calls))]
    words = [
        NAMES[call] if own else f"({NAMES[call]})"
        for call, own in zip(calls, ours, strict=True)
        if own or call
    ]
    return " ".join(["after", *words])


def _force(options: tuple[Option, ...]) -> Force:
    """The first meaning's force, but a force to game or a sign-off must be that of every meaning."""
    force = options[0].force
    if force in (Force.GAME, Force.SIGN_OFF) and any(option.force is not force for option in options):
        return Force.ROUND if force is Force.GAME else Force.NONE
    return force


def _shown(before: Record, promise: Promise, reading: Reading) -> tuple[int, ...]:
    """A natural bid shows its strain; any call shows a suit in which it newly promises four cards."""
    named = -1 if reading.option.alert else STRAIN[reading.call]
    was, now = (*before.promise.outline.shortest, 0), (*promise.outline.shortest, 0)
    return tuple(
        [
            count + (strain == named or (now[strain] >= 4 and now[strain] > was[strain]))
            for strain, count in enumerate(before.shown)
        ]
    )
