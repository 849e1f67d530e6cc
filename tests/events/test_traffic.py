"""A follower is sent only what has changed for them, and is left with what a newcomer would be shown."""

import asyncio
import json
from urllib.parse import urlsplit

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_json

from benchmarks.load.sockets import Socket
from overcall_protocol.client.event_state import EventState
from overcall_protocol.wire.frames import EventPatch
from overcall_server.duplicate.patches import difference
from tests.support.members import ONE_BOARD

VALUES = st.recursive(
    st.none() | st.sampled_from([0, 7, "a", "long enough to be worth keeping " * 4]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["a", "~1", "/", ""]), inner),
)


def steps(before, after):
    return [json.loads(step) for step in difference(before, after, "/it")]


def paths(member, since):
    return [step["path"] for frame in member.frames[since:] for step in frame.get("patch", ())]


@given(VALUES, VALUES, VALUES)
def test_a_patch_turns_one_value_into_the_other(before, after, kept):
    before, after = [kept, before, "x" * 300], [after, kept, "x" * 300]

    assert jsonpatch.apply_patch({"it": before}, steps(before, after)) == {"it": after}


def test_a_log_that_drops_its_first_line_costs_only_the_new_one():
    lines = [{"text": f"Line {number}"} for number in range(101)]

    assert steps(lines[:-1], lines[1:]) == [
        {"op": "remove", "path": "/it/0"},
        {"op": "add", "path": "/it/99", "value": {"text": "Line 100"}},
    ]


@pytest.mark.parametrize("path", ["/view/log/0", "/view"])
def test_a_patch_that_does_not_fit_or_leaves_no_event_is_refused(path):
    with pytest.raises(ValueError, match=r"does not fit|validation error"):
        EventState().after(EventPatch(event="e", now=0, patch=[{"op": "add", "path": path, "value": 1}]))


async def test_after_a_whole_event_each_follower_has_what_a_new_connection_is_shown(hall):
    olga, ann, bob = await hall.started("Ann", "Bob", **ONE_BOARD)
    heard = len(ann.frames)
    await olga.send("announce", text="Tea is ready")
    await ann.until(lambda: "announce" in ann.log)
    assert [path for path in paths(ann, heard) if path.startswith("/view")] == [
        f"/view/log/{len(ann.log) - 1}"
    ]

    await olga.send("end_event")

    for member in (olga, ann, bob):
        await member.stage("finished")
        again = await hall.member(event=olga.event["id"], token=member.token)
        assert (member.event, member.you) == (again.event, again.you)


async def test_in_play_a_drop_is_told_to_the_director_and_the_table_alone(hall):
    names = [f"Player {number}" for number in range(8)]
    olga, *players = await hall.started(*names, wishes={}, movement="mitchell", **ONE_BOARD)
    leaver, *others = players
    near = [each for each in others if each.you["table"] == leaver.you["table"]]
    far = [each for each in others if each not in near]
    heard = {each: len(each.frames) for each in far}
    assert set(near[0].event["connected"]) == {each.id for each in (leaver, *near)}

    await leaver.socket.close()

    for each in (olga, *near):
        await each.until(lambda each=each: leaver.id not in each.event["connected"])
    assert set(olga.event["connected"]) == {each.id for each in others}
    for each in far:
        await each.send("list_tables")
    assert [paths(each, heard[each]) for each in far] == [[]] * 4


async def test_before_the_start_everybody_is_told_who_has_come_and_a_rush_is_one_frame(hall):
    _, ann, *others = await hall.entries("Ann", "Bob", "Cy", "Di")
    await ann.until(lambda: len(ann.event["connected"]) == 4)
    heard = len(ann.frames)

    for each in others:
        each.socket.transport.abort()

    await ann.until(lambda: ann.event["connected"] == [ann.id])
    assert len(ann.frames) - heard < len(others)


async def test_somebody_who_no_longer_directs_loses_the_screen(hall):
    olga, ann = await hall.started("Ann", **ONE_BOARD)
    dan = await hall.member("Dan", olga.event["id"])
    await dan.send("enter")
    await olga.send("add_director", player=dan.id)
    await dan.until(lambda: dan.frames[-1].get("tables"))

    await olga.send("remove_director", player=dan.id)

    await dan.until(lambda: not dan.you["directing"])
    assert (dan.frames[-1]["tables"], dan.event["connected"]) == ([], [])
    assert not any(frame.get("tables") for frame in ann.frames)


async def test_frames_are_compressed_from_an_events_first_on_and_only_where_that_was_offered(club):
    shares = {}
    for offered in (True, False):
        heard = asyncio.Queue()
        socket = Socket(lambda *frame, heard=heard: heard.put_nowait(frame), None, compression=offered)
        await socket.open(urlsplit(club).port, "/ws")
        for kind in ("hello", "create_table", "create_event", "create_table"):
            socket.send({"type": kind})
            frame, size = await heard.get()
            shares.setdefault(offered, []).append(size / len(to_json(frame)))
            while frame["type"] not in ("ok", "welcome"):
                frame, _ = await heard.get()
        socket.close()

    assert [share < 0.6 for share in shares[True]] == [False, False, True, True]
    assert min(shares[False]) > 1


async def test_a_few_bytes_that_unfold_into_many_commands_close_the_connection(hall):
    ann = await hall.member("Ann")
    for _ in range(4):
        ann.socket.protocol.send_text(b'{"type": "list_tables"}' + b" " * 2_000_000)

    ann.socket.transport.write(b"".join(ann.socket.protocol.data_to_send()))

    await ann.socket.wait_closed()
    assert (ann.socket.close_code, ann.socket.close_reason) == (1009, "too much came at once")
