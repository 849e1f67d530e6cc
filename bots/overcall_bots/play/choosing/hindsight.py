"""What the last few tricks say of a layout: one in which the hidden hands blundered is less likely."""

from overcall_bots.masks import Layout, mask_of
from overcall_bots.play.solver import slips
from overcall_bots.play.view import View
from overcall_protocol.rules import SEATS

# Mild, since the play model has already told against most bad cards, and good players slip too.
_CHANCE_OF_SLIP = 0.45
_TRICKS_BACK = 3
# The nodes that a look back takes, by the tricks left where it starts. Further back is too slow.
_WORK = {10: 9_000, 9: 3_500, 8: 1_500, 7: 700, 6: 400, 5: 300}


class Hindsight:
    def __init__(self, view: View) -> None:
        play = view.play
        start = min(max(play.tricks_left + _TRICKS_BACK, min(_WORK)), max(_WORK))
        tricks = (*play.finished, play.current)[13 - start :]
        turns = [
            (trick.leader.after(place), card) for trick in tricks for place, card in enumerate(trick.cards)
        ]
        deciders = [view.contract.declarer if seat is view.contract.dummy else seat for seat, _ in turns]
        self._strain = view.strain
        self._leader = tricks[0].leader if tricks else view.seat
        self._cards = [card for _, card in turns]
        self._back = [mask_of(card for seat, card in turns if seat is each) for each in SEATS]
        self._theirs = [decider is not view.seat for decider in deciders]
        self.work = _WORK[start] if any(self._theirs) else 0
        """What each `weight` costs, in nodes."""

    def weight(self, layout: Layout) -> float:
        if not self.work:
            return 1.0
        before = tuple(hand | back for hand, back in zip(layout, self._back, strict=True))
        costs = slips(before, self._strain, self._leader, self._cards)
        return _CHANCE_OF_SLIP ** sum(
            theirs and cost > 0 for theirs, cost in zip(self._theirs, costs, strict=True)
        )
