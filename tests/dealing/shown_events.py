"""Signed events as a follower is shown them, step by step, for both witnesses. Call `showings()`."""

from dataclasses import dataclass, replace
from functools import cache

from overcall_protocol.dealing import Draw, Result, Reveal, parse_record, parse_terms
from overcall_protocol.dealing.event_progress import EventProgress, board_scores, in_force
from overcall_protocol.dealing.rulings import LateEntry, Penalty
from overcall_protocol.duplicate.scales import to_hundredths
from tests.dealing.directed_forgeries import (
    CROSSED,
    EVERY_KIND,
    HANDICAPPED,
    IN_A_SWISS,
    SIT_OUT,
    SWISS,
    SWISS_TEAMS,
    TURNED,
    in_round,
)
from tests.dealing.signed_events import make_event
from tests.dealing.signed_sets import signed


@dataclass(frozen=True)
class Showing:
    """Each step is a frame, and what `get_records` then gives by board, with 0 for the opening.

    The Python client warns of exactly the `codes`, and the browser's alarms have the `words`.
    """

    name: str
    steps: list
    codes: frozenset = frozenset()
    words: str | None = None


@cache
def showings():
    drawn = make_event(SWISS, rulings=(*IN_A_SWISS, (3, "reverse 2"), (3, "late 8 4 ann bob 0.00")))
    directed = make_event(HANDICAPPED, rulings=(*EVERY_KIND[:8], SIT_OUT))
    rigged = make_event(SWISS, draw=in_round(3, TURNED))
    false_draw = frozenset({"other_draw"}), "not drawn by the rule"

    def backwards(tables):
        return [table | {"ns": table["ew"], "ew": table["ns"]} for table in tables]

    return [
        Showing("a Swiss with a late pair", _steps(drawn)),
        Showing("the same with no log", _steps(drawn, logged=0)),
        Showing("Swiss teams", _steps(make_event(SWISS_TEAMS))),
        Showing("a Howell with rulings and a late pair", _steps(directed)),
        Showing("the same with a short log", _steps(directed, logged=1)),
        Showing("a rigged first draw", _steps(make_event(SWISS, draw=in_round(1, CROSSED)))[:2], *false_draw),
        Showing("a rigged last draw, before a card is played", _steps(rigged)[:-2], *false_draw),
        Showing("a rigged draw that is not in the log", _steps(rigged, logged=0), *false_draw),
        Showing(
            "other tables than were drawn",
            _steps(drawn, shown=backwards),
            frozenset({"other_terms"}),
            "is not the one that was locked",
        ),
    ]


def _steps(event, logged=100, shown=list):
    lock, progress, results, log, steps = (
        parse_record(event.texts[0]),
        EventProgress(parse_terms(event.terms)),
        [],
        [],
        [],
    )
    for at, record in enumerate(map(parse_record, event.texts[1:]), 2):
        if isinstance(record, Result):
            results.append(record)
            continue
        if at > 2 and not isinstance(record, Reveal):
            progress = progress.with_record(record)
            kind = "draw" if isinstance(record, Draw) else "ruling"
            log.append({"at": 0, "type": kind, "text": "", "record": signed(record.text)["records"][0]})
        so_far, scores = replace(event, texts=event.texts[:at]), board_scores(lock, results)
        view = _view(lock, progress, scores, shown) | {"log": log[max(len(log) - logged, 0) :]}
        you = dict.fromkeys(("pair", "slot", "table", "seat", "progress")) | {"commands": []}
        answers = {0: event.unranked(*event.texts[:2])} | {board: so_far.one_board(board) for board in scores}
        steps.append(({"type": "event", "now": 0, "view": view, "you": you}, answers))
    return steps


def _view(lock, progress, scores, shown):
    terms, sheet = progress.terms, progress.sheet(scores)
    due = next((each for each in progress.played.rounds if each.boards[-1] not in scores), None)
    tables = [{"number": each.table, "ns": each.ns, "ew": each.ew} for each in (due.pairings if due else ())]
    clock = {"ends_at": None, "seconds_left": None, "time_up": False}
    plan = {"movement": terms.movement, "pairs": terms.pairs, "tables": terms.tables}
    penalties = [each for each in in_force(progress.rulings) if isinstance(each, Penalty)]
    late = {each.pair: each.handicap for each in in_force(progress.rulings) if isinstance(each, LateEntry)}
    handicaps = dict(enumerate(terms.handicaps, 1)) | (
        late if terms.handicaps and terms.form != "teams" else {}
    )
    return {
        "id": lock.set_id,
        "options": {"form": terms.form},
        "organiser": {"id": "boss", "name": "Boss"},
        "solo": False,
        "stage": "round" if due else "finished",
        "paused": False,
        "prepared": 0,
        "plan": plan | {"rounds": len(terms.rounds), "boards_per_round": len(terms.rounds[0].boards)},
        "problem": None,
        "dealing": {"set": lock.set_id, "stage": "dealt", "lock": lock.hash, "voids": 0},
        "round": due and {"number": due.number, "boards": due.boards, "tables": shown(tables)} | clock,
        "revealed": list(scores),
        "standings": [
            {"field": each.field, "entry": each.entry, "place": each.place, "boards": each.boards}
            | {"score": each.place and to_hundredths(each.score), "points": to_hundredths(each.points)}
            | {"penalty": sum(one.hundredths for one in penalties if one.entry == each.entry) / 100}
            for each in sheet.standings
        ],
        "matches": [
            {"round": each.round, "teams": each.teams, "boards": each.boards, "imps": each.imps}
            | {"victory_points": list(map(to_hundredths, each.victory_points))}
            | {"percentages": each.percentages and list(map(to_hundredths, each.percentages))}
            for each in sheet.matches
        ],
        "handicaps": {str(entry): hundredths / 100 for entry, hundredths in handicaps.items()},
        "handicapped": [
            {"field": each.field, "entry": each.entry, "place": each.place}
            | {"score": each.place and to_hundredths(each.score)}
            for each in sheet.handicapped
        ],
    } | {name: [] for name in ("entrants", "pairs", "teams", "connected")}
