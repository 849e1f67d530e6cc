"""Fit the estimate of what an opening lead costs, and write lead_costs.npz.

    python -m benchmarks.play.fit_leads --log DIR [--deals 6000]

Random deals are solved for every lead of both defenders, and added to a log in DIR, so a run can be
stopped and taken up again. It needs the extra `fit`.
"""

import argparse
from pathlib import Path

import jax
import numpy as np

from benchmarks.logs import Log
from overcall_bots.bidding.choosing.network import Network
from overcall_bots.fit.selfplay import Examples
from overcall_bots.fit.training import trained, widened
from overcall_bots.masks import SUIT_MASKS, bits_of, layout_of
from overcall_bots.play.leads import lead_costs
from overcall_bots.play.leads.single_suit import solve_endings
from overcall_bots.play.solver import card_values
from overcall_bots.sampler import points_of
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.rules import SEATS, Strain, Trick

# What is left of a suit after one round, if everybody follows.
ENDING_CARDS = 9
HELD_BACK = 10


def likely_contract(layout, rng):
    """A side and a strain such as an auction might reach, chosen without the solver."""
    hands = np.array(layout, np.uint64)
    lengths = np.bitwise_count(hands[:, None] & np.array(SUIT_MASKS, np.uint64)).astype(float)
    points = points_of(hands)
    fits = lengths[:2] + lengths[2:] + 0.3 * np.maximum(lengths[:2], lengths[2:]) + (0, 0, 0.9, 0.9)
    strengths = points[:2] + points[2:]
    merits = np.column_stack([fits, 9.4 + 0.1 * (strengths - 20)]) + 0.35 * strengths[:, None]
    side, strain = divmod(int((merits + rng.normal(0, 0.5, merits.shape)).argmax()), 5)
    return side, Strain(strain)


def solved_positions(count, folder):
    """For each deal and each defender: the hands from the leader on, the strain, and each card's tricks."""
    log = Log(folder / "fit-leads.jsonl")
    for number in range(1, count + 1):
        layout = layout_of(deal_from_seeds("overcall leads", "1", number))
        side, strain = likely_contract(layout, np.random.default_rng(number))
        # The second defender's leads come cheaply, since the solver remembers the first's.
        leaders = SEATS[1 - side :: 2]
        if number not in log.done:
            solved = (card_values(layout, strain, Trick(leader)) for leader in leaders)
            log.add(number, [[values[card] for card in sorted(values)] for values in solved])
        for leader, tricks in zip(leaders, log.done[number], strict=True):
            yield layout[leader.number :] + layout[: leader.number], strain, tricks


def examples_of(positions, endings):
    """For each position, the inputs of its thirteen leads, and the tricks that each gives away."""
    hands, strains, tricks = zip(*positions, strict=True)
    places = np.array([[card.bit_length() - 1 for card in bits_of(each[0])] for each in hands])
    hands, strains, tricks = np.array(hands, np.uint64), np.array(strains), np.array(tricks)
    rows, inputs = [], []
    for strain in Strain:
        for part in np.array_split(np.flatnonzero(strains == strain), len(hands) // 2000 + 1):
            rows.append(part)
            inputs.append(
                lead_costs.lead_inputs(hands[part], strain, places[part], endings).astype(np.float16)
            )
    costs = tricks.max(axis=1, keepdims=True) - tricks
    return Examples(np.concatenate(inputs)[np.concatenate(rows).argsort()], costs.astype(np.float32))


def lead_loss(outputs, costs):
    """How unlikely the costs are, and the squared error of the differences between one hand's leads."""
    costly = costs[..., None] >= np.array([1, 2])
    errors = (jax.nn.sigmoid(outputs) - costly).sum(axis=-1)
    return (jax.nn.softplus(outputs) - outputs * costly).mean() + 2 * errors.var(axis=1).mean()


def fit(examples, rng):
    rule = Network.of_rule(("",) * examples.inputs.shape[-1], {}, (-1.0, -3.0))
    return trained(widened(rule, 64, 32, rng), examples, lead_loss, rng, steps=1200, rate=0.003, decay=1.2)


def explained(network, examples):
    """The share of the variance between one hand's leads that the network accounts for."""
    estimates = (1 / (1 + np.exp(-network(examples.inputs.astype(np.float32))))).sum(axis=-1)
    return 1 - (estimates - examples.answers).var(axis=1).mean() / examples.answers.var(axis=1).mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--log", type=Path, required=True, metavar="DIR")
    parser.add_argument("--deals", type=int, default=6000)
    options = parser.parse_args()
    endings = solve_endings(ENDING_CARDS)
    examples = examples_of(solved_positions(options.deals, options.log), endings)
    held = np.arange(len(examples.inputs)) // 2 % HELD_BACK == 0
    network = fit(Examples(*(each[~held] for each in examples)), np.random.default_rng(0))
    share = explained(network, Examples(*(each[held] for each in examples)))
    print(f"On the deals held back, it accounts for {share:.0%} of the variance between a hand's leads")
    weights = {name: array.astype(np.float32) for name, array in network._asdict().items()}
    np.savez_compressed(lead_costs.PATH, endings=endings, **weights)


if __name__ == "__main__":
    main()
