"""What a director may know of a board that is still secret, and so may rule on.

One who plays in the round knows a board at another table only once their own table has finished it.
"""

from collections.abc import Iterator

from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import other_device
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def is_trusted(event: Event, director: Actor) -> bool:
    """Whether it is certainly the director who is at this device, and not one of the players."""
    return not (event.may_be_a_player(director) or other_device(event, director))


def own_table(event: Event, director_id: str) -> int | None:
    """The table at which they have had a seat in this round, even if they have given it up."""
    slot = event.exposed.get(director_id)
    return slot.table if slot else None


def may_know(event: Event, director: Actor, board: int, table: int) -> bool:
    if board in event.public.results:
        return True
    if not is_trusted(event, director):
        return False
    own = own_table(event, director.id)
    return own is None or own == table or has_finished(event, own, board)


def has_finished(event: Event, table: int, board: int) -> bool:
    """Whether a table has a result on the board, which no order is about to take back."""
    ordered = event.directing.orders.get(table)
    return event.has_result(board, table) and not (ordered and ordered.order.board == board)


def knows_round(event: Event, director: Actor, table: int) -> bool:
    return event.stage != "round" or all(
        may_know(event, director, each, table) for each in event.round.boards
    )


def look_at(event: Event, director: Actor, board: int, table: int) -> Iterator[event_facts.EventFact]:
    """Refuse a director who may not know the board. One who has no seat can take none in this round now."""
    if not may_know(event, director, board, table):
        if not is_trusted(event, director):
            raise RefusedError("other_device", "use your own device, since a player could be at this one")
        raise RefusedError(
            "playing", f"until you have finished board {board}, you can only talk to another table about it"
        )
    if board not in event.public.results:
        yield from watching(event, director)


def watching(event: Event, director: Actor) -> Iterator[event_facts.EventFact]:
    if event.stage == "round" and director.id not in event.exposed and is_trusted(event, director):
        yield event_facts.Watched()


def why_result_must_stand(event: Event, board: int, table: int) -> str | None:
    """Why a board cannot be played on: a director has finished it there, and may have seen it elsewhere."""
    if not event.has_result(board, table):
        return None
    directing = event.directing
    looked = any(own_table(event, director) == table != other for director, other in directing.visited)
    was_told = any(each.board == board and each.table != table for each in directing.rulings)
    if looked or (was_told and any(own_table(event, each.id) == table for each in event.all_directors)):
        return f"a director who plays there may have seen board {board} elsewhere since; give a score instead"
    return None
