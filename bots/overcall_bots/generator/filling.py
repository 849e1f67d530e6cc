"""Fills an order: deals until there are enough boards, or until it is clear that there will not be."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from overcall_bots.generator.conditions import Conditions
from overcall_bots.generator.form import add_form
from overcall_bots.generator.script import Script, read_script
from overcall_bots.generator.sieve import Found, Sieve, Tally
from overcall_bots.masks import cards_of
from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import Board, Deal, Hand
from overcall_protocol.wire.orders import (
    MOST_BOARDS,
    USUAL_BOARDS,
    Dealt,
    Order,
    OrderError,
    Progress,
    Refused,
    Report,
)

if TYPE_CHECKING:
    from overcall_bots.bidding import Bidder

_PROGRESS_EVERY, _BOARD = 0.2, 1e-4
"""In nominal seconds. The second is the work of reporting one board."""


def _usual_bidder() -> Bidder:
    from overcall_bots.bidding import Bidder

    return Bidder()


def fill(order: Order, bidder: Callable[[], Bidder] = _usual_bidder) -> Iterator[Report]:
    """The boards one by one, between reports of progress. The last report is `Progress` or `Refused`.

    No work is done but when a report is asked for, so a caller with a deadline simply stops asking.
    `bidder` is called only for a topic.
    """
    try:
        yield from _reports(order, bidder)
    except OrderError as error:
        yield Refused(code=error.code, message=str(error), part=error.part, line=error.line)
    except OvercallError as error:
        yield Refused(code=error.code, message=str(error))


def _reports(order: Order, bidder: Callable[[], Bidder]) -> Iterator[Report]:
    conditions, tally = Conditions(), Tally()
    script = Script() if order.script is None else read_script(order.script, conditions)
    yield from script.cautions
    add_form(order.form, conditions)
    wanted = order.count or (USUAL_BOARDS if script.produce is None else script.produce)
    if not 1 <= wanted <= MOST_BOARDS:
        raise OrderError("bad_script", f"'produce {wanted}' must be from 1 to {MOST_BOARDS:,}; give a count")
    dealer, vulnerable = order.dealer or script.dealer, order.vulnerable or script.vulnerable
    source = np.random.PCG64(order.seed)
    sieve = Sieve(conditions, source, tally)
    if order.topic is None:
        spells = iter(
            lambda: [Found(hands, dealer, vulnerable) for hands in sieve.batch()[:wanted].tolist()], None
        )
    else:
        from overcall_bots.generator.auctions import TopicSearch

        search = TopicSearch(order.topic, bidder(), dealer, vulnerable, source.jumped(), tally)
        spells = search.spells(sieve, wanted, any_cards=not conditions.parts and not any(conditions.predealt))
    boards, reported = 0, 0.0

    def progress() -> Iterator[Progress]:
        nonlocal reported
        if boards == wanted or tally.work >= reported + _PROGRESS_EVERY:
            reported = tally.work
            tried = tally.tried if order.topic is None else search.decided
            yield Progress(found=boards, wanted=wanted, tried=tried, work=round(tally.work, 3))
        if boards < wanted and order.limits.total is not None and tally.work > order.limits.total:
            raise _stopped("over_limit", "the order takes more work than is allowed", tally)

    for spell in spells:
        for found in spell:
            boards += 1
            tally.work += _BOARD
            yield _dealt(boards, found)
            yield from progress()
            if boards == wanted:
                return
        yield from progress()
        # A topic's boards are counted as they are found, and reported when their batch is done.
        so_far = min((met for _, met in tally.parts.values()), default=boards)
        if so_far < wanted and tally.work > order.limits.patience * tally.leeway * (so_far + 1):
            raise _stopped("too_rare", "the order is impossible or too rare", tally)


def _dealt(number: int, found: Found) -> Dealt:
    usual = Board.standard(number)
    return Dealt(
        board=number,
        dealer=found.dealer or usual.dealer,
        vulnerable=found.vulnerable or usual.vulnerable,
        deal=Deal(tuple(Hand(frozenset(cards_of(hand << 2))) for hand in found.hands)),
    )


def _stopped(code: str, cause: str, tally: Tally) -> OrderError:
    """Names the part that let through the least share of the deals that reached it, and the next hardest."""
    if not tally.parts:
        return OrderError(code, cause)
    # A part that few deals have reached is given the benefit of the doubt.
    shares = {part: (met + 1) / (reached + 1) for part, (reached, met) in tally.parts.items()}
    worst = min(shares, key=shares.__getitem__)
    reached, met = tally.parts[worst]
    earlier = sorted([*shares][: [*shares].index(worst)], key=shares.__getitem__)
    others = f" and {len(earlier) - 1} more" * (len(earlier) > 1)
    which = f"that met {earlier[0].words}{others}" if earlier else "tried"
    trouble = (
        f"{worst.words} was met by {f'only {met:,}' if met else 'none'} of the {reached:,} deals {which}"
    )
    return OrderError(code, f"{cause}: {trouble}", worst.words, worst.line)
