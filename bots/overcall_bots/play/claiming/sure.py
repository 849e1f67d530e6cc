"""The tricks that a seat is sure of: against every layout, and without a guess.

The hidden hands are never dealt. They are one adversary, who may play any unseen card that agrees with
what those hands have shown so far, and so settles the layout as late as possible and for the worst.
A line that beats this adversary needs no knowledge that the seat lacks. A defender's partner is part
of the adversary, since a claim may not count on partner's help (Law 70D).
"""

from collections.abc import Iterator

from overcall_bots.masks import SUIT_MASKS, beats, count_above, runs, suit_mask, trump_mask
from overcall_bots.play.claiming.cashing import Cashing
from overcall_bots.play.trick_state import NEW_TRICK, TrickState, joined, standing
from overcall_bots.play.view import View
from overcall_bots.steps import OutOfStepsError, Steps

_Hands = tuple[int, ...]
"""By seat, the cards that a hand holds or, if it is hidden, the cards that it may hold."""


class SureTricks:
    """Proofs from one view, which share `steps`. What is not proved when they run out is not sure.

    With `plainly`, only top trumps count, and winners that can be cashed once this trick is over.
    """

    def __init__(self, view: View, steps: Steps, *, plainly: bool = False) -> None:
        play = view.play
        self._steps, self._plainly = steps, plainly
        self._trumps = trump_mask(view.strain)
        self._cashing = Cashing(self._trumps, steps)
        self._side = view.seat.number % 2
        self._hidden = tuple(seat.number for seat in view.hidden)
        self._mine = (view.seat.number, view.seat.partner.number)[: 1 + view.is_declarer]
        self._known: dict[tuple[_Hands, int, int], bool] = {}
        self._hands = tuple(
            view.unseen & ~view.barred[seat] if seat in self._hidden else view.held[seat] for seat in range(4)
        )
        self._turn, self._left, self._trick = play.turn.number, play.tricks_left, standing(view)

    def takes(self, tricks: int, card: int = 0) -> bool:
        """Whether this side is sure of that many of the tricks left, after playing `card` if one is given."""
        try:
            if not card:
                return self._holds(self._hands, self._turn, self._trick, self._left, tricks)
            hands = tuple(hand & ~card for hand in self._hands)
            return self._after(hands, self._turn, card, self._trick, self._left, tricks)
        except OutOfStepsError:
            return False

    def _holds(self, hands: _Hands, turn: int, trick: TrickState, left: int, need: int) -> bool:
        if not 0 < need <= left:
            return need <= 0
        if trick[0]:
            return self._search(hands, turn, trick, left, need)
        key = (hands, turn, need)
        if key not in self._known:
            self._known[key] = not self._hopeless(hands, left - need) and (
                self._plainly_takes(hands, turn, left, need)
                or (not self._plainly and self._search(hands, turn, trick, left, need))
            )
        return self._known[key]

    def _search(self, hands: _Hands, turn: int, trick: TrickState, left: int, need: int) -> bool:
        self._steps.take()
        mine = turn in self._mine
        plays = (
            self._hidden_plays(hands, turn, trick, left)
            if turn in self._hidden
            else self._open_plays(hands, turn, trick)
        )
        for card, rest in plays:
            if self._after(rest, turn, card, trick, left, need) is mine:
                return mine
        return not mine

    def _after(self, hands: _Hands, turn: int, card: int, trick: TrickState, left: int, need: int) -> bool:
        trick = joined(trick, turn, card, self._trumps)
        if trick[0] < 4:
            return self._holds(hands, (turn + 1) % 4, trick, left, need)
        return self._holds(hands, trick[3], NEW_TRICK, left - 1, need - (trick[3] % 2 == self._side))

    def _open_plays(self, hands: _Hands, turn: int, trick: TrickState) -> Iterator[tuple[int, _Hands]]:
        played, led, best, winner = trick
        hand = hands[turn]
        others = hands[turn - 1] | hands[turn - 2] | hands[turn - 3] | best
        cards = [run[0] for run in runs(hand & led or hand, others)]
        if not played:
            theirs = hands[turn - 1] | hands[turn - 3]
            cards.sort(key=lambda card: self._promise(card, hand, hands[turn - 2], theirs), reverse=True)
        elif (winner - turn) % 2 or (played < 3 and hands[turn - 3] & suit_mask(best) > best):
            cards.sort(key=lambda card: not beats(card, best, self._trumps))
        else:
            cards.sort(key=lambda card: (beats(card, best, self._trumps), card.bit_length() % 16))
        for card in cards:
            yield card, (*hands[:turn], hand ^ card, *hands[turn + 1 :])

    def _promise(self, card: int, hand: int, partner: int, theirs: int) -> tuple[bool, ...]:
        """Leads to try first: drawing trumps, winners, and the short hand's honours before the long's."""
        suit = suit_mask(card)
        wins = max(card, partner & suit) > theirs & suit
        short = (hand & suit).bit_count() <= (partner & suit).bit_count()
        return bool(card & self._trumps) == bool(theirs & self._trumps), wins, (card > theirs & suit) == short

    def _hidden_plays(
        self, hands: _Hands, turn: int, trick: TrickState, left: int
    ) -> Iterator[tuple[int, _Hands]]:
        played, led, best, _ = trick
        hand = hands[turn]
        # Cards are equals only if the same hands may hold them, which is so within a suit.
        others = best
        for seat in range(4):
            others |= 0 if seat in self._hidden else hands[seat]
        rooms = [(seat, left - ((turn - seat) % 4 <= played)) for seat in self._hidden]
        overtaken = any(0 < (seat - turn) % 4 < 4 - played for seat in self._hidden)
        cards = []
        for run in runs(hand, others):
            # A card from the middle leaves the next hidden hand free to overtake it or not.
            if overtaken and (not played or beats(run[0], best, self._trumps)):
                cards += run if len(run) == 2 else [run[len(run) // 2]]
            else:
                cards.append(run[0])
        if played:
            cards.sort(key=lambda card: (not beats(card, best, self._trumps), bool(card & led)))
        for card in cards:
            rest = [each & ~card for each in hands]
            if not card & led:
                rest[turn] &= ~led
            if _can_be_dealt(rest, rooms):
                yield card, tuple(rest)

    def _plainly_takes(self, hands: _Hands, turn: int, left: int, need: int) -> bool:
        """Whether top trumps, or winners that can be cashed, are enough. This spares most of the search."""
        trumps = self._trumps
        theirs = hands[1 - self._side] | hands[3 - self._side]
        if any(count_above(hands[seat] & trumps, theirs & trumps) >= need for seat in self._mine):
            return True
        if turn not in self._mine:
            return False
        rivals = [hands[seat] for seat in range(4) if seat not in self._mine]
        tops = tuple(max(hand & suit for hand in rivals) for suit in SUIT_MASKS)
        lengths = tuple(min(max((hand & suit).bit_count() for hand in rivals), left) for suit in SUIT_MASKS)
        partner = hands[turn - 2] if len(self._mine) == 2 else 0
        return self._cashing.takes(hands[turn], partner, tops, lengths, need)

    def _hopeless(self, hands: _Hands, spare: int) -> bool:
        """Whether no trick can be spared, and the top trump is or may be theirs."""
        if spare:
            return False
        ours, theirs = (
            hands[self._side] | hands[self._side + 2],
            hands[1 - self._side] | hands[3 - self._side],
        )
        return theirs & self._trumps > ours & self._trumps


def _can_be_dealt(hands: list[int], rooms: list[tuple[int, int]]) -> bool:
    """Hall's condition, for each group of the hidden hands."""
    groups = [(0, 0)]
    for seat, room in rooms:
        groups += [(cards | hands[seat], size + room) for cards, size in groups]
    return all(cards.bit_count() >= size for cards, size in groups)
