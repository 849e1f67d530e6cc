"""`overcall generate`: deals to order, by a form, a topic or a dealer script."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any

import typer

from overcall_cli.bot_options import BiddingDb
from overcall_cli.record_files import write_out
from overcall_cli.system import name_systems, read_file
from overcall_protocol.errors import OvercallError

if TYPE_CHECKING:
    from overcall_bots.bidding import Bidder
    from overcall_protocol.formats import HandRecord
    from overcall_protocol.wire.orders import Order, Report

_Hand = Annotated[
    list[str] | None,
    typer.Option(metavar="HAND", help='Such as "15-17 points, balanced" or "5+ hearts, 0-3 spades".'),
]
_Side = Annotated[
    list[str] | None,
    typer.Option(metavar="FIT", help='The two hands together, such as "8+ major, 25-27 points".'),
]
_PROGRESS_EVERY = 2
"""In the nominal seconds of the work."""


def generate(
    script: Annotated[str | None, typer.Option(metavar="FILE", help="A dealer script.")] = None,
    topic: Annotated[
        str | None, typer.Option(metavar="NAME", help='Such as Stayman or "takeout doubles".')
    ] = None,
    topics: Annotated[bool, typer.Option("--topics", help="List the topics of --system, and stop.")] = False,
    seat: Annotated[str | None, typer.Option(help="The pupil's seat, for a topic. [default: S]")] = None,
    system: Annotated[
        str | None, typer.Option(help="What the pupil's side plays: a name or a file. [default: sayc]")
    ] = None,
    opponents: Annotated[
        str | None, typer.Option(help="What the other side plays. [default: the same]")
    ] = None,
    north: _Hand = None,
    east: _Hand = None,
    south: _Hand = None,
    west: _Hand = None,
    ns: _Side = None,
    ew: _Side = None,
    dealer: Annotated[str | None, typer.Option(help="N, E, S or W, on every board.")] = None,
    vulnerable: Annotated[str | None, typer.Option(help="none, ns, ew or both, on every board.")] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="How many boards. [default: a script's `produce`, or 16]")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same deals. [default: a new one]")
    ] = None,
    patience: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long to look for each board. [default: 3]")
    ] = None,
    bidding_db: BiddingDb = None,
) -> None:
    """Write deals to order as PBN. They meet the hands, the script and the topic, whichever are given."""
    from pydantic import ValidationError

    from overcall_bots.generator.filling import fill
    from overcall_protocol.formats.pbn_writer import write_pbn
    from overcall_protocol.wire.notation import describe
    from overcall_protocol.wire.orders import Order

    @cache
    def bidder() -> Bidder:
        from overcall_bots.bidding import Bidder

        return Bidder(bidding_db)

    if topics:
        write_out(_topic_lines(bidder(), system))
        return
    if topic is None and (seat or system or opponents):
        raise OvercallError("--seat, --system and --opponents go with --topic")
    fields = {
        "form": _form(north=north, east=east, south=south, west=west, ns=ns, ew=ew),
        "script": None if script is None else read_file(script, "a dealer script"),
        "topic": None if topic is None else _topic(bidder(), topic, seat, system, opponents),
        "dealer": dealer,
        "vulnerable": vulnerable,
        "count": count,
        "seed": secrets.randbelow(10**9) if seed is None else seed,
        "limits": {} if patience is None else {"patience": patience},
    }
    try:
        order = Order.model_validate(fields)
    except ValidationError as error:
        raise OvercallError(describe(error)) from None
    records = _records(order, fill(order, bidder))
    # Nothing is written for an order that is refused before its first board.
    write_out(write_pbn(chain([next(records)], records)), flush=True)


def _form(**lines: list[str] | None) -> dict[str, Any]:
    from overcall_bots.generator.form import read_line

    form = {}
    for holder, texts in lines.items():
        try:
            form[holder] = read_line(",".join(texts or ()))
        except OvercallError as error:
            raise OvercallError(f"--{holder}: {error}") from None
        if holder in ("ns", "ew") and "shapes" in form[holder]:
            raise OvercallError(f"--{holder}: a shape belongs to one hand, so give it with that seat")
    return form


def _topic(
    bidder: Bidder, name: str, seat: str | None, ours: str | None, theirs: str | None
) -> dict[str, Any]:
    from overcall_protocol.rules import Seat
    from overcall_protocol.wire.engine import DEFAULT_SYSTEM

    pupil, ours = Seat.parse(seat or "S"), ours or DEFAULT_SYSTEM
    names, texts = name_systems(bidder, (ours, theirs or ours))
    systems = dict(zip((pupil.side.value, pupil.side.other.value), names, strict=True))
    return {"name": name, "seat": pupil, "systems": systems, "system_texts": texts}


def _topic_lines(bidder: Bidder, system: str | None) -> Iterator[str]:
    from overcall_bots.generator.topics import topics_of
    from overcall_protocol.wire.engine import DEFAULT_SYSTEM

    (name,), texts = name_systems(bidder, [system or DEFAULT_SYSTEM])
    topics = [each.info for each in topics_of(bidder.library.book(name, texts))]
    width = max(len(each.name) for each in topics)
    for kind, heading in (("convention", "Conventions\n"), ("subject", "\nOther subjects\n")):
        yield heading
        yield from (f"  {each.name:<{width}}  {each.title}\n" for each in topics if each.kind == kind)


def _records(order: Order, reports: Iterable[Report]) -> Iterator[HandRecord]:
    """The boards, with everything else on standard error. Raises OvercallError if the order is refused."""
    from overcall_protocol.formats.ordered import ordered_record

    topic, pupil = (order.topic.name, order.topic.seat) if order.topic else (None, None)
    boards, shown = 0, 0.0
    for report in reports:
        if report.kind == "dealt":
            boards += 1
            yield ordered_record(report, order.seed, topic, pupil)
        elif report.kind == "caution":
            print(f"warning: {report.message}", file=sys.stderr)
        elif report.kind == "refused":
            written = f"; only {boards:,} board{'s were' if boards > 1 else ' was'} written" * bool(boards)
            advice = "; a greater --patience looks for longer" * (report.code == "too_rare")
            raise OvercallError(report.message + written + advice)
        elif report.work >= shown + _PROGRESS_EVERY:
            shown = report.work
            print(
                f"{report.found:,} of {report.wanted:,} boards, from {report.tried:,} deals", file=sys.stderr
            )
