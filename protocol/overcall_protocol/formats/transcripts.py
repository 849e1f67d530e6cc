"""Transcripts as hand records: the boards that one holds, and how a PBN file carries one."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from overcall_protocol.dealing import (
    Lock,
    RecordError,
    Result,
    Transcript,
    UnreadableError,
    parse_record,
    read_transcript,
)
from overcall_protocol.dealing.verdict import FailedCheckError
from overcall_protocol.dealing.verifier import checked_sets
from overcall_protocol.errors import quoted
from overcall_protocol.formats import values
from overcall_protocol.formats.draft import TEXT_LIMIT, Draft, DraftCall, Located
from overcall_protocol.formats.event_tags import ADJUSTED, EVENT_TAGS, proved_tags
from overcall_protocol.formats.record import HandRecord
from overcall_protocol.formats.settling import settle
from overcall_protocol.rules import Board

TRANSCRIPT_TAG = "OvercallTranscript"
AS_BEFORE = "as before"
"""The heading of a board that shares the last transcript. PBN's own `#` would not bring the parts along."""
TRANSCRIPT_LIMIT = 16 * 2**20
# PBN's lines end at 255 characters.
_PART = 200
_HEADING = re.compile("1 base64 ([0-9]{1,6})")
_COMPARED = (
    "board",
    "hands",
    "dealer",
    "vulnerable",
    "calls",
    "cards",
    "contract",
    "declarer",
    "tricks",
    "score_ns",
)


def transcript_tags(transcript: Transcript) -> Iterator[tuple[str, str]]:
    """The PBN tags that carry a transcript. Tags, as other programs keep unknown ones when they save."""
    text = json.dumps(transcript.model_dump(mode="json"), separators=(",", ":"))
    packed = base64.b64encode(text.encode()).decode()
    starts = range(0, len(packed), _PART)
    yield TRANSCRIPT_TAG, f"1 base64 {len(starts)}"
    for number, start in enumerate(starts, 1):
        yield f"{TRANSCRIPT_TAG}{number}", packed[start : start + _PART]


def unpack_transcript(heading: str, parts: Mapping[str, str]) -> Transcript:
    """The transcript of `transcript_tags`, from its parts by number. Raises UnreadableError."""
    found = _HEADING.fullmatch(heading)
    if not found:
        raise UnreadableError(f"{quoted(heading)} is not a known way to store one")
    try:
        packed = "".join(parts[str(number)] for number in range(1, int(found[1]) + 1))
        data = base64.b64decode(packed, validate=True)
    except KeyError as error:
        raise UnreadableError(f"part {error.args[0]} is missing") from None
    except ValueError:
        raise UnreadableError("it has been damaged") from None
    return read_transcript(data)


def transcript_drafts(transcript: Transcript, line: int) -> Iterator[Draft]:
    """A draft for each result. Nothing is verified."""
    boards: dict[tuple[str, int], Board] = {}
    for place, signed in enumerate(transcript.records, 1):
        try:
            record = parse_record(signed.text)
        except RecordError as error:
            yield Draft(
                line, fault=Located(f"record {place} of the transcript cannot be read: {error}", line)
            )
            continue
        if isinstance(record, Lock):
            boards |= {(record.hash, locked.board.number): locked.board for locked in record.boards}
        elif isinstance(record, Result):
            yield _draft(transcript, record, boards.get((record.lock, record.board)), line)


def _draft(transcript: Transcript, result: Result, board: Board | None, line: int) -> Draft:
    names = (transcript.model_extra or {}).get("names")
    shown = [names.get(player) if isinstance(names, dict) else None for player in result.players]
    return Draft(
        line,
        board=result.board,
        dealer=board.dealer if board else None,
        vulnerable=board.vulnerable if board else None,
        hands=tuple(hand.cards for hand in result.deal.hands),
        players=[
            name[:TEXT_LIMIT] if isinstance(name, str) else player
            for name, player in zip(shown, result.players, strict=True)
        ],
        calls=[DraftCall(call, line) for call in result.calls],
        cards=[Located(card, line) for card in result.cards],
        results=[] if result.tricks is None else [Located(values.Result(result.tricks), line)],
        tags={"Table": str(result.table)},
        transcript=transcript,
        names_transcript=True,
    )


def transcript_mismatch(record: HandRecord) -> str | None:
    """How the record differs from the transcript that it carries, or None if it is one of its results.

    A transcript that verifies proves nothing about the tags around it unless this is None. The table,
    the round, the pairs, the points and any adjusted score are compared too, and a casual board has only the
    first. Names, notes and headings are not, and a record without a transcript has no mismatch.
    """
    if record.transcript is None:
        return None
    own, known = _facts(record), _known(_ByIdentity(record.transcript))
    for length, name in enumerate(_COMPARED, 1):
        if own[:length] not in known.tables:
            what = {"board": "number", "hands": "deal", "vulnerable": "vulnerability", "score_ns": "score"}
            return f"the board and its transcript differ in the {what.get(name, name)}"
    tag = _unproved_tag(record, known)
    return tag and f"its transcript does not bear out the board's {tag} tag"


def _unproved_tag(record: HandRecord, known: _Known) -> str | None:
    """A tag that the transcript does not bear out, or an adjusted score that the event's tags leave out."""
    names = {name.lower(): name for name in EVENT_TAGS}
    stated = [(names[name.lower()], value) for name, value in record.tags if name.lower() in names]
    table = dict(stated).get("Table")
    if not stated:
        return None
    if table is None or table not in known.tables[_facts(record)]:
        return "Table"
    if len(stated) == 1:
        return None
    proved = known.tags.get((record.board or 0, int(table)), {"Table": table})
    if ADJUSTED in proved and ADJUSTED not in dict(stated):
        return f"lack of an {ADJUSTED}"
    return next((name for name, value in stated if value != proved.get(name)), None)


def _facts(record: HandRecord) -> tuple[object, ...]:
    return tuple(getattr(record, name) for name in _COMPARED)


class _Known:
    """What a transcript says, worked out once for all the boards that share it."""

    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self.tables: dict[tuple[object, ...], set[str]] = {}
        """For each beginning of a result's facts, the tables that had it."""
        for result in filter(None, map(settle, transcript_drafts(transcript, 1))):
            facts, table = _facts(result), dict(result.tags)["Table"]
            for length in range(1, len(facts) + 1):
                self.tables.setdefault(facts[:length], set()).add(table)

    @cached_property
    def tags(self) -> dict[tuple[int, int], dict[str, str]]:
        """The event tags that the transcript bears out, if it verifies."""
        try:
            sets = checked_sets([self._transcript]).values()
        except FailedCheckError:
            return {}
        return {where: tags for locked in sets for where, tags in proved_tags(locked).items()}


@dataclass(frozen=True, slots=True, eq=False)
class _ByIdentity:
    """A transcript as a cache key, by identity. An event's is too large to hash for each of its boards."""

    transcript: Transcript

    def __hash__(self) -> int:
        return id(self.transcript)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.transcript is self.transcript


@lru_cache(maxsize=1)
def _known(key: _ByIdentity) -> _Known:
    return _Known(key.transcript)
