"""What a viewer is told of each fact. A field that is not named here never leaves the server."""

from typing import Any

from overcall_protocol.wire.engine import Objection
from overcall_protocol.wire.views import Person
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.state import Table
from overcall_server.tables.views.view import hears_words

FOR_SOME = frozenset(
    fact.kind
    for fact in (table_facts.Chatted, table_facts.Alerted, table_facts.Committed, table_facts.Seeded)
)
"""The kinds of fact that not everybody always `hears`."""
_OBJECTIONS: dict[Objection, str] = {
    "not_sure": "the tricks claimed are not certain",
    "cannot_lose": "it gives away a trick that cannot be lost",
    "partner_objects": "its own cards are sure of a trick that partner gave up",
}


def notice(seq: int, fact: table_facts.TableFact) -> dict[str, Any]:
    """The `Notice` of a fact, which is the same for everybody who `hears` it."""
    return {"seq": seq, "type": fact.kind, **_told(fact)}


def _person(person: Person) -> dict[str, str]:
    return {"id": person.id, "name": person.name}


def _reason(word: str, holds: object) -> dict[str, str]:
    return {"reason": word} if holds else {}


def hears(table: Table, fact: table_facts.TableFact, viewer: str) -> bool:
    """Whether this person may be told of it now, however long ago it happened."""
    if fact.kind not in FOR_SOME:
        return True
    match fact:
        case table_facts.Chatted(aside=True) if board := table.live_board:
            # Somebody who has stood up can still go back to their hand.
            plays = viewer in board.visibility.seat_held and viewer not in board.visibility.kibitzers
            return not plays or viewer == fact.player.id
        case table_facts.Alerted():
            return table.live_board is None or hears_words(table.seat_of(viewer), fact.seat)
        case table_facts.Committed() | table_facts.Seeded():
            return table.seat_of(viewer) is fact.seat
    return True


def _told(fact: table_facts.TableFact) -> dict[str, Any]:
    match fact:
        case table_facts.Played():
            return {"seat": fact.seat, "card": str(fact.card)}
        case table_facts.Called():
            return {"seat": fact.seat, "call": str(fact.call)}
        case table_facts.Recorded():
            return {"type": "record", "record": fact.record.model_dump()}
        case table_facts.Chatted():
            return {"player": _person(fact.player), "text": fact.text, **_reason("aside", fact.aside)}
        case table_facts.Sat() | table_facts.Stood() | table_facts.Booked() | table_facts.Unbooked():
            return {"seat": fact.seat, "player": _person(fact.player)}
        case (
            table_facts.Opened()
            | table_facts.Connected()
            | table_facts.Disconnected()
            | table_facts.Left()
            | table_facts.Removed()
        ):
            return {"player": _person(fact.player)}
        case table_facts.HostPassed() | table_facts.Readied() | table_facts.WatchAllowed():
            return {"player": _person(fact.player)}
        case table_facts.Claimed():
            return {"seat": fact.seat, "tricks": fact.tricks, **_reason("concession", fact.concedes)}
        case table_facts.Obeyed():
            return _ruling(fact)
        case table_facts.PlayedOn():
            return {"reason": fact.reason}
        case table_facts.ClaimAgreed() | table_facts.Disputed():
            return {"seat": fact.seat, "tricks": fact.tricks}
        case table_facts.Answered():
            why = {"text": _OBJECTIONS[fact.objection]} if fact.objection else {}
            return {"seat": fact.seat, "reason": "accepted" if fact.accept else "refused", **why}
        case table_facts.Alerted():
            return {"seat": fact.seat, "position": fact.position}
        case table_facts.ProgramLeft():
            text = {"text": fact.text} if fact.text else {}
            return {"seat": fact.seat, "player": _person(fact.player), "reason": fact.reason, **text}
        case table_facts.StoodIn() | table_facts.BotFailed() | table_facts.EngineFailed():
            return {"seat": fact.seat, "reason": fact.reason}
        case (
            table_facts.UndoAsked()
            | table_facts.Undone()
            | table_facts.Withdrawn()
            | table_facts.TookOver()
            | table_facts.CameBack()
            | table_facts.AgreedToPlayOn()
        ):
            return {"seat": fact.seat}
        case (
            table_facts.LevelSet()
            | table_facts.Committed()
            | table_facts.Seeded()
            | table_facts.ProgramInvited()
            | table_facts.ProgramRemoved()
        ):
            return {"seat": fact.seat}
        case table_facts.SystemSet():
            return {"side": fact.side}
        case table_facts.Ended():
            return _reason("abandoned", fact.abandoned)
    return {}


def _ruling(fact: table_facts.Obeyed) -> dict[str, Any]:
    """A witness takes a board that has become shorter for honest only if its notice is `undone`."""
    order = fact.order
    if not fact.done or order.action == "make_room":
        return {}
    told = {"player": _person(order.player), "text": order.text, "board": fact.board}
    if order.action == "set_board":
        return told | {"type": "board_set"}
    if order.action == "cancel":
        return told | {"type": "board_cancelled"}
    if order.action != "rule_claim":
        return told | {"type": "undone", "reason": "director" if order.action == "take_back" else "reversed"}
    if order.tricks is None:
        return told | {"type": "played_on", "reason": "director"}
    return told | {"type": "claim_ruled", "tricks": order.tricks}
