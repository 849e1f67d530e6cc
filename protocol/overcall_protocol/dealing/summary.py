"""Putting verified records into plain words: whose seeds counted, and what is left open.

Only text that has passed a record's grammar is quoted, so a summary is safe to print anywhere.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from overcall_protocol.dealing.checks.receipt_checks import Agreement
from overcall_protocol.dealing.event_summary import describe_event, extent_checked, rulings_to_note
from overcall_protocol.dealing.ledger import Ledger, LockedSet
from overcall_protocol.dealing.records import NO_PREVIOUS, LockedSeat, Slot, Void
from overcall_protocol.dealing.verdict import Verdict
from overcall_protocol.dealing.wording import count, listed, numbered

_PROGRAM = re.compile("program[nesw]")
"""The player id of a Table Manager program."""
_Stale = dict[str, list[LockedSeat]]
"""By the hash of a lock, the seats whose seed is also in an earlier set."""


def conclude(ledger: Ledger, receipts: Sequence[Agreement]) -> Verdict:
    """The verdict on sets and receipts that have passed every check."""
    stale = _stale_seeds(ledger)
    doubt = _doubt(ledger, stale)
    lines = [_headline(ledger, doubt, receipts), "Details:"]
    for locked in ledger.values():
        lines += [_voided(locked, locked.void)] if locked.void else _dealt(locked, ledger, stale)
    lines += _gaps(ledger)
    lines += map(_agreement, receipts)
    if not receipts:
        lines.append("No receipt was given, so the records are checked only against one another.")
    keys = dict.fromkeys(locked.public_key for locked in ledger.values())
    lines += [f"Signed by the server key {key}." for key in keys]
    return Verdict(None, doubt is None, "\n".join(lines))


def _stale_seeds(ledger: Ledger) -> _Stale:
    """The seats whose seed was shown before and protects nobody. They are to blame, so no check fails."""
    seen: set[str] = set()
    stale: _Stale = {}
    for lock_hash, locked in ledger.items():
        record = locked.start or locked.void
        seeds = record.seeds if record else ()
        stale[lock_hash] = [locked.seats[slot] for slot, seed in seeds if seed in seen]
        seen.update(seed for _, seed in seeds)
    return stale


def _doubt(ledger: Ledger, stale: _Stale) -> str | None:
    """Why consistent records still fall short of a proof, if they do, and then what a player can do."""
    dealt = [locked for locked in ledger.values() if locked.reveals]
    if any(locked.start and not locked.reveals for locked in ledger.values()):
        return "the event has not revealed a board. Check again when every table has played one"
    if not dealt:
        return "no board was dealt. Give the transcript of a board that was played"
    if unseeded := [number for locked in dealt if not locked.contributors for number in locked.reveals]:
        return (
            f"no player's seed is in {_boards(set(unseeded))}, so the server could have chosen the cards. "
            "Be seated when a board is dealt, and your own seed goes in"
        )
    for locked in dealt:
        if len(stale[locked.lock.hash]) == len(locked.contributors):
            return (
                f"every player's seed in {_boards(locked.reveals)} had been used before. "
                "Play from a program that makes a new seed for every deal"
            )
    if any(locked.lock.terms is not None and locked.terms is None for locked in dealt):
        return (
            "without the event's terms, the server could have picked which boards to play. "
            "Save the transcript again from the event's page"
        )
    return None


def _headline(ledger: Ledger, doubt: str | None, receipts: Sequence[Agreement]) -> str:
    if doubt:
        headline = f"The records are consistent, but not proved fair: {doubt}."
    else:
        boards = count(sum(len(locked.reveals) for locked in ledger.values()), "board")
        headline = f"Verified: {boards}, fairly dealt if any one player who gave a seed is honest."
    sets = ledger.values()
    if events := [locked for locked in sets if locked.start and locked.lock.terms is not None]:
        headline += f" {extent_checked(events)}"
    totals = {
        "voided set": sum(locked.void is not None for locked in sets),
        "abandoned board": sum(
            len({result.board for result in locked.results.values() if result.abandoned}) for locked in sets
        ),
    }
    notes = [count(total, noun) for noun, total in totals.items() if total] + rulings_to_note(events)
    if notes:
        headline += f" Note {listed(notes)}."
    if redone := {each.receipt.board for each in receipts if each.taken_back}:
        headline += (
            f" On {_boards(redone)}, the director took back what the player saw, and the result differs."
        )
    return headline


def _dealt(locked: LockedSet, ledger: Ledger, stale: _Stale) -> Iterator[str]:
    title = _boards(locked.reveals or locked.boards).capitalize()
    if locked.contributors:
        givers = _who(locked, locked.contributors.values())
        if len(locked.seats) > 4:
            givers = f"{len(locked.contributors)} of the {len(locked.seats)} players: {givers}"
        yield f"{title}: dealt from the seeds of the server and of {givers}."
    else:
        yield f"{title}: dealt from the server's seed alone, so the server could have chosen the cards."
    for seat in locked.lock.seats:
        if seat.commitment is None and _PROGRAM.fullmatch(seat.player):
            yield f"  {_who(locked, [seat])} is a Table Manager program, which cannot give a seed."
    if reused := stale[locked.lock.hash]:
        yield f"  The seed of {_who(locked, reused)} had been used before, so it does not count."
    if left_out := _left_out(locked, ledger):
        yield f"  {_who(locked, left_out)} committed to the voided set, but gave no seed to this one."
    if hidden := locked.boards.keys() - locked.reveals.keys():
        yield f"  Locked, but not shown here: {_boards(hidden)}."
    details = _casual_endings(locked) if locked.lock.terms is None else describe_event(locked)
    yield from (f"  {line}" for line in details)


def _casual_endings(locked: LockedSet) -> Iterator[str]:
    for (board, table), result in sorted(locked.results.items()):
        where = f"Board {board}" + (f" at table {table}" if len(locked.tables) > 1 else "")
        if result.abandoned:
            yield f"{where} was abandoned ({result.abandoned})."
        for seat in locked.lock.seats:
            finisher = result.players[seat.slot.seat.number]
            if seat.slot.table == table and finisher != seat.player:
                yield f"{where} was finished by {finisher} in place of {_who(locked, [seat])}."


def _left_out(locked: LockedSet, ledger: Ledger) -> list[LockedSeat]:
    """The seats that committed to a voided set but not this one. Voids could shed the honest players."""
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
        f"the server says it had {listed(causes)}"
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
        yield f"The records come from {firsts} or more separate tables or events."


def _agreement(agreement: Agreement) -> str:
    receipt, place, taken_back = agreement
    if taken_back:
        extent = "agrees on the hand, but has calls and cards that were taken back, and not the result"
    elif receipt.partial:
        seen = "hand and dummy" if receipt.dummy else "hand"
        extent = f"is partial: it agrees on the {seen}, and the calls, cards and tricks were not compared"
    else:
        extent = "agrees with the records in every field"
    seed = (
        "That player's seed is in the deal"
        if receipt.seed
        else "That player gave no seed, so must trust one who did"
    )
    moved = "" if place == receipt.slot else f", played at {place},"
    return f"The receipt of {receipt.slot} for board {receipt.board}{moved} {extent}. {seed}."


def _who(locked: LockedSet, seats: Iterable[LockedSeat]) -> str:
    def place(slot: Slot) -> str:
        return slot.seat.full_name if len(locked.seats) <= 4 else str(slot)

    return listed([f"{place(seat.slot)} ({seat.player})" for seat in seats])


def _boards(numbers: Iterable[int]) -> str:
    return numbered("board", numbers)
