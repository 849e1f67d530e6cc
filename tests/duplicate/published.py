"""A signed event, or a random one, as a server would hold it once it is over."""

import json
from datetime import UTC, datetime
from functools import cache, reduce
from typing import NamedTuple
from zoneinfo import ZoneInfo

from overcall_protocol.dealing import Result, Transcript, parse_record, parse_terms, read_transcript
from overcall_protocol.dealing.event_progress import EventProgress
from overcall_protocol.dealing.event_records import Draw
from overcall_protocol.dealing.rulings import LateEntry, Ruling, Substitution
from overcall_protocol.rules import SEATS
from overcall_protocol.wire.event_views import EventOptions, LogLine, PairView, Schedule, TeamView
from overcall_protocol.wire.views import FinishedBoard, Outcome, Player
from overcall_server.duplicate.event_facts import Finished, Played
from overcall_server.duplicate.exports.report import ClubDetails, EventReport, report_of
from overcall_server.duplicate.state import Event, Published, Replaced
from overcall_server.tables.machine.table_facts import PreparedBoard
from tests.dealing.signed_events import make_event

# It is still Monday the 16th in London, and already Tuesday the 17th at the club.
STARTED_AT = datetime(2026, 3, 16, 19, 30, tzinfo=UTC).timestamp()
CLUB = ClubDetails("Harbour Bridge Club", "330", ZoneInfo("Pacific/Auckland"))


class Exported(NamedTuple):
    """The arguments of `event_pbn`."""

    report: EventReport
    transcript: Transcript | None


def publish(signed, name=str.upper, prepared=0):
    transcript = None if prepared else _transcript(signed)
    return Exported(report_of(held(signed, name, prepared)), transcript)


def _transcript(signed):
    return read_transcript(json.dumps(signed.whole()).encode())


def held(signed, name=str.upper, prepared=0):
    """`name` gives the name of a player by id, of a team by `team N`, and of the event by `title`.

    It gives the words of each ruling in the log by `ruling N`.
    """
    records = {each: parse_record(each.text) for each in _transcript(signed).records}
    steps = (each for each in records.values() if isinstance(each, Ruling | Draw))
    progress = reduce(EventProgress.with_record, steps, EventProgress(parse_terms(signed.terms)))
    results = {}
    for result in (each for each in records.values() if isinstance(each, Result)):
        board = _finished(signed.games[result.board, result.table], result, name)
        results.setdefault(result.board, {})[result.table] = board, bool(result.calls)
    log = (
        LogLine(at=STARTED_AT, type="ruling", text=name(f"ruling {each.number}"), record=record)
        for record, each in records.items()
        if isinstance(each, Ruling)
    )
    return _event(progress, results, name, prepared, log)


def held_at_random(random_event):
    """Each table has the same game, with the score that the event gives it."""
    results = {
        board: {
            table: (_scoring(board, table, score), score is not None) for table, score in enumerate(own, 1)
        }
        for board, own in random_event.scores
    }
    return _event(random_event.progress, results, str.upper, 0, ())


def _scoring(board, table, score):
    outcome = Outcome(end="abandoned" if score is None else "claim", tricks=9, score_ns=score)
    return _one_game().model_copy(update={"id": f"{board}-{table}", "number": board, "outcome": outcome})


@cache
def _one_game():
    return held(make_event(revealed=1)).public.results[1][1].played.board


def _event(progress, results, name, prepared, log):
    """`results` are by board and table: the game, and whether it was begun."""
    finished, deals = {}, {}
    for number, tables in results.items():
        for table, (board, begun) in tables.items():
            played = Played(board=board, table_id="t", seq=1, people=()) if begun else None
            finished.setdefault(number, {})[table] = Finished(
                board=number, table=table, players=board.players, played=played, record=None
            )
        deals[number] = PreparedBoard(
            number=number, **board.model_dump(include={"dealer", "vulnerable", "deal"})
        )
    terms = progress.played
    teams = range(1, terms.entries + 1) if terms.form == "teams" else ()
    pairs, replaced = _pairs(progress, name)
    return Event(
        id="e",
        options=EventOptions(form=terms.form).model_copy(update={"title": name("title")}),
        schedule=Schedule(starts_at=STARTED_AT),
        stage="finished",
        prepared=tuple(deals.values())[:prepared],
        log=(LogLine(at=STARTED_AT, type="start", text="It began."), *log),
        pairs=pairs,
        teams=tuple(TeamView(number=team, name=name(f"team {team}")) for team in teams),
        replaced=replaced,
        published=Published(progress, deals=deals, results=finished),
    )


def _pairs(progress, name):
    terms, replaced = progress.played, []
    ids = {pair: [f"p{pair}a", f"p{pair}b"] for pair in range(1, terms.pairs + 1)}
    for ruling in progress.rulings:
        if isinstance(ruling, Substitution | LateEntry) and ruling.pair in ids:
            old = ids[ruling.pair]
            if isinstance(ruling, LateEntry):
                new = ruling.players
            else:
                new = [ruling.enters if each == ruling.leaves else each for each in old]
            replaced += (
                Replaced(ruling.pair, at, _player(old[at], name)) for at in (0, 1) if old[at] != new[at]
            )
            ids[ruling.pair] = new
    pairs = (
        PairView(
            number=pair,
            players=[_player(each, name) for each in own],
            system="sayc",
            team=terms.entry_of(pair) if terms.form == "teams" else None,
        )
        for pair, own in ids.items()
    )
    return tuple(pairs), tuple(replaced)


def _player(player_id, name):
    return Player(id=player_id, name=name(player_id))


def _finished(game, result, name):
    contract, board = game.contract, game.board
    return FinishedBoard(
        id=f"{result.board}-{result.table}",
        number=board.number,
        dealer=board.dealer,
        vulnerable=board.vulnerable,
        deal=str(game.deal),
        players={seat: _player(each, name) for seat, each in zip(SEATS, result.players, strict=True)},
        systems={},
        scoring="imps",
        calls=[
            {
                "seat": board.dealer.after(turn),
                "call": str(call),
                "by_bot": False,
                "meaning": None,
                "words": None,
            }
            for turn, call in enumerate(result.calls)
        ],
        cards=(),
        contract=contract and str(contract),
        declarer=contract and contract.declarer,
        outcome={"end": result.end.split()[0], "tricks": game.tricks, "score_ns": game.score_ns},
        lock=result.lock,
        finished_at=STARTED_AT,
    )
