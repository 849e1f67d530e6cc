"""The records of an event that a client holds the server to: locks, start, terms, rulings and draws."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count, takewhile

from overcall_protocol.client.seed_chain import SeedChain, WitnessContext
from overcall_protocol.client.storage import EventBookmark
from overcall_protocol.dealing import (
    Draw,
    Lock,
    Record,
    RecordError,
    Result,
    Reveal,
    SignedRecord,
    Transcript,
    parse_record,
    parse_terms,
    sha256_hex,
)
from overcall_protocol.dealing.checks.draw_checks import check_draws_fit
from overcall_protocol.dealing.checks.event_checks import check_lock
from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.dealing.rulings import Ruling
from overcall_protocol.dealing.verdict import FailedCheckError
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.wire.event_views import LogLine


class EventRecords:
    """An event's signed records, each checked once. `warn` is given a code and a message.

    `terms` is None until some have come that agree with the latest lock.
    """

    def __init__(self, party: WitnessContext, kept: EventBookmark, warn: Callable[[str, str], None]) -> None:
        self.chain = SeedChain(party, kept, warn)
        self.terms = parse_terms(kept.terms) if kept.terms else None
        self.signed_rulings: list[SignedRecord] = []
        """With the draws among them."""
        self._draws: dict[int, Draw] = {}
        self._progress: EventProgress | None = None
        self._rulings: dict[int, Ruling] = {}
        self._party = party
        self._warn = warn
        self._known = set(kept.records)
        for signed in kept.rulings:
            self._see_ruling(signed)

    @property
    def lock(self) -> Lock | None:
        return self.chain.latest.lock if self.chain.latest else None

    @property
    def progress(self) -> EventProgress | None:
        """The terms, and the rulings and draws up to the first of either that has not been seen."""
        if self.terms and (self._progress is None or self._progress.terms is not self.terms):
            rulings = [self._rulings[number] for number in takewhile(self._rulings.__contains__, count(1))]
            draws = tuple(self._draws[number] for number in takewhile(self._draws.__contains__, count(1)))
            known = tuple(takewhile(lambda ruling: ruling.draws <= len(draws), rulings))
            self._progress = EventProgress(self.terms, known, draws).until(len(known))
            try:
                check_draws_fit(self._progress)
            except FailedCheckError as error:
                self._warn("other_draw", str(error))
                self._progress = EventProgress(self.terms)
        return self._progress if self.terms else None

    @property
    def last_ruling(self) -> int:
        return max(self._rulings, default=0)

    def may_have(self, board: int) -> bool:
        return any(each.board.number == board for each in self.lock.boards) if self.lock else board > 0

    def has_lock(self, lock_hash: str) -> bool:
        return any(sha256_hex(signed.text) == lock_hash for signed in self._known)

    def see(self, transcript: Transcript, *, live: bool) -> list[Result]:
        """Take in what is new. Results, which it returns, and reveals are left to the verifier."""
        lock, results = self.lock, []
        for signed in transcript.records:
            if signed in self._known:
                continue
            if isinstance(record := _parsed(signed), Result):
                results.append(record)
            elif isinstance(record, Ruling | Draw):
                self._see_ruling(signed)
            elif not isinstance(record, Reveal):
                self._known.add(signed)
                if record := self.chain.read(signed):
                    self.chain.see(record, signed, skipped=False, live=live)
        if self.lock and (self.lock is not lock or self.terms is None):
            self.terms = self._terms_of(self.lock, transcript.event_terms)
        return [result for result in results if self.lock and result.lock == self.lock.hash]

    def see_log(self, log: Iterable[LogLine]) -> None:
        """Take in the log's rulings and draws, but only once the lock that was dealt from has been seen."""
        if self.chain.latest and self.chain.latest.start:
            for line in log:
                if line.record:
                    self._see_ruling(line.record)

    def _see_ruling(self, signed: SignedRecord) -> None:
        if signed in self._known:
            return
        self._known.add(signed)
        record, self._progress = self.chain.read(signed), None
        if not (isinstance(record, Ruling | Draw) and self.lock and record.lock == self.lock.hash):
            self._warn(
                "chain", "the server sent a ruling or a draw that does not belong to this event's lock"
            )
        elif isinstance(record, Draw) and self._draws.setdefault(record.round, record) != record:
            self._warn("other_draw", f"the server has signed two different draws of round {record.round}")
        elif isinstance(record, Ruling) and self._rulings.setdefault(record.number, record) != record:
            self._warn("chain", f"the server has signed two different rulings as number {record.number}")
        else:
            self.signed_rulings.append(signed)

    def vouched(self, transcript: Transcript) -> Transcript:
        """The transcript under the key and the terms that were met first, which it must not choose itself."""
        terms = self.terms.text if self.terms else transcript.event_terms
        return transcript.model_copy(update={"public_key": self._party.public_key, "event_terms": terms})

    def _terms_of(self, lock: Lock, text: str | None) -> Terms | None:
        if text is None or sha256_hex(text) != lock.terms:
            self._warn("other_terms", "the movement and scoring that the server gave are not the locked ones")
            return None
        try:
            terms = parse_terms(text)
            check_lock(lock, terms)
        except (RecordError, FailedCheckError) as error:
            self._warn("other_terms", f"the locked movement is unsound: {error}")
            return None
        return terms


def _parsed(signed: SignedRecord) -> Record | None:
    with suppress(RecordError):
        return parse_record(signed.text)
    return None
