"""`overcall system`: list, show, check, test, load and remove bidding systems."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from overcall_cli.bot_options import BiddingDb
from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.text import decode_text, why_not_text

if TYPE_CHECKING:
    from overcall_bots.bidding import Bidder
    from overcall_bots.bidding.system.database import Database
    from overcall_bots.bidding.system.records import System

app = typer.Typer(
    help="List, show, check, test, load and remove bidding systems.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
_File = Annotated[str, typer.Argument(help="A system file.")]
_Name = Annotated[
    str, typer.Argument(help="A name from `overcall system list` or `overcall system conventions`.")
]
_MOST_BYTES = 1_000_000


def name_systems(bidder: "Bidder", words: Iterable[str]) -> tuple[list[str], dict[str, str]]:
    """A request's name for each system's name or file, and the files' texts. Raises OvercallError."""
    names: list[str] = []
    texts: dict[str, str] = {}
    for name in words:
        if is_file(name):
            name, more = bidder.library.adopt(read_file(name))
            texts |= more
        names.append(name)
    return names, texts


def is_file(word: str) -> bool:
    """A system's name has no dot and no slash."""
    return any(mark in word for mark in "./\\")


def read_file(name: str, what: str = "a system") -> str:
    """A file's text, however it was saved. Raises OvercallError."""
    try:
        with Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise OvercallError(f"cannot read {quoted(name, 200)}: {error.strerror}") from None
    if len(data) > _MOST_BYTES:
        raise OvercallError(
            f"{quoted(name, 200)} is too large to be {what}; the most is {_MOST_BYTES:,} bytes"
        )
    if complaint := why_not_text(data):
        raise OvercallError(f"{quoted(name, 200)} cannot be {what}: {complaint}")
    return decode_text(data)


def _open(url: str | None) -> "Database":
    from overcall_bots.bidding.system.database import Database

    return Database(url)


def _summary(system: "System") -> str:
    rows = sum(len(situation.rows) for situation in system.situations)
    switches = f" and {len(system.switches)} switch{'es' * (len(system.switches) != 1)}" * bool(
        system.switches
    )
    extends = f", on top of {system.extends.rpartition(':')[2]}" if system.extends else ""
    return f"{system.short_name}: {rows} row{'s' * (rows != 1)}{switches}{extends}"


def _checked(file: str, url: str | None) -> tuple["Database", str]:
    """The database, and the text of a file that can be played. Raises OvercallError."""
    text = read_file(file)
    from overcall_bots.bidding.reading.library import Library

    database = _open(url)
    Library(database).adopt(text)
    return database, text


@app.command("list")
def list_systems(bidding_db: BiddingDb = None) -> None:
    """List the systems in the bidding database."""
    listings = _open(bidding_db).listings()
    width = max(len(each.name) for each in listings)
    for each in listings:
        notes = [*(["your own"] * (not each.shipped)), *([f"extends {each.extends}"] * bool(each.extends))]
        print(f"{each.name:<{width}}  {each.title}" + (f" ({', '.join(notes)})" if notes else ""))


@app.command()
def conventions(
    system: Annotated[
        str | None, typer.Argument(help="A system's name or file, to list only what it plays.")
    ] = None,
    bidding_db: BiddingDb = None,
) -> None:
    """List the conventions that a card can use, or those on one card."""
    from overcall_bots.bidding import Bidder
    from overcall_cli.system_report import card_lines, convention_lines
    from overcall_protocol.wire.engine import DEFAULT_SYSTEM, CardsRequest, Systems

    bidder = Bidder(bidding_db)
    (name,), texts = name_systems(bidder, [system or DEFAULT_SYSTEM])
    cards = bidder.cards(CardsRequest(systems=Systems(ns=name), system_texts=texts))
    print(*(card_lines(cards.ns) if system else convention_lines(cards.conventions)), sep="\n")


@app.command()
def show(name: _Name, bidding_db: BiddingDb = None) -> None:
    """Print a system's or a convention's file, to read or to copy."""
    sys.stdout.buffer.write(_open(bidding_db).source(name).encode())


@app.command()
def check(file: _File, bidding_db: BiddingDb = None) -> None:
    """Check a system file without loading it. A fault gets its line and its cause."""
    database, text = _checked(file, bidding_db)
    from overcall_bots.systems import SHIPPED

    system = database.check(text)
    print(f"{_summary(system)}; no faults")
    if system.name in SHIPPED:
        print(f"{system.short_name} comes with Overcall, so give yours another name before you load it")


@app.command("test")
def try_out(
    file: Annotated[str, typer.Argument(help="A system file, or a name from `overcall system list`.")],
    problems: Annotated[
        str | None, typer.Option(metavar="FILE", help="Answer these problems, in place of bidding deals.")
    ] = None,
    deals: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many deals to bid.")] = 4000,
    seed: Annotated[int, typer.Option(min=0, help="Chooses the deals.")] = 1,
    opponents: Annotated[
        str, typer.Option(help="What the other side plays: a name or a system file.")
    ] = "sayc",
    level: Annotated[
        Literal["fast", "strong"], typer.Option(help="The level that answers problems.")
    ] = "fast",
    top: Annotated[int, typer.Option(min=1, help="How many findings of each kind to print.")] = 12,
    bidding_db: BiddingDb = None,
) -> None:
    """Bid many deals with a system, and report the gaps in its rows."""
    from overcall_bots.bidding import Bidder
    from overcall_bots.bidding.coverage import cover
    from overcall_bots.bidding.problems import read_problems
    from overcall_cli.system_report import coverage_lines, problem_lines

    bidder = Bidder(bidding_db)
    text = read_file(file) if is_file(file) else bidder.library.database.source(file)
    name, texts = bidder.library.adopt(text)
    (other,), other_texts = name_systems(bidder, [opponents])
    book, other_book = bidder.library.book(name, texts), bidder.library.book(other, other_texts)
    if problems is None:
        tried = own.short_name if (own := bidder.library.database.check(text)).is_convention else ""
        lines = coverage_lines(cover(book, other_book, bidder.model, deals, seed), deals, top, tried)
    else:
        written = read_file(problems, "a file of problems")
        try:
            posed = read_problems(written)
        except OvercallError as error:
            raise OvercallError(f"{quoted(problems, 200)}: {error}") from None
        answers = {line: bidder.decide(each.request(name, other, level)) for line, each in posed.items()}
        lines = problem_lines(posed, answers, [system.name for system in book.systems])
    print(*lines, sep="\n")


@app.command()
def load(file: _File, bidding_db: BiddingDb = None) -> None:
    """Check a system or a convention, and store it, in place of an earlier one of its name."""
    database, text = _checked(file, bidding_db)
    print(f"Loaded {_summary(database.load(text))}")


@app.command()
def remove(name: _Name, bidding_db: BiddingDb = None) -> None:
    """Delete one of your own systems from the bidding database."""
    _open(bidding_db).remove(name)
    print(f"Removed {name}")
