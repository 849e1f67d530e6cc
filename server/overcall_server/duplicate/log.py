"""An event's public log: what its directors and its clock have done, in words."""

from overcall_protocol.wire.event_views import LogLine
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing import wording
from overcall_server.duplicate.directing.state import MadeRuling
from overcall_server.duplicate.state import Event

_MOST_NAMES = 6


def log_line(event: Event, fact: event_facts.EventFact, after: Event, at: float) -> LogLine | None:
    """The line for a fact that has led from `event` to `after`, if it deserves one."""
    match fact:
        case event_facts.Signed() | event_facts.Substituted() | event_facts.Adjusted():
            made = after.directing.rulings[fact.ruling - 1 if isinstance(fact, event_facts.Signed) else -1]
            return LogLine(at=at, type=made.what, text=_ruling(event, made, after), record=fact.record)
        case event_facts.Drawn():
            text = f"Round {len(after.public.progress.draws)} was drawn."
            return LogLine(at=at, type="draw", text=text, record=fact.record)
    told = (event.is_lesson and _told_in_lesson(event, fact)) or _told(event, fact)
    return LogLine(at=at, type=told[0], text=told[1]) if told else None


def _ruling(event: Event, made: MadeRuling, after: Event) -> str:
    before, progress = event.public.progress, after.public.progress
    text = wording.sentence(made, own_side=progress.rulings[-1].own_side)
    if rounds := [used for ruling, used in progress.overturned.items() if ruling not in before.overturned]:
        return f"{text} (The draw of round {min(rounds)} had counted the earlier ruling, and stands.)"
    return text


def _told(event: Event, fact: event_facts.EventFact) -> tuple[str, str] | None:
    who, number = (fact.by or event.organiser).name, event.round_number
    match fact:
        case event_facts.Began():
            deals = "on uploaded deals, which are unproven" if event.prepared else "on fair deals"
            opening = "The event started at its hour" if fact.by_clock else f"{who} started the event"
            missing = _listed([event.entrants[player].name for player in fact.kept])
            return "start", f"{opening}, {deals}." + (f" Bots play for {missing}." if missing else "")
        case event_facts.DirectorsChanged():
            names = _listed([person.name for person in (fact.organiser, *fact.others)])
            return "directors", f"{who} put the event in the hands of {names}."
        case event_facts.DeviceChosen() if fact.player.id in event.devices:
            return "device", f"The cards of {fact.player.name} now go to another device."
        case event_facts.Voided():
            return "void", f"The shuffle was called off before any board was dealt: {_cause(event, fact)}."
        case event_facts.Said():
            return "announce", fact.text
        case event_facts.Restored():
            return "restored", (
                "The server was restored from a backup. If play went on after that was made, the boards to "
                f"come have been seen. Play is paused until {who} lets it go on, or ends the event."
            )
        case event_facts.TableLost():
            return "table_lost", (
                f"The server's record of table {fact.table} in round {number} is damaged, so both pairs "
                "there get an average on the boards that it had not reported."
            )
        case event_facts.TableStalled():
            return "table_stalled", (
                f"A bot at table {fact.table} in round {number} gives no move ({fact.reason}), so that table "
                f"waits for it. {who} can pause the event, and tell whoever runs the server."
            )
        case event_facts.Paused() if not event.restored:
            return "pause", f"{who} paused the event."
        case event_facts.Resumed():
            return "resume", f"{who} let play go on."
        case event_facts.TimeAdded():
            period = f"round {number}" if event.stage == "round" else f"the break before round {number}"
            return "add_time", f"{who} added {wording.duration(fact.seconds)} to {period}."
        case event_facts.TimeUp(by_organiser=True):
            return "end_round", f"{who} called time on round {number}."
        case event_facts.TimeUp() if not event.directing.timed_out:
            return "time_up", f"Time ran out in round {number}."
        case event_facts.TablesTimeUp() if not event.directing.timed_out:
            return "time_up", f"Time ran out in round {number}, but for the tables that have longer."
        case event_facts.BreakCut():
            return "end_round", f"{who} ended the break before round {number}."
        case event_facts.Curtailed():
            return "end_event", f"{who} ended the event early."
        case event_facts.Closed(lapsed=True):
            return "end_event", "The event was cancelled, since its hour had passed and it had not started."
        case event_facts.Closed() if event.published is None:
            return "end_event", f"{who} cancelled the event."
        case event_facts.Watched():
            return "watch", f"{who} watched the play in round {number}."
        case event_facts.Talked(to=Person() as to) if {
            fact.player.id,
            to.id,
        } not in event.directing.private_talks:
            director, player = (fact.player, to) if fact.from_director else (to, fact.player)
            return (
                "private_talk",
                f"{director.name} talked privately with {player.name} at table {fact.table}.",
            )
    return None


def _told_in_lesson(event: Event, fact: event_facts.EventFact) -> tuple[str, str] | None:
    who = (fact.by or event.organiser).name
    match fact:
        case event_facts.Began():
            return "start", f"{who} {'set this homework' if event.is_homework else 'started the lesson'}."
        case event_facts.Paused():
            return "pause", f"{who} stopped the tables."
        case event_facts.Watched():
            return "watch", f"{who} watched the play."
        case event_facts.ClassOrdered(order=order):
            where = f"table {fact.table}" if fact.table else "every table"
            if order.action == "set_board":
                return "set_board", f"{who} dealt board {order.board} to {where}."
            return "step_back", f"{who} took back the last call or card at {where}."
        case event_facts.TableLost():
            return "table_lost", f"The server's record of table {fact.table} is damaged. Its pupils can move."
        case event_facts.Closed() if event.published:
            return (
                "end_event",
                f"{who} {'closed this homework' if event.is_homework else 'ended the lesson'}.",
            )
    return None


def _cause(event: Event, void: event_facts.Voided) -> str:
    """Why a set was voided, in words. Nobody is blamed for a seed that a restart may have lost."""
    names = [player.name for pair in event.pairs for player in pair.players if player.id in void.blamed]
    if not names:
        return "the server was interrupted"
    return f"the promised seed did not come from {_listed(names)}"


def _listed(names: list[str]) -> str:
    others = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {others} more" if others > 0 else "")
