"""What each release stored opens whole in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from overcall_protocol.dealing import Transcript, verify
from tests.released.keep import REAL_BOTS
from tests.support.members import Hall
from tests.support.servers import running_server

CLUBS = sorted(dump.parent for dump in Path(__file__).parent.glob("*/club.sql"))


def within(now, then):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now.get(key), value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(within, now, then))
    return now


@pytest.mark.parametrize("kept", CLUBS, ids=lambda folder: folder.name)
async def test_a_released_club_is_as_it_was_left_and_plays_on(kept, tmp_path):
    seen, db = json.loads((kept / "seen.json").read_text()), tmp_path / "kept.db"
    with closing(sqlite3.connect(db)) as database:
        database.executescript((kept / "club.sql").read_text(encoding="utf-8"))
    event = seen["event"]["id"]

    async with running_server(tmp_path, db=str(db), engine_command=REAL_BOTS) as url, Hall(url) as hall:
        ann = await hall.member(event=event, token=seen["token"])
        now = {"event": ann.event, "boards": (await ann.send("list_boards"))["boards"]}
        for table in ("event_table", "table"):
            await ann.send("join", table=seen[table]["id"])
            now[table] = ann.table
        for part, shown in now.items():
            assert within(shown, seen[part]) == seen[part], part
        assert seen["system"] in (await ann.send("list_systems"))["systems"]
        await ann.play_board()
        assert "bot_failed" not in str(ann.frames)
        await ann.send("end_event")
        await ann.stage("finished")

        paths = (
            f"events/{event}",
            f"boards/{ann.board['id']}",
            *(f"boards/{b['id']}" for b in seen["boards"]),
        )
        transcripts = [seen["transcript"], *[(await hall.get(f"{path}/transcript")).json() for path in paths]]

    verdict = verify(list(map(Transcript.model_validate, transcripts)))
    assert verdict.verified, verdict.summary
