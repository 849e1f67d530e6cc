"""Sorting the records of any number of transcripts into their sets, and the checks on how they link."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from overcall_protocol.dealing.documents import Transcript
from overcall_protocol.dealing.parsing import Record, parse_record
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
)
from overcall_protocol.dealing.rulings import Adjustment, Ruling, Substitution
from overcall_protocol.dealing.signing import signature_holds
from overcall_protocol.dealing.verdict import Check, FailedCheckError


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
        """The tables that play. One with fewer than four seats only holds those who sit out."""
        sizes = Counter(slot.table for slot in self.seats)
        return frozenset(table for table, size in sizes.items() if size == 4)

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
    for transcript, name in zip(transcripts, names, strict=True):
        records = list(_opened(transcript, name))
        _check_order(records, name)
        signed += [(transcript.public_key, name, record) for record in records]
    ledger: Ledger = {}
    for key, _, record in signed:
        if isinstance(record, Lock):
            _check_key(ledger.setdefault(record.hash, LockedSet(key, record)), key)
    for key, name, record in signed:
        if not isinstance(record, Lock):
            if record.lock not in ledger:
                raise FailedCheckError(
                    Check.LINK, f"a {_kind(record)} in {name} names a lock that is not here"
                )
            _check_key(ledger[record.lock], key)
            _enter(ledger[record.lock], record)
    return _in_chains(ledger)


def _kind(record: Record) -> str:
    return type(record).__name__.lower()


def _opened(transcript: Transcript, name: str) -> Iterator[Record]:
    if not transcript.records:
        raise FailedCheckError(Check.EMPTY, f"{name} has no records")
    for number, signed in enumerate(transcript.records, 1):
        where = f"record {number} of {name}"
        if not signature_holds(transcript.public_key, signed):
            raise FailedCheckError(
                Check.SIGNATURE, f"{where} does not bear a valid signature by its public key"
            )
        try:
            yield parse_record(signed.text)
        except RecordError as error:
            raise FailedCheckError(Check.SPELLING, f"{where} is misspelled: {error}") from None


def _check_order(records: Sequence[Record], name: str) -> None:
    """One transcript tells one story: set after set, each lock naming the one before."""
    places: dict[str, int] = {}
    for place, record in enumerate(records):
        if places.setdefault(record.hash, place) != place:
            raise FailedCheckError(Check.ORDER, f"record {place + 1} of {name} repeats an earlier one")
    starts = {record.lock: places[record.hash] for record in records if isinstance(record, Start)}
    revealed: set[tuple[str, int]] = set()
    current: str | None = None
    for place, record in enumerate(records):
        if isinstance(record, Lock):
            if current is not None and record.prev != current:
                raise FailedCheckError(
                    Check.CHAIN,
                    f"record {place + 1} of {name} is a lock that does not name the lock before it",
                )
            current = record.hash
            continue
        outside_its_set = record.lock in places and record.lock != current
        before_start = isinstance(record, Result | Reveal) and starts.get(record.lock, 0) > place
        after_reveal = isinstance(record, Result) and (record.lock, record.board) in revealed
        if outside_its_set or before_start or after_reveal:
            raise FailedCheckError(
                Check.ORDER, f"record {place + 1} of {name}, a {_kind(record)}, is out of order"
            )
        if isinstance(record, Reveal):
            revealed.add((record.lock, record.board))


def _check_key(locked: LockedSet, public_key: str) -> None:
    if locked.public_key != public_key:
        raise FailedCheckError(Check.KEY, f"{locked} is linked to records under another server's key")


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
        case Adjustment(number=number) | Substitution(number=number):
            locked.rulings[number] = _only(locked.rulings.get(number), record, f"number {number} of {locked}")


_Entry = TypeVar("_Entry", bound=Record)


def _only(known: _Entry | None, record: _Entry, where: str) -> _Entry:
    if known is not None and known != record:
        raise FailedCheckError(
            Check.CONFLICT, f"the server signed two different {_kind(record)}s for {where}"
        )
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
