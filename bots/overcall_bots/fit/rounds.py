"""Policy iteration: bid with the present judgement, learn from what happened, and bid again."""

import gc
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from overcall_bots.bidding.choosing.model import preset
from overcall_bots.bidding.choosing.network import Model
from overcall_bots.bidding.choosing.view import View
from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.library import shipped_book
from overcall_bots.fit.deals import Solved
from overcall_bots.fit.selfplay import Examples, self_play

Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""`map`, or that of a pool of processes. The result is the same."""
_TABLES = (
    *(("sayc", "sayc"), ("sayc", "precision"), ("sayc", "sayc"), ("two-over-one", "sayc")),
    *(("sayc", "acol"), ("precision", "two-over-one"), ("acol", "two-over-one")),
)
_BOARDS_A_JOB = 1000
_HELD_BACK = 0.03
"""The part of a round's examples that only measures."""
_MEMORY = 6
"""The rounds whose examples are kept."""


class Bot(NamedTuple):
    """What is fitted: how a system's book is had, and the kind of view. A benchmark varies them."""

    book: Callable[[str], Book] = shipped_book
    view: type[View] = View


class Round(NamedTuple):
    """The model after a round, and how it does on the examples that were held back."""

    number: int
    model: Model
    trick_loss: float
    gain: float
    """IMPs a decision over the round's own choices, or NaN when no calls were tried."""


class _Job(NamedTuple):
    bot: Bot
    model: Model
    seed: tuple[int, int, int]
    boards: int
    trying: bool


def first_model(deals: Solved, seed: int) -> Model:
    """The preset with hidden layers, and with the parts that need no bidding fitted to the solved deals."""
    from overcall_bots.fit.from_deals import fit_outcome, fit_strength
    from overcall_bots.fit.training import widened

    rng, start = np.random.default_rng(seed), preset()
    tricks, worth = widened(start.tricks, 96, 48, rng), widened(start.worth, 64, 32, rng)
    return Model(fit_strength(deals, rng), tricks, worth, fit_outcome(deals, rng))


def fit_judgement(
    model: Model,
    seed: int,
    rounds: int,
    boards: int,
    spread: Spread = map,
    bot: Bot = Bot(),  # noqa: B008
) -> Iterator[Round]:
    """Each round bids new deals, and fits the trick estimate and, after the first, the worth of calls."""
    # The processes that bid import this module, and need no JAX.
    from overcall_bots.fit.training import call_loss, call_score, trained, trick_loss, trick_score

    rng = np.random.default_rng(seed)
    history: list[list[Examples]] = []
    for number in range(1, rounds + 1):
        jobs = [
            _Job(bot, model, (seed, number, first), min(_BOARDS_A_JOB, boards - first), number > 1)
            for first in range(0, boards, _BOARDS_A_JOB)
        ]
        played = zip(*spread(_play, jobs), strict=True)
        (tricks, trick_check), (calls, call_check) = (_split(_joined(each), rng) for each in played)
        history = [*history[1 - _MEMORY :], [tricks, calls]]
        tricks, calls = map(_joined, zip(*history, strict=True))
        steps = len(tricks.inputs) // 64 + 1
        model = model._replace(
            tricks=trained(model.tricks, tricks, trick_loss, rng, steps, 0.004 / number**0.5, 0.1)
        )
        gain = float("nan")
        if number > 1:
            steps = len(calls.inputs) // 64 + 1
            model = model._replace(worth=trained(model.worth, calls, call_loss, rng, steps, 0.003, 1.0))
            gain = call_score(model.worth, call_check)
        yield Round(number, model, trick_score(model.tricks, trick_check), gain)


def _play(job: _Job) -> tuple[Examples, Examples]:
    first, second = map(job.bot.book, _TABLES[(job.seed[1] + job.seed[2] // _BOARDS_A_JOB) % len(_TABLES)])
    rng = np.random.default_rng(job.seed)
    # Self-play makes millions of objects and no cycles, and looking for cycles took a fifth of its time.
    gc.disable()
    try:
        return self_play((first, second), job.model, job.boards, rng, trying=job.trying, kind=job.bot.view)
    finally:
        gc.enable()


def _joined(parts: Iterable[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _split(examples: Examples, rng: np.random.Generator) -> tuple[Examples, Examples]:
    """Those that may be learned from, and the others. One is always held back."""
    held = rng.random(len(examples.inputs)) < _HELD_BACK
    held[:1] = True
    inputs, answers = examples
    return Examples(inputs[~held], answers[~held]), Examples(inputs[held], answers[held])
