"""Describes a book as a convention card, for players to read."""

from collections.abc import Sequence

from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.position import Position
from overcall_bots.bidding.system.card import provided
from overcall_bots.bidding.system.codes import NOTRUMP, bid
from overcall_bots.bidding.system.records import System
from overcall_protocol.wire.engine import ConventionCard, ConventionInfo

Catalogue = Sequence[Sequence[System]]
"""Conventions, each followed by those that it extends."""


def convention_card(book: Book, catalogue: Catalogue) -> ConventionCard:
    """The range is read from the rows, so it is right for a file that writes its own 1NT."""
    base = next((system for system in book.systems if system.shipped), None)
    opened = Position((book, book), (False, False)).after(bid(1, NOTRUMP))
    order = {each[0].name: place for place, each in enumerate(catalogue)}
    used = sorted(book.switches.values(), key=lambda each: order.get(each[0].name, len(order)))
    own = (each for system in book.systems if not system.shipped for each in system.situations)
    return ConventionCard(
        title=book.systems[0].title,
        base=base.name if base else None,
        about=base.headings.get("about", "") if base else "",
        notrump=None if opened.readings[0].option.natural else opened.right.promise.outline.hcp,
        conventions=tuple(convention_info(each[0], catalogue) for each in used),
        own_rows=sum(len(each.rows) for each in own if not each.convention),
    )


def convention_info(convention: System, catalogue: Catalogue) -> ConventionInfo:
    headings = convention.headings
    return ConventionInfo(
        name=convention.short_name,
        title=convention.title,
        area=headings.get("area", "Other conventions"),
        about=headings.get("about", ""),
        example=headings.get("example", headings.get("auction", "")),
        choice=headings.get("choice"),
        needs=tuple(
            tuple(each[0].short_name for each in catalogue if needed in provided(each))
            for needed in convention.listed("needs")
        ),
    )
