"""Random legal convention cards in self-play: passed forces, artificial bids left in, and holes."""

import argparse
import random
import sys
from collections import Counter

from overcall_bots.bidding import Bidder
from overcall_bots.bidding.coverage import cover
from overcall_bots.bidding.system.records import BadSystemError
from overcall_bots.systems import CONVENTIONS, PLAYABLE

RANGES = ("10-12", "11-14", "12-14", "13-15", "14-16", "15-17", "15-18", "16-18")
FAULTS = ("passed", "stranded")


def random_card(library, rng):
    """A card with its book. Switches are taken off it until it is not refused."""
    base = rng.choice(PLAYABLE)
    inherited = library.book(base, {}).switches
    names = rng.sample(CONVENTIONS[: CONVENTIONS.index("fourth-best")], 18)
    head = f"system random\nextends {base}\nnotrump {rng.choice(RANGES)}\n"
    while True:
        text = head + "".join(f"{'without' if name in inherited else 'use'} {name}\n" for name in names)
        try:
            return text, library.book(*library.adopt(text))
        except BadSystemError as refusal:
            titles = {each[0].short_name: each[0].title for each in library.catalogue()}
            names.remove(next((name for name in names if titles[name] in str(refusal)), names[-1]))


def findings(bidder, cards, deals, seed):
    """For each card, its text and what `overcall system test` finds when it plays the card before it."""
    rng, other = random.Random(seed), bidder.library.book("sayc", {})
    for number in range(cards):
        text, book = random_card(bidder.library, rng)
        yield text, cover(book, other, bidder.model, deals, seed + number)
        other = book


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=200)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options, totals = parser.parse_args(), Counter()
    for text, coverage in findings(Bidder(":memory:"), options.cards, options.deals, options.seed):
        totals["uncovered"] += sum(map(len, coverage.uncovered.values()))
        for kind in FAULTS:
            for auction, cases in getattr(coverage, kind).items():
                totals[kind] += len(cases)
                print(
                    f"{kind}: {cases[0].hand} {auction}, with {'; '.join(text.splitlines()[1:])}", flush=True
                )
    print(
        f"{options.cards} cards, {options.deals} deals each: {totals['passed']} forces passed, "
        f"{totals['stranded']} artificial bids left in, {totals['uncovered']} hands that no row covers"
    )
    sys.exit(any(totals[kind] for kind in FAULTS))


if __name__ == "__main__":
    main()
