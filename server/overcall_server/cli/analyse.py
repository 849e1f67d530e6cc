"""`overcall analyse`: the double-dummy table, par and the cost of each card, for the boards of a file."""

from __future__ import annotations

import os
import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from overcall_protocol.errors import OvercallError
from overcall_server.cli.convert import FileArgument, records_in, write_out

if TYPE_CHECKING:
    from concurrent.futures import Future

    from overcall_protocol.formats import HandRecord
    from overcall_protocol.wire.engine import Analysis, CardCost, Par

_LONG_FILE = 5
_SECONDS_BETWEEN_LINES = 5.0


class Review(NamedTuple):
    """`analysis` is None if the deal is not known, and `par` also if it hangs on something else unknown."""

    record: HandRecord
    analysis: Analysis | None = None
    par: Par | None = None


def analyse(
    file: FileArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, a board to a line.")] = False,
    board: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Only the boards with this number. May be repeated.")
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=60, metavar="N", help="Boards solved at once. [default: one a core]"),
    ] = None,
) -> None:
    """Show each board's double-dummy table, its par, and the tricks that each card cost."""
    import pickle
    import tempfile
    from dataclasses import replace

    from overcall_protocol.formats.json_boards import write_list

    # Reading is far quicker than solving, so the file is read first, to learn how much work there is.
    with tempfile.TemporaryFile() as spool:
        total = whole = 0
        for record in records_in(file):
            if not board or record.board in board:
                pickle.dump(replace(record, transcript=None), spool)
                total, whole = total + 1, whole + (record.deal is not None)
        if not total:
            raise OvercallError(f"there is no board {' or '.join(map(str, board or ()))}")
        if not whole:
            raise OvercallError("no board has all 52 cards, so there is nothing to solve")
        spool.seek(0)
        records = (pickle.load(spool) for _ in range(total))
        reviews = _with_progress(_reviews(records, min(jobs or _cores(), whole)), total)
        if as_json:
            write_out(write_list(map(_fields, reviews)), flush=True)
        else:
            write_out(("\n".join(_lines(review)) + "\n\n" for review in reviews), flush=True)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Windows cannot wait for more processes than this.
    return min(usable or 1, 60)


def _review(record: HandRecord) -> Review:
    from overcall_bots.play.analysis import analyse as solve
    from overcall_bots.play.par import par
    from overcall_protocol.rules import SEATS, Seat, Strain, Vulnerability
    from overcall_protocol.wire.engine import AnalyseRequest

    deal, contract = record.deal, record.played_contract
    if deal is None:
        return Review(record)
    analysis = solve(
        AnalyseRequest(
            deal=deal,
            dealer=record.dealer or Seat.NORTH,
            vulnerable=record.vulnerable or Vulnerability.NONE,
            cards=record.cards,
            contract=str(contract) if contract else None,
            declarer=contract.declarer if contract else None,
        )
    )
    if record.vulnerable is None:
        return Review(record, analysis)
    if record.dealer is None:
        # The dealer seldom matters, and where it does not, par is known without it.
        table = {seat: tuple(analysis.table[seat][str(strain)] for strain in Strain) for seat in SEATS}
        if any(par(table, dealer, record.vulnerable) != analysis.par for dealer in SEATS):
            return Review(record, analysis)
    return Review(record, analysis, analysis.par)


def _reviews(records: Iterable[HandRecord], jobs: int) -> Iterator[Review]:
    """In the file's order. The solver cannot share a process, so each core gets one."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    if jobs == 1:
        yield from map(_review, records)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    waiting: deque[Future[Review]] = deque()
    try:
        for record in records:
            waiting.append(pool.submit(_review, record))
            if len(waiting) > 8 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise OvercallError("a solver's process ended; if memory is short, try --jobs 1") from None
    finally:
        if waiting:
            # After Ctrl-C or a closed pipe, nobody wants the boards that are being solved.
            for solver in multiprocessing.active_children():
                solver.terminate()
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the command, and end with it however it ends."""
    import multiprocessing
    import signal
    import threading

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _with_progress(reviews: Iterable[Review], total: int) -> Iterator[Review]:
    """A terminal gets one line that is rewritten; a log gets a line every few seconds, and the last."""
    if total < _LONG_FILE:
        yield from reviews
        return
    terminal = sys.stderr.isatty()
    started = told = time.monotonic()
    for done, review in enumerate(reviews, 1):
        if terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        yield review
        now = time.monotonic()
        left = (now - started) * (total - done) / done
        wait = f"{left:.0f} s" if left < 120 else f"{left / 60:.0f} min"
        line = f"analysed {done} of {total} boards" + (f", about {wait} left" if done < total else "")
        if terminal and done < total:
            print(line, end="", file=sys.stderr, flush=True)
        elif not terminal and (done in (1, total) or now - told >= _SECONDS_BETWEEN_LINES):
            print(line, file=sys.stderr)
            told = now


def _fields(review: Review) -> dict[str, object]:
    from overcall_protocol.formats.json_boards import board_fields

    record, analysis, par = review
    solved = analysis.model_dump(mode="json") if analysis else {}
    played = solved.get("played")
    return {
        **board_fields(record),
        "table": solved.get("table"),
        "par": par.model_dump(mode="json") if par else None,
        "double_dummy": played if record.vulnerable or not played else {**played, "score_ns": None},
        "costs": solved.get("costs", []),
    }


def _lines(review: Review) -> Iterator[str]:
    from overcall_protocol.formats.record import UNPROVEN

    record, analysis, _ = review
    tags = dict(record.tags)
    place = [f"{name.lower()} {_printable(tags[name])}" for name in ("Room", "Table") if name in tags]
    dealer = record.dealer.full_name if record.dealer else "unknown"
    title = ", ".join([f"Board {record.board or '?'}", *place])
    yield f"{title}: dealer {dealer}, vulnerable {record.vulnerable or 'unknown'}"
    if record.prepared:
        yield UNPROVEN
    if analysis is None:
        yield "Not solved: the record does not have all 52 cards."
        return
    yield ""
    yield from _table(record, analysis)
    yield ""
    yield from _results(review, analysis)
    if analysis.costs:
        yield ""
        yield from _tricks(analysis.costs)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text[:24])


def _table(record: HandRecord, analysis: Analysis) -> Iterator[str]:
    from overcall_protocol.rules import SEATS, Strain, write_holding

    yield "Double-dummy tricks for each declarer"
    yield " " * 24 + "".join(f"{strain!s:>4}" for strain in Strain)
    for seat, hand, name in zip(SEATS, record.hands, record.players, strict=True):
        tricks = "".join(f"{analysis.table[seat][str(strain)]:>4}" for strain in Strain)
        yield f"{seat.full_name:<8}{write_holding(hand or ())}{tricks}   {_printable(name)}".rstrip()


def _outcome(contract: str, tricks: int | None, score_ns: int | None) -> str:
    known = [contract]
    if tricks is not None:
        known.append(f"{tricks} trick{'s' * (tricks != 1)}")
    if score_ns is not None:
        known.append(f"NS {score_ns:+}" if score_ns else "NS 0")
    return ", ".join(known)


def _results(review: Review, analysis: Analysis) -> Iterator[str]:
    from overcall_protocol.formats.record import PASSED_OUT

    record, par, played = review.record, review.par, analysis.played
    yield "Par (best bidding and play by both sides, whatever was bid at the table)"
    if par is None:
        yield f"  unknown, since it depends on the {'dealer' if record.vulnerable else 'vulnerability'}"
    elif not par.contracts:
        yield "  passed out, NS 0"
    for best in par.contracts if par else ():
        named = f"{best.contract} by {best.declarer.full_name}"
        yield f"  {_outcome(named, best.tricks, analysis.par.score_ns)}"
    if played:
        named = f"{played.contract} by {played.declarer.full_name}"
        yield "The contract played (this is not par)"
        score_ns = played.score_ns if record.vulnerable else None
        yield f"  double dummy:  {_outcome(named, played.tricks, score_ns)}"
        if record.tricks is not None:
            yield f"  at the table:  {_outcome(named, record.tricks, record.score_ns)}"
    elif record.contract == PASSED_OUT:
        yield "At the table the board was passed out."


def _tricks(costs: tuple[CardCost, ...]) -> Iterator[str]:
    from overcall_protocol.rules import SEATS, Side

    yield "The play (> leads; a number is the tricks that the card cost)"
    yield ("Trick  " + "".join(f"{seat.full_name:<9}" for seat in SEATS)).rstrip()
    for start in range(0, len(costs), 4):
        trick = costs[start : start + 4]
        cells = {
            each.seat: f"{'>' if each is trick[0] else ' '}{each.card} {-each.cost or ''}" for each in trick
        }
        row = f"{start // 4 + 1:>5} " + "".join(f"{cells.get(seat, ''):<9}" for seat in SEATS)
        better = [f"{each.seat}: {' '.join(map(str, each.best))}" for each in trick if each.cost]
        yield (row + (f"best for {'; '.join(better)}" if better else "")).rstrip()
    lost = (f"{side.upper()} {sum(each.cost for each in costs if each.seat.side is side)}" for side in Side)
    yield f"Tricks given away: {', '.join(lost)}"
