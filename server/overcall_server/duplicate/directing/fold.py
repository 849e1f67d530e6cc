"""How the facts of directing change an event."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from overcall_protocol.dealing import parse_record
from overcall_protocol.dealing.rulings import BoardRuling, ExtraTime, Reversal, Ruling
from overcall_protocol.wire.directing_views import RulingKind, TalkLine
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing import wording
from overcall_server.duplicate.directing.state import MOST_ALLOWED_SECONDS, Allowance, Call, MadeRuling, Visit
from overcall_server.duplicate.state import Event, Replaced

Changes = dict[str, Any]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_LINES_KEPT = 30


def directing_changes(event: Event, fact: event_facts.EventFact, at: float) -> Changes | None:
    """The changes to the event's own fields, or None if the fact is not one of directing."""
    own = _ruling_changes(event, fact) or _call_changes(event, fact, at) or _late_changes(event, fact)
    if own is None:
        return None
    return {"directing": replace(event.directing, **own), **_other_changes(event, fact)}


def with_table_clocks(event: Event, at: float) -> Event:
    """Stop the clock of each table that now waits for a director, and start those that no longer do."""
    directing = event.directing
    if event.stage != "round" or not (directing.calls or directing.allowances):
        return event
    now, allowances = event.clock.running_time(at), dict(directing.allowances)
    for table in directing.calls.keys() | allowances.keys():
        seconds, since = allowances.get(table, Allowance())
        if directing.is_held(table) and since is None:
            allowances[table] = Allowance(seconds, now)
        elif not directing.is_held(table) and since is not None:
            allowances[table] = Allowance(min(seconds + now - since, MOST_ALLOWED_SECONDS))
    if allowances == directing.allowances:
        return event
    return replace(event, directing=replace(directing, allowances=allowances))


def _with(mapping: Mapping[_Key, _Value], key: _Key, value: _Value | None) -> dict[_Key, _Value]:
    """The mapping with this as its last item, or with None without the key."""
    rest = {each: kept for each, kept in mapping.items() if each != key}
    return rest if value is None else {**rest, key: value}


def _ruling_changes(event: Event, fact: event_facts.EventFact) -> Changes | None:
    directing, director = event.directing, fact.by or event.organiser
    match fact:
        case event_facts.Ruled():
            made = _made(event, fact.what, fact.draft, fact.director, fact.reason)
            return {"rulings": (*directing.rulings, replace(made, order=fact.order))}
        case event_facts.Signed():
            rulings = list(directing.rulings)
            rulings[fact.ruling - 1] = _numbered(event, rulings[fact.ruling - 1])
            return {"rulings": tuple(rulings)}
        case event_facts.Adjusted():
            made = _made(event, "adjust", fact.record.text, director, fact.reason)
            return {"rulings": (*directing.rulings, _numbered(event, made))}
        case event_facts.Substituted():
            made = _made(
                event, "substitute", fact.record.text, director if fact.by_organiser else None, fact.reason
            )
            made = replace(made, words=wording.substitution(event, fact))
            return {"rulings": (*directing.rulings, _numbered(event, made))}
        case event_facts.Ordered():
            visits, ruler = dict(directing.visits), fact.order.player.id
            if ruler in visits and visits[ruler].table == fact.table and fact.table in directing.calls:
                visits[ruler] = visits[ruler]._replace(has_ruled=True)
            return {"orders": _with(directing.orders, fact.table, fact), "visits": visits}
        case event_facts.OrderSettled():
            lapsed = () if fact.done else (directing.orders[fact.table].order.number,)
            return {
                "orders": _with(directing.orders, fact.table, None),
                "lapsed": directing.lapsed.union(lapsed),
            }
        case event_facts.TablesTimeUp():
            return {"timed_out": directing.timed_out.union(fact.tables)}
    return None


def _made(event: Event, what: RulingKind, text: str, director: Person | None, reason: str) -> MadeRuling:
    draft, earlier = parse_record(text), event.directing.rulings
    assert isinstance(draft, Ruling)
    draft = replace(draft, number=len(earlier) + 1)
    made = MadeRuling(what, draft, director, wording.ruling(event, what, draft, director), reason)
    if isinstance(draft, Reversal):
        return replace(made, board=earlier[draft.ruling - 1].board, table=earlier[draft.ruling - 1].table)
    if isinstance(draft, BoardRuling):
        return replace(made, board=draft.board, table=draft.table)
    return replace(made, table=draft.table) if isinstance(draft, ExtraTime) else made


def _numbered(event: Event, made: MadeRuling) -> MadeRuling:
    return replace(made, number=len(event.public.progress.rulings) + 1)


def _call_changes(event: Event, fact: event_facts.EventFact, at: float) -> Changes | None:
    directing = event.directing
    match fact:
        case event_facts.Attendance():
            return {"attended": fact.present}
        case event_facts.Calling() | event_facts.Disputing():
            call = directing.calls.get(fact.table, Call(at))
            call = (
                call._replace(caller=fact.caller)
                if isinstance(fact, event_facts.Calling)
                else call._replace(claim=fact.board)
            )
            return {"calls": _with(directing.calls, fact.table, call if call.caller or call.claim else None)}
        case event_facts.Visiting(director=director, table=table):
            return {
                "visits": _with(directing.visits, director.id, Visit(director, table, at) if table else None),
                "visited": directing.visited.union([(director.id, table)] if table else ()),
                "private_talks": frozenset(
                    each for each in directing.private_talks if director.id not in each
                ),
            }
        case event_facts.Talked():
            return _talked(event, fact, at)
        case event_facts.Asked():
            question = fact.question.model_copy(update={"text": fact.text, "answer": fact.explanation})
            asked = (*directing.questions.get(fact.table, ()), question)
            return {"questions": _with(directing.questions, fact.table, asked)}
        case event_facts.Replied():
            asked = tuple(
                each.model_copy(update={"answer": fact.text, "by_bot": False})
                if each.id == fact.question
                else each
                for each in directing.questions[fact.table]
            )
            return {"questions": _with(directing.questions, fact.table, asked)}
    return None


def _talked(event: Event, fact: event_facts.Talked, at: float) -> Changes:
    directing, heard = event.directing, dict(event.directing.heard)
    line = TalkLine(at=at, speaker=fact.player, from_director=fact.from_director, to=fact.to, text=fact.text)
    between = frozenset((fact.player.id, fact.to.id)) if fact.to else None
    for player in event.seated_at(fact.table).values():
        if not player.bot and (between is None or player.id in between):
            heard[player.id] = (*heard.get(player.id, ()), line)[-_LINES_KEPT:]
    lines = (*directing.talk.get(fact.table, ()), line)[-_LINES_KEPT:]
    private_talks = directing.private_talks.union([between] if between else ())
    return {"talk": _with(directing.talk, fact.table, lines), "heard": heard, "private_talks": private_talks}


def _late_changes(event: Event, fact: event_facts.EventFact) -> Changes | None:
    booked, waiting = event.directing.booked, event.directing.waiting
    match fact:
        case event_facts.LateBooked(booking=booking):
            return {"booked": _with(booked, booking.pair.number, booking)}
        case event_facts.LateAdmitted(pair=pair):
            waits = booked[pair] if fact.waits else None
            return {"booked": _with(booked, pair, None), "waiting": _with(waiting, pair, waits)}
        case event_facts.LateSettled(pair=pair):
            return {"booked": _with(booked, pair, None), "waiting": _with(waiting, pair, None)}
    return None


def _other_changes(event: Event, fact: event_facts.EventFact) -> Changes:
    match fact:
        case event_facts.Signed() | event_facts.Adjusted():
            return {"published": event.public.with_record(fact.record)}
        case event_facts.Substituted():
            return _substituted(event, fact)
        case event_facts.OrderSettled(reopened=int(board)):
            results = _with(event.sealed.get(board, {}), fact.table, None)
            return {"sealed": _with(event.sealed, board, results or None)}
        case event_facts.LateAdmitted():
            return _admitted(event, event.directing.booked[fact.pair])
    return {}


def _substituted(event: Event, fact: event_facts.Substituted) -> Changes:
    slot = event.slot_in_round(fact.pair, fact.place) if event.stage == "round" else None
    leaver = Replaced(fact.pair, fact.place, event.pairs[fact.pair - 1].players[fact.place])
    entrants = dict(event.entrants)
    for player, replaced in ((leaver.player, True), (fact.player, False)):
        if player.id in entrants:
            entrants[player.id] = entrants[player.id].model_copy(update={"replaced": replaced})
    taken = (fact.pair, fact.place)
    return {
        "published": event.public.with_record(fact.record),
        "exposed": {**event.exposed, fact.player.id: slot} if slot else event.exposed,
        "kept": {key: place for key, place in event.kept.items() if key != fact.player.id and place != taken},
        "pairs": event.pairs_with(fact.pair, fact.place, fact.player),
        "entrants": entrants,
        "replaced": (*event.replaced, leaver),
    }


def _admitted(event: Event, booking: event_facts.LateBooking) -> Changes:
    pair, exposed, entrants = booking.pair, dict(event.exposed), dict(event.entrants)
    for place, player in enumerate(pair.players):
        if event.stage == "round" and (slot := event.slot_in_round(pair.number, place)):
            exposed[player.id] = slot
        if player.id in entrants:
            entrants[player.id] = entrants[player.id].model_copy(update={"admitted": True, "replaced": False})
    ids = {player.id for player in pair.players}
    return {
        "pairs": (*event.pairs[: pair.number - 1], pair, *event.pairs[pair.number :]),
        "kept": {
            key: place for key, place in event.kept.items() if key not in ids and place[0] != pair.number
        },
        "exposed": exposed,
        "entrants": entrants,
    }
