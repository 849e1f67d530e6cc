"""Declarer's real chances in an ending, where one line must serve for all the layouts that look alike.

Double dummy, each layout gets a line of its own, so a guess that is put off seems to cost nothing. Here
declarer learns only from the cards that appear, and the defenders see everything: the best-defence
model of Frank and Basin. A set of layouts is an integer with a bit for each. A position's value is a
list of such sets, each of them the layouts on which one line succeeds.

Unseen cards that are equals count as one kind, or the spot cards played would name the layout.
"""

from collections.abc import Iterator, Sequence

from overcall_bots.masks import Layout, beats, bit, runs, suit_mask, trump_mask
from overcall_bots.play.trick_state import NEW_TRICK, TrickState, joined, standing
from overcall_bots.play.view import View
from overcall_bots.steps import Steps

_Hands = tuple[int, ...]
"""By seat: what declarer and dummy hold, and for a defender a count of the cards played of each kind."""
_LINES_KEPT = 4


class Guesses:
    """The search for declarer's best single line, from declarer's `view` and layouts with their chances."""

    def __init__(self, view: View, layouts: Sequence[Layout], chances: Sequence[float], steps: Steps) -> None:
        self._view, self._steps = view, steps
        self._trumps, self._side = trump_mask(view.strain), view.seat.number % 2
        table = [bit(card) for card in view.play.current.cards]
        # A kind is named by its lowest card, and counted in the bits from there to its highest.
        equals = runs(view.unseen, sum(view.held) + sum(table))
        self._kinds = [(run[0], 2 * run[-1] - run[0], len(run)) for run in equals]
        left = (view.seat.number + 1) % 4
        shapes: dict[tuple[int, ...], int] = {}
        self._chances: list[float] = []
        self._bits: list[int] = []
        for layout, chance in zip(layouts, chances, strict=True):
            shape = tuple((layout[left] & cards).bit_count() for _, cards, _ in self._kinds)
            if shapes.setdefault(shape, len(shapes)) == len(self._chances):
                self._chances.append(0.0)
            self._chances[shapes[shape]] += chance
            self._bits.append(1 << shapes[shape])
        self._holding: dict[tuple[int, int, int], int] = {}
        """The layouts in which a defender, having played so many of a kind, has another."""
        for shape, number in shapes.items():
            for (kind, _, size), count in zip(self._kinds, shape, strict=True):
                for seat, held in ((left, count), (left ^ 2, size - count)):
                    for played in range(held):
                        key = (seat, kind, played * kind)
                        self._holding[key] = self._holding.get(key, 0) | 1 << number
        self._trick = standing(view)
        self._known: dict[tuple[_Hands, int, int, int], list[int]] = {}
        self._chance_of: dict[int, float] = {}
        self._replies: dict[tuple[int, int, int], list[tuple[int, int]]] = {}

    def chance(self, card: int, tricks: int, hopeful: Sequence[bool]) -> float:
        """The chance of taking so many tricks after `card`. Raises OutOfStepsError.

        `hopeful` says for each layout whether that can be done double dummy.
        """
        layouts = sum({each for each, can in zip(self._bits, hopeful, strict=True) if can})
        view = self._view
        hands = tuple(hand & ~card for hand in view.held)
        lines = self._after(
            hands, view.play.turn.number, card, self._trick, view.play.tricks_left, tricks, layouts
        )
        return self._chance(lines[0])

    def _after(
        self, hands: _Hands, turn: int, card: int, trick: TrickState, left: int, need: int, layouts: int
    ) -> list[int]:
        trick = joined(trick, turn, card, self._trumps)
        if trick[0] < 4:
            return self._lines(hands, (turn + 1) % 4, trick, left, need, layouts)
        turn, left, need = trick[3], left - 1, need - (trick[3] % 2 == self._side)
        if not 0 < need <= left:
            return [layouts if need <= 0 else 0]
        key = (hands, turn, need, layouts)
        if key not in self._known:
            self._known[key] = self._lines(hands, turn, NEW_TRICK, left, need, layouts)
        return self._known[key]

    def _lines(
        self, hands: _Hands, turn: int, trick: TrickState, left: int, need: int, layouts: int
    ) -> list[int]:
        self._steps.take()
        if turn % 2 == self._side:
            lines = [0]
            for card in self._own_cards(hands, turn, trick):
                rest = (*hands[:turn], hands[turn] ^ card, *hands[turn + 1 :])
                lines = self._best(lines + self._after(rest, turn, card, trick, left, need, layouts))
                if lines[0] == layouts:
                    break
            return lines
        lines, alive = [layouts], layouts
        if (case := (hands[turn], turn, trick[1])) not in self._replies:
            self._replies[case] = [each for each in self._defenders_cards(*case) if each[1]]
        for kind, possible in self._replies[case]:
            if possible := possible & alive:
                rest = (*hands[:turn], hands[turn] + kind, *hands[turn + 1 :])
                replies = self._after(rest, turn, kind, trick, left, need, possible)
                lines = self._best([line & (reply | ~possible) for line in lines for reply in replies])
                alive = 0
                for line in lines:
                    alive |= line
        return lines

    def _own_cards(self, hands: _Hands, turn: int, trick: TrickState) -> list[int]:
        _, led, best, winner = trick
        played = hands[turn - 1] + hands[turn - 3]
        theirs = sum(kind for kind, cards, size in self._kinds if played & cards < size * kind)
        cards = [run[0] for run in runs(hands[turn] & led or hands[turn], hands[turn - 2] | theirs | best)]
        if not led:
            return sorted(cards, key=lambda card: card < theirs & suit_mask(card))
        return sorted(cards, key=lambda card: beats(card, best, self._trumps) == (winner % 2 == self._side))

    def _defenders_cards(self, played: int, seat: int, led: int) -> Iterator[tuple[int, int]]:
        """Each kind of card, with the layouts in which this defender may play one."""
        held = [(kind, self._holding.get((seat, kind, played & cards), 0)) for kind, cards, _ in self._kinds]
        following = 0
        for kind, layouts in reversed(held):
            if kind & led:
                following |= layouts
                yield kind, layouts
        yield from ((kind, layouts & ~following) for kind, layouts in held if not kind & led)

    def _best(self, lines: list[int]) -> list[int]:
        """The likeliest few lines that no other line includes."""
        if len(lines) == 1:
            return lines
        if len(lines) == 2 and (both := lines[0] | lines[1]) in lines:
            return [both]
        kept: list[int] = []
        for line in sorted(set(lines), key=self._chance, reverse=True):
            if len(kept) < _LINES_KEPT and all(line & ~other for other in kept):
                kept.append(line)
        return kept

    def _chance(self, layouts: int) -> float:
        if layouts not in self._chance_of:
            self._chance_of[layouts] = sum(
                each for place, each in enumerate(self._chances) if layouts >> place & 1
            )
        return self._chance_of[layouts]
