"""How long each convention of a card takes to order, and how many suitable deals the screen drops.

python -m benchmarks.generator.topics [--system NAME] [--boards 20] [--losses DEALS] [TOPIC ...]
"""

import argparse
import time
from collections import Counter, defaultdict

import numpy as np

from overcall_bots.bidding import Bidder
from overcall_bots.bidding.choosing.choice import weigh
from overcall_bots.bidding.choosing.rehearsal import Rehearsal, random_deals
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.system.codes import CODES
from overcall_bots.generator.filling import fill
from overcall_bots.generator.routes import Routes
from overcall_bots.generator.screen import Screen
from overcall_bots.generator.topics import all_topics, find_topic
from overcall_protocol.rules import Auction
from overcall_protocol.wire.engine import DecideRequest
from overcall_protocol.wire.orders import Order

DEALS_AT_ONCE = 500


def bid_out(bidder, topic, board):
    """Each call as an engine makes it when it is asked seat by seat, with the rows by which it is read."""
    calls = []
    while not Auction.of(board.dealer, calls).is_over:
        seat = board.dealer.after(len(calls))
        request = DecideRequest(
            seat=seat,
            hand=board.deal[seat],
            dealer=board.dealer,
            vulnerable=board.vulnerable,
            calls=calls,
            systems=topic.systems,
            system_texts=topic.system_texts,
            level="fast",
        )
        calls.append(bidder.decide(request).call)
        reading = bidder.positions(request)[-1].after(CODES[calls[-1]]).readings[-1]
        yield calls[-1], {option.row for option in reading.options}


def comes_up(bidder, topic, board):
    book = bidder.library.book(topic.systems.of(topic.seat.side), topic.system_texts)
    wanted = {row for _, row in find_topic(book, topic.name).rows}
    return any(
        board.dealer.after(turn) is topic.seat and rows & wanted
        for turn, (_, rows) in enumerate(bid_out(bidder, topic, board))
    )


def screen_losses(bidder, card, count, seed):
    """Bids random deals with no screen. By topic, those on which it comes up, and those it would drop."""
    book, rng = bidder.library.book(card, {}), np.random.default_rng(seed)
    topics = {topic.info.name: topic.rows for topic in all_topics(book)}
    names = defaultdict(list)
    for name, rows in topics.items():
        for _, row in rows:
            names[row].append(name)
    starts = [Position((book, book), (ours, theirs)) for ours in (False, True) for theirs in (False, True)]
    arisen, lost = Counter(), Counter()
    for first in range(0, count, DEALS_AT_ONCE):
        deals = random_deals(min(DEALS_AT_ONCE, count - first), rng)
        rehearsal = Rehearsal(deals, bidder.model, np.zeros(len(deals), bool))
        histories, found = [[] for _ in deals], defaultdict(dict)
        for deal in range(len(deals)):
            rehearsal.add(starts[deal % 4], deal)
        for view, lines in rehearsal.turns():
            weighing = weigh(view, deciding=True)
            calls = weighing.best()
            for row, line in enumerate(lines):
                turn = view.turns[view.owners[row]]
                histories[line].append(turn.position)
                column = np.where(weighing.calls[row] == calls[row], weighing.shares[row], -1).argmax()
                for name in names[turn.options[column].row] * int(weighing.degrees[row, column] >= 0.5):
                    found[name].setdefault(line, histories[line].copy())
            rehearsal.advance(view, lines, calls)
        for name, by_line in found.items():
            routes = Routes(topics[name], (book, book))
            rows, sets = Screen(routes).routes_of(deals[[*by_line]], np.ones((len(by_line), 4), bool))
            passed = dict(zip(rows.tolist(), sets, strict=True))
            for row, history in enumerate(by_line.values()):
                still = passed.get(row, 0) & routes.of_seat(history[-1].turn)
                for position in history:
                    still = routes.still_open(still, position)
                arisen[name] += 1
                lost[name] += not still
    return arisen, lost


def time_topics(bidder, card, names, boards):
    print(f"{'topic':<26}{'seconds':>8}{'nominal':>9}{'one deal in':>13}{'came up':>9}")
    for name in names:
        order = Order(topic={"name": name, "systems": {"ns": card, "ew": card}}, count=boards, seed=1)
        start = time.process_time()
        *earlier, last = fill(order, lambda: bidder)
        seconds = time.process_time() - start
        if last.kind == "refused":
            print(f"{name:<26}{seconds:8.1f}  {last.message}")
            continue
        seen = sum(comes_up(bidder, order.topic, each) for each in earlier if each.kind == "dealt")
        print(
            f"{name:<26}{seconds:8.1f}{last.work:9.1f}{last.tried / boards:13,.0f}{seen:6}/{boards}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*")
    parser.add_argument("--system", default="two-over-one")
    parser.add_argument("--boards", type=int, default=20)
    parser.add_argument("--losses", type=int, metavar="DEALS", help="measure the screen, and not the time")
    options = parser.parse_args()
    bidder = Bidder(":memory:")
    every = all_topics(bidder.library.book(options.system, {}))
    conventions = [topic.info.name for topic in every if topic.info.kind == "convention"]
    if not options.losses:
        time_topics(bidder, options.system, options.topics or conventions, options.boards)
        return
    arisen, lost = screen_losses(bidder, options.system, options.losses, seed=1)
    for name in sorted(+lost):
        print(f"{name:<26}{lost[name]:5} lost of {arisen[name]:,}")
    for kind, names in (("conventions", conventions), ("other subjects", arisen.keys() - conventions)):
        print(
            f"all {kind}: {sum(map(lost.__getitem__, names))} lost of {sum(map(arisen.__getitem__, names)):,}"
        )


if __name__ == "__main__":
    main()
