"""Start-up, memory and look-ups with many finished boards, against a tenth as many. It runs on Linux.

One table's boards are really played, and that table is then copied, with all its events, under new ids.
"""

import argparse
import asyncio
import os
import random
import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from pathlib import Path

from sqlalchemy import text

from overcall_protocol.client import Client
from overcall_protocol.errors import OvercallError
from overcall_server.club import archive
from overcall_server.serving import serving
from overcall_server.settings import Settings
from overcall_server.store.address import database_url
from overcall_server.store.database import Database
from overcall_server.store.opening import open_database
from overcall_server.tables.running import journal

OVERCALL = (sys.executable, "-m", "overcall_cli")
BOARDS_AT_A_TABLE = 10
# One of these sits at every table, so their histories grow with the club's. The other three are new guests.
REGULARS = 10
STARTS, LOOK_UPS = 5, 31
COPY_A_TABLE = (
    """INSERT INTO game_table SELECT :table, :table, :at, :at, 1, 0, :voids, 0, replace(summary, id, :table),
    replace(checkpoint, id, :table), last_seq FROM played.game_table""",
    "INSERT INTO table_event SELECT :table, seq, kind, body, command_key FROM played.table_event",
    """INSERT INTO board SELECT :table || '-' || last_seq, :table, first_seq, last_seq,
    :at + last_seq / 100.0, shuffled_deal, document, event_id FROM played.board""",
)
SEAT_A_PLAYER = (
    "INSERT OR IGNORE INTO player VALUES (:player, 'A guest', :player || :player || :player || :player, :at)",
    "INSERT INTO seating VALUES (:table, :player)",
    "INSERT INTO board_player SELECT :player, finished_at, id FROM board WHERE table_id = :table",
)


async def play_a_table(path):
    def move(view):
        bids = [call for call in map(str, view.legal.calls) if call[0].isdigit()]
        if view.legal.calls:
            return bids[0] if len(view.board.calls) < 7 else "P"
        return view.legal.cards[0]

    async def play(client):
        return [board async for board in client.play_boards(move)]

    async with serving(Settings(port=0, db=str(path), engines=1)) as addresses, AsyncExitStack() as stack:
        host, *others = [
            await stack.enter_async_context(Client(addresses.local, name=name, keep_files=False))
            for name in ("Ann", "Bob", "Cleo", "Dev")
        ]
        await host.create_table(seat="N", options={"boards": BOARDS_AT_A_TABLE})
        for client, seat in zip(others, "ESW", strict=True):
            await client.join(host.view.id, seat=seat)
        await asyncio.gather(*map(play, (host, *others)))


def build(path, played, boards):
    """Returns the ids of the tables, and how many events they have."""
    shutil.copy(played, path)
    chance, now, tables = random.Random(1), time.time(), []
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-100000")
        database.execute("ATTACH ? AS played", [str(played)])
        # A table a minute, so that the lobby's page is full at either size.
        for age in range(boards // BOARDS_AT_A_TABLE - 1, 0, -1):
            tables.append(chance.randbytes(10).hex())
            values = {"table": tables[-1], "at": now - 60 * age, "voids": int(age % 50 == 0)}
            for statement in COPY_A_TABLE:
                database.execute(statement, values)
            for player in (f"{age % REGULARS:016x}", *(chance.randbytes(8).hex() for _ in range(3))):
                for statement in SEAT_A_PLAYER:
                    database.execute(statement, values | {"player": player})
        database.commit()
        assert database.execute("SELECT count(*) FROM board").fetchone() == (boards,)
        [[events]] = database.execute("SELECT count(*) FROM table_event")
        database.execute("PRAGMA main.journal_mode=WAL")
    return tables, events


def peak_megabytes(status):
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def start_up(db):
    began = time.perf_counter()
    command = [*OVERCALL, "serve", "--port", "0", "--db", db, "--engines", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            if "Overcall is at" not in server.stdout.readline():
                raise OvercallError(f"the server did not start: {server.stderr.read()}")
            seconds = time.perf_counter() - began
            ticks = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            peak = peak_megabytes(Path(f"/proc/{server.pid}/status").read_text())
        finally:
            server.terminate()
    return {
        "Start-up, s": seconds,
        "Its CPU, s": sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"),
        "Peak memory, MB": peak,
    }


async def look_up(database, table):
    regular = f"{1:016x}"
    [[board], *_] = await database.rows(text("SELECT id FROM board WHERE table_id = :table"), table=table)
    queries = {
        "The lobby, ms": lambda: archive.listed_tables(database),
        "A regular's tables, ms": lambda: archive.tables_of(database, regular),
        "A page of their history, ms": lambda: archive.boards_of(database, regular, None),
        "Loading a table, ms": lambda: journal.load(database, table),
        "A transcript, ms": lambda: archive.transcript(database, board, "0" * 64),
        "Counting voids, ms": lambda: archive.undealt(database),
    }
    times = {}
    for name, query in queries.items():
        began = time.perf_counter()
        assert await query(), name
        times[name] = (time.perf_counter() - began) * 1000
    return times


async def look_ups(dbs, tables, samples):
    async with AsyncExitStack() as stack:
        databases = [Database(stack.enter_context(open_database(database_url(db)))) for db in dbs]
        for database in databases:
            stack.push_async_callback(database.close)
        chance = random.Random(2)
        for _ in range(LOOK_UPS):
            for size, database in enumerate(databases):
                note(samples, size, await look_up(database, chance.choice(tables[size])))


def copy_with(command, *arguments):
    """Run `overcall backup` or `restore`. It is measured from within, since a child inherits our peak."""
    program = "from overcall_cli import main\ntry: main()\nfinally: print(open('/proc/self/status').read())"
    began = time.perf_counter()
    run = subprocess.run([sys.executable, "-c", program, command, *arguments], capture_output=True, text=True)
    if run.returncode:
        raise OvercallError(run.stderr.strip())
    name = command.capitalize()
    return {
        f"{name}, s": time.perf_counter() - began,
        f"{name}'s peak memory, MB": peak_megabytes(run.stdout),
    }


def note(samples, size, figures):
    for name, figure in figures.items():
        samples[name][size].append(figure)


def measure(folder, sizes, into):
    asyncio.run(play_a_table(folder / "played.db"))
    samples, dbs, tables = defaultdict(lambda: ([], [])), [], []
    for size, boards in enumerate(sizes):
        path = folder / f"{boards}.db"
        ids, events = build(path, folder / "played.db", boards)
        megabytes = path.stat().st_size / 2**20
        note(samples, size, {"Events, thousands": events / 1000, "As a file, MB": megabytes})
        if into:
            note(samples, size, copy_with("restore", path, "--db", into[size]))
            path.unlink()
        dbs.append(into[size] if into else str(path))
        tables.append(ids)
        note(samples, size, copy_with("backup", folder / "backup.db", "--db", dbs[size]))
        (folder / "backup.db").unlink()
    # The sizes take turns, so that whatever else the machine does falls on both.
    for _ in range(STARTS):
        for size, db in enumerate(dbs):
            note(samples, size, start_up(db))
    asyncio.run(look_ups(dbs, tables, samples))
    return {name: [statistics.median(each) for each in both] for name, both in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100_000, help="the larger size: a multiple of 1,000")
    parser.add_argument("--into", nargs=2, metavar="URL", help="two empty databases, which are left filled")
    given = parser.parse_args()
    if given.boards <= 0 or given.boards % 1000:
        parser.error("--boards must be a multiple of 1,000")
    sizes = (given.boards // 10, given.boards)
    with tempfile.TemporaryDirectory(prefix="overcall-startup-") as folder:
        try:
            figures = measure(Path(folder), sizes, given.into)
        except OvercallError as error:
            sys.exit(str(error))
    print(f"{'Finished boards':<32}{sizes[0]:>12,}{sizes[1]:>12,}{'Ratio':>8}")
    for name, (small, large) in figures.items():
        print(f"{name:<32}{small:>12,.2f}{large:>12,.2f}{large / small:>8.2f}")


if __name__ == "__main__":
    main()
