"""Policy iteration: bid with the present judgement, learn from what happened, and bid again."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from overcall_bots.bidding.book import Book
from overcall_bots.bidding.database import Database
from overcall_bots.bidding.judgement import preset
from overcall_bots.bidding.network import Model, Network
from overcall_bots.bidding.outcome import outcome_inputs, preset_outcome
from overcall_bots.fit.deals import Solved
from overcall_bots.fit.selfplay import Examples, SelfPlay
from overcall_bots.fit.training import call_loss, measure, trained, trick_loss, widened

Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""`map`, or that of a pool of processes. The result is the same."""
_SYSTEMS = ("sayc", "sayc", "sayc", "sayc", "precision", "precision", "two-over-one")
_BOARDS_A_JOB = 500
_HELD_BACK = 25
"""One deal in this many only measures."""
_MEMORY = 8
"""The rounds whose examples are kept."""


class Round(NamedTuple):
    """The model after a round, and how it does on the deals that were held back."""

    number: int
    model: Model
    trick_loss: float
    gain: float
    """IMPs a decision over the round's own choices, or NaN when no calls were tried."""


class _Job(NamedTuple):
    model: Model
    seed: tuple[int, ...]
    deals: list[tuple[int, Solved]]
    trying: bool


@cache
def shipped_book(name: str) -> Book:
    """A system as shipped, whatever the user's database has."""
    return Book(Database(":memory:").lineage(name))


def _play(job: _Job) -> tuple[Examples, Examples]:
    rng = np.random.default_rng(job.seed)
    table = SelfPlay(job.model, rng, trying=job.trying)
    for number, deal in job.deals:
        first, second = map(shipped_book, rng.choice(_SYSTEMS, 2).tolist())
        table.play(number, deal, (first, second))
    return table.examples()


def _split(parts: list[Examples]) -> tuple[Examples, Examples]:
    """All of the examples that may be learned from, and the others."""
    parts = [part for part in parts if len(part.deals)]
    learn, check = (
        Examples(
            *(
                np.concatenate([part[column][(part.deals % _HELD_BACK == 0) == held] for part in parts])
                for column in range(3)
            )
        )
        for held in (False, True)
    )
    return learn, check if len(check.deals) else learn


def fit_outcome(deals: list[Solved], seed: int) -> Network:
    """The estimate of tricks from all four hands, which needs no bidding."""
    rng = np.random.default_rng(seed)
    hands, tricks = (np.array(column) for column in zip(*deals, strict=True))
    parts = []
    for side, strain in product(range(2), range(5)):
        inputs, turned = outcome_inputs(hands, side, strain)
        answers = np.where(turned[:, None], tricks[:, [side + 2, side], strain], tricks[:, side::2, strain])
        parts.append(
            Examples(
                inputs.astype(np.float16), answers.astype(np.float32), np.arange(len(deals), dtype=np.int32)
            )
        )
    learn, _ = _split(parts)
    return trained(widened(preset_outcome(), 96, 32, rng), learn, trick_loss, rng, 3 * len(deals), 0.005, 0.6)


def fit_judgement(
    deals: list[Solved], seed: int, rounds: int, boards: int, spread: Spread = map
) -> Iterator[Round]:
    """Start from the preset. Each round fits the trick estimate and, after the first, the worth of calls."""
    rng = np.random.default_rng(seed)
    start = preset()
    model = Model(
        widened(start.tricks, 48, 32, rng), widened(start.worth, 32, 16, rng), fit_outcome(deals, seed)
    )
    history: list[list[tuple[Examples, Examples]]] = []
    for number in range(1, rounds + 1):
        picked = [(place, deals[place]) for place in np.resize(rng.permutation(len(deals)), boards).tolist()]
        jobs = [
            _Job(model, (seed, number, first), picked[first : first + _BOARDS_A_JOB], number > 1)
            for first in range(0, boards, _BOARDS_A_JOB)
        ]
        history = [*history[1 - _MEMORY :], list(spread(_play, jobs))]
        learn, check = _split([tricks for played in history for tricks, _ in played])
        tricks = trained(
            model.tricks, learn, trick_loss, rng, len(learn.deals) // 50, 0.005 / number**0.5, 0.5
        )
        loss, worth, gain = measure(tricks, check, trick_loss), model.worth, float("nan")
        if number > 1:
            learn, check = _split([calls for played in history for _, calls in played])
            worth = trained(worth, learn, call_loss, rng, len(learn.deals) // 40, 0.003, 2)
            gain = -measure(worth, check, call_loss)
        model = model._replace(tricks=tricks, worth=worth)
        yield Round(number, model, loss, gain)
