"""What a viewer is told of each event. A field that is not named here never leaves the server."""

from typing import Any

from overcall_protocol.wire.engine import Objection
from overcall_protocol.wire.views import Person
from overcall_server.tables import events as ev
from overcall_server.tables.state import Table
from overcall_server.tables.view import hears_words

_FOR_SOME = frozenset(event.kind for event in (ev.Chatted, ev.Alerted, ev.Committed, ev.Seeded))
"""The kinds of event that not everybody always `hears`."""
_OBJECTIONS: dict[Objection, str] = {
    "not_sure": "the tricks claimed are not certain",
    "cannot_lose": "it gives away a trick that cannot be lost",
    "partner_objects": "its own cards are sure of a trick that partner gave up",
}


def notice(seq: int, event: ev.Event) -> dict[str, Any]:
    """The `Notice` of an event, which is the same for everybody who `hears` it."""
    return {"seq": seq, "type": event.kind, **_told(event)}


def _person(person: Person) -> dict[str, str]:
    return {"id": person.id, "name": person.name}


def _reason(word: str, holds: object) -> dict[str, str]:
    return {"reason": word} if holds else {}


def hears(table: Table, event: ev.Event, viewer: str) -> bool:
    """Whether this person may be told of it now, however long ago it happened."""
    if event.kind not in _FOR_SOME:
        return True
    match event:
        case ev.Chatted(aside=True) if board := table.live_board:
            # Somebody who has stood up can still go back to their hand.
            plays = viewer in board.sights.seat_held and viewer not in board.sights.kibitzers
            return not plays or viewer == event.player.id
        case ev.Alerted():
            return table.live_board is None or hears_words(table.seat_of(viewer), event.seat)
        case ev.Committed() | ev.Seeded():
            return table.seat_of(viewer) is event.seat
    return True


def _told(event: ev.Event) -> dict[str, Any]:
    match event:
        case ev.Played():
            return {"seat": event.seat, "card": str(event.card)}
        case ev.Called():
            return {"seat": event.seat, "call": str(event.call)}
        case ev.Recorded():
            return {"type": "record", "record": event.record.model_dump()}
        case ev.Chatted():
            return {"player": _person(event.player), "text": event.text, **_reason("aside", event.aside)}
        case ev.Sat() | ev.Stood() | ev.Booked() | ev.Unbooked():
            return {"seat": event.seat, "player": _person(event.player)}
        case ev.Opened() | ev.Connected() | ev.Disconnected() | ev.Left() | ev.Removed():
            return {"player": _person(event.player)}
        case ev.HostPassed() | ev.Readied() | ev.WatchAllowed():
            return {"player": _person(event.player)}
        case ev.Claimed() | ev.ClaimAgreed():
            return {"seat": event.seat, "tricks": event.tricks}
        case ev.Answered():
            why = {"text": _OBJECTIONS[event.objection]} if event.objection else {}
            return {"seat": event.seat, "reason": "accepted" if event.accept else "refused", **why}
        case ev.Alerted():
            return {"seat": event.seat, "position": event.position}
        case ev.ProgramLeft():
            text = {"text": event.text} if event.text else {}
            return {"seat": event.seat, "player": _person(event.player), "reason": event.reason, **text}
        case ev.StoodIn() | ev.BotFailed() | ev.EngineFailed():
            return {"seat": event.seat, "reason": event.reason}
        case ev.UndoAsked() | ev.Undone() | ev.Withdrawn() | ev.TookOver() | ev.CameBack():
            return {"seat": event.seat}
        case ev.LevelSet() | ev.Committed() | ev.Seeded() | ev.ProgramInvited() | ev.ProgramRemoved():
            return {"seat": event.seat}
        case ev.Ended():
            return _reason("abandoned", event.abandoned)
    return {}
