"""Putting verified records into plain words: whose seeds counted, and what is left open.

Only text that has passed a record's grammar is quoted, so a summary is safe to print anywhere.
"""

from collections.abc import Iterable, Iterator, Sequence

from overcall_protocol.dealing.documents import Receipt
from overcall_protocol.dealing.ledger import Ledger, LockedSet
from overcall_protocol.dealing.records import NO_PREVIOUS, LockedSeat, Slot, Void
from overcall_protocol.dealing.verdict import Verdict


def conclude(ledger: Ledger, receipts: Sequence[Receipt]) -> Verdict:
    """The verdict on sets and receipts that have passed every check."""
    boards = sum(len(locked.reveals) for locked in ledger.values())
    unproved = sum(len(locked.reveals) for locked in ledger.values() if not locked.contributors)
    lines = [_headline(ledger, boards, unproved)]
    for locked in ledger.values():
        lines += [_voided(locked, locked.void)] if locked.void else _dealt(locked, ledger)
    lines += _gaps(ledger)
    lines += map(_agreement, receipts)
    if not receipts:
        lines.append("No receipt was given, so the records are checked only against one another.")
    keys = dict.fromkeys(locked.public_key for locked in ledger.values())
    lines += [f"Signed by the server key {key}." for key in keys]
    return Verdict(None, boards > 0 and not unproved, "\n".join(lines))


def _headline(ledger: Ledger, boards: int, unproved: int) -> str:
    if not boards:
        headline = "The records are consistent, but not proved fair: no board was dealt."
    elif unproved:
        which = "the deal" if boards == 1 else f"{unproved} of the {boards} deals"
        headline = f"The records are consistent, but not proved fair: no player's seed is in {which}."
    else:
        headline = (
            f"Verified: {_count(boards, 'board')}, fairly dealt if any one player who gave a seed is honest."
        )
    voids = sum(locked.void is not None for locked in ledger.values())
    abandoned = sum(
        bool(result.abandoned) for locked in ledger.values() for result in locked.results.values()
    )
    counts = [_count(n, noun) for n, noun in ((voids, "voided set"), (abandoned, "abandoned board")) if n]
    return f"{headline} Note {_listed(counts)}." if counts else headline


def _dealt(locked: LockedSet, ledger: Ledger) -> Iterator[str]:
    title = _boards(locked.reveals).capitalize()
    if locked.contributors:
        yield f"{title}: dealt from the seeds of the server and of {_who(locked, locked.contributors.values())}."
    else:
        yield f"{title}: dealt from the server's seed alone, so the server could have chosen the cards."
    if left_out := _left_out(locked, ledger):
        yield f"  {_who(locked, left_out)} committed to a voided set just before, but gave no seed to this one."
    for (board, table), result in sorted(locked.results.items()):
        where = f"Board {board}" + (f" at table {table}" if len(locked.tables) > 1 else "")
        if result.abandoned:
            yield f"  {where} was abandoned ({result.abandoned})."
        if locked.lock.terms is None:
            for seat in locked.lock.seats:
                finisher = result.players[seat.slot.seat.number]
                if seat.slot.table == table and finisher != seat.player:
                    yield f"  {where} was finished by {finisher} in place of {_who(locked, [seat])}."
    if hidden := locked.boards.keys() - locked.reveals.keys():
        yield f"  Locked too, but not shown here: {_boards(hidden)}."
    if locked.lock.terms is not None:
        yield "  The event's movement and scoring are locked, but not checked here."


def _left_out(locked: LockedSet, ledger: Ledger) -> list[LockedSeat]:
    """Voiding until the honest seats are gone would let a server deal with its stooges alone."""
    committed: set[str] = set()
    earlier = ledger.get(locked.lock.prev)
    while earlier is not None and earlier.void:
        committed.update(seat.player for seat in earlier.contributors.values())
        earlier = ledger.get(earlier.lock.prev)
    return [seat for seat in locked.lock.seats if seat.player in committed and not seat.commitment]


def _voided(locked: LockedSet, void: Void) -> str:
    received = dict(void.seeds)
    absent = [seat for slot, seat in locked.contributors.items() if slot not in received]
    wrong = [locked.seats[slot] for slot, seed in void.seeds if not locked.opens_commitment(slot, seed)]
    causes = [
        f"{what} from {_who(locked, seats)}"
        for what, seats in (("no seed", absent), ("a wrong seed", wrong))
        if seats
    ]
    cause = (
        f"the server says it had {_listed(causes)}"
        if causes
        else "the server had every seed, so it could know the cards"
    )
    return f"{_boards(locked.boards).capitalize()}: a set was voided ({void.reason}); {cause}."


def _gaps(ledger: Ledger) -> Iterator[str]:
    for locked in ledger.values():
        if locked.lock.prev != NO_PREVIOUS and locked.lock.prev not in ledger:
            yield f"The set before board {min(locked.boards)} is not shown here, and it may have been voided."
    firsts = sum(locked.lock.prev == NO_PREVIOUS for locked in ledger.values())
    if firsts > 1:
        yield f"{firsts} sets each claim to be the first at a table, so they cannot all be from the same one."


def _agreement(receipt: Receipt) -> str:
    if receipt.partial:
        seen = "hand and dummy" if receipt.dummy else "hand"
        extent = f"is partial: it agrees on the {seen}, and the calls, cards and tricks were not compared"
    else:
        extent = "agrees with the records in every field"
    seed = (
        "That player's seed is in the deal"
        if receipt.seed
        else "That player gave no seed, so must trust one who did"
    )
    return f"The receipt of {receipt.slot} for board {receipt.board} {extent}. {seed}."


def _who(locked: LockedSet, seats: Iterable[LockedSeat]) -> str:
    def place(slot: Slot) -> str:
        return slot.seat.full_name if len(locked.seats) <= 4 else str(slot)

    return _listed([f"{place(seat.slot)} ({seat.player})" for seat in seats])


def _boards(numbers: Iterable[int]) -> str:
    first, *rest = ordered = sorted(numbers)
    if len(rest) > 1 and rest[-1] - first == len(rest):
        return f"boards {first} to {rest[-1]}"
    return f"board{'s' if rest else ''} {_listed([str(number) for number in ordered])}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
