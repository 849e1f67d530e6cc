"""Between the server's boards and files of hand records: downloads, and a host's prepared deals."""

from datetime import datetime
from functools import partial
from typing import Literal

from overcall_protocol.dealing import Transcript
from overcall_protocol.formats import (
    CallNote,
    FormatError,
    HandRecord,
    RecordWarning,
    TooLargeError,
    read_records,
)
from overcall_protocol.formats.ordered import was_made_to_order
from overcall_protocol.rules import SEATS, Board, Card, Claim, Deal, Game, parse_call
from overcall_protocol.wire.views import CallView, FinishedBoard
from overcall_server.refusals import RefusedError
from overcall_server.tables.lesson_files import has_markup, teaching_of
from overcall_server.tables.machine.table_facts import PreparedBoard

MOST_PREPARED = 256
_TOO_MANY = f"the file has too many boards: the limit is {MOST_PREPARED} deals, each at one or two tables"
_MOST_WARNINGS = 600
_FOR_A_LESSON = (
    "only a lesson uses the file's commentary, auctions and Student tags; here just its deals are played"
)
_MADE_TO_ORDER = "these deals were made to order, so the event counts for no ladder, and has no USEBIO file"

Use = Literal["table", "event", "lesson"]


def hand_record(board: FinishedBoard, transcript: Transcript | None) -> HandRecord:
    game = Game.of(
        Board(board.number, board.dealer, board.vulnerable),
        Deal.parse(board.deal),
        (parse_call(made.call) for made in board.calls),
        map(Card.parse, board.cards),
    )
    if board.outcome.end == "claim" and board.declarer and board.outcome.tricks is not None:
        # A hand record keeps the total, and not who claimed it.
        game = game.after_claim(Claim(board.declarer, board.outcome.tricks))
    return HandRecord.from_game(
        game,
        players=[board.players[seat].name for seat in SEATS],
        notes=[_note(position, made) for position, made in enumerate(board.calls)],
        site="Overcall",
        date=datetime.fromtimestamp(board.finished_at).strftime("%Y.%m.%d"),
        scoring="IMP" if board.scoring == "imps" else "MP",
        transcript=transcript,
        prepared=board.lock is None,
    )


def _note(position: int, made: CallView) -> CallNote:
    """A call's note for a file. Other programs show any note as an alert, so it has no unalerted meaning."""
    said = made.told
    return CallNote(position, said.alert, said.explanation) if said else CallNote(position)


def prepared_boards(
    file: str | bytes, use: Use = "table"
) -> tuple[tuple[PreparedBoard, ...], tuple[str, ...]]:
    """The playable deals of a file, and warnings about the rest. Raises RefusedError if there are none.

    Any event keeps what the file teaches, since it may yet be marked as a lesson.
    """
    if isinstance(file, str) and not file.strip():
        return (), ()
    faults: list[RecordWarning] = []
    try:
        records = list(read_records(file, faults.append, max_boards=2 * MOST_PREPARED))
    except TooLargeError:
        raise RefusedError("bad_deals", _TOO_MANY) from None
    except FormatError as error:
        first = f" ({faults[0]})" if faults else ""
        raise RefusedError("bad_deals", f"the file cannot be played: {error}{first}") from None
    # Faults in what is not used are no news. A lesson has its own words for an auction that it cannot follow.
    warnings = [str(fault) for fault in faults if fault.of_deal]

    def warn(number: int, fault: str) -> None:
        warnings.extend([f"board {number}: {fault}"] * (use == "lesson"))

    boards: dict[object, PreparedBoard] = {}
    for place, record in enumerate(records, 1):
        board, deal = record.board_to_play(len(boards) + 1), record.deal
        # The record of a match has each board once for every table.
        same_board = (record.board, record.dealer, record.vulnerable, deal)
        if deal is None:
            warnings.append(f"board {record.board or place} is left out: it does not give all 52 cards")
        elif same_board not in boards:
            boards[same_board] = PreparedBoard(
                number=board.number,
                dealer=board.dealer,
                vulnerable=board.vulnerable,
                deal=deal,
                teaching=None
                if use == "table"
                else teaching_of(record, board.dealer, deal, partial(warn, board.number)),
                to_order=was_made_to_order(record),
            )
            if record.dealer is None or record.vulnerable is None:
                warnings.append(
                    f"board {board.number} lacks its dealer or vulnerability, so it is played with "
                    f"dealer {board.dealer.full_name}, vulnerable {board.vulnerable}"
                )
    if not boards:
        raise RefusedError("bad_deals", "the file cannot be played: no board in it gives all 52 cards")
    if len(boards) > MOST_PREPARED:
        raise RefusedError("bad_deals", f"the file has {len(boards)} deals, and the limit is {MOST_PREPARED}")
    if use != "lesson" and any(map(_teaches, records)):
        warnings.insert(0, _FOR_A_LESSON)
    if use == "event" and any(board.to_order for board in boards.values()):
        warnings.insert(0, _MADE_TO_ORDER)
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"and {len(warnings) - _MOST_WARNINGS} more warnings"]
    return tuple(boards.values()), tuple(warnings)


def _teaches(record: HandRecord) -> bool:
    """Whether it was written as a lesson. Deals made to order name a seat too, and are not."""
    names_seat = any(name.lower() == "student" for name, _ in record.tags)
    return not was_made_to_order(record) and (names_seat or any(map(has_markup, record.commentary)))
