"""Which of an event's tables somebody is waiting for, and which can rest because nobody is there."""

from collections.abc import Sequence, Set

from overcall_protocol.rules import SEATS
from overcall_server.duplicate.state import Event
from overcall_server.tables.machine.state import Table


def is_deserted(event: Event, tables: Sequence[Table], followers: Set[str]) -> bool:
    """Whether this is a duplicate for one whose player has gone. One that they have stopped must end."""
    if not event.solo or event.stage != "round" or event.time_up or event.organiser.id in followers:
        return False
    return not any(table.present for table in tables)


def rests(table: Table, deserted: bool) -> bool:
    """Whether to pause a table. One that waits for the player's own move costs nothing as it is."""
    return deserted and all(map(table.is_played_by_bot, SEATS))


def awaited_tables(event: Event, tables: Sequence[Table], followers: Set[str]) -> set[str]:
    """The ids of the tables that have yet to finish a board which somebody who is there has finished.

    When time is up, or the followers have no seats to play in, every table is waited for.
    """
    finished = [
        table.tally.boards
        for table in tables
        if table.attentive or any(player.id in followers for player in table.seats.values())
    ]
    if event.time_up or (followers and not finished):
        return {table.id for table in tables}
    return {table.id for table in tables if table.tally.boards < max(finished, default=0)}
