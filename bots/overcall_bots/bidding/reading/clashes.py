"""Tries a new card on its conventions' own auctions, to refuse one that cannot be played as it is written."""

from collections import defaultdict
from collections.abc import Collection
from itertools import combinations

from overcall_bots.bidding.reading.book import Book
from overcall_bots.bidding.reading.position import Position, auction_words
from overcall_bots.bidding.system.card import provided
from overcall_bots.bidding.system.codes import CODES, NAMES
from overcall_bots.bidding.system.headings import calls_of
from overcall_bots.bidding.system.records import BadSystemError


def check_card(book: Book, chosen: Collection[str], *, clashes: bool = True) -> None:
    """Raises BadSystemError if two conventions want one call, or a turn would have too many rows.

    So it does if the system's own rows leave no call to one of the conventions that its author has `chosen`.
    """
    positions: dict[tuple[int, ...], Position] = {(): Position((book, book), (False, False))}
    unplayed = []
    for name, lineage in book.switches.items():
        calls = tuple(CODES[call] for call in calls_of(lineage[0].headings.get("auction", "")))
        for made in range(len(calls)):
            if calls[: made + 1] not in positions:
                positions[calls[: made + 1]] = positions[calls[:made]].after(calls[made])
        rows = {row for each in lineage for situation in each.situations for row in situation.rows}
        if (
            name in chosen
            and calls
            and rows.isdisjoint(each.option.row for each in positions[calls].readings)
        ):
            unplayed.append(lineage[0])
    for position in positions.values():
        if book.overflows(position):
            raise BadSystemError(
                f"the system is too large: {_where(position)} it has more rows than a bot can look at"
            )
        if clashes:
            _check_turn(book, position)
    for convention in unplayed:
        raise BadSystemError(
            f"{convention.title} cannot be played with this system, "
            f"in which the calls of '{convention.headings['auction']}' mean something else"
        )


def _where(position: Position) -> str:
    return auction_words(position).replace("opening", "as an opening")


def _check_turn(book: Book, position: Position) -> None:
    wanting: dict[int, dict[str, None]] = defaultdict(dict)
    for call, name in book.claims(position):
        wanting[call][name] = None
    for call, names in wanting.items():
        for first, second in combinations(map(book.switches.__getitem__, names), 2):
            if provided(second).isdisjoint(
                name for each in first for name in (*each.listed("needs"), *each.listed("outranks"))
            ):
                raise BadSystemError(
                    f"{first[0].title} and {second[0].title} both want {NAMES[call]} "
                    f"{_where(position)}; choose one"
                )
