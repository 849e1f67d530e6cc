"""What counts for and against each card besides its results, kept by name so that a choice can say why."""

from collections.abc import Mapping, Sequence

from overcall_bots.arrays import Floats
from overcall_bots.play.choosing.verdict import Ground


class Grounds:
    """Cards are bits, the lowest of equals for them all."""

    def __init__(self, habits: Mapping[int, float]) -> None:
        self.terms: dict[Ground, Mapping[int, float]] = {"habit": habits}
        """What is added to each card's result, in units of a trick."""
        self.overruled: dict[int, Ground] = {}
        """The cards that were ruled out, or were level or ahead until a second thought."""

    def added(self, card: int) -> float:
        return sum(term.get(card, 0.0) for term in self.terms.values())

    def noted(self, ground: Ground, cards: Sequence[int], before: Floats, after: Floats) -> Floats:
        """The scores after a second thought, which is noted against each card that it has overtaken."""
        best = int(after.argmax())
        for card, was, now in zip(cards, before, after, strict=True):
            if was >= before[best] and now < after[best]:
                self.overruled[card] = ground
        return after

    def edge(self, card: int, rival: int) -> Ground | None:
        """The term that most favours the card over its rival. Any other says more than habit does."""
        edges = {name: term.get(card, 0.0) - term.get(rival, 0.0) for name, term in self.terms.items()}
        favouring = (name for name in edges if edges[name] > 0)
        return max(favouring, key=lambda name: (name != "habit", edges[name]), default=None)
