import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from overcall_protocol.client import Client, CommandRefusedError, UnreachableError
from overcall_protocol.dealing import read_receipt, verify
from overcall_server.tables.running import catch_up
from tests.client.entrants import kept_in
from tests.support.cable import Cable
from tests.support.players import UNHURRIED, Guests, first_legal, make_moves, play_out
from tests.support.servers import running_server
from tests.support.web import port_of


async def test_the_readmes_bot_plays_and_verifies(club, tmp_path):
    readme = await asyncio.to_thread((Path(__file__).parents[2] / "README.md").read_text, encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    assert len(example.splitlines()) <= 25

    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", example.replace("http://127.0.0.1:8765", club)),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        cwd=tmp_path,
    )
    printed = (await bot.communicate())[0].decode()

    assert bot.returncode == 0, printed
    assert re.findall(r"Board (\d).*fair: (\w+)", printed) == [(number, "True") for number in "1234"]


async def test_receipts_and_transcripts_are_kept_and_verify_offline(guests, tmp_path):
    folder = tmp_path / "kept"
    south = await guests.connect("South", keep_files=True, folder=folder)
    await south.create_table(seat="S", bots="fast", options=UNHURRIED)

    await play_out([south], boards=2)

    transcripts, receipts = kept_in(folder)
    assert (len(transcripts), len(receipts)) == (2, 2)
    assert verify(transcripts, receipts).proved_fair


async def test_a_program_that_is_started_again_in_mid_board_still_has_its_seed(club, tmp_path):
    async with Client(club, name="South", folder=tmp_path / "kept") as first:
        table = await first.create_table(seat="S", bots="fast", options=UNHURRIED)
        await first.wait_for(lambda view: view.legal.calls)

    async with Client(club, token=first.token, folder=tmp_path / "kept") as again:
        await again.join(table)
        [[board]] = await play_out([again])

    assert board.fair
    assert board.receipt.seed in board.transcript.records[1].text


async def test_a_board_that_ends_while_the_program_is_down_is_checked_when_it_comes_back(guests, tmp_path):
    folder = tmp_path / "shared by both"
    other = await guests.connect("Other", keep_files=True, folder=folder)
    async with Client(guests.url, name="North", folder=folder) as first:
        table = await first.create_table(seat="N", bots="fast", options=UNHURRIED)
        await first.wait_for(lambda view: view.legal.calls)
        await first.send("stand")
    await other.join(table, seat="N")
    await play_out([other], boards=2)

    again = await guests.connect(token=first.token, keep_files=True, folder=folder)
    await again.join(table)

    [board] = again.boards
    assert (board.view.number, board.fair, board.receipt.partial, again.warnings) == (1, True, True, [])
    seeds = [read_receipt(path.read_bytes()).seed for path in folder.glob("receipts/board-001-*.json")]
    assert sorted(seeds, key=bool) == [None, board.receipt.seed]


async def test_a_redeal_while_the_program_is_down_is_caught_and_leaves_proof(tmp_path):
    folder, port = tmp_path / "kept", 0

    @asynccontextmanager
    async def visit(token, table):
        nonlocal port
        async with (
            running_server(tmp_path, port=port) as url,
            Client(url, token=token, folder=folder) as client,
        ):
            port = port_of(url)
            await (
                client.join(table) if table else client.create_table(seat="N", bots="fast", options=UNHURRIED)
            )
            yield client

    async with visit(None, None) as first:
        await play_out([first])
        table = first.view.id
    backup = await asyncio.to_thread((tmp_path / "club.db").read_bytes)
    async with visit(first.token, table) as second:
        await second.send("ready")
        await second.wait_for(lambda view: view.board and view.board.number == 2)
    await asyncio.to_thread((tmp_path / "club.db").write_bytes, backup)

    async with visit(first.token, table) as third:
        [[board]] = await play_out([third])

    assert second.warnings == []
    assert ("redeal" in [warning.code for warning in third.warnings], board.fair) == (True, False)
    assert verify(kept_in(folder)[0]).failed_check == "fork"


async def test_a_server_whose_key_has_changed_is_warned_of(tmp_path):
    port, warnings = 0, []
    for database in ("first.db", "first.db", "second.db"):
        async with running_server(tmp_path, port=port, db=str(tmp_path / database)) as url:
            port = port_of(url)
            async with Client(url, folder=tmp_path / "kept") as client:
                warnings.append([warning.code for warning in client.warnings])

    assert warnings == [[], [], ["key_changed"]]


async def test_a_connection_that_is_cut_again_and_again_loses_nothing_and_repeats_nothing(club):
    async with Cable(club) as cable, Guests(cable.url) as guests:
        players = await guests.table("NS")
        cable.cut_every = 23

        for boards in await play_out(players.values(), boards=2):
            assert [(board.view.number, board.fair) for board in boards] == [(1, True), (2, True)]
        assert cable.cuts > 2


@pytest.mark.parametrize("longest_replay", [500, 5], ids=["replay", "snapshot"])
async def test_a_player_who_misses_the_end_of_a_board_still_checks_it(guests, monkeypatch, longest_replay):
    monkeypatch.setattr(catch_up, "LONGEST_REPLAY", longest_replay)
    updates = []
    async with Cable(guests.url) as cable:
        [north] = (await guests.table("N", away_seconds=0.01)).values()
        await north.send("remove_bot", seat="E")
        east = await guests.enter_async_context(Client(cable.url, keep_files=False, on_update=updates.append))
        await east.join(north.view.id, seat="E")
        await play_out([north, east])
        for player in (north, east):
            await player.send("ready")
        for player in (north, east):
            await player.wait_for(lambda view: view.board and view.board.number == 2)
        await make_moves({"N": north, "E": east}, 1)

        cable.unplug()
        await play_out([north], boards=3)
        # A prepared deal has no lock, so a snapshot taken during one says nothing of the chain.
        await north.send("prepare", text=f'[Deal "N:{" ".join(north.view.board.hands.values())}"]')
        await north.send("ready")
        await north.wait_for(lambda view: view.board.lock is None)
        await north.send("configure", options={"away_seconds": None})
        updates.clear()
        cable.plug_in()

        await east.wait_for(lambda view: view.tally.boards == 4)
        assert updates[0].snapshot == (longest_replay == 5)
        missed = east.boards[1]
        assert (missed.view.number, missed.fair, missed.receipt.partial) == (2, True, True)
        assert all(board.fair for [_, board] in await play_out([north, east], boards=2))
        assert east.warnings == []


async def test_a_bot_that_is_slower_than_its_stand_in_gets_its_seat_back(guests):
    north, south = (await guests.table("NS")).values()
    await south.send("step_away")

    async def slowly(view):
        if view.seats["S"].away:
            await south.wait_for(lambda later: later.board.step > view.board.step)
        return first_legal(view)

    board, _ = await asyncio.gather(anext(south.play_boards(slowly)), play_out([north]))

    assert (board.fair, south.view.seats["S"].away) == (True, False)


async def test_errors_reach_the_caller(guests, tmp_path):
    async with running_server(tmp_path / "other") as gone:
        client = await guests.enter_async_context(Client(gone, keep_files=False, reconnect_seconds=0.01))
        await client.create_table(seat="N")

    with pytest.raises(UnreachableError, match="cannot reach"):
        await client.wait_for(lambda view: view.board)
    with pytest.raises(UnreachableError, match="cannot reach"):
        await guests.enter_async_context(Client(gone))
    with pytest.raises(UnreachableError, match="not a server's address"):
        Client("ftp://example")
    with pytest.raises(CommandRefusedError, match="token"):
        await guests.connect(token="guess")
    [north] = (await guests.table("N")).values()
    with pytest.raises(CommandRefusedError, match="redouble"):
        await anext(north.play_boards(lambda view: "XX"))
    with pytest.raises(ZeroDivisionError):
        await anext(north.play_boards(lambda view: first_legal(view) * (1 // 0)))
