"""Taking a seat in a finished board."""

import pytest

from tests.practice.tables import calls_of
from tests.support.engines import requests_in
from tests.support.players import UNHURRIED


@pytest.fixture
async def finished(hall):
    """A proved board that Ann has played with three bots, in which she explained her first call."""
    ann = await hall.member("Ann")
    await ann.send("create_table", seat="S", bots="fast", options=UNHURRIED | {"scoring": "matchpoints"})
    await ann.until(lambda: ann.table["dealing"])
    await ann.send("commit", set=ann.table["dealing"]["set"], hash=None)
    await ann.until(lambda: ann.table["legal"]["calls"])
    await ann.send("call", call="P", explanation="As Ann Archer always does")
    await ann.play_board()
    return (await hall.get(f"boards/{ann.board['id']}")).json()


async def test_anybody_takes_any_seat_at_any_point_and_sees_only_what_that_seat_could(hall, finished):
    calls, declarer = len(finished["calls"]), finished["declarer"]
    dummy = "NESW"[("NESW".index(declarer) + 2) % 4]

    for position, seat in zip((0, 2, calls, calls + 1, calls + 30, calls + 51), "NESWNE", strict=True):
        stranger = await hall.member("Sam")
        command = {"board": finished["id"], "position": position, "seat": seat, "bots": "fast"}
        await stranger.send("play_again", **command, options={"pace_ms": 10_000})
        view, board = stranger.table, stranger.board

        made = [*calls_of(board).split(), *board["cards"]]
        assert made == [*calls_of(finished).split(), *finished["cards"]][:position]
        assert set(board["hands"]) == {seat, *([dummy] * (position > calls))}
        assert (board["lock"], board["repeats"], view["options"]["scoring"]) == (
            None,
            finished["id"],
            "matchpoints",
        )
        assert [each["bot"] for each in view["seats"].values()].count("fast") == 3
        assert "ask_undo" not in view["legal"]["commands"]
        assert "Archer" not in str(stranger.frames)


async def test_it_is_played_to_its_end_and_tried_again_and_stays_out_of_the_audit(hall, finished, tmp_path):
    sam, position = await hall.member("Sam"), len(finished["calls"]) + 40
    command = {"board": finished["id"], "position": position, "seat": finished["declarer"], "bots": "fast"}
    await sam.send("play_again", **command, options=UNHURRIED)
    await sam.play_board()
    again = (await hall.get(f"boards/{sam.board['id']}")).json()

    assert (again["deal"], again["cards"][:40]) == (finished["deal"], finished["cards"][:40])
    assert [made["meaning"] for made in again["calls"]] == [made["meaning"] for made in finished["calls"]]
    assert (await hall.get(f"boards/{again['id']}/meanings")).json()["changed"] is False
    assert (await hall.get("audit")).json()["audit"]["deals"] == 1
    assert all(each["hand"] in finished["deal"] for each in requests_in(tmp_path) if "hand" in each)

    await sam.send("configure", options={"pace_ms": 10_000})
    await sam.send("deal_again")
    assert (sam.board["cards"], sam.board["repeats"]) == (finished["cards"][:40], finished["id"])


async def test_a_point_with_nothing_to_play_is_refused_and_a_second_tap_opens_no_second_table(hall, finished):
    sam, end = await hall.member("Sam"), len(finished["calls"]) + 52
    command = {"board": finished["id"], "seat": "S"}

    assert [await sam.refusal("play_again", **command, position=end + more) for more in (0, 1)] == [
        "not_now"
    ] * 2
    assert await sam.refusal("play_again", board="0-1-1", seat="S") == "unknown_board"
    assert await sam.refusal("play_again", **command, bots="nobody") == "unknown_bot"
    assert (await sam.send("list_tables"))["tables"] == []

    for _ in range(2):
        await sam.socket.send(
            f'{{"type": "play_again", "id": "twice", "board": "{finished["id"]}", "seat": "S"}}'
        )
    assert len((await sam.send("list_tables"))["tables"]) == 1
