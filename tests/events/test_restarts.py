"""An event outlasts its server, and leaving memory."""

import time

import pytest

from overcall_protocol.dealing import Transcript, verify
from overcall_server.club.event_registry import EventRegistry
from tests.support.members import ONE_BOARD, Hall
from tests.support.servers import running_server
from tests.support.waiting import eventually
from tests.support.web import metrics


async def test_a_restart_in_mid_board_loses_no_card_and_no_time(tmp_path, db, monkeypatch):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, ann = await hall.started("Ann", seconds_per_board=600, **ONE_BOARD)
        await ann.turn()
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 3600)

    async with running_server(tmp_path) as url, Hall(url) as hall:
        back = await hall.member(event=olga.event["id"], token=ann.token)
        await back.until(lambda: back.round["ends_at"] > time.time() + 500)
        await back.take_seat()
        assert back.board == ann.board
        await back.play_board()

        await back.stage("finished")
        assert back.log == ["start"]
        transcript = await hall.get(f"events/{olga.event['id']}/transcript")
        assert verify([Transcript.model_validate(transcript.json())]).proved_fair
        assert transcript.headers["content-disposition"].endswith('-transcript.json"')


@pytest.mark.one_database
@pytest.mark.parametrize("jump", [3600, -3600])
async def test_moving_the_wall_clock_neither_ends_a_round_nor_lengthens_it(tmp_path, monkeypatch, jump):
    now, moved = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: now() + moved[0])
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, _ = await hall.started("Ann", seconds_per_board=600, **ONE_BOARD)

        moved[0] = jump
        for text in ("Tea", "Cake"):
            await olga.send("announce", text=text)

        frame = next(frame for frame in reversed(olga.frames) if frame["type"] == "event")
        assert 0 < olga.round["ends_at"] - frame["now"] <= 600
        assert olga.log == ["start", "announce", "announce"]
        assert abs(olga.event["log"][-1]["at"] - time.time()) < 600


async def test_a_lock_is_resumed_after_a_restart(tmp_path, db):
    async with running_server(tmp_path) as url, Hall(url) as hall:
        olga, ann = await hall.entries("Ann", **ONE_BOARD)
        await olga.send("start_event")
        await ann.commit()

    async with running_server(tmp_path) as url, Hall(url) as hall:
        back = await hall.member(event=ann.event["id"], token=ann.token)
        await back.send("event_seed", set=ann.set, seed=ann.seed)

        assert back.event["dealing"] == ann.event["dealing"] | {"stage": "dealt"}


async def test_results_that_the_event_never_heard_of_are_collected_at_the_next_start(
    tmp_path, db, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(EventRegistry, "note", lambda *_: None)
        async with running_server(tmp_path) as url, Hall(url) as hall:
            olga, ann = await hall.started("Ann", away_seconds=600, **ONE_BOARD)
            await ann.play_board()
            assert ann.event["revealed"] == []

    async with running_server(tmp_path) as url, Hall(url) as hall:
        await eventually(lambda: hall.get(f"boards/{ann.board['id']}"), lambda answer: answer.is_success)

        assert (await hall.get(f"events/{olga.event['id']}")).json()["stage"] == "finished"


async def test_an_event_goes_on_after_it_and_its_tables_have_left_memory(tmp_path):
    async with running_server(tmp_path, unload_seconds=0.05) as url:
        async with Hall(url) as hall:
            ann = await hall.member("Ann")
            await ann.send("create_event", solo=True, options={"tables": 2, "boards_per_round": 1})
            await ann.give_seed()
            await ann.take_seat()
        await eventually(lambda: metrics(url), lambda seen: seen["tables"] == seen["events"] == 0)

        async with Hall(url) as hall:
            back = await hall.member(token=ann.token)
            await back.send("join", table=ann.table["id"])
            await back.play_board()

            await back.until(lambda: back.table["sitting"]["revealed"])
