"""The checks on what a set's records say: its seeds, its deals, and the play on them."""

from overcall_protocol.dealing.ledger import Ledger, LockedSet
from overcall_protocol.dealing.records import Result, Start, Void, sha256_hex
from overcall_protocol.dealing.shuffle import deal_from_seeds
from overcall_protocol.dealing.verdict import Check, FailedCheckError
from overcall_protocol.rules import Auction, Board, Claim, Game, IllegalActionError


def check_sets(ledger: Ledger) -> None:
    """Check each set by itself, and then against the others. Raises FailedCheckError."""
    followed = {locked.lock.prev for locked in ledger.values()}
    for lock_hash, locked in ledger.items():
        if locked.void and any((locked.start, locked.results, locked.reveals, locked.rulings, locked.draws)):
            raise FailedCheckError(Check.START_AND_VOID, f"{locked} was both dealt and voided")
        if locked.void:
            _check_void(locked, locked.void)
        elif locked.start:
            if locked.lock.version > 1 and locked.terms is None:
                raise FailedCheckError(Check.TERMS, f"{locked} is an event, and comes without its terms")
            _check_start(locked, locked.start)
            _check_boards(locked, locked.start)
            _check_closed(locked, followed=lock_hash in followed)
        else:
            raise FailedCheckError(Check.UNCLOSED, f"{locked} has neither a start nor a void")
    _check_server_reuse(ledger)
    _check_neighbours(ledger)


def _check_start(locked: LockedSet, start: Start) -> None:
    seeds = dict(start.seeds)
    if dropped := locked.contributors.keys() - seeds.keys():
        raise FailedCheckError(Check.CONTRIBUTORS, f"the start of {locked} drops the seed of {min(dropped)}")
    if added := seeds.keys() - locked.contributors.keys():
        raise FailedCheckError(
            Check.CONTRIBUTORS, f"the start of {locked} has a seed from {min(added)}, who committed to none"
        )
    for slot, seed in start.seeds:
        if not locked.opens_commitment(slot, seed):
            raise _wrong_seed(locked, str(slot))


def _check_void(locked: LockedSet, void: Void) -> None:
    if [number for number, _ in void.boards] != list(locked.boards):
        raise FailedCheckError(Check.VOID, f"the void of {locked} does not list the boards that were locked")
    for number, server_seed in void.boards:
        _check_server_seed(locked, number, server_seed)
    if added := dict(void.seeds).keys() - locked.contributors.keys():
        raise FailedCheckError(
            Check.CONTRIBUTORS, f"the void of {locked} has a seed from {min(added)}, who committed to none"
        )
    wrong = [slot for slot, seed in void.seeds if not locked.opens_commitment(slot, seed)]
    if wrong and void.reason != "mismatch":
        raise _wrong_seed(locked, str(wrong[0]))
    if void.reason in ("missing", "mismatch") and not wrong and len(void.seeds) == len(locked.contributors):
        raise FailedCheckError(
            Check.VOID, f"{locked} was voided as '{void.reason}', yet every seed is there and matches"
        )


def _wrong_seed(locked: LockedSet, slot: str) -> FailedCheckError:
    return FailedCheckError(
        Check.SEED_COMMITMENT, f"the seed of {slot} in {locked} is not the one that was locked"
    )


def _check_server_seed(locked: LockedSet, number: int, server_seed: str) -> None:
    if sha256_hex(server_seed) != locked.boards[number].commitment:
        raise FailedCheckError(
            Check.SERVER_COMMITMENT,
            f"the server seed of board {number} in {locked} is not the one that was locked",
        )


def _check_boards(locked: LockedSet, start: Start) -> None:
    played = {number for number, _ in locked.results}
    if unknown := (played | locked.reveals.keys()) - locked.boards.keys():
        raise FailedCheckError(Check.BOARD, f"board {min(unknown)} is not in the lock of {locked}")
    if unknown := {table for board, table in locked.results if table not in locked.tables_on(board)}:
        raise FailedCheckError(
            Check.TABLE, f"table {min(unknown)} does not have four seats in the lock of {locked}"
        )
    if hidden := played - locked.reveals.keys():
        raise FailedCheckError(Check.NO_REVEAL, f"board {min(hidden)} of {locked} has a result but no reveal")
    for number, reveal in sorted(locked.reveals.items()):
        _check_server_seed(locked, number, reveal.server_seed)
        if number not in played:
            raise FailedCheckError(
                Check.NO_RESULT, f"board {number} of {locked} is revealed without a result"
            )
        deal = deal_from_seeds(reveal.server_seed, start.hash, number)
        for table in sorted(locked.tables_on(number)):
            where = f"board {number} at table {table} of {locked}"
            result = locked.results.get((number, table))
            if result is None:
                raise FailedCheckError(Check.NO_RESULT, f"{where} is revealed without a result")
            if result.deal != deal:
                raise FailedCheckError(Check.DEAL, f"{where} was not the deal that the seeds give, {deal}")
            _check_play(locked.boards[number].board, result, where)


def _check_play(board: Board, result: Result, where: str) -> None:
    try:
        Auction.of(board.dealer, result.calls)
    except IllegalActionError as error:
        raise FailedCheckError(Check.CALLS, f"{where} has an illegal call: {error}") from None
    try:
        game = Game.of(board, result.deal, result.calls, result.cards)
    except IllegalActionError as error:
        raise FailedCheckError(Check.CARDS, f"{where} has an illegal card: {error}") from None
    if result.claimer and result.tricks is not None:
        if game.play is None or result.claimer is game.play.contract.dummy:
            raise FailedCheckError(
                Check.END, f"{where} ends in a claim that {result.claimer.full_name} could not make"
            )
        try:
            game.after_claim(Claim(result.claimer, result.tricks))
        except IllegalActionError as error:
            raise FailedCheckError(Check.TRICKS, f"{where} has an impossible claim: {error}") from None
    elif game.is_over == (result.abandoned is not None):
        state = "over" if game.is_over else "not over"
        raise FailedCheckError(Check.END, f"{where} ends as '{result.end}' when it is {state}")
    elif result.tricks != game.tricks:
        raise FailedCheckError(
            Check.TRICKS, f"{where} gives declarer {result.tricks} tricks, not the {game.tricks} won"
        )


def _check_closed(locked: LockedSet, *, followed: bool) -> None:
    """Refuse a set that was dealt and not revealed, a redeal, unless its event is still under way."""
    hidden = locked.boards.keys() - locked.reveals.keys()
    event_under_way = locked.lock.terms is not None and (locked.reveals or locked.terms) and not followed
    if hidden and not event_under_way:
        raise FailedCheckError(
            Check.UNCLOSED, f"board {min(hidden)} of {locked} was dealt but has no result or reveal"
        )


def _check_server_reuse(ledger: Ledger) -> None:
    set_ids: set[str] = set()
    commitments: set[str] = set()
    for locked in ledger.values():
        if locked.lock.set_id in set_ids:
            raise FailedCheckError(Check.REUSE, f"{locked} was locked twice")
        set_ids.add(locked.lock.set_id)
        for number, board in locked.boards.items():
            if board.commitment in commitments:
                raise FailedCheckError(
                    Check.REUSE, f"the server seed of board {number} in {locked} was used twice"
                )
            commitments.add(board.commitment)


def _check_neighbours(ledger: Ledger) -> None:
    """Refuse a gap between one board and the same four players' next. Files may leave other gaps."""
    followed = {locked.lock.prev for locked in ledger.values()}

    def sitting(locked: LockedSet, board: int) -> tuple[object, ...]:
        return (locked.public_key, board, *((seat.slot, seat.player) for seat in locked.lock.seats))

    casual = {key: locked for key, locked in ledger.items() if locked.lock.terms is None}
    ends = {sitting(locked, max(locked.boards)) for key, locked in casual.items() if key not in followed}
    for locked in casual.values():
        first = min(locked.boards)
        if locked.lock.prev not in ledger and sitting(locked, first - 1) in ends:
            raise FailedCheckError(
                Check.CHAIN,
                f"the lock of board {first} does not name the lock of board {first - 1}, which the same "
                "players held; unless they come from two tables, a set between them is hidden",
            )
