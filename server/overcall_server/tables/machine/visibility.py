"""Who may see which hand, and who may therefore no longer sit where."""

from overcall_protocol.rules import SEATS, Seat
from overcall_server.tables.machine.state import PROGRAM_IDS, Table, TableBoard, Visibility, changed
from overcall_server.tables.machine.table_facts import Claimed

_ALL = frozenset(SEATS)
_NONE: frozenset[Seat] = frozenset()


def visible_hands(board: TableBoard, player_id: str) -> frozenset[Seat]:
    """The hands that this player has been shown."""
    visibility = board.visibility
    if board.is_public or player_id in visibility.kibitzers:
        return _ALL
    return visibility.public | visibility.private.get(player_id, _NONE)


def may_sit(table: Table, player_id: str, seat: Seat) -> bool:
    """Whether the player may sit here: only at the hand they held, if any, and not after seeing all four."""
    if table.dealing and table.dealing.lock:
        return table.dealing.invitation_of(player_id) in (None, seat)
    board = table.live_board
    if board is None:
        return True
    return (
        player_id not in board.visibility.kibitzers
        and board.visibility.seat_held.get(player_id, seat) is seat
    )


def hands_shown_at(table: Table, board: TableBoard, seat: Seat) -> frozenset[Seat]:
    """What whoever plays this seat is shown now, apart from what everybody is."""
    shown = {seat}
    contract = board.game.contract
    if contract and seat is table.actor_for(contract.declarer):
        shown.add(contract.declarer)
    if contract and contract.declarer in shown and board.request and isinstance(board.request.asked, Claimed):
        shown.add(board.request.asked.seat)
    return frozenset(shown)


def with_visibility(table: Table) -> Table:
    """Note everything that the table shows to anybody at this moment."""
    board = table.live_board
    if board is None:
        return table
    before = board.visibility
    private, seat_held = dict(before.private), dict(before.seat_held)
    for seat, player in table.seats.items():
        if player.bot is None:
            private[player.id] = private.get(player.id, _NONE) | hands_shown_at(table, board, seat)
            seat_held[player.id] = seat
    kibitzers = before.kibitzers
    if table.options.spectators_see_all:
        kibitzers |= table.present.keys() - {player.id for player in table.seats.values()} - PROGRAM_IDS
    after = Visibility(before.public | _faced(board), private, seat_held, kibitzers)
    return table if after == before else changed(table, board=changed(board, visibility=after))


def _faced(board: TableBoard) -> frozenset[Seat]:
    play = board.game.play
    if play is None or not play.cards:
        return _NONE
    contract, asked = play.contract, board.request.asked if board.request else None
    if isinstance(asked, Claimed) and asked.seat is contract.declarer:
        return frozenset((contract.dummy, contract.declarer))
    return frozenset((contract.dummy,))
