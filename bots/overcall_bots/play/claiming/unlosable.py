"""The tricks that a side takes however the cards are played, even if all four hands try to lose them."""

from overcall_bots.masks import beats, highest, rank_of, runs, trump_mask
from overcall_bots.play.trick_state import NEW_TRICK, TrickState, joined, standing
from overcall_bots.play.view import View
from overcall_bots.steps import OutOfStepsError, Steps

_Hands = tuple[int, ...]


def cannot_lose(view: View, tricks: int, steps: Steps) -> bool:
    """Whether every legal play gives this seat's side so many of the tricks left. False if it is not proved.

    The view must have three hands, which give the fourth.
    """
    if len(view.hidden) > 1 or tricks > view.play.tricks_left:
        return False
    hands = tuple(view.unseen if view.hidden[0].number == seat else view.held[seat] for seat in range(4))
    search = _Losing(view.seat.number % 2, trump_mask(view.strain), steps)
    try:
        return not search.takes_fewer(hands, view.play.turn.number, standing(view), tricks)
    except OutOfStepsError:
        return False


class _Losing:
    def __init__(self, side: int, trumps: int, steps: Steps) -> None:
        self._side, self._trumps, self._steps = side, trumps, steps
        self._hopeless: set[tuple[_Hands, int, int]] = set()

    def takes_fewer(self, hands: _Hands, turn: int, trick: TrickState, tricks: int) -> bool:
        """Whether some play gives the side fewer than so many more tricks."""
        played, led, best, winner = trick
        if played == 4:
            return self.takes_fewer(hands, winner, NEW_TRICK, tricks - (winner % 2 == self._side))
        if tricks > hands[turn].bit_count():
            return True
        theirs = (hands[1 - self._side] | hands[3 - self._side] | best) & self._trumps
        if any(_unbeaten(hand & self._trumps, theirs) >= tricks for hand in hands[self._side :: 2]):
            return False
        if not played and (hands, turn, tricks) in self._hopeless:
            return False
        self._steps.take()
        for card in self._choices(hands, turn, led, best):
            rest = (*hands[:turn], hands[turn] ^ card, *hands[turn + 1 :])
            if self.takes_fewer(rest, (turn + 1) % 4, joined(trick, turn, card, self._trumps), tricks):
                return True
        if not played:
            self._hopeless.add((hands, turn, tricks))
        return False

    def _choices(self, hands: _Hands, turn: int, led: int, best: int) -> list[int]:
        """The side first throws away the best that it can, and the other side first tries to win."""
        hand, others = hands[turn], hands[turn - 1] | hands[turn - 2] | hands[turn - 3] | best
        ours = turn % 2 == self._side

        def order(card: int) -> tuple[bool, int]:
            wins = not best or beats(card, best, self._trumps)
            return wins is ours, rank_of(card) if wins is ours else -rank_of(card)

        return sorted((run[0] for run in runs(hand & led or hand, others)), key=order)


def _unbeaten(trumps: int, theirs: int) -> int:
    """How many of one hand's trumps are left when each of the other side's has beaten one, if it can."""
    left = 0
    while trumps:
        card = highest(trumps)
        trumps ^= card
        if highest(theirs) > card:
            theirs ^= highest(theirs)
        else:
            left += 1
    return left
