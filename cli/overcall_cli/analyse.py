"""`overcall analyse`: the double-dummy table, par and the cost of each card, for the boards of a file."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from overcall_cli.bot_options import Jobs
from overcall_cli.record_files import FileArgument, records_in, write_out
from overcall_protocol.errors import OvercallError

if TYPE_CHECKING:
    from overcall_bots.play.review import Review

_LONG_FILE = 5
_SECONDS_BETWEEN_LINES = 5.0


def analyse(
    file: FileArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, a board to a line.")] = False,
    board: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Only the boards with this number. May be repeated.")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Show each board's double-dummy table, its par, and the tricks that each card cost."""
    import pickle
    import tempfile
    from dataclasses import replace

    from overcall_bots.play.review import review
    from overcall_cli.analyse_text import review_fields, review_text
    from overcall_cli.processes import job_count, spreading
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
        with spreading(min(job_count(jobs), whole)) as spread:
            reviews = _with_progress(spread(review, records), total)
            pieces = write_list(map(review_fields, reviews)) if as_json else map(review_text, reviews)
            write_out(pieces, flush=True)


def _with_progress(reviews: Iterable[Review], total: int) -> Iterator[Review]:
    """Yield the reviews, with a long file's progress: on one line of a terminal, or now and then in a log."""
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
