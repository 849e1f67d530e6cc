"""The order of one transcript, which tells one story: set after set, each lock naming the one before."""

from collections.abc import Sequence

from overcall_protocol.dealing.event_records import Draw, Ranking
from overcall_protocol.dealing.parsing import Record
from overcall_protocol.dealing.records import Lock, Result, Reveal, Start
from overcall_protocol.dealing.rulings import BoardRuling, Ruling
from overcall_protocol.dealing.verdict import Check, FailedCheckError


def check_order(records: Sequence[Record], name: str) -> None:
    """Check the order of a transcript's records. Raises FailedCheckError, calling it by this name."""
    places: dict[str, int] = {}
    for place, record in enumerate(records):
        if places.setdefault(record.hash, place) != place:
            raise FailedCheckError(Check.ORDER, f"record {place + 1} of {name} repeats an earlier one")
    starts = {each.lock: places[each.hash] for each in records if isinstance(each, Start)}
    reveals = {(each.lock, each.board): places[each.hash] for each in records if isinstance(each, Reveal)}
    current: str | None = None
    last_ruling = last_draw = 0
    for place, record in enumerate(records):
        where = f"record {place + 1} of {name}"
        if isinstance(record, Lock):
            if current is not None and record.prev != current:
                raise FailedCheckError(
                    Check.CHAIN, f"{where} is a lock that does not name the lock before it"
                )
            current, last_ruling, last_draw = record.hash, 0, 0
            continue
        revealed = (
            reveals.get((record.lock, record.board), place)
            if isinstance(record, Result | BoardRuling)
            else place
        )
        if (
            (record.lock in places and record.lock != current)
            or isinstance(record, Ranking)
            or (isinstance(record, Result | Reveal | Ruling | Draw) and place < starts.get(record.lock, 0))
            or (isinstance(record, Result) and place > revealed)
            or (isinstance(record, BoardRuling) and place < revealed)
            or (isinstance(record, Ruling) and record.number < last_ruling)
            or (isinstance(record, Draw) and record.round < last_draw)
        ):
            raise FailedCheckError(Check.ORDER, f"{where}, a {record.kind}, is out of order")
        if isinstance(record, Ruling):
            last_ruling = record.number
        elif isinstance(record, Draw):
            last_draw = record.round
