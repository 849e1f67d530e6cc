"""The two parts of the model that are fitted to solved deals alone, with no bidding."""

from itertools import product

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.bidding.choosing import outcome, strength
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.bidding.reading.hand import evaluate
from overcall_bots.bidding.system.codes import NOTRUMP, SUITS
from overcall_bots.bidding.system.features import HCP, SUPPORT
from overcall_bots.fit.deals import HELD_BACK, Solved
from overcall_bots.fit.selfplay import Examples
from overcall_bots.fit.training import trained, trick_loss, widened

_SHARP = -4.0
_RIDGE = 20.0


def fit_outcome(deals: Solved, rng: np.random.Generator) -> Network:
    """The estimate of tricks from all four hands."""
    hands, tricks = (np.delete(each, np.s_[::HELD_BACK], axis=0) for each in deals)
    inputs, answers = [], []
    for side, strain in product(range(2), range(5)):
        rows, turned = outcome.outcome_inputs(hands, side, strain)
        both = np.where(turned[:, None], tricks[:, [side + 2, side], strain], tricks[:, side::2, strain])
        inputs.append(rows.astype(np.float16))
        answers.append(np.pad(both.astype(np.float32), ((0, 0), (0, 2)), constant_values=_SHARP))
    examples = Examples(np.concatenate(inputs), np.concatenate(answers))
    return trained(
        widened(outcome.preset(), 128, 48, rng), examples, trick_loss, rng, 2 * len(hands), 0.004, 0.3
    )


def fit_strength(deals: Solved, rng: np.random.Generator) -> Floats:
    """What each holding adds to the plain count, in points, by least squares on pairs that might bid game.

    Partner's length or shortness in a suit is known half of the time, as it is at the table. The amounts
    average nothing over the hands that bid, so that a range of points keeps its meaning.
    """
    pairs = np.concatenate([deals.hands[:, 0::2], deals.hands[:, 1::2]])
    tricks = np.concatenate([deals.tricks[:, 0::2], deals.tricks[:, 1::2]]).mean(axis=1)
    hands = evaluate(pairs.reshape(-1, 4))
    shapes, values = hands.shape.reshape(-1, 2, 4), hands.values.reshape(len(pairs), 2, -1)
    facing = np.select([shapes >= 4, shapes <= 1], [strength.LONG, strength.SHORT], strength.UNKNOWN)[:, ::-1]
    facing = np.where(rng.random(facing.shape) < 0.5, facing, strength.UNKNOWN)
    kinds, fits = np.eye(3)[facing], shapes.sum(axis=1)
    weights = np.zeros(strength.WEIGHTS)
    trumps = (fits + 0.1 * np.array(SUITS)).argmax(axis=1)
    for strains, count, wanted in (
        (np.full(len(pairs), NOTRUMP), np.full(len(pairs), HCP), shapes.min(axis=(1, 2)) >= 1),
        (trumps, SUPPORT + trumps, fits.max(axis=1) >= 8),
    ):
        counts = values[np.arange(len(pairs)), :, count].sum(axis=1)
        rows = (wanted & (values[:, :, HCP].sum(axis=1) >= 19)).nonzero()[0]
        roles = np.where(strains[:, None] == SUITS, strength.TRUMPS, strength.SIDE) * (
            strains[:, None] != NOTRUMP
        )
        cases = np.einsum("psr,phsk->phsrk", np.eye(3)[roles[rows]], kinds[rows])
        holdings = strength.HOLDINGS[pairs[rows]]
        means = (
            np.einsum("phsrk,phsi->rki", cases, holdings)
            / np.maximum(cases.sum(axis=(0, 1, 2)), 1)[..., None]
        )
        inputs = np.einsum("phsrk,phsi->prki", cases, holdings) - cases.sum(axis=(1, 2))[..., None] * means
        inputs, taken = inputs.reshape(len(rows), -1), tricks[rows, strains[rows]]
        slope, offset = np.polyfit(counts[rows], taken, 1)
        missed = (taken - offset) / slope - counts[rows]
        fitted = np.linalg.solve(inputs.T @ inputs + _RIDGE * np.eye(inputs.shape[1]), inputs.T @ missed)
        fitted = fitted.reshape(strength.WEIGHTS)
        fitted[..., -1] = -(fitted * means).sum(axis=-1)
        weights += fitted
    return weights
