"""Use a server as a club would, and keep what it stored: `python -m tests.released.keep NAME [KIND...]`.

Each kind goes in a folder of its own. The keys and tokens in what is kept guard nothing.
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from overcall_server.settings import Settings
from tests.lessons import school
from tests.lessons.samples import LESSON
from tests.support.clubs import Clubhouse
from tests.support.players import UNHURRIED
from tests.support.processes import OVERCALL
from tests.support.servers import running_server

SYSTEM = 'system weak\ntitle Weak notrump\nextends sayc\n\nopening\n  1NT "Weak" 12-14 hcp, balanced\n'
CONVENTION = "convention flannery\nauction 2D\n\nopening\n  2D 11-15 hcp, 4 S, 5 H, alert\n"
EVERY_KIND_OF_ROW = """format 2
use flannery, key-card-1430
without weak-twos

after 1M if not passed
  3C "Bergen" 7-10 support M, 4+ M, alert, forcing, as raise:M, when 0-2 shortest
  3D "Bergen" 10-12 support M, 4+ M, understood, alert, forcing

after ... if agreed M, captain, not ours, 3 level
  X "Penalty" 22+ hcp expected, optional, penalties
"""
REAL_BOTS = Settings.model_fields["engine_command"].default


async def finish_a_board(ann):
    await ann.until(lambda: ann.board)
    await ann.play_board()
    await ann.send("ready")


async def use(hall):
    """Leaves a table and an event each in its second board, and returns what Ann was last shown."""
    ann = await hall.member("Ann")
    [system] = (await ann.send("add_system", text=SYSTEM))["systems"]
    await ann.send("create_table", seat="S", bots="fast", systems={"ns": system["name"]}, options=UNHURRIED)
    await ann.send("chat", text="Good evening ♠")
    for number in (1, 2):
        dealing = await ann.until(lambda: ann.table["dealing"])
        await ann.send("commit", set=dealing["set"], hash=None)
        await ann.until(lambda: ann.board)
        await (finish_a_board(ann) if number == 1 else ann.turn())
    table = ann.table
    await ann.send("create_event", solo=True, options={"tables": 2, "boards_per_round": 2})
    await ann.give_seed()
    await ann.take_seat()
    await finish_a_board(ann)
    await ann.until(lambda: ann.board["number"] == 2 and ann.event["revealed"])
    await ann.turn()
    await ann.send("adjust", board=1, table=2, ns=60, ew=40, reason="A card was seen")
    await ann.send("pause")
    return {
        "token": ann.token,
        "system": system,
        "table": table,
        "event": ann.event,
        "event_table": ann.table,
        "boards": (await ann.send("list_boards"))["boards"],
        "transcript": (await hall.get(f"events/{ann.event['id']}/transcript")).json(),
    }


async def play_round(organiser, players, number):
    async def play(player):
        await player.stage("round", number)
        await player.take_seat()
        for board in player.table["sitting"]["boards"]:
            await player.until(lambda board=board: player.board["number"] == board)
            await player.play_board()
            await player.ask("ready")

    await asyncio.gather(*map(play, players))
    await organiser.until(lambda: len(organiser.event["revealed"]) == 2 * number)


async def published(hall, organiser, players):
    """The tokens of an event's people, and all that its routes give."""
    event = organiser.event
    paths = ["", "/log", "/transcript", *(f"/boards/{board}" for board in event["revealed"])]
    paths += [f"/pairs/{pair['number']}" for pair in event["pairs"]]
    answers = {path: (await hall.get(f"events/{event['id']}{path}")).json() for path in paths}
    del answers[""]["connected"], answers[""]["director_present"]
    files = ("standings.csv", "results.csv", "pbn")
    return {
        "organiser": organiser.token,
        "players": [player.token for player in players],
        "answers": answers,
        "files": {name: (await hall.get(f"events/{event['id']}/{name}")).text for name in files},
    }


async def play_event(hall, rounds_played, **options):
    """Two rounds of two boards, for Ann, Bob and bots, with an average-plus and an awarded score."""
    organiser, *players = await hall.started("Ann", "Bob", rounds=2, break_seconds=3600, **options)
    for number in range(1, rounds_played + 1):
        if number > 1:
            await organiser.send("end_round")
        await play_round(organiser, players, number)
    await organiser.stage("finished" if rounds_played == 2 else "break")
    await organiser.send("adjust", board=1, table=1, ns=60, ew=40, reason="A card was seen")
    await organiser.send("adjust", board=2, table=2, score_ns=-100, reason="A revoke")
    if rounds_played < 2:
        await organiser.send("pause")
    return await published(hall, organiser, players)


async def cross_imps(hall):
    return [await play_event(hall, 2, form="cross_imps", tables=3, title="Tuesday IMPs")]


async def teams(hall):
    """One that is finished, and one that is paused between its rounds."""
    return [await play_event(hall, rounds, form="teams", tables=4, title="Teams") for rounds in (2, 1)]


async def directed(hall):
    """A Swiss with handicaps, paused in its second round with a call waiting and rulings still held."""
    options = {"movement": "swiss", "tables": 3, "rounds": 2, "break_seconds": 3600, "title": "Swiss pairs"}
    organiser, ann, bob = await hall.entries("Ann", "Bob", **options)
    await organiser.send("set_handicap", player=ann.id, handicap=3.5)
    await organiser.send("start_event")
    await asyncio.gather(ann.give_seed(), bob.give_seed())
    await play_round(organiser, [ann, bob], 1)
    weighted = [{"percent": 70, "score_ns": 620}, {"percent": 30, "score_ns": -100}]
    split = {"ns": {"score_ns": -100}, "ew": {"percent": 45}}
    await organiser.send("adjust", board=1, table=1, weighted=weighted, reason="A hesitation")
    await organiser.send("adjust", board=2, table=2, split=split, reason="A wild double")
    await organiser.send("penalise", entry=3, amount=1, reason="Slow play")
    cy = await hall.member("Cy", organiser.event["id"])
    await cy.send("enter")
    await organiser.send("seat_late_pair", player=cy.id, reason="A late bus")
    await organiser.send("end_round")
    await ann.stage("round", 2)
    await ann.take_seat()
    await ann.turn()
    await ann.send("call", call="P")
    await organiser.send("pause")
    await organiser.send("reverse", ruling=3, reason="It was the other pair")
    table = ann.table["sitting"]["table"]
    await ann.send("call_director")
    await organiser.send("go_to_table", table=table)
    await organiser.send("talk", text="What happened?", player=ann.id)
    await organiser.send("take_back", board=3, table=table, kept=0, reason="A slip of the finger")
    await organiser.send("adjust", board=4, table=table, ns=55, ew=45, reason="A card was seen")
    return [await published(hall, organiser, [ann, bob, cy])]


async def lasting(member, series):
    """What a member is shown of the club, apart from its calendar, which moves on."""
    commands = {
        "list_members": {},
        "list_results": {},
        "list_past_events": {},
        "get_ladder": {"series": series},
    }
    replies = {name: await member.send(name, **fields) for name, fields in commands.items()}
    return {name: reply | {"id": None} for name, reply in replies.items()} | {"club": member.welcome["club"]}


async def members(house):
    """A weekly event with two directors, whose first week has been played, one member coming late."""
    mabel = (await house.found(house.db)).manager
    dora, ann = (
        await house.enrol("Dora", "director", number="007"),
        await house.enrol("Ann", email="a@example.org"),
    )
    event = await house.schedule(mabel, weekly=True)
    await mabel.send("add_director", player=dora.id)
    await mabel.send("repeat_settings")
    await mabel.send("admit", player=ann.id, partner=dora.id, table=2)
    await dora.send("join_event", event=event)
    await dora.send("start_event", bots_for_missing=True)
    await dora.give_seed()
    await dora.take_seat()
    await ann.send("join_event", event=event)
    await ann.send("enter")
    await ann.take_seat()
    await asyncio.gather(dora.play_board(), ann.play_board())
    await mabel.stage("finished")
    series = mabel.event["schedule"]["series"]
    mabel = await house.again(mabel, event)
    return {
        "token": mabel.token,
        "event": mabel.event | {"connected": []},
        "shown": await lasting(mabel, series),
    }


async def lessons(hall):
    """A class that is stopped with a hand on show, and homework that a pupil has left in its second board."""
    mary, ann, bob = [await hall.member(name) for name in ("Mary", "Ann", "Bob")]
    homework = await school.kept(mary, LESSON, notes="Count your points.")
    await mary.send("start_event")
    await school.answer(await school.at_work(bob, mary.event["id"]), "3NT", "4S")
    await mary.send("step_back")
    await mary.send("pause")
    await mary.send("show_hands", board=1, seats=["S"])
    await bob.until(lambda: bob.event["lesson"]["shown"] and bob.table["sitting"]["paused"])
    board = await school.answer(await school.at_work(ann, homework), "2C", "4H")
    await ann.send("ready")
    await ann.send("play", card="C3")
    return {
        "teacher": mary.token,
        "kept": (await mary.send("list_lessons"))["events"],
        "board": (await hall.get(f"boards/{board}")).json(),
        "pupils": [
            {
                "token": each.token,
                "event": each.event["id"],
                "lesson": each.event["lesson"],
                "table": each.table,
            }
            for each in (bob, ann)
        ],
    }


def dump(database, into):
    with closing(sqlite3.connect(database)) as connection:
        into.write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


def keep_club(scratch, into, use, record):
    async def play():
        async with running_server(scratch, engine_command=REAL_BOTS) as url, Clubhouse(url) as hall:
            hall.db = str(scratch / "club.db")
            return await use(hall)

    seen = asyncio.run(play())
    into.mkdir()
    (into / record).write_text(json.dumps(seen, indent=1) + "\n")
    dump(scratch / "club.db", into / "club.sql")


def keep_bidding(scratch, into):
    into.mkdir()
    (into / "weak.txt").write_text(SYSTEM.replace("\n\n", f"\n{EVERY_KIND_OF_ROW}\n", 1))
    database = scratch / "bidding.db"
    (into / "flannery.txt").write_text(CONVENTION)
    for file in ("flannery.txt", "weak.txt"):
        subprocess.run([*OVERCALL, "system", "load", into / file, "--bidding-db", database], check=True)
    dump(database, into / "bidding.sql")


KINDS = {
    "club": partial(keep_club, use=use, record="seen.json"),
    "cross-imps": partial(keep_club, use=cross_imps, record="events.json"),
    "teams": partial(keep_club, use=teams, record="events.json"),
    "swiss": partial(keep_club, use=directed, record="events.json"),
    "members": partial(keep_club, use=members, record="members.json"),
    "lessons": partial(keep_club, use=lessons, record="lessons.json"),
    "bidding": keep_bidding,
}

if __name__ == "__main__":
    name, *kinds = sys.argv[1:]
    for kind in kinds or KINDS:
        with tempfile.TemporaryDirectory() as scratch:
            KINDS[kind](Path(scratch), Path(__file__).with_name(f"{name}-{kind}".removesuffix("-club")))
