"""The CPU time of a `fast` call and of `explain`, and of a call with a hundred times the rows."""

import argparse
import random
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from sqlalchemy import create_engine

from benchmarks.bidding.table import bid_out, seeded_boards
from overcall_bots.bidding import Bidder
from overcall_bots.bidding.reading.library import Library
from overcall_bots.bidding.system.codes import NAMES
from overcall_bots.bidding.system.database import Database
from overcall_bots.bidding.system.storage import write_systems
from overcall_protocol.wire.engine import ExplainRequest


def hundredfold(system, rng):
    """SAYC, then its rows 99 times more, for random auctions of two to six of our bids.

    They come last, so that they change only calls that SAYC leaves to the base.
    """
    extra = []
    for situation in system.situations * 99:
        bids = sorted(rng.sample(range(3, 28), rng.randint(2, 6)))
        pattern = tuple(place for bid in bids for place in ((NAMES[bid],), ("P",)))
        extra.append(replace(situation, pattern=pattern, anywhere=False, only=False, conditions=()))
    return replace(system, name="hundredfold", situations=(*system.situations, *extra))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--auctions", type=int, default=500)
    boards = seeded_boards(2, parser.parse_args().auctions)
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder) / 'bidding.db'}"
        sayc = replace(Library(Database(url)).book("sayc", {}).systems[0], switches=())
        large = hundredfold(sayc, random.Random(1))
        with create_engine(url).begin() as connection:
            write_systems(connection, {large: ""}, shipped=False)
        bidder, spent, calls, auctions = (
            Bidder(url),
            {"sayc": 0, large.name: 0},
            {"sayc": 0, large.name: 0},
            [],
        )
        for name in spent:
            bid_out(bidder, *boards[0], name, name)
        # The two take turns, on boards of their own, so that neither warms a cache for the other.
        for place, (board, deal) in enumerate(boards + seeded_boards(3, len(boards))):
            name, start = list(spent)[place % 2], time.process_time()
            auction, _ = bid_out(bidder, board, deal, name, name)
            spent[name] += time.process_time() - start
            calls[name] += len(auction.calls)
            auctions.append(auction)
        turns = [
            ExplainRequest(calls=each.calls[:end])
            for each in auctions[:100]
            for end in range(len(each.calls))
        ]
        start = time.process_time()
        for request in turns:
            bidder.explain(request)
        explaining = (time.process_time() - start) / len(turns)
    small, big = (spent[name] / calls[name] for name in spent)
    for system, each in ((sayc, small), (large, big)):
        rows = sum(len(situation.rows) for situation in system.situations)
        print(f"{rows:6} rows: {1000 * each:.2f} ms a call")
    print(f"ratio {big / small:.2f}; explain: {1000 * explaining:.1f} ms a turn")
    sys.exit(small >= 0.002 or big > 2 * small)


if __name__ == "__main__":
    main()
