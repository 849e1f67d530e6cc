"""Sorting the records of any number of transcripts into their sets, and the checks on how they link."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple, TypeVar

from overcall_protocol.dealing.checks.order import check_order
from overcall_protocol.dealing.documents import SignedRecord, Transcript
from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.dealing.event_records import Draw, Ranking
from overcall_protocol.dealing.parsing import Record, UnsoundTermsError, parse_record, parse_terms
from overcall_protocol.dealing.records import (
    NO_PREVIOUS,
    Lock,
    LockedBoard,
    LockedSeat,
    RecordError,
    Result,
    Reveal,
    Slot,
    Start,
    Void,
    seed_commitment,
    sha256_hex,
)
from overcall_protocol.dealing.rulings import Ruling
from overcall_protocol.dealing.seating import Holders, holders
from overcall_protocol.dealing.signing import signature_holds
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.duplicate.terms import Terms


class OfferedRanking(NamedTuple):
    """A ranking, and the numbers of the boards and rulings in the transcript that it came with."""

    ranking: Ranking
    boards: set[int]
    rulings: set[int]


@dataclass
class LockedSet:
    """A lock, the key that signed it, and the records that name it. Results go by board and table."""

    public_key: str
    lock: Lock
    start: Start | None = None
    void: Void | None = None
    results: dict[tuple[int, int], Result] = field(default_factory=dict)
    reveals: dict[int, Reveal] = field(default_factory=dict)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    draws: dict[int, Draw] = field(default_factory=dict)
    terms: Terms | None = None
    """An event's, if a transcript gave them."""
    rankings: list[OfferedRanking] = field(default_factory=list)

    def __str__(self) -> str:
        return f"set {self.lock.set_id[:8]}"

    @cached_property
    def boards(self) -> dict[int, LockedBoard]:
        return {locked.board.number: locked for locked in self.lock.boards}

    @cached_property
    def seats(self) -> dict[Slot, LockedSeat]:
        return {seat.slot: seat for seat in self.lock.seats}

    @cached_property
    def contributors(self) -> dict[Slot, LockedSeat]:
        return {slot: seat for slot, seat in self.seats.items() if seat.commitment}

    @cached_property
    def tables(self) -> frozenset[int]:
        """The tables that play from the start. One with under four seats only holds those who sit out."""
        sizes = Counter(slot.table for slot in self.seats)
        return frozenset(table for table, size in sizes.items() if size == 4)

    def tables_on(self, board: int) -> frozenset[int]:
        """The tables that play a board, with that of a late pair which has taken the sit-out."""
        return self.tables | {len(self.tables) + 1} if board in self._late_boards else self.tables

    @cached_property
    def _late_boards(self) -> frozenset[int]:
        if self.progress is None or (late := self.progress.sit_out_entry) is None:
            return frozenset()
        return frozenset(dropwhile(late.board.__ne__, self.progress.terms.round_of))

    @property
    def rulings_in_order(self) -> list[Ruling]:
        return [self.rulings[number] for number in sorted(self.rulings)]

    @cached_property
    def progress(self) -> EventProgress | None:
        """None without the terms."""
        draws = tuple(self.draws[number] for number in sorted(self.draws))
        return EventProgress(self.terms, tuple(self.rulings_in_order), draws) if self.terms else None

    @cached_property
    def provable_draws(self) -> list[Draw]:
        """The draws that come with every board before them, and so can be worked out again."""
        if (progress := self.progress) is None:
            return []
        return [
            each for each in progress.draws if self.reveals.keys() >= {*progress.boards_before(each.round)}
        ]

    @cached_property
    def holders(self) -> Holders:
        """Who held each seat in each round; empty without the terms. Raises FailedCheckError."""
        return holders(self.lock, self.progress.played, self.progress.rulings) if self.progress else {}

    def opens_commitment(self, slot: Slot, seed: str) -> bool:
        """Whether this is the seed that the slot, which must be in the lock, committed to."""
        return seed_commitment(self.lock.set_id, slot, seed) == self.seats[slot].commitment


Ledger = dict[str, LockedSet]
"""Sets by the hash of their lock."""


def gather(transcripts: Sequence[Transcript], names: Sequence[str]) -> Ledger:
    """Every set in these transcripts, each after the one that it follows. Raises FailedCheckError."""
    if not transcripts:
        raise FailedCheckError(Check.EMPTY, "there is no transcript")
    signed: list[tuple[str, str, Record]] = []
    opened: list[list[Record]] = []
    for transcript, name in zip(transcripts, names, strict=True):
        records = _opened(transcript, name)
        check_order(records, name)
        opened.append(records)
        signed += [(transcript.public_key, name, record) for record in records]
    ledger: Ledger = {}
    for key, _, record in signed:
        if isinstance(record, Lock):
            _check_key(ledger.setdefault(record.hash, LockedSet(key, record)), key)
    for key, name, record in signed:
        if not isinstance(record, Lock):
            if record.lock not in ledger:
                raise FailedCheckError(Check.LINK, f"a {record.kind} in {name} names a lock that is not here")
            _check_key(ledger[record.lock], key)
            _check_version(ledger[record.lock], record.version, f"a {record.kind} in {name}")
            _enter(ledger[record.lock], record)
    for transcript, name, records in zip(transcripts, names, opened, strict=True):
        _enter_event(ledger, transcript, name, records)
    return _in_chains(ledger)


def _opened(transcript: Transcript, name: str) -> list[Record]:
    if not transcript.records:
        raise FailedCheckError(Check.EMPTY, f"{name} has no records")
    return [
        _open(transcript.public_key, signed, f"record {number} of {name}")
        for number, signed in enumerate(transcript.records, 1)
    ]


def _open(public_key: str, signed: SignedRecord, where: str) -> Record:
    if not signature_holds(public_key, signed):
        raise FailedCheckError(Check.SIGNATURE, f"{where} does not bear a valid signature by its public key")
    try:
        return parse_record(signed.text)
    except RecordError as error:
        raise FailedCheckError(Check.SPELLING, f"{where} is misspelled: {error}") from None


def _enter_event(ledger: Ledger, transcript: Transcript, name: str, records: Sequence[Record]) -> None:
    """Enter a transcript's terms and ranking, which speak of its own sets and of no others."""
    own = {record.hash if isinstance(record, Lock) else record.lock for record in records}
    if transcript.event_terms is not None:
        terms = _read_terms(transcript.event_terms, name)
        locked_hash = sha256_hex(terms.text)
        for lock_hash in own:
            if ledger[lock_hash].lock.terms != locked_hash:
                raise FailedCheckError(Check.TERMS, f"the terms in {name} are not those that were locked")
            _check_version(ledger[lock_hash], terms.version, f"the movement in {name}")
            ledger[lock_hash].terms = terms
    if transcript.event_ranking is not None:
        ranking = _open(transcript.public_key, transcript.event_ranking, f"the ranking in {name}")
        if not isinstance(ranking, Ranking) or ranking.lock not in own:
            raise FailedCheckError(Check.RANKING, f"the ranking in {name} is not a ranking of its event")
        _check_version(ledger[ranking.lock], ranking.version, f"the ranking in {name}")
        if transcript.event_terms is None:
            raise FailedCheckError(Check.TERMS, f"{name} has a ranking, but not the terms to check it by")
        boards = {each.board for each in records if isinstance(each, Reveal) and each.lock == ranking.lock}
        rulings = {each.number for each in records if isinstance(each, Ruling) and each.lock == ranking.lock}
        ledger[ranking.lock].rankings.append(OfferedRanking(ranking, boards, rulings))


def _read_terms(text: str, name: str) -> Terms:
    try:
        return parse_terms(text)
    except UnsoundTermsError as error:
        raise FailedCheckError(Check.MOVEMENT, f"the movement in {name} is unsound: {error}") from None
    except RecordError as error:
        raise FailedCheckError(Check.SPELLING, f"the terms in {name} are misspelled: {error}") from None


def _check_key(locked: LockedSet, public_key: str) -> None:
    if locked.public_key != public_key:
        raise FailedCheckError(Check.KEY, f"{locked} is linked to records under another server's key")


def _check_version(locked: LockedSet, version: int, what: str) -> None:
    if version != locked.lock.version:
        raise FailedCheckError(Check.VERSION, f"{what} is not in the version of the lock of {locked}")


def _enter(locked: LockedSet, record: Record) -> None:
    match record:
        case Start():
            locked.start = _only(locked.start, record, str(locked))
        case Void():
            locked.void = _only(locked.void, record, str(locked))
        case Reveal(board=board):
            locked.reveals[board] = _only(locked.reveals.get(board), record, f"board {board} of {locked}")
        case Result(board=board, table=table):
            where = f"board {board} at table {table} of {locked}"
            locked.results[board, table] = _only(locked.results.get((board, table)), record, where)
        case Draw(round=number):
            locked.draws[number] = _only(locked.draws.get(number), record, f"round {number} of {locked}")
        case Ruling(number=number):
            locked.rulings[number] = _only(locked.rulings.get(number), record, f"number {number} of {locked}")


_Entry = TypeVar("_Entry", bound=Record)


def _only(known: _Entry | None, record: _Entry, where: str) -> _Entry:
    if known is not None and known != record:
        raise FailedCheckError(Check.CONFLICT, f"the server signed two different {record.kind}s for {where}")
    return record


def _in_chains(ledger: Ledger) -> Ledger:
    followers: dict[str, LockedSet] = {}
    for locked in ledger.values():
        prev = locked.lock.prev
        if prev != NO_PREVIOUS and (rival := followers.setdefault(prev, locked)) is not locked:
            raise FailedCheckError(
                Check.FORK, f"{rival} and {locked} both follow one lock, which hides a redeal"
            )
        if prev in ledger:
            _check_key(ledger[prev], locked.public_key)
    heads = [locked for locked in ledger.values() if locked.lock.prev not in ledger]
    ordered: Ledger = {}
    for head in sorted(heads, key=lambda locked: (min(locked.boards), locked.lock.hash)):
        link: LockedSet | None = head
        while link is not None:
            ordered[link.lock.hash] = link
            link = followers.get(link.lock.hash)
    return ordered
