"""Past events, a member's own results, the ladder, and the download of one's data."""

import asyncio
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from overcall_server.duplicate.club_rows import club_rows
from overcall_server.duplicate.decide import Change
from overcall_server.members import results
from tests.dealing.signed_events import HOWELL, in_version_2, make_event
from tests.duplicate.directed_events import directed
from tests.duplicate.published import held
from tests.duplicate.results_site import ResultsSite
from tests.support.clubs import ZONE, Clubhouse, give_a_card
from tests.support.servers import running_server

DEAL = '[Board "1"]\n[Deal "N:T74.KQ953.K63.Q8 85.JT8.QT92.KT74 AQJ2.A42.A87.J53 K963.76.J54.A962"]\n'


async def weeks_of(house, director, **options):
    await house.schedule(director, options={"movement": "mitchell"} | options, weekly=True)
    return [line["event"] for line in (await director.send("get_calendar"))["calendar"]["events"]]


async def week(house, director, event, north_south, awards):
    """Each of these sits at a table of their own, in order, and is awarded a percentage there."""
    await director.send("join_event", event=event["id"])
    for table, player in enumerate(north_south, 1):
        await director.send("admit", player=player.id, table=table)
    await house.play(director, event["id"], *north_south)
    for table, percent in enumerate(awards, 1):
        await director.send("adjust", board=1, table=table, ns=percent, ew=50, reason="For the test")


def lines(reply):
    return [
        (each["place"], each["name"], each["average"], each["counted"], each["form"])
        for each in reply["ladder"]["lines"]
    ]


async def test_the_ladder_ranks_by_the_best_percentages_and_outlasts_a_restart(tmp_path, db, monkeypatch):
    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel = (await house.found(db)).manager
        ann, bob, cy = [await house.enrol(name) for name in ("Ann", "Bob", "Cy")]
        weeks = await weeks_of(house, mabel)
        await week(house, mabel, weeks[0], (ann, bob), (40, 60))
        await week(house, mabel, weeks[1], (ann, bob), (60, 50))
        await week(house, mabel, weeks[2], (ann, cy), (50, 60))
        series = weeks[0]["schedule"]["series"]

    async with running_server(tmp_path) as url, Clubhouse(url) as house:
        mabel, ann = await house.again(mabel), await house.again(ann)
        anns, bobs, cys = [[0, 40], [1, 60], [2, 50]], [[0, 60], [1, 50]], [[2, 60]]
        assert lines(await ann.send("get_ladder", series=series)) == [
            (1, "Ann", 50, 3, anns),
            (2, "Bob", 55, 2, bobs),
            (3, "Cy", 60, 1, cys),
        ]
        await mabel.send("change_series", series=series, best=2)
        assert [each[:4] for each in lines(await ann.send("get_ladder", series=series))] == [
            (1, "Ann", 55, 2),
            (1, "Bob", 55, 2),
            (3, "Cy", 60, 1),
        ]
        with monkeypatch.context() as patch:
            patch.setattr(results, "LADDER_TOP", 0)
            top, whole = [await ann.send("get_ladder", series=series, whole=each) for each in (False, True)]
        assert (lines(top), top["ladder"]["members"]) == (lines(whole)[:1], len(lines(whole)))
        last_day = datetime.fromtimestamp(weeks[2]["schedule"]["starts_at"], ZoneInfo(ZONE)).date()
        await mabel.send("change_series", series=series, since=str(last_day))
        assert [each[:3] for each in lines(await ann.send("get_ladder", series=series))] == [
            (1, "Cy", 60),
            (2, "Ann", 50),
        ]

        own = (await ann.send("list_results"))["results"]
        assert [(each["score"], each["place"], each["field"], each["partner"]) for each in own] == [
            (50, 2, 2, None),
            (60, 1, 2, None),
            (40, 2, 2, None),
        ]
        assert (await ann.send("list_results", before=own[0]["event"]))["results"] == own[1:]
        monkeypatch.setattr(results, "PAGE", 2)
        newest = (await ann.send("list_past_events"))["past"]
        oldest = (await ann.send("list_past_events", before=newest[-1]["event"]["id"]))["past"]
        assert [
            (each["event"]["id"], [[one["name"] for one in pair] for pair in each["winners"]])
            for each in newest + oldest
        ] == [
            (weeks[2]["id"], [["Cy"]]),
            (weeks[1]["id"], [["Ann"]]),
            (weeks[0]["id"], [["Bob"]]),
        ]


async def test_a_ruling_after_the_end_reaches_the_results_and_the_ladder_with_their_handicaps(house):
    mabel, ann, bob = house.manager, await house.enrol("Ann"), await house.enrol("Bob")
    first, *_ = await weeks_of(house, mabel, handicaps={bob.id: 30})
    await week(house, mabel, first, (ann, bob), (60, 60))

    async def standing():
        ladder = await ann.send("get_ladder", series=first["schedule"]["series"])
        [own], [past] = (
            (await bob.send("list_results"))["results"],
            (await bob.send("list_past_events"))["past"],
        )
        return (
            [
                (
                    each["name"],
                    each["place"],
                    each["shared"],
                    each["average"],
                    each["handicapped"]["average"],
                    each["handicapped"]["place"],
                )
                for each in ladder["ladder"]["lines"]
            ],
            (own["place"], own["shared"], own["score"], own["penalty"], own["handicapped"]),
            [
                sorted(one["name"] for pair in past[key] for one in pair)
                for key in ("winners", "handicap_winners")
            ],
        )

    tied = await standing()
    await mabel.send("penalise", entry=2, amount=0.2, reason="Slow play")
    penalised = await standing()
    await mabel.send("reverse", ruling=mabel.you["desk"]["rulings"][-1]["id"], reason="The wrong pair")

    assert tied == (
        [("Ann", 1, True, 60, 60, 2), ("Bob", 1, True, 60, 75, 1)],
        (1, True, 60, 0, {"handicap": 15, "score": 75, "place": 1, "shared": False}),
        [["Ann", "Bob"], ["Bob"]],
    )
    assert penalised == (
        [("Ann", 1, False, 60, 60, 2), ("Bob", 2, False, 50, 65, 1)],
        (2, False, 50, 0.2, {"handicap": 15, "score": 65, "place": 1, "shared": False}),
        [["Ann"], ["Bob"]],
    )
    assert await standing() == tied


@pytest.mark.one_database
async def test_a_swiss_pair_is_placed_by_victory_points_and_is_on_the_ladder_by_its_percentage(house):
    mabel, ann = house.manager, await house.enrol("Ann")
    first, *_ = await weeks_of(house, mabel, movement="swiss", handicaps={ann.id: 4})
    await house.play(mabel, first["id"], ann)
    [line] = (await ann.send("get_card", pair=ann.you["pair"]))["card"]["lines"]

    await mabel.send("adjust", board=1, table=line["table"], ns=58, ew=58, reason="A fouled board")
    await mabel.send("penalise", entry=ann.you["pair"], amount=0.5, reason="Slow play")

    [own] = (await ann.send("list_results"))["results"]
    [rung] = (await ann.send("get_ladder", series=first["schedule"]["series"]))["ladder"]["lines"]
    assert (own["victory_points"], own["score"], own["penalty"]) == (13.5, 58, 0.5)
    assert own["handicapped"]["score"] == 13.5 + own["handicapped"]["handicap"] > 13.5
    assert (rung["average"], rung["handicapped"]) == (58, None)
    site = ResultsSite((await house.get(f"events/{first['id']}/usebio.xml", ann)).content)
    assert site.recomputed == site.published
    assert site.recomputed.ranking[ann.you["pair"]] == (own["place"], 13.5)


@pytest.mark.parametrize(
    ("name", "pair", "expected"),
    [
        ("one-winner Mitchell", 2, {"missed": 3, "handicap": 2}),
        ("cross-IMPs", 8, {"missed": 3, "own_work": True, "field": 4}),
        ("Swiss teams", 2, {"missed": None, "handicap": 0}),
    ],
)
def test_a_late_pair_has_its_own_result_and_those_before_it_have_none(name, pair, expected):
    rows = stored_results(directed(name, pair))

    assert rows["lou"].items() >= (expected | {"partner_id": "max"}).items()
    assert (f"p{pair}a" in rows) == (name == "Swiss teams")


@pytest.mark.parametrize(("first_board", "counts"), [(4, True), (5, False)])
def test_a_late_pair_is_on_the_ladder_only_if_it_played_half_of_the_boards(first_board, counts):
    late = (first_board - 1, f"late 6 {first_board} lou max 0.00")

    rows = stored_results(make_event(in_version_2(HOWELL), rulings=[late]))

    assert (rows["lou"]["own_work"], rows["lou"]["missed"]) == (counts, first_board - 1)


def stored_results(signed):
    after = held(signed)
    *_, (_, rows) = club_rows(Change(replace(after, stage="round"), (), after, 0))
    return {row["player_id"]: row for row in rows}


@pytest.mark.one_database
async def test_a_stand_ins_work_and_uploaded_deals_stay_out_of_the_ladder(house):
    mabel, ann, bob = house.manager, await house.enrol("Ann"), await house.enrol("Bob")
    first, second, *_ = await weeks_of(house, mabel)
    await mabel.send("admit", player=ann.id, partner=bob.id)
    await mabel.send("start_event", bots_for_missing=False)
    for player in (ann, bob):
        await player.send("join_event", event=first["id"])
    await asyncio.gather(ann.give_seed(), bob.give_seed())
    await bob.take_seat()
    await bob.send("step_away")
    await ann.take_seat()
    await ann.play_board()
    await mabel.stage("finished")
    await mabel.send("join_event", event=second["id"])
    await mabel.send("prepare_event", text=DEAL)
    await mabel.send("admit", player=ann.id)
    await ann.send("join_event", event=second["id"])
    await mabel.send("start_event")
    ann.table = None
    await ann.take_seat()
    await ann.play_board()
    await mabel.stage("finished")

    ladder = await ann.send("get_ladder", series=first["schedule"]["series"])
    assert ([each[1] for each in lines(ladder)], len(ladder["ladder"]["events"])) == (["Ann"], 1)
    assert len((await ann.send("list_results"))["results"]) == 2
    assert (await bob.send("list_results"))["results"][0]["partner"]["name"] == "Ann"


async def test_a_member_downloads_what_is_kept_about_them_and_nothing_of_others_or_of_a_live_board(house, db):
    ann = await house.enrol("Ann Archer", number="007", email="ann@example.org")
    bob = await house.enrol("Bob Ray", number="424242", email="bob@example.org")
    event = await house.schedule(house.manager)
    await house.play(house.manager, event, ann, bob)
    finished = ann.board["id"]
    await ann.send("chat", text="Well played")
    await bob.send("chat", text="Thank you")
    give_a_card(db, ann)
    await house.start(house.manager, await house.schedule(house.manager), ann)

    answer = await house.get("members/me", ann)

    kept = answer.json()
    assert kept["member"] == {
        "id": ann.id,
        "name": "Ann Archer",
        "number": "007",
        "email": "ann@example.org",
        "role": "member",
    }
    assert ([each["id"] for each in kept["boards"]], kept["chat"]) == ([finished], ["Well played"])
    assert [len(kept[part]) for part in ("devices", "links", "results", "events", "convention_cards")] == [
        1,
        1,
        1,
        2,
        1,
    ]
    assert not any(each in answer.text for each in ("424242", "bob@", "hash", *ann.board["hands"].values()))
    assert answer.headers["content-disposition"].startswith("attachment")
