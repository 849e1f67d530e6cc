"""What a client has been shown of one board, to hold against what the server publishes."""

from collections.abc import Iterator
from functools import lru_cache

from overcall_protocol.client.findings import FairnessWarning
from overcall_protocol.dealing import Lock, Receipt, Result, Slot
from overcall_protocol.rules import Card, Hand, Seat
from overcall_protocol.wire.frames import Update
from overcall_protocol.wire.views import BoardView


def may_have_rewound(update: Update, *, catching_up: bool) -> bool:
    """Whether an undo is among the update's facts, or may be among those that it skips."""
    return (catching_up and update.snapshot) or any(event.type == "undone" for event in update.events)


class ObservedBoard:
    """One board as a client has been shown it. `seat` is the viewer's, if they had one during its play."""

    def __init__(self, view: BoardView, seat: Seat | None) -> None:
        self.view = view
        self.seat = seat
        self._hands = {place: Hand.parse(text) for place, text in view.hands.items()}

    def see(self, view: BoardView, seat: Seat | None, *, rewound: bool) -> Iterator[FairnessWarning]:
        """Take in the next view. `rewound` says that an undo may have come before it."""
        before, self.view = self.view, view
        if view.phase != "over":
            self.seat = self.seat or seat
        for place, text in view.hands.items():
            shown, cards = _read_hand(text)
            left = cards.difference(view.cards)
            if self._hands.setdefault(place, shown) != shown or left != set(view.remaining.get(place, ())):
                yield FairnessWarning("other_cards", f"{place.full_name}'s cards changed during the board")
        if _printed(view) != _printed(before) or not (rewound or _continues(before, view)):
            yield FairnessWarning("other_moves", "the board, its calls or its cards changed without an undo")

    def against_lock(self, lock: Lock) -> Iterator[FairnessWarning]:
        locked = [
            (lock.hash, each.board.number, each.board.dealer, each.board.vulnerable) for each in lock.boards
        ]
        if _printed(self.view) not in locked:
            yield FairnessWarning("other_board", "the board on the table is not the one that was locked")

    def against_result(self, result: Result) -> Iterator[FairnessWarning]:
        for place, hand in self._hands.items():
            if result.deal[place] != hand:
                yield FairnessWarning(
                    "other_cards",
                    f"{place.full_name} was shown as {hand}, but published as {result.deal[place]}",
                )

    def receipt(self, public_key: str, lock: Lock, slot: Slot, seed: str | None) -> Receipt | None:
        """The viewer's receipt, if they held a hand. In an event, `slot` may be their seed's place."""
        view = self.view
        if self.seat is None or self.seat not in self._hands:
            return None
        return Receipt.model_validate(
            {
                "public_key": public_key,
                "lock": lock.text,
                "slot": slot,
                "seed": seed,
                "board": view.number,
                "hand": self._hands[self.seat],
                "dummy": self._hands.get(view.declarer.partner) if view.declarer and view.cards else None,
                "calls": [made.call for made in view.calls],
                "cards": [Card.parse(card) for card in view.cards],
                "tricks": view.outcome.tricks if view.outcome else None,
                "partial": view.outcome is None,
            }
        )


@lru_cache(maxsize=256)
def _read_hand(text: str) -> tuple[Hand, frozenset[str]]:
    """A hand and its cards as text. It is cached, since every update of a board repeats its hands."""
    hand = Hand.parse(text)
    return hand, frozenset(map(str, hand.cards))


def _printed(view: BoardView) -> tuple[object, ...]:
    return view.lock, view.number, view.dealer, view.vulnerable


def _continues(before: BoardView, after: BoardView) -> bool:
    calls = [made.call for made in before.calls]
    same_calls = [made.call for made in after.calls[: len(calls)]] == calls
    return same_calls and after.cards[: len(before.cards)] == before.cards
