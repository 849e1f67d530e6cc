"""Comparing what a player saw with what the server published."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from overcall_protocol.dealing.documents import Receipt
from overcall_protocol.dealing.ledger import Ledger, LockedSet
from overcall_protocol.dealing.records import Result, Slot
from overcall_protocol.dealing.rulings import TakeBack
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.dealing.wording import numbered
from overcall_protocol.errors import quoted
from overcall_protocol.rules import SEATS, Auction, Call, Hand, IllegalActionError, Seat


class Agreement(NamedTuple):
    """A receipt that has passed, and where its player sat."""

    receipt: Receipt
    place: Slot
    taken_back: bool
    """The board did not end as the player saw it end, and a signed take-back accounts for that."""


def check_receipt(ledger: Ledger, receipt: Receipt) -> Agreement:
    """Compare a receipt with sets that have passed their own checks. Raises FailedCheckError."""
    locked = _set_of(ledger, receipt)
    if receipt.slot not in locked.seats and receipt.slot.table not in locked.tables_on(receipt.board):
        raise FailedCheckError(Check.RECEIPT_SLOT, f"the receipt's slot, {receipt.slot}, is not in the lock")
    if receipt.seed is not None and not (locked.start and (receipt.slot, receipt.seed) in locked.start.seeds):
        raise FailedCheckError(Check.RECEIPT_SEED, f"the receipt's seed is not in the deal at {receipt.slot}")
    place = _place_of(locked, receipt)
    result = locked.results.get((receipt.board, place.table))
    if result is None:
        raise FailedCheckError(
            Check.RECEIPT_BOARD,
            f"{locked} has no result at table {place.table} for the receipt's board",
            _other_board(ledger, receipt),
        )
    if receipt.hand != result.deal[place.seat]:
        raise FailedCheckError(
            Check.RECEIPT_HAND,
            f"{place.seat.full_name} was shown {receipt.hand}, but the seeds give {result.deal[place.seat]}",
        )
    taken_back = _was_taken_back(locked, result, receipt)
    partial = receipt.partial or taken_back
    if not partial:
        _compare(Check.RECEIPT_CALLS, "call", receipt.calls, result.calls)
        _compare(Check.RECEIPT_CARDS, "card", receipt.cards, result.cards)
        if receipt.tricks != result.tricks:
            raise _differs(Check.RECEIPT_TRICKS, "declarer's total", receipt.tricks, result.tricks)
    _check_dummy(locked.boards[receipt.board].board.dealer, result, receipt, partial=partial)
    return Agreement(receipt, place, taken_back)


def _was_taken_back(locked: LockedSet, result: Result, receipt: Receipt) -> bool:
    """Whether the director signed for undoing just what the player saw. They may have left before that."""
    if receipt.partial or (receipt.calls, receipt.cards, receipt.tricks) == (
        result.calls,
        result.cards,
        result.tricks,
    ):
        return False
    seen = (result.board, result.table, receipt.calls, receipt.cards)
    return any(
        isinstance(each, TakeBack) and (each.board, each.table, each.calls, each.cards) == seen
        for each in locked.rulings.values()
    )


def _set_of(ledger: Ledger, receipt: Receipt) -> LockedSet:
    theirs = [locked for locked in ledger.values() if locked.public_key == receipt.public_key]
    if not theirs:
        raise FailedCheckError(Check.RECEIPT_KEY, "the records are not signed by the key that the player met")
    for locked in theirs:
        if locked.lock.text == receipt.lock:
            return locked
    raise FailedCheckError(
        Check.RECEIPT_LOCK,
        f"the lock that the player kept for board {quoted(receipt.board)} is not here: either the receipt "
        "belongs to another transcript, or the server replaced the lock",
        _other_board(ledger, receipt),
    )


def _other_board(ledger: Ledger, receipt: Receipt) -> str | None:
    """Which boards the two are for, if it is not the same one."""
    shown = {number for locked in ledger.values() for number in locked.reveals}
    if not shown or receipt.board in shown:
        return None
    own = quoted(receipt.board).strip("'")
    return f"the receipt is for board {own}, but the transcript is for {numbered('board', shown)}"


def _place_of(locked: LockedSet, receipt: Receipt) -> Slot:
    """Where the receipt's player sat. An event's entrants move away from the slot that holds their seed."""
    if locked.lock.terms is None or receipt.seed is None or receipt.board not in locked.reveals:
        return receipt.slot
    player = locked.seats[receipt.slot].player
    results = {
        table: locked.results[receipt.board, table] for table in sorted(locked.tables_on(receipt.board))
    }
    slots = [Slot(table, seat) for table in results for seat in SEATS]
    places = [slot for slot in slots if results[slot.table].players[slot.seat.number] == player]
    if not places and locked.terms is not None:
        # A substitute finished the board.
        holders = locked.holders[locked.terms.round_of[receipt.board].number]
        places = [slot for slot in slots if player in holders[slot]]
    if not places:
        raise FailedCheckError(
            Check.RECEIPT_SLOT, f"the records give {player}, whose receipt it is, no seat on its board"
        )
    return next((slot for slot in places if results[slot.table].deal[slot.seat] == receipt.hand), places[0])


def _compare(check: Check, noun: str, seen: Sequence[object], published: Sequence[object]) -> None:
    for number, (ours, theirs) in enumerate(zip_longest(seen, published), 1):
        if ours != theirs:
            raise _differs(check, f"{noun} {number}", ours, theirs)


def _differs(check: Check, what: str, seen: object, published: object) -> FailedCheckError:
    ours, theirs = ("absent" if value is None else str(value) for value in (seen, published))
    return FailedCheckError(check, f"{what} is {ours} in the receipt, but {theirs} in the result")


def _check_dummy(dealer: Seat, result: Result, receipt: Receipt, *, partial: bool) -> None:
    published = _dummy_after(result.calls, dealer, result)
    if receipt.dummy is None:
        agrees = partial or not result.cards
    else:
        # An undo may have changed the contract after the holder of a partial receipt had left.
        agrees = receipt.dummy in (published, _dummy_after(receipt.calls, dealer, result))
    if not agrees:
        raise _differs(Check.RECEIPT_DUMMY, "dummy", receipt.dummy, published)


def _dummy_after(calls: Sequence[Call], dealer: Seat, result: Result) -> Hand | None:
    try:
        auction = Auction.of(dealer, calls)
    except IllegalActionError:
        return None
    contract = auction.contract if auction.is_over else None
    return result.deal[contract.dummy] if contract else None
