"""Bots bid deals opposite partners who differ, and try out each call that judgement might have made instead.

Every player adds a few points of optimism or caution to the hand, and now and then makes a call that the
rows allow and the bot would not choose. So judgement learns not to rely on a partner who is its double.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overcall_bots.arrays import Floats, Ints
from overcall_bots.bidding.choosing import judgement
from overcall_bots.bidding.choosing.choice import Weighing, weigh
from overcall_bots.bidding.choosing.estimate import trick_inputs
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.outcome import outcomes
from overcall_bots.bidding.choosing.rehearsal import Rehearsal, gains, random_deals
from overcall_bots.bidding.choosing.turn import columns
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.reading.terms import TermArrays
from overcall_bots.bidding.system.codes import LEVEL

MOST_TRIED = 4
_HOPELESS = 3.0
"""A call that seems this many IMPs worse than the best is tried only now and then."""
_RETRY = 0.12
_STYLE = 0.7
"""The deviation of the points that a player adds to the hand."""
_STRAY = 0.025
"""How often a player makes any call that the hand fits, whatever the priority of its row."""
_LOOK = 0.3
"""The share of turns that become examples for the trick estimate."""
_PUNISHED = 0.35
"""The weight of the score in which every failing contract is doubled."""
_MATCHPOINTS = 0.2


class Examples(NamedTuple):
    """Inputs with their answers. An answer of NaN is padding."""

    inputs: NDArray[np.float16]
    answers: NDArray[np.float32]


def self_play(
    books: tuple[Book, Book],
    model: Model,
    boards: int,
    rng: np.random.Generator,
    *,
    trying: bool,
    kind: type[View] = View,
) -> tuple[Examples, Examples]:
    """Examples for the trick estimate and, if `trying`, for the worth of calls."""
    play = _SelfPlay(
        Rehearsal(random_deals(boards, rng), model, rng.random(boards) < _MATCHPOINTS, kind), model, rng
    )
    play.rehearsal.bias = rng.normal(0, _STYLE, 4 * boards)
    starts = [Position(books, (first, second)) for first in (False, True) for second in (False, True)]
    for deal in range(boards):
        play.rehearsal.add(starts[deal % 4], deal)
    play.run(boards, trying=trying)
    return play.trick_examples(), play.call_examples()


class _SelfPlay:
    """The first lines of the rehearsal are the boards' own auctions. The others branch off them."""

    def __init__(self, rehearsal: Rehearsal, model: Model, rng: np.random.Generator) -> None:
        self.rehearsal, self._model, self._rng = rehearsal, model, rng
        self._looks: list[tuple[NDArray[np.float16], Ints, Ints]] = []
        self._choices: list[NDArray[np.float16]] = []
        self._tried: list[list[int]] = []
        self._signs: list[int] = []

    def run(self, boards: int, *, trying: bool) -> None:
        own = set(range(boards))
        for view, lines in self.rehearsal.turns():
            weighing = weigh(view, deciding=True)
            calls, learning = weighing.best(), np.array([line in own for line in lines])
            self._look(view, lines, (learning & (self._rng.random(len(lines)) < _LOOK)).nonzero()[0])
            if trying:
                self._branch(view, lines, weighing, calls, learning)
            for row in (learning & (self._rng.random(len(lines)) < _STRAY)).nonzero()[0].tolist():
                # The line that was tried goes on as it was, and learning follows the stray call.
                position = view.turns[view.owners[row]].position
                if (stray := self._stray(position, view.plain_values[row : row + 1])) not in (
                    None,
                    calls[row],
                ):
                    own.remove(lines[row])
                    own.add(self.rehearsal.add(position, self.rehearsal.deal_of[lines[row]], stray))
            self.rehearsal.advance(view, lines, calls)

    def _stray(self, position: Position, values: Floats) -> int | None:
        options = [option for option in (*position.rows, *position.understood()) if LEVEL[option.call] < 6]
        degrees = TermArrays(option.table for option in options).degrees(values, 0.0)[0] if options else []
        calls = sorted(
            {option.call for option, degree in zip(options, degrees, strict=True) if degree >= 0.5}
        )
        return int(self._rng.choice(calls)) if calls else None

    def _look(self, view: View, lines: list[int], rows: Ints) -> None:
        if len(rows):
            part = view.take(rows)
            seats = np.array([turn.position.turn for turn in part.turns])[part.owners, None]
            ours = seats + 2 * part.numbers[:, columns("partner declares", 5)].astype(np.int64)
            theirs = seats + 1 + 2 * part.numbers[:, columns("right declares", 5)].astype(np.int64)
            deals = np.array([self.rehearsal.deal_of[lines[row]] for row in rows.tolist()])
            inputs = trick_inputs(part.numbers, part.hands).astype(np.float16)
            self._looks.append((inputs, deals, np.stack([ours, theirs], axis=2) % 4))

    def _branch(
        self, view: View, lines: list[int], weighing: Weighing, calls: Ints, learning: NDArray[np.bool_]
    ) -> None:
        """Start a line after each plausible call that was not made."""
        if (menu := weighing.menu) is None:
            return
        offered, values = weighing.calls[menu.rows, menu.columns], weighing.worths[menu.rows, menu.columns]
        made = offered == calls[menu.rows]
        wanted = learning[menu.rows] & (
            made | (values > -_HOPELESS) | (self._rng.random(len(values)) < _RETRY)
        )
        by_row: dict[int, list[int]] = {}
        order = np.lexsort((-values, ~made))
        for place in order[wanted[order]].tolist():
            by_row.setdefault(menu.rows[place].item(), []).append(place)
        for row, places in by_row.items():
            if len(places) < 2 or not made[places[0]]:
                continue
            position, deal = view.turns[view.owners[row]].position, self.rehearsal.deal_of[lines[row]]
            tried = places[:MOST_TRIED]
            inputs = np.zeros((MOST_TRIED, len(judgement.INPUTS)), np.float16)
            inputs[: len(tried)] = menu.inputs[tried]
            others = [self.rehearsal.add(position, deal, offered[place].item()) for place in tried[1:]]
            self._choices.append(inputs)
            self._tried.append([lines[row], *others, *[-1] * (MOST_TRIED - len(tried))])
            self._signs.append(1 - position.turn % 2 * 2)

    def trick_examples(self) -> Examples:
        """The answers are the curves of the estimate from four hands, so no deal has to be solved."""
        deals = self.rehearsal.deals
        curves = np.zeros((2, len(deals), 4, 5))
        for side in range(2):
            for strain in range(5):
                centres, widths = outcomes(deals, side, strain, self._model.outcome)
                curves[:, :, side::2, strain] = centres, np.log(widths)
        inputs, numbers, declarers = map(np.concatenate, zip(*self._looks, strict=True))
        answers = curves[:, numbers[:, None, None], declarers, np.arange(5)[:, None]]
        return Examples(inputs, np.concatenate(list(answers), axis=-1).astype(np.float32))

    def call_examples(self) -> Examples:
        """What each call that was tried gained on the one that was made, at IMPs and at matchpoints."""
        tried = np.array(self._tried, np.int64).reshape(-1, MOST_TRIED)
        scores = self.rehearsal.scores(self.rehearsal.likely_tricks(self._rng))
        swings = (scores[:, :, tried] - scores[:, :, tried[:, :1]]) * np.array(self._signs)[:, None]
        both = (
            gains(swings, _PUNISHED, matchpoints=False),
            judgement.TOP * gains(swings, _PUNISHED, matchpoints=True),
        )
        answers = np.where(tried[..., None] >= 0, np.stack(both, axis=-1), np.nan)
        inputs = np.array(self._choices, np.float16).reshape(-1, MOST_TRIED, len(judgement.INPUTS))
        return Examples(inputs, answers.astype(np.float32))
