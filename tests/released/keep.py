"""Use a server as a club would, and keep what it stored: `python -m tests.released.keep NAME`.

The key and the token in what is kept were made for it, and guard nothing.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from overcall_server.settings import Settings
from tests.support.members import Hall
from tests.support.players import UNHURRIED
from tests.support.servers import running_server

SYSTEM = 'system weak\ntitle Weak notrump\nextends sayc\n\nopening\n  1NT "Weak" 12-14 hcp, balanced\n'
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


async def play(folder):
    async with running_server(folder, engine_command=REAL_BOTS) as url, Hall(url) as hall:
        return await use(hall)


def keep(into):
    with tempfile.TemporaryDirectory() as scratch:
        seen = asyncio.run(play(Path(scratch)))
        into.mkdir()
        (into / "seen.json").write_text(json.dumps(seen, indent=1) + "\n")
        with closing(sqlite3.connect(Path(scratch, "club.db"))) as database:
            (into / "club.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    keep(Path(__file__).with_name(sys.argv[1]))
