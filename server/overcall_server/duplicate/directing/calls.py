"""Decisions about calling the director, going to a table, and talking there."""

from collections.abc import Iterator

from overcall_protocol.wire import directing_commands as cmd
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.actor import Actor
from overcall_server.duplicate.devices import require_device
from overcall_server.duplicate.directing import knowledge
from overcall_server.duplicate.state import Event
from overcall_server.refusals import RefusedError


def require_table(event: Event, table: int) -> None:
    if table > len(event.tables):
        raise RefusedError("unknown_table", f"the event's tables are numbered 1 to {len(event.tables)}")


def table_of(event: Event, player: Actor) -> int:
    slot = event.slot_of(player.id)
    assert slot is not None
    return slot.table


def call_director(event: Event, player: Actor) -> Iterator[event_facts.EventFact]:
    yield event_facts.Calling(table=table_of(event, player), caller=player.person)


def cancel_call(event: Event, player: Actor) -> Iterator[event_facts.EventFact]:
    yield event_facts.Calling(table=table_of(event, player), caller=None)


def go_to_table(event: Event, director: Actor, command: cmd.GoToTable) -> Iterator[event_facts.EventFact]:
    """A call at the table that they come from stays open, so that none is lost by a slip."""
    require_table(event, command.table)
    yield from knowledge.watching(event, director)
    if director.id not in (each.id for each in event.directing.directors_at(command.table)):
        yield event_facts.Visiting(director=director.person, table=command.table)


def leave_table(event: Event, director: Actor, command: cmd.LeaveTable) -> Iterator[event_facts.EventFact]:
    table = event.directing.visits[director.id].table
    yield event_facts.Visiting(director=director.person, table=None)
    if (call := event.directing.calls.get(table)) and call.caller and not command.keep_call:
        yield event_facts.Calling(table=table, caller=None)


def confidants(event: Event, director: Actor, table: int) -> list[Person]:
    """With whom a director may talk privately. At their own table that would be a secret channel in play."""
    if knowledge.own_table(event, director.id) == table or not knowledge.is_trusted(event, director):
        return []
    people = (each for each in event.seated_at(table).values() if not each.bot and each.id != director.id)
    return [Person(id=each.id, name=each.name) for each in people]


def confidant_of(event: Event, player_id: str, table: int) -> Person | None:
    """The director who hears a player's private words: one who has spoken so to them, or the last to come."""
    present = [
        each
        for each in event.directing.directors_at(table)
        if each.id != player_id and knowledge.own_table(event, each.id) != table
    ]
    talking = [each for each in present if {each.id, player_id} in event.directing.private_talks]
    return (talking or present)[-1] if present else None


def talk(event: Event, director: Actor, command: cmd.Talk) -> Iterator[event_facts.EventFact]:
    table = event.directing.visits[director.id].table
    to = next((each for each in confidants(event, director, table) if each.id == command.player), None)
    if command.player and to is None:
        raise RefusedError(
            "unknown_player", "you can talk privately only to a person at another table than your own"
        )
    yield event_facts.Talked(
        table=table, player=director.person, from_director=True, to=to, text=command.text
    )


def tell_director(event: Event, player: Actor, command: cmd.TellDirector) -> Iterator[event_facts.EventFact]:
    require_device(event, player)
    table = table_of(event, player)
    to = confidant_of(event, player.id, table) if command.private else None
    if command.private and to is None:
        raise RefusedError("not_now", "no director is at your table who could hear that privately")
    yield event_facts.Talked(table=table, player=player.person, from_director=False, to=to, text=command.text)
