"""Tables of bots hurry for somebody who is waiting, and rest when their one player has gone."""

import pytest

from overcall_protocol.rules import Seat
from overcall_protocol.wire.views import Person, Player, Tally
from overcall_server.duplicate.state import Event
from overcall_server.duplicate.waiting import awaited_tables, is_deserted
from overcall_server.tables.machine.state import Table, bot_for
from tests.support.engines import QUICK_ENGINE, requests_in
from tests.support.members import ONE_BOARD, Hall
from tests.support.servers import running_server
from tests.support.waiting import eventually
from tests.support.web import metrics


async def test_a_duplicate_for_one_rests_while_its_player_is_away(tmp_path):
    orders = tmp_path / "orders"
    orders.write_text("wait")
    settings = {"unload_seconds": 0.05, "engines": 1, "engine_command": (*QUICK_ENGINE, str(orders))}
    async with running_server(tmp_path, **settings) as url:
        async with Hall(url) as hall:
            ann = await hall.member("Ann")
            await ann.send("create_event", solo=True, options={"tables": 4, "boards_per_round": 1})
            await ann.give_seed()
            await ann.take_seat()
            await eventually(lambda: metrics(url), lambda seen: seen["bot_jobs_waiting bots"] >= 2)
        await eventually(lambda: metrics(url), lambda seen: seen["bot_jobs_waiting bots"] == 0)
        orders.unlink()
        await eventually(lambda: metrics(url), lambda seen: seen["tables"] == seen["events"] == 0)
        assert (await metrics(url))["boards_total finished"] == 0
        assert len(requests_in(tmp_path)) <= 3

        async with Hall(url) as hall:
            back = await hall.member(token=ann.token)
            await back.send("join_event", event=ann.event["id"])
            await back.take_seat()
            await back.play_board()
            await back.stage("finished")

        assert (await metrics(url))["boards_total finished"] == 4


async def test_a_queued_move_changes_lanes_as_somebody_stops_and_starts_waiting(tmp_path):
    orders = tmp_path / "orders"
    orders.write_text("wait")
    settings = {"engines": 1, "engine_command": (*QUICK_ENGINE, str(orders))}
    async with running_server(tmp_path, **settings) as url, Hall(url) as hall:

        async def queued_in(lane):
            await eventually(lambda: metrics(url), lambda seen: seen[f"bot_jobs_waiting {lane}"] == 1)

        olga = await hall.member("Olga")
        event = (await olga.send("create_event", options=ONE_BOARD))["event"]
        await olga.send("start_event")
        await queued_in("awaited")
        await olga.send("part_event")
        await queued_in("bots")
        await olga.send("join_event", event=event)
        await queued_in("awaited")


def table(name, boards, person=None, present=False):
    seats = {seat: bot_for(seat) for seat in Seat}
    if person:
        seats[Seat.SOUTH] = Player(id=person, name=person)
    here = {person: Person(id=person, name=person)} if present else {}
    return Table(name, seats=seats, present=here, tally=Tally(boards=boards))


@pytest.mark.parametrize(
    ("present", "followers", "time_up", "awaited"),
    [
        pytest.param(True, set(), False, {"behind"}, id="at her table"),
        pytest.param(False, {"ann"}, False, {"behind"}, id="at the standings"),
        pytest.param(False, set(), False, set(), id="gone"),
        pytest.param(False, set(), True, {"hers", "behind", "level", "ahead"}, id="time is up"),
    ],
)
def test_a_table_is_awaited_while_it_lacks_a_board_that_somebody_has_finished(
    present, followers, time_up, awaited
):
    tables = [table("hers", 2, "ann", present), table("behind", 1), table("level", 2), table("ahead", 3)]

    assert awaited_tables(Event("event", time_up=time_up), tables, followers) == awaited


@pytest.mark.parametrize(
    ("changes", "present", "followers", "deserted"),
    [
        ({}, False, set(), True),
        ({}, False, {"stranger"}, True),
        ({}, True, set(), False),
        ({}, False, {"ann"}, False),
        ({"time_up": True}, False, set(), False),
        ({"solo": False}, False, set(), False),
    ],
)
def test_only_a_duplicate_for_one_whose_player_has_gone_is_deserted(changes, present, followers, deserted):
    event = Event("event", organiser=Person(id="ann", name="Ann"), stage="round", **{"solo": True} | changes)

    assert is_deserted(event, [table("hers", 0, "ann", present), table("bots", 0)], followers) == deserted
