"""What `overcall verify` was given. A hand record is proved only as far as its transcript agrees with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from overcall_cli.sources import SourceError
from overcall_protocol.dealing import Receipt, Transcript, Verdict, verify
from overcall_protocol.dealing.advice import LACKS_TRANSCRIPT, rejection
from overcall_protocol.dealing.documents import read_document
from overcall_protocol.dealing.verifier import checked_sets
from overcall_protocol.formats import FormatError, HandRecord, RecordWarning, read_records
from overcall_protocol.text import decode_text

HandRecords = tuple[list[HandRecord], list[RecordWarning]]
_PREPARED = "is a prepared deal. Whoever loaded it may have known the cards."
_BARE = "carries no transcript. If it was dealt here, save it as PBN from the board's review."


def read_evidence(data: bytes) -> Transcript | Receipt | HandRecords:
    """Read a transcript, a receipt or a file of hand records, or raise OvercallError."""
    # A PBN file may open with a brace as well, for a comment.
    if re.match(r'\s*\{\s*("[^"\n]*("\s*:|"?\s*\Z)|\}?\s*\Z)', decode_text(data[:4096])):
        return read_document(data)
    warnings: list[RecordWarning] = []
    try:
        return list(read_records(data, warnings.append)), warnings
    except FormatError:
        if any(warning.signed for warning in warnings):
            return [], warnings
        raise


@dataclass
class Evidence:
    """Transcripts by the name that a message gives them, and what is wrong with the hand records."""

    transcripts: list[tuple[str, Transcript]] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    unproven: dict[str, list[str]] = field(default_factory=dict)
    """The boards that nothing vouches for, by the reason."""
    changes: list[str] = field(default_factory=list)
    """The warnings about boards that carry a transcript. A person would believe what the reader goes past."""
    warnings: list[str] = field(default_factory=list)
    unreadable: list[SourceError] = field(default_factory=list)

    @property
    def has_boards(self) -> bool:
        return bool(self.transcripts or self.unproven or self.changes)

    def add(self, name: str, found: Transcript | Receipt | HandRecords) -> None:
        if isinstance(found, Transcript):
            self.transcripts.append((name, found))
        elif isinstance(found, Receipt):
            self.receipts.append(found)
        else:
            records, warnings = found
            self.warnings += [f"{name}, {warning}" for warning in warnings]
            self.changes += [f"{name}, {warning}" for warning in warnings if warning.signed]
            for record in records:
                self._add_board(f"{f'board {record.board}' if record.board else 'a board'} in {name}", record)

    def add_failure(self, error: SourceError) -> None:
        if error.refusal == "unproven":
            self.unproven.setdefault(_PREPARED, []).append(f"what was played at {error.name}")
        else:
            self.unreadable.append(error)

    def _add_board(self, board: str, record: HandRecord) -> None:
        if record.prepared or record.transcript is None:
            self.unproven.setdefault(_PREPARED if record.prepared else _BARE, []).append(board)
        last = self.transcripts[-1][1] if self.transcripts else None
        if record.transcript is not None and record.transcript is not last:
            self.transcripts.append((f"the transcript of {board}", record.transcript))

    def verdict(self) -> Verdict:
        """The transcripts' verdict, unless they pass and the hand records fall short of them."""
        verdict = None
        if self.transcripts:
            names, transcripts = zip(*self.transcripts, strict=True)
            verdict = verify(transcripts, self.receipts, names=names)
            if self.unreadable and verdict.failed_check in LACKS_TRANSCRIPT:
                # A receipt's own transcript may be the file that cannot be read.
                verdict = verify(transcripts, _matched(self.receipts, transcripts), names=names)
            if not verdict.verified:
                return verdict
        if self.changes:
            return rejection("hand_record", self.changes[0] + _more(self.changes))
        if self.unproven:
            doubts = (f"{boards[0]}{_more(boards)} {reason}" for reason, boards in self.unproven.items())
            doubt = "\nNot proved: ".join(doubts)
        elif self.warnings or verdict is None:
            doubt = "part of a hand record cannot be read. Save it again from the board's review."
        else:
            return verdict
        others = f"\nThe other boards:\n{verdict.summary}" if verdict else ""
        return Verdict(None, False, f"Not proved: {doubt}{others}")


def _matched(receipts: Sequence[Receipt], transcripts: Sequence[Transcript]) -> list[Receipt]:
    """The receipts whose boards are in these transcripts, which have passed their own checks."""
    shown = {
        (locked.lock.text, board) for locked in checked_sets(transcripts).values() for board in locked.reveals
    }
    return [receipt for receipt in receipts if (receipt.lock, receipt.board) in shown]


def _more(items: Sequence[object]) -> str:
    return f" (and {len(items) - 1:,} more)" if len(items) > 1 else ""
