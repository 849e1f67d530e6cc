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
    deal_from_seeds,
    sha256_hex,
)
from overcall_protocol.rules import SEATS, Board
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.views import Person
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.seeding import is_invited, place_to_commit, place_to_seed
from overcall_server.tables.machine.state import TABLE_NUMBER, Dealing, Table, TableBoard, board_id, slot_of


@dataclass(frozen=True, slots=True)
class Dealer:
    """A table's dealer, handed to its machine from outside: the key, `fresh_hex(bytes)` and the time."""

    signer: Signer
    fresh_hex: Callable[[int], str]
    now: Callable[[], float]

    def deal(self, table: Table) -> Iterator[table_facts.TableFact]:
        """Put a prepared board on the table if one waits, or else announce a set.

        A bidding table proves nothing, so its deals are simply shuffled.
        """
        set_id, number = self.fresh_hex(16), TABLE_NUMBER
        if table.sitting:
            set_id, number = table.sitting.assigned.set_id, table.sitting.assigned.table
        if table.prepared:
            yield table_facts.Dealt(board_id=board_id(set_id, table.prepared[0].number, number))
            return
        if table.options.bidding_only:
            usual = Board.standard(table.next_board)
            deal = deal_from_seeds(self.fresh_hex(32), self.fresh_hex(32), usual.number)
            board = table_facts.PreparedBoard(
                number=usual.number, dealer=usual.dealer, vulnerable=usual.vulnerable, deal=deal
            )
            yield self.put_on_table(board)
            return
        invited = tuple(
            seat
            for seat in SEATS
            if seat not in table.programs
            if (person := table.person_at(seat)) and is_invited(table.voids_in_a_row, person.id)
        )
        yield table_facts.Announced(set_id=set_id, invited=invited)

    def put_on_table(self, board: table_facts.PreparedBoard) -> table_facts.TableFact:
        """Deal this board at a casual table, ahead of any that are prepared."""
        return table_facts.Dealt(
            board_id=board_id(self.fresh_hex(16), board.number, TABLE_NUMBER), board=board
        )

    def lock(self, table: Table, dealing: Dealing) -> Iterator[table_facts.TableFact]:
        server_seed = self.fresh_hex(32)
        board = LockedBoard(Board.standard(table.next_board), sha256_hex(server_seed))
        seats = (
            LockedSeat(slot_of(seat), table.seats[seat].id, dealing.commitments.get(seat)) for seat in SEATS
        )
        lock = Lock(dealing.set_id, table.prev_lock, None, (board,), tuple(seats))
        yield table_facts.Locked(record=self.signer.sign(lock), server_seed=server_seed)

    def start_or_void(self, dealing: Dealing) -> Iterator[table_facts.TableFact]:
        record, blamed = dealing.conclusion()
        signed = self.signer.sign(record)
        yield (
            table_facts.Started(record=signed)
            if isinstance(record, Start)
            else table_facts.Voided(record=signed, blamed=blamed)
        )

    def end(
        self, table: Table, board: TableBoard, abandoned: str | None = None
    ) -> Iterator[table_facts.TableFact]:
        """End the board and, unless it was prepared, publish its result and its server seed."""
        yield table_facts.Ended(at=self.now(), abandoned=abandoned)
        if board.lock and board.server_seed:
            players = (player.id for player in table.finishers.values())
            result = Result.of(board.lock, TABLE_NUMBER, players, board.game, abandoned)
            yield table_facts.Published(record=self.signer.sign(result))
            reveal = Reveal(board.lock, board.game.board.number, board.server_seed)
            yield table_facts.Published(record=self.signer.sign(reveal))


def awaited_commitments(table: Table, dealing: Dealing) -> bool:
    """Whether to go on waiting. Nobody waits for a player who is both stood in for and disconnected."""
    return any(
        dealing.owes_commitment(seat) and (player_id in table.present or seat not in table.away)
        for seat, player_id in dealing.invited.items()
    )


def contribute(
    table: Table, person: Person, command: cmd.Commit | cmd.Seed
) -> Iterator[table_facts.TableFact]:
    if isinstance(command, cmd.Commit):
        if seat := place_to_commit(table.dealing, person.id, command.set, command.hash):
            yield table_facts.Committed(seat=seat, hash=command.hash)
    elif seat := place_to_seed(table.dealing, person.id, command.set, command.seed):
        yield table_facts.Seeded(seat=seat, seed=command.seed)
