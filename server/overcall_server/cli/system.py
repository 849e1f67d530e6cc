"""`overcall system`: list, show, check, load and remove bidding systems."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_protocol.errors import OvercallError, quoted
from overcall_protocol.text import decode_text
from overcall_server.cli.bot_options import BiddingDb

if TYPE_CHECKING:
    from overcall_bots.bidding import Bidder
    from overcall_bots.bidding.database import Database
    from overcall_bots.bidding.records import System

app = typer.Typer(
    help="List, show, check, load and remove bidding systems.", no_args_is_help=True, rich_markup_mode=None
)
_File = Annotated[str, typer.Argument(help="A system file.")]
_Name = Annotated[str, typer.Argument(help="A name from `overcall system list`.")]
_MOST_BYTES = 1_000_000


def name_systems(bidder: "Bidder", words: Iterable[str]) -> tuple[list[str], dict[str, str]]:
    """A request's name for each system's name or file, and the files' texts. Raises OvercallError."""
    from overcall_protocol.wire.engine import SystemsRequest

    names, texts = [], {}
    for name in words:
        if is_file(name):
            text = read_file(name)
            name = bidder.systems(SystemsRequest(text=text)).systems[0].name
            texts[name] = text
        names.append(name)
    return names, texts


def is_file(word: str) -> bool:
    """A system's name has no dot and no slash."""
    return any(mark in word for mark in "./\\")


def read_file(name: str) -> str:
    """A system file's text, however it was saved. Raises OvercallError."""
    try:
        with Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise OvercallError(f"cannot read {quoted(name, 200)}: {error.strerror}") from None
    if len(data) > _MOST_BYTES:
        raise OvercallError(f"{quoted(name, 200)} is too large to be a system")
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise OvercallError(f"{quoted(name, 200)} is a word processor's document; save it as plain text")
    return decode_text(data)


def _open(url: str | None) -> "Database":
    from overcall_bots.bidding.database import Database

    return Database(url)


def _summary(system: "System") -> str:
    rows = sum(len(situation.rows) for situation in system.situations)
    extends = f", on top of {system.extends}" if system.extends else ""
    return f"{system.name}: {rows} row{'s' * (rows != 1)}{extends}"


@app.command("list")
def list_systems(bidding_db: BiddingDb = None) -> None:
    """List the systems in the bidding database."""
    listings = _open(bidding_db).listings()
    width = max(len(each.name) for each in listings)
    for each in listings:
        notes = [*(["your own"] * (not each.shipped)), *([f"extends {each.extends}"] * bool(each.extends))]
        print(f"{each.name:<{width}}  {each.title}" + (f" ({', '.join(notes)})" if notes else ""))


@app.command()
def show(name: _Name, bidding_db: BiddingDb = None) -> None:
    """Print a system's file, to read or to copy."""
    sys.stdout.buffer.write(_open(bidding_db).source(name).encode())


@app.command()
def check(file: _File, bidding_db: BiddingDb = None) -> None:
    """Check a system file without loading it. A fault gets its line and its cause."""
    text = read_file(file)
    from overcall_bots.systems import SHIPPED

    system = _open(bidding_db).check(text)
    print(f"{_summary(system)}; no faults")
    if system.name in SHIPPED:
        print(f"{system.name} comes with Overcall, so give yours another name before you load it")


@app.command()
def load(file: _File, bidding_db: BiddingDb = None) -> None:
    """Check a system file and store it, in place of an earlier one of its name."""
    text = read_file(file)
    print(f"Loaded {_summary(_open(bidding_db).load(text))}")


@app.command()
def remove(name: _Name, bidding_db: BiddingDb = None) -> None:
    """Delete one of your own systems from the bidding database."""
    _open(bidding_db).remove(name)
    print(f"Removed {name}")
