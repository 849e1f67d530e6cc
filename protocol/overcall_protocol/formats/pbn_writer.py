"""Writing PBN 2.1 in its export format."""

from collections.abc import Iterable, Iterator

from overcall_protocol.dealing import Transcript
from overcall_protocol.formats.escapes import comment_lines, escape_pbn, reference
from overcall_protocol.formats.pbn_sections import ALERT
from overcall_protocol.formats.record import UNPROVEN, CallNote, HandRecord
from overcall_protocol.formats.transcripts import AS_BEFORE, TRANSCRIPT_TAG, transcript_tags
from overcall_protocol.formats.writing import declarer_value, finished_auction, play_of, result_value
from overcall_protocol.rules import PASS, Play, Seat, Vulnerability

LINE_END = "\r\n"
"""The export format allows no other."""
_HEADER = LINE_END.join(("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8", ""))
_VULNERABLE = {
    None: "",
    Vulnerability.NONE: "None",
    Vulnerability.NS: "NS",
    Vulnerability.EW: "EW",
    Vulnerability.BOTH: "All",
}


def write_pbn(records: Iterable[HandRecord]) -> Iterator[str]:
    """The file's text, a board at a time, to be saved as UTF-8 with its line ends as they are.

    Boards in a row that share a transcript store it once. Raises IllegalActionError for illegal calls
    or cards, which no record that was read or made from a game has.
    """
    before = _HEADER
    stored: Transcript | None = None
    for record in records:
        lines = list(_game(record))
        if record.transcript is not None:
            repeated = record.transcript is stored or record.transcript == stored
            tags = [(TRANSCRIPT_TAG, AS_BEFORE)] if repeated else transcript_tags(record.transcript)
            lines += (_tag(name, value) for name, value in tags)
        yield before + LINE_END.join(lines) + LINE_END
        before, stored = LINE_END, record.transcript
    if before == _HEADER:
        yield _HEADER


def _tag(name: str, value: object) -> str:
    return f'[{name} "{value}"]'


def _text_tag(name: str, text: str) -> str:
    return _tag(name, escape_pbn(text) or "?")


def _game(record: HandRecord) -> Iterator[str]:
    """A game's lines. An unknown board, dealer or vulnerability is not `?`, which stops other readers."""
    auction, play = finished_auction(record), play_of(record)
    yield _text_tag("Event", record.event)
    yield _text_tag("Site", record.site)
    yield _text_tag("Date", record.date)
    if record.board is not None:
        yield _tag("Board", record.board)
    for seat in (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH):
        yield _text_tag(seat.full_name, record.players[seat.number])
    yield _tag("Dealer", record.dealer or "")
    yield _tag("Vulnerable", _VULNERABLE[record.vulnerable])
    yield _tag("Deal", record.deal_text or "N:- - - -")
    yield _text_tag("Scoring", record.scoring)
    yield _tag("Declarer", declarer_value(record, auction))
    yield _tag("Contract", record.contract or "?")
    yield _tag("Result", result_value(record, play))
    if record.prepared:
        yield f"{{{UNPROVEN}}}"
        yield _tag("OvercallDeal", UNPROVEN)
    yield from (_text_tag(name, value) for name, value in record.tags)
    if record.score_ns is not None:
        yield _tag("Score", f"NS {record.score_ns}")
    yield from (f"{{{LINE_END.join(comment_lines(text))}}}" for text in record.commentary)
    if record.calls:
        yield from _auction(record, finished=auction is not None)
    if play:
        yield from _play(play)


def _auction(record: HandRecord, finished: bool) -> Iterator[str]:
    words = ["Pass" if call is PASS else str(call) for call in record.calls]
    numbers: dict[str, int] = {}
    for note in record.notes:
        words[note.position] += f" ={numbers.setdefault(_note_text(note), len(numbers) + 1)}="
    yield _tag("Auction", record.dealer)
    yield from (" ".join(words[start : start + 4]) for start in range(0, len(words), 4))
    if not finished:
        yield "*"
    yield from (_tag("Note", f"{number}:{text}") for text, number in numbers.items())


def _note_text(note: CallNote) -> str:
    text = escape_pbn(note.explanation)
    if note.alert:
        return f"Alert. {text}".rstrip()
    return reference(text[0]) + text[1:] if ALERT.match(text) else text


def _play(play: Play) -> Iterator[str]:
    first = play.contract.declarer.after()
    yield _tag("Play", first)
    for trick in (*play.finished, play.current):
        if trick.cards:
            row = [*map(str, trick.cards), "-", "-", "-"][:4]
            shift = (first.number - trick.leader.number) % 4
            yield " ".join(row[shift:] + row[:shift])
    if not play.is_over:
        yield "*"
