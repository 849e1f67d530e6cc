"""A table in a duplicate event. It has no host: the event says who sits, who watches, and when play stops."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from overcall_protocol.rules import Seat, Side
from overcall_protocol.wire import commands as cmd
from overcall_protocol.wire.event_views import PairView
from overcall_protocol.wire.views import Person, Player
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.orders import obeyed
from overcall_server.tables.machine.state import EventTable, Table

_OPEN_TO_PLAYERS = (
    cmd.Move,
    cmd.PlayOn,
    cmd.SkipPlay,
    cmd.Alert,
    cmd.Chat,
    cmd.Ready,
    cmd.StepAway,
    cmd.ComeBack,
)


@dataclass(frozen=True, slots=True)
class Orders:
    """How the event wants its table to be. They are not a change, so to give them twice does no harm."""

    seats: Mapping[Seat, Player]
    paused: bool
    time_up: bool
    watchers: Collection[Person]
    revealed: Collection[int]
    attended: bool = False
    held: bool = False
    order: table_facts.Order | None = None
    """What a director wants done once. The table remembers its number."""
    pairs: Mapping[Side, PairView] = field(default_factory=dict)
    """Whose seats they are, for a side that is changing hands."""


def obey(table: Table, orders: Orders) -> Iterator[table_facts.TableFact]:
    """The facts that bring the table into line; none if it is there."""
    sitting, board = table.sitting, table.board
    assert sitting is not None
    if orders.time_up and not sitting.time_up:
        yield table_facts.TimeUp()
    for seat, player in orders.seats.items():
        if seat.side in sitting.changeovers:
            continue
        yield from (replaced := list(_seated(table, seat, player)))
        if orders.time_up and table.live_board and not player.bot and (replaced or seat not in table.away):
            yield table_facts.StoodIn(seat=seat, reason="time")
    if orders.paused != sitting.paused:
        yield table_facts.Paused() if orders.paused else table_facts.Resumed()
    for watcher in orders.watchers:
        if watcher.id not in sitting.watchers:
            yield table_facts.WatchAllowed(player=watcher)
    if board and board.sealed and board.game.board.number in orders.revealed:
        yield table_facts.Revealed()
    yield from _directed(table, sitting, orders)


def _directed(table: Table, sitting: EventTable, orders: Orders) -> Iterator[table_facts.TableFact]:
    if orders.attended != sitting.attended:
        yield table_facts.Attended(present=orders.attended)
    if orders.held != sitting.held:
        yield table_facts.Held(held=orders.held)
    if orders.order and orders.order.number not in sitting.obeyed:
        yield obeyed(table, orders.order, time_up=orders.time_up)
    for side, pair in orders.pairs.items() if orders.order is None else ():
        if side in sitting.changeovers and sitting.changeovers[side].pair != pair:
            yield table_facts.PairBooked(side=side, pair=pair)


def _seated(table: Table, seat: Seat, player: Player) -> Iterator[table_facts.TableFact]:
    holder = table.seats[seat]
    if (holder.id, holder.bot) != (player.id, player.bot):
        if holder.id in table.present:
            # In this order, they are never for a moment a spectator, who may be shown every hand.
            yield table_facts.Left(player=table.present[holder.id])
        yield table_facts.Stood(seat=seat, player=holder)
        yield table_facts.Sat(seat=seat, player=player)


def change_over(table: Table) -> Iterator[table_facts.TableFact]:
    """Seat any late pair. It goes with the next deal, so that they are never shown the board before."""
    for side, changeover in table.sitting.changeovers.items() if table.sitting else ():
        if pair := changeover.pair:
            for seat, player in zip(side.seats, pair.players, strict=True):
                yield from _seated(table, seat, player)
            yield table_facts.SystemSet(side=side, system=pair.system, link=pair.link)


def check_arrival(table: Table, sitting: EventTable, person: Person) -> None:
    """Refuse any spectator but the event's watchers, since a guest may have yet to play these boards."""
    if table.seat_of(person.id) is None and person.id not in sitting.watchers:
        raise RefusedError(
            "no_spectators", "this table is in a duplicate event, and only its players may come"
        )


def check_command(table: Table, sitting: EventTable, person: Person, command: cmd.TableCommand) -> None:
    """Raises RefusedError for what a casual table would allow, and this one does not."""
    watcher_leaves = isinstance(command, cmd.Leave) and table.seat_of(person.id) is None
    if not (isinstance(command, _OPEN_TO_PLAYERS) or watcher_leaves):
        raise RefusedError("not_in_event", "at an event's table, that is for the organiser to arrange")
    if sitting.time_up and isinstance(command, (cmd.Move, cmd.SkipPlay, cmd.ComeBack)):
        raise RefusedError("time_up", "time is up for this round, so bots finish the board")
    if sitting.paused and isinstance(command, (cmd.Move, cmd.PlayOn, cmd.SkipPlay)):
        raise RefusedError("paused", "the organiser has paused the event")
