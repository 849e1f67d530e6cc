"""The records of an event (docs/fair-dealing.md): one lock for all its boards, their results and reveals."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from overcall_protocol.dealing import (
    Lock,
    LockedBoard,
    LockedSeat,
    Result,
    Reveal,
    SignedRecord,
    Slot,
    Start,
    sha256_hex,
)
from overcall_protocol.rules import Board, Game, Seat
from overcall_protocol.wire.views import Player
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing import collecting
from overcall_server.duplicate.directing.signing import ruled_on
from overcall_server.duplicate.state import Event, Pack
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.duties import Timeouts
from overcall_server.tables.machine.seeding import Seeding, is_invited
from overcall_server.tables.machine.state import EndedBoard, Table
from overcall_server.tables.views.view import finished_board

# The seeds are asked for once, from a room full of phones, so they are worth a longer wait than a table's.
_PATIENCE = 3


@dataclass(frozen=True, slots=True)
class EventDealer:
    """An event's dealer, handed to its machine from outside: a table's dealer, and the waits for seeds."""

    house: Dealer
    patience: Timeouts

    def announce(self, event: Event) -> event_facts.EventFact:
        invited = {
            slot: player.id
            for slot, player in _first_seats(event).items()
            if player.bot is None and is_invited(event.voids_in_a_row, player.id)
        }
        seconds = _PATIENCE * self.patience.commitment
        return event_facts.Announced(set_id=self.house.fresh_hex(16), invited=invited, seconds=seconds)

    def lock(self, event: Event, seeding: Seeding[Slot]) -> event_facts.EventFact:
        terms = event.public.terms
        seeds = {number: self.house.fresh_hex(32) for number in terms.round_of}
        boards = (LockedBoard(Board.standard(number), sha256_hex(seed)) for number, seed in seeds.items())
        seats = (
            LockedSeat(slot, player.id, seeding.commitments.get(slot))
            for slot, player in _first_seats(event).items()
        )
        locked = sha256_hex(terms.text), tuple(boards), tuple(seats)
        lock = Lock(seeding.set_id, event.prev_lock, *locked, version=terms.version)
        record, seconds = self.house.signer.sign(lock), _PATIENCE * self.patience.seed
        return event_facts.Locked(record=record, server_seeds=tuple(seeds.values()), seconds=seconds)

    def start_or_void(self, seeding: Seeding[Slot]) -> event_facts.EventFact:
        record, blamed = seeding.conclusion()
        signed = self.house.signer.sign(record)
        if isinstance(record, Start):
            return event_facts.Started(record=signed)
        return event_facts.Voided(record=signed, blamed=blamed)

    def collect(self, event: Event, table: Table) -> Iterator[event_facts.EventFact]:
        """The results that this table has and the event lacks, and all other news of it."""
        sitting = table.sitting
        assert sitting is not None
        number = sitting.assigned.table
        yield from (news := list(collecting.news_of(event, table)))
        # A ruling on a claim goes with its result, so that no loss of the table can part the two.
        reopened = {fact.reopened for fact in news if isinstance(fact, event_facts.OrderSettled)}
        for ended in sitting.results:
            if ended.board.game.board.number in reopened or not event.has_result(
                ended.board.game.board.number, number
            ):
                yield self._finished(event, table, number, ended)
        if table.stall and number not in event.stalled_tables:
            yield event_facts.TableStalled(table=number, reason=table.stall.reason)
        if sitting.time_up and table.live_board is None:
            for board in table.prepared:
                if not event.has_result(board.number, number):
                    yield self.unplayed(event, board.number, number, table.finishers, "time")

    def write_off(self, event: Event, table_id: str) -> Iterator[event_facts.EventFact]:
        """An average for each board that the event lacks from a table which cannot be read."""
        if event.stage != "round" or table_id not in event.tables:
            return
        number = event.tables.index(table_id) + 1
        yield from collecting.loss_of(event, number)
        lacking = [board for board in event.boards_at(number) if not event.has_result(board, number)]
        if lacking:
            yield event_facts.TableLost(table=number)
        for board in lacking:
            yield self.unplayed(event, board, number, event.seats_at(event.round, number), "damaged")

    def _finished(self, event: Event, table: Table, number: int, ended: EndedBoard) -> event_facts.EventFact:
        board, players = ended.board, dict(ended.players)
        played = event_facts.Played(
            board=finished_board(board, players, table.options.scoring),
            table_id=table.id,
            seq=ended.seq,
            people=tuple(board.visibility.seat_held),
        )
        record = self._result(event, number, players, board.game, board.abandoned)
        return event_facts.Finished(
            board=board.game.board.number, table=number, players=players, played=played, record=record
        )

    def unplayed(
        self, event: Event, board: int, table: int, players: dict[Seat, Player], why: str
    ) -> event_facts.EventFact:
        """The result of a board that a table will never begin, or never report."""
        dealt = _pack(event).boards[board]
        game = Game.of(Board(board, dealt.dealer, dealt.vulnerable), dealt.deal)
        record = self._result(event, table, players, game, why)
        return event_facts.Finished(board=board, table=table, players=players, played=None, record=record)

    def _result(
        self, event: Event, table: int, players: Mapping[Seat, Player], game: Game, abandoned: str | None
    ) -> SignedRecord | None:
        lock, ids = _pack(event).lock, (player.id for player in players.values())
        version, sign = event.public.terms.version, self.house.signer.sign
        return sign(Result.of(lock, table, ids, game, abandoned, version=version)) if lock else None

    def draw(self, event: Event) -> event_facts.EventFact:
        """The next round of a Swiss. Uploaded deals have no start, so their set's id breaks the ties."""
        lock, public = ruled_on(event), event.public
        drawn = public.progress.next_draw(lock, _pack(event).start or lock, public.scores)
        return event_facts.Drawn(record=self.house.signer.sign(drawn))

    def reveal(self, event: Event, board: int) -> event_facts.EventFact:
        pack, version = _pack(event), event.public.terms.version
        reveal = Reveal(pack.lock, board, pack.server_seeds[board], version=version) if pack.lock else None
        return event_facts.Revealed(board=board, record=self.house.signer.sign(reveal) if reveal else None)


def _pack(event: Event) -> Pack:
    assert event.pack is not None
    return event.pack


def _first_seats(event: Event) -> dict[Slot, Player]:
    seats = {
        Slot(table, seat): player
        for pair, (table, side) in event.public.terms.first_places.items()
        for seat, player in zip(side.seats, event.pairs[pair - 1].players, strict=True)
    }
    return dict(sorted(seats.items(), key=lambda seated: seated[0]))
