"""The server's side of fair dealing (docs/fair-dealing.md): announce, lock, start or void, and reveal."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from overcall_protocol.dealing import (
    Lock,
    LockedBoard,
    LockedSeat,
    Result,
    Reveal,
    Signer,
    Start,
    Void,
    seed_commitment,
    sha256_hex,
)
from overcall_protocol.rules import SEATS, Board, Seat
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.views import Person, Player
from overcall_server.refusals import RefusedError
from overcall_server.tables import events as ev
from overcall_server.tables.state import TABLE_NUMBER, Dealing, Table, TableBoard, bot_for, slot_of

_VOIDS_FORGIVEN = 1


@dataclass(frozen=True, slots=True)
class Dealer:
    """What the table machine is handed from outside: the key, `fresh_hex(bytes)` and the time."""

    signer: Signer
    fresh_hex: Callable[[int], str]
    now: Callable[[], float]

    def deal(self, table: Table) -> Iterator[ev.Event]:
        """Put a prepared board on the table if one waits, or else announce a set."""
        set_id = self.fresh_hex(16)
        if table.prepared:
            yield ev.Dealt(board_id=f"{set_id}-{table.prepared[0].number}-{TABLE_NUMBER}")
            return
        invited = tuple(
            seat
            for seat in SEATS
            if (person := table.person_at(seat)) and table.voids_in_a_row.get(person.id, 0) <= _VOIDS_FORGIVEN
        )
        yield ev.Announced(set_id=set_id, invited=invited)

    def lock(self, table: Table, dealing: Dealing) -> Iterator[ev.Event]:
        server_seed = self.fresh_hex(32)
        board = LockedBoard(Board.standard(table.next_board), sha256_hex(server_seed))
        seats = (
            LockedSeat(slot_of(seat), table.seats[seat].id, dealing.commitments.get(seat)) for seat in SEATS
        )
        lock = Lock(dealing.set_id, table.prev_lock, None, (board,), tuple(seats))
        yield ev.Locked(record=self.signer.sign(lock), server_seed=server_seed)

    def start_or_void(self, dealing: Dealing, lock: Lock) -> Iterator[ev.Event]:
        """Deal from all of the locked seeds, or from none."""
        seeds = tuple((slot_of(seat), dealing.seeds[seat]) for seat in SEATS if seat in dealing.seeds)
        missing = [seat for seat in SEATS if dealing.owes_seed(seat)]
        wrong = [
            slot.seat
            for slot, seed in seeds
            if seed_commitment(dealing.set_id, slot, seed) != dealing.commitments[slot.seat]
        ]
        if not missing and not wrong:
            yield ev.Started(record=self.signer.sign(Start(lock.hash, seeds)))
            return
        reason = "mismatch" if wrong else "restart" if dealing.interrupted else "missing"
        void = Void(lock.hash, reason, ((lock.boards[0].board.number, dealing.server_seed),), seeds)
        blamed = wrong if dealing.interrupted else wrong + missing
        yield ev.Voided(record=self.signer.sign(void), blamed=tuple(dealing.invited[seat] for seat in blamed))

    def end(self, table: Table, board: TableBoard, abandoned: str | None = None) -> Iterator[ev.Event]:
        """End the board and, unless it was prepared, publish its result and its server seed."""
        yield ev.Ended(at=self.now(), abandoned=abandoned)
        if board.lock and board.server_seed:
            players = (player.id for player in finishers(table).values())
            result = Result.of(board.lock, TABLE_NUMBER, players, board.game, abandoned)
            yield ev.Published(record=self.signer.sign(result))
            reveal = Reveal(board.lock, board.game.board.number, board.server_seed)
            yield ev.Published(record=self.signer.sign(reveal))


def finishers(table: Table) -> dict[Seat, Player]:
    """Who holds each seat, from North. An empty one has been played by a bot."""
    return {seat: table.seats.get(seat) or bot_for(seat) for seat in SEATS}


def awaited_commitments(table: Table, dealing: Dealing) -> bool:
    """Whether to go on waiting. Nobody waits for a player who is both stood in for and disconnected."""
    return any(
        dealing.owes_commitment(seat) and (player_id in table.present or seat not in table.away)
        for seat, player_id in dealing.invited.items()
    )


def contribute(table: Table, person: Person, command: cmd.Commit | cmd.Seed) -> Iterator[ev.Event]:
    dealing = table.dealing
    if dealing is None or dealing.set_id != command.set:
        raise RefusedError("stale", "that set is not being dealt now")
    seat = dealing.invitation_of(person.id)
    if seat is None:
        raise RefusedError("not_invited", "you are not invited to give a seed for this set")
    if isinstance(command, cmd.Commit):
        if dealing.owes_commitment(seat):
            yield ev.Committed(seat=seat, hash=command.hash)
        elif seat not in dealing.commitments:
            raise RefusedError("stale", "the set was locked before your commitment came")
        elif dealing.commitments[seat] != command.hash:
            raise RefusedError("already_answered", "you have already committed to another seed")
    elif dealing.owes_seed(seat):
        yield ev.Seeded(seat=seat, seed=command.seed)
    elif dealing.lock is None:
        raise RefusedError("not_now", "keep your seed secret until the lock has come")
    elif seat not in dealing.seeds:
        raise RefusedError("not_invited", "the lock has no commitment of yours")
    elif dealing.seeds[seat] != command.seed:
        raise RefusedError("already_answered", "you have already sent another seed")
