"""The boards of a match: dealt from a seed, or taken from a file of solved deals or of hand records."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path

from overcall_bots.play.solver import Table
from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.formats import HandRecord
from overcall_protocol.rules import SEATS, Board, Deal, NotationError
from overcall_protocol.text import decode_text


class DealFileError(OvercallError):
    """The file of deals cannot be read, or a line of it is faulty."""

    code = "bad_file"


@dataclass(frozen=True, slots=True)
class MatchBoard:
    """Without a `table`, the contracts that the match reaches are solved as they come."""

    board: Board
    deal: Deal
    table: Table | None = None


def seeded_boards(seed: int, count: int, first: int = 1) -> list[MatchBoard]:
    """Boards `first` and on. A board's deal depends only on the seed and its number."""
    return [
        MatchBoard(Board.standard(number), deal_from_seeds("overcall arena", str(seed), number))
        for number in range(first, first + count)
    ]


def boards_of(records: Iterable[HandRecord], count: int | None = None, first: int = 1) -> list[MatchBoard]:
    """Up to `count` boards from the `first` whole deal on; deal n is board n. Raises DealFileError.

    A deal keeps its dealer and vulnerability. One that stands at several tables in a row counts once.
    """
    whole = groupby((record for record in records if record.deal), lambda record: record.hands)
    numbered = enumerate((next(tables) for _, tables in whole), 1)
    boards = [
        MatchBoard(replace(record.board_to_play(number), number=number), deal)
        for number, record in islice(numbered, first - 1, count and first - 1 + count)
        if (deal := record.deal)
    ]
    if not boards:
        raise DealFileError(
            f"the file has no deal with all four hands{f' from deal {first} on' * (first > 1)}"
        )
    return boards


def has_lines_of_deals(path: Path) -> bool:
    """Whether a file starts as `read_boards` expects, with a deal and no tag. Raises DealFileError."""
    return re.match(r'(?i)[\s",;]*[NESW]:', _text(path, 1000)) is not None


def read_boards(path: Path, count: int | None = None, first: int = 1) -> list[MatchBoard]:
    """Up to `count` boards from line `first` on; line n is board n. Raises DealFileError.

    A line is a deal as PBN writes it and, if it is solved, a tab and 20 hex digits: the tricks of
    North, East, South and West, each in clubs, diamonds, hearts, spades and notrump.
    """
    lines = _text(path).split("\n")
    boards: list[MatchBoard] = []
    for number, line in enumerate(lines[first - 1 :], first):
        # A spreadsheet may quote the fields, and part them with commas or semicolons.
        words = re.sub(r'[",;\x1a]', " ", line).split()
        if not words:
            continue
        if len(boards) == count:
            break
        try:
            deal, table = Deal.parse(" ".join(words[:4])), _table(words[4:])
        except NotationError as error:
            raise DealFileError(f"{quoted(path, 200)}, line {number}: {error}") from None
        boards.append(MatchBoard(Board.standard(number), deal, table))
    if not boards:
        raise DealFileError(f"{quoted(path, 200)} has no deals from line {first} on")
    return boards


def _text(path: Path, size: int = -1) -> str:
    try:
        with path.open("rb") as file:
            return decode_text(file.read(size))
    except OSError as error:
        raise DealFileError(f"cannot read {quoted(path, 200)}: {error.strerror}") from None


def _table(words: list[str]) -> Table | None:
    if not words:
        return None
    digits = " ".join(words)
    if not re.fullmatch("[0-9a-dA-D]{20}", digits):
        raise NotationError(f"{quoted(digits)} is not a table of tricks: 20 hex digits, from 0 to d")
    tricks = [int(digit, 16) for digit in digits]
    return {seat: tuple(tricks[5 * seat.number :][:5]) for seat in SEATS}
