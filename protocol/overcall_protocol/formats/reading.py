"""The one way in: tell the format from the text, and read its boards."""

import re
from collections.abc import Iterator
from itertools import chain

from overcall_protocol.formats.draft import Draft
from overcall_protocol.formats.json_boards import JSON_START, read_json
from overcall_protocol.formats.lin_reader import read_lin
from overcall_protocol.formats.links import LINK, read_links
from overcall_protocol.formats.pbn_reader import read_pbn
from overcall_protocol.formats.pbn_scanner import BOARD_TAG
from overcall_protocol.formats.problems import FormatError, RecordWarning, TooLargeError, Warn
from overcall_protocol.formats.record import HandRecord
from overcall_protocol.formats.settling import settle
from overcall_protocol.formats.source import Source, read_text
from overcall_protocol.formats.transcripts import transcript_mismatch

SIZE_LIMIT = 512 * 2**20
_ENTRIES_PER_BOARD = 3
_HEAD = 2**20
_LIN = re.compile(r"\b(?:md|qx|pn|vg|mb)\|", re.IGNORECASE)
_LINE_OF_LIN = re.compile(r"^(?:md|qx|pn|vg|st|mn)\|", re.IGNORECASE | re.MULTILINE)
_JSON_KEY = re.compile(r'"(?:deal|records)"\s{0,9}:')
_DEAL_TAG = re.compile(r'\[deal\s{0,9}"', re.IGNORECASE)


def read_records(
    source: Source, warn: Warn, *, max_bytes: int = SIZE_LIMIT, max_boards: int | None = None
) -> Iterator[HandRecord]:
    """Each board of a PBN, LIN or JSON file, a transcript or some handviewer links, as it is read.

    `source` is a Path, an open binary file, or the content itself as bytes or str: a str is never taken
    for a file's name. `warn` is called with each RecordWarning, before the board that it is about.
    While iterating, raises FormatError if there is no board to be had, and TooLargeError past either
    limit. `max_boards` also bounds the bad and empty boards, and so the time and the warnings.
    """
    kept = entries = 0
    any_faults = False

    def count() -> None:
        nonlocal entries
        entries += 1
        if max_boards is not None and (kept > max_boards or entries > _ENTRIES_PER_BOARD * max_boards):
            raise TooLargeError(f"too many boards: the limit is {max_boards:,}")

    def warn_between_boards(warning: RecordWarning) -> None:
        count()
        warn(warning)

    for draft in _drafts(read_text(source, max_bytes), warn_between_boards):
        record = settle(draft)
        kept += record is not None
        count()
        if record and (mismatch := transcript_mismatch(record)):
            draft.warn(draft.line, mismatch)
        for warning in draft.report():
            any_faults = True
            warn(warning)
        if record:
            yield record
    if not kept:
        raise FormatError("it has no board that can be read" if any_faults else "it has no boards")


def _drafts(pieces: Iterator[str], warn: Warn) -> Iterator[Draft]:
    head = ""
    for piece in pieces:
        head += piece
        if len(head) >= _HEAD:
            break
    if not head.strip():
        raise FormatError("it is empty")
    text = chain([head], pieces)
    if JSON_START.match(head):
        return read_json(text)
    if BOARD_TAG.search(head):
        return read_pbn(text, warn)
    lin, link = _LIN.search(head), LINK.search(head)
    if link and not (lin and lin.start() < link.start()) and not _LINE_OF_LIN.search(head):
        return read_links(text, warn)
    if lin:
        return read_lin(text, warn)
    if _DEAL_TAG.search(head):
        return read_pbn(text, warn)
    if _JSON_KEY.search(head):
        return read_json(text)
    raise FormatError("it is not PBN, LIN or any other known kind of hand record")
