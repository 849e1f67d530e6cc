"""Self-play: every call is legal, no forcing call is passed, and hands are inside what their calls show."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from benchmarks.bidding.forcing import forcing_calls
from benchmarks.bidding.table import bid_out, seeded_boards
from overcall_bots.bidding import Bidder
from overcall_bots.systems import PLAYABLE
from overcall_protocol.rules import PASS, Suit

shipped_bidder = cache(lambda: Bidder(":memory:"))


def audit(bidder, system, boards):
    """Counts for these boards, and the auctions in which a force was broken."""
    counts, broken = Counter(), []
    for board, deal in boards:
        auction, decisions = bid_out(bidder, board, deal, system, system)
        counts["calls"] += len(decisions)
        for text, kept in forcing_calls(auction, system):
            counts["forcing"] += 1
            if not kept:
                broken.append(f"{text} in {' '.join(map(str, auction.calls))}: {board.dealer} deals {deal}")
        for place, decision in enumerate(decisions):
            if decision.call is PASS:
                continue
            hand, (low, high) = deal[auction.caller(place)], decision.shows.hcp
            lengths = [(*decision.shows.lengths[str(suit)], hand.length(suit)) for suit in Suit]
            counts["actions"] += 1
            shaped = all(least <= held <= most for least, most, held in lengths)
            counts["inside"] += shaped and low <= hand.hcp <= high
            counts["near"] += shaped and low - 1 <= hand.hcp <= high + 1
            counts["hcp width"] += high - low
            counts["length width"] += sum(most - least for least, most, _ in lengths) / 4
    return counts, broken


def _job(job):
    system, seed, first, count = job
    bidder, boards, start = shipped_bidder(), seeded_boards(seed, count, first), time.process_time()
    counts, broken = audit(bidder, system, boards)
    counts["seconds"] = time.process_time() - start
    return counts, broken


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=PLAYABLE)
    parser.add_argument("--auctions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    failed = False
    with ProcessPoolExecutor(options.jobs) as pool:
        for system in options.systems:
            total = options.auctions
            jobs = [(system, options.seed, done + 1, min(500, total - done)) for done in range(0, total, 500)]
            counts, broken = Counter(), []
            for some, faults in pool.map(_job, jobs):
                counts += some
                broken += faults
            actions = counts["actions"]
            print(
                f"{system}: {total} auctions, {counts['calls']} legal calls, "
                f"{1000 * counts['seconds'] / counts['calls']:.2f} ms a call; "
                f"{len(broken)} of {counts['forcing']} forces broken; "
                f"{counts['inside'] / actions:.2%} inside, {counts['near'] / actions:.2%} within a point; "
                f"mean width {counts['hcp width'] / actions:.1f} HCP, "
                f"{counts['length width'] / actions:.1f} cards",
                *broken[:20],
                sep="\n  ",
                flush=True,
            )
            failed |= bool(broken) or counts["near"] < 0.98 * actions
    sys.exit(failed)


if __name__ == "__main__":
    main()
