"""What `overcall verify` was given. A hand record is proved only as far as its transcript agrees with it."""

import re
from dataclasses import dataclass, field

from overcall_protocol.dealing import Receipt, Transcript, Verdict, verify
from overcall_protocol.dealing.documents import read_document
from overcall_protocol.formats import HandRecord, RecordWarning, read_records, transcript_mismatch
from overcall_protocol.text import decode_text

HandRecords = tuple[list[HandRecord], list[RecordWarning]]


def read_evidence(data: bytes) -> Transcript | Receipt | HandRecords:
    """Read a transcript, a receipt or a file of hand records, or raise OvercallError."""
    # A PBN file may open with a brace as well, for a comment.
    if re.match(r'\s*\{\s*("[^"\n]*("\s*:|"?\s*\Z)|\}?\s*\Z)', decode_text(data[:4096])):
        return read_document(data)
    warnings: list[RecordWarning] = []
    return list(read_records(data, warnings.append)), warnings


@dataclass
class Evidence:
    """Transcripts by the name that a message gives them, and what is wrong with the hand records."""

    transcripts: list[tuple[str, Transcript]] = field(default_factory=list)
    receipts: list[Receipt] = field(default_factory=list)
    unproven: list[str] = field(default_factory=list)
    mismatches: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, name: str, found: Transcript | Receipt | HandRecords) -> None:
        if isinstance(found, Transcript):
            self.transcripts.append((name, found))
        elif isinstance(found, Receipt):
            self.receipts.append(found)
        else:
            records, warnings = found
            self.warnings += [f"{name}, {warning}" for warning in warnings]
            for record in records:
                self._add_board(f"{f'board {record.board}' if record.board else 'a board'} in {name}", record)

    def _add_board(self, board: str, record: HandRecord) -> None:
        if record.prepared:
            self.unproven.append(f"{board} is a prepared deal, so it is unproven")
        elif record.transcript is None:
            self.unproven.append(f"{board} carries no transcript that can be read, so it is unproven")
        else:
            if mismatch := transcript_mismatch(record):
                self.mismatches.append(f"for {board}, {mismatch}")
            if not self.transcripts or self.transcripts[-1][1] is not record.transcript:
                self.transcripts.append((f"the transcript of {board}", record.transcript))

    def verdict(self) -> Verdict:
        """The transcripts' verdict, unless they pass and the hand records fall short of them."""
        if not self.transcripts:
            return _failed("unproven", self.unproven)
        names, transcripts = zip(*self.transcripts, strict=True)
        verdict = verify(transcripts, self.receipts, names=names)
        if not verdict.verified:
            return verdict
        if self.mismatches:
            return _failed("hand_record", self.mismatches)
        if self.unproven:
            return _failed("unproven", self.unproven, f"\nThe other boards:\n{verdict.summary}")
        # The reader goes past a tag that contradicts the play, but a person would believe it.
        return _failed("hand_record", self.warnings) if self.warnings else verdict


def _failed(check: str, causes: list[str], rest: str = "") -> Verdict:
    more = f" (and {len(causes) - 1:,} more)" if len(causes) > 1 else ""
    return Verdict(check, False, f"Not verified ({check}): {causes[0]}{more}.{rest}")
