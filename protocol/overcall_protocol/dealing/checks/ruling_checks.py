"""The checks on an event's rulings: that each is about something in the event, and says whose it is."""

from collections import defaultdict

from overcall_protocol.dealing.event_progress import EventProgress, ruled_claims
from overcall_protocol.dealing.ledger import LockedSet
from overcall_protocol.dealing.rulings import (
    BoardRuling,
    ExtraTime,
    LateEntry,
    Ruling,
    Substitution,
    TakeBack,
)
from overcall_protocol.dealing.seating import first_slots
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.rules import Game, IllegalActionError


def check_numbers(locked: LockedSet) -> None:
    """Check what needs no terms. Raises FailedCheckError."""
    if locked.rulings and locked.lock.terms is None:
        raise FailedCheckError(Check.RULING, f"{locked} has a ruling, but is not an event")
    for number, ruling in enumerate(locked.rulings_in_order, 1):
        if ruling.number != number:
            raise FailedCheckError(Check.RULING, f"ruling {number} of {locked} is left out")
        if isinstance(ruling, BoardRuling) and not (
            ruling.board in locked.boards and ruling.table in locked.tables_on(ruling.board)
        ):
            raise _false(ruling, f"is on a board or a table that is not in {locked}")


def check_rulings(locked: LockedSet, progress: EventProgress) -> None:
    """Check the rulings of an event whose lock and draws fit its terms. Raises FailedCheckError."""
    terms, places = progress.played, first_slots(progress.terms)
    sides = defaultdict(
        set, {seat.player: {terms.entry_of(places[seat.slot][0])} for seat in locked.lock.seats}
    )
    for ruling in progress.rulings:
        if not (concerned := progress.concerned[ruling.number]):
            raise _false(ruling, "names a table, a pair, a team or an earlier ruling that the event lacks")
        if terms.is_swiss and isinstance(ruling, BoardRuling | ExtraTime):
            number = ruling.round if isinstance(ruling, ExtraTime) else terms.round_of[ruling.board].number
            if ruling.draws < number:
                raise _false(ruling, f"is on a table of round {number}, before that was drawn")
        if ruling.director and concerned & sides[ruling.director] and not ruling.own_side:
            raise _false(ruling, "is on the director's own side, and is not marked so")
        if isinstance(ruling, Substitution | LateEntry):
            for player in ruling.players if isinstance(ruling, LateEntry) else [ruling.enters]:
                sides[player] |= concerned
        elif isinstance(ruling, TakeBack):
            _check_take_back(locked, ruling)
    for where, claim in ruled_claims(progress.rulings).items():
        if (result := locked.results.get(where)) and not (result.claimer and result.tricks == claim.tricks):
            raise _false(claim, f"decides a claim for {claim.tricks} tricks, and the result is not that")


def _check_take_back(locked: LockedSet, ruling: TakeBack) -> None:
    if result := locked.results.get((ruling.board, ruling.table)):
        try:
            Game.of(locked.boards[ruling.board].board, result.deal, ruling.calls, ruling.cards)
        except IllegalActionError as error:
            raise _false(ruling, f"takes back what cannot have happened: {error}") from None


def _false(ruling: Ruling, fault: str) -> FailedCheckError:
    return FailedCheckError(Check.RULING, f"ruling {ruling.number} {fault}")
