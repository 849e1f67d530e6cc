"""The deals in hand records and transcripts, each board once."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from overcall_cli.sources import naming, read_all
from overcall_protocol.dealing import RecordError, Reveal, Start, Transcript, parse_record
from overcall_protocol.dealing.shuffle import dealt, shuffled_pack
from overcall_protocol.formats import HandRecord, RecordWarning, read_records
from overcall_protocol.rules import Card, Deal

_SUFFIXES = (".pbn", ".lin", ".json")


class DealsInFiles:
    """The deals of some files. Iterate once, which may raise OvercallError, and then ask for the notes."""

    def __init__(self, sources: Sequence[str], warn: Callable[[str], None]) -> None:
        self._sources, self._warn = sources, warn
        self._incomplete = self._replayed = self._redated = self._prepared = 0

    def __iter__(self) -> Iterator[Deal | list[Card]]:
        dates: dict[tuple[int | None, str], str] = {}
        last: Deal | None = None
        transcript: Transcript | None = None
        packs: dict[Deal, list[Card]] = {}
        for record in self._records():
            deal = record.deal
            if deal is None:
                self._incomplete += 1
                continue
            board = (record.board, str(deal))
            # A deal under its own number is that board at another table. Under a new one, it is a repeat.
            if board in dates and (record.board is not None or deal == last):
                self._replayed += 1
                self._redated += _are_different_days(dates[board], record.date)
                dates[board] = dates[board] or record.date
                continue
            dates[board] = record.date
            last = deal
            self._prepared += record.prepared
            if record.transcript is not transcript:
                transcript = record.transcript
                packs = _packs(transcript) if transcript else {}
            yield packs.get(deal, deal)

    def notes(self) -> list[str]:
        """What was left out of the audit, or may mislead it."""
        counts = {
            "Boards left out for lack of a full deal": self._incomplete,
            "Boards left out for repeating an earlier board's number and deal": self._replayed,
            "Of those, boards with another date, which may have been dealt twice": self._redated,
            "Prepared deals, which somebody may have chosen": self._prepared,
        }
        return [f"{what}: {count:,}." for what, count in counts.items() if count]

    def _records(self) -> Iterator[HandRecord]:
        for name, data in read_all(self._sources, bytes, _SUFFIXES):

            def warn(warning: RecordWarning, name: str = name) -> None:
                self._warn(f"{name}, {warning}")

            with naming(name):
                yield from read_records(data, warn)


def _are_different_days(one: str, other: str) -> bool:
    """Whether two dates differ. Programs order and punctuate them differently, so only numbers count."""
    numbers = [sorted(part.lstrip("0") for part in re.findall("[0-9]+", date)) for date in (one, other)]
    return all(len(parts) == 3 for parts in numbers) and numbers[0] != numbers[1]


def _packs(transcript: Transcript) -> dict[Deal, list[Card]]:
    """The packs that a transcript's seeds give, by their deal."""
    starts: dict[str, Start] = {}
    packs = []
    for signed in transcript.records:
        # The reader of the file has warned of any misspelled record.
        with suppress(RecordError):
            record = parse_record(signed.text)
            if isinstance(record, Start):
                starts[record.lock] = record
            elif isinstance(record, Reveal) and record.lock in starts:
                packs.append(shuffled_pack(record.server_seed, starts[record.lock].hash, record.board))
    return {dealt(pack): pack for pack in packs}
