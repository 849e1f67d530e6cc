"""An event's public log: what its organiser and its clock have done, in words."""

from overcall_protocol.wire.event_views import Award, LogLine
from overcall_server.duplicate import acts
from overcall_server.duplicate.state import Event

_MOST_NAMES = 6


def log_line(event: Event, act: acts.Act, at: float) -> LogLine | None:
    """The line for an act that is about to be applied to the event, if it deserves one."""
    told = _told(event, act)
    record = act.record if isinstance(act, acts.Substituted | acts.Adjusted) else None
    return LogLine(at=at, type=told[0], text=told[1], record=record) if told else None


def _told(event: Event, act: acts.Act) -> tuple[str, str] | None:
    who, number = event.organiser.name, event.round_number
    match act:
        case acts.Began():
            deals = "on uploaded deals, which are unproven" if event.prepared else "on fair deals"
            return "start", f"{who} started the event, {deals}."
        case acts.Voided():
            return "void", f"The shuffle was called off before any board was dealt: {_cause(event, act)}."
        case acts.Said():
            return "announce", act.text
        case acts.Restored():
            return "restored", (
                "The server was restored from a backup. If play went on after that was made, the boards to "
                f"come have been seen. Play is paused until {who} lets it go on, or ends the event."
            )
        case acts.TableLost():
            return "table_lost", (
                f"The server's record of table {act.table} in round {number} is damaged, so both pairs there "
                "get an average on the boards that it had not reported."
            )
        case acts.TableStalled():
            return "table_stalled", (
                f"A bot at table {act.table} in round {number} gives no move ({act.reason}), so that table "
                f"waits for it. {who} can pause the event, and tell whoever runs the server."
            )
        case acts.Paused() if not event.restored:
            return "pause", f"{who} paused the event."
        case acts.Resumed():
            return "resume", f"{who} let play go on."
        case acts.TimeAdded():
            period = f"round {number}" if event.stage == "round" else f"the break before round {number}"
            return "add_time", f"{who} added {_duration(act.seconds)} to {period}."
        case acts.TimeUp(by_organiser=True):
            return "end_round", f"{who} called time on round {number}."
        case acts.TimeUp():
            return "time_up", f"Time ran out in round {number}."
        case acts.BreakCut():
            return "end_round", f"{who} ended the break before round {number}."
        case acts.Curtailed():
            return "end_event", f"{who} ended the event early."
        case acts.Closed() if event.published is None:
            return "end_event", f"{who} cancelled the event."
        case acts.Watched():
            return "watch", f"{who} watched the play in round {number}."
        case acts.Substituted(player=new):
            old = event.pairs[act.pair - 1].players[act.place]
            cause = f"{who} put" if act.by_organiser else f"{old.name} dropped out, which put"
            return "substitute", f"{cause} {new.name} in the place of {old.name}, in pair {act.pair}."
        case acts.Adjusted():
            where = f"on board {act.board} at table {act.table}"
            return "adjust", f"{who} {_awarded(act.award)} {where}: {act.reason}"
    return None


def _cause(event: Event, void: acts.Voided) -> str:
    """Nobody is blamed for a seed that a restart of the server may have lost."""
    names = [player.name for pair in event.pairs for player in pair.players if player.id in void.blamed]
    if not names:
        return "the server was interrupted"
    others = len(names) - _MOST_NAMES
    return f"the promised seed did not come from {', '.join(names[:_MOST_NAMES])}" + (
        f" and {others} more" if others > 0 else ""
    )


def _awarded(award: Award | None) -> str:
    if award is None:
        return "restored the result"
    if award.score_ns is not None:
        return f"awarded North-South {award.score_ns:+}"
    return f"awarded North-South {award.ns} % and East-West {award.ew} %"


def _duration(seconds: float) -> str:
    amount, unit = (seconds, "second") if seconds % 60 else (seconds / 60, "minute")
    return f"{amount:g} {unit}{'' if amount == 1 else 's'}"
