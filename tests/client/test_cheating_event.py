"""A real server that cheats in a duplicate event, and a client that must say so each time."""

import asyncio

from overcall_protocol.client import Client
from overcall_protocol.dealing import verify
from tests.client.entrants import kept_in, play_through, started
from tests.support.event_cheats import every_scenario
from tests.support.servers import running_server
from tests.support.web import port_of


@every_scenario
async def test_the_client_warns_of_a_cheat_and_calls_no_board_fair_that_it_touches(
    guests, monkeypatch, scenario
):
    scenario.cheat(monkeypatch)
    ann = await guests.connect("Ann")
    await started(ann, ann, **scenario.options)

    *earlier, last = await play_through(ann)
    for adjustment in scenario.adjustments:
        await ann.send("adjust", **adjustment)

    if scenario.whole_check:
        assert (await ann.verify_event()).failed_check == scenario.whole_check
    codes = [warning.code for warning in ann.warnings]
    assert set(codes) == scenario.codes
    assert codes.count("other_standings") <= 1
    assert (len(earlier) + 1, last.fair) == (scenario.boards, scenario.fair)
    assert {warning.code for warning in last.warnings} == (set() if scenario.fair else scenario.codes)


async def test_an_event_that_vanishes_in_play_is_warned_of_and_its_receipt_fails(tmp_path):
    db = str(tmp_path / "club.db")
    async with running_server(tmp_path, db=db) as url:
        client = await Client(url, folder=tmp_path / "kept").__aenter__()
    try:
        backup = await asyncio.to_thread((tmp_path / "club.db").read_bytes)
        async with running_server(tmp_path, db=db, port=port_of(url)):
            await started(client, client)
            await client.wait_for(lambda view: view.legal.calls)
        await asyncio.to_thread((tmp_path / "club.db").write_bytes, backup)
        async with running_server(tmp_path, db=db, port=port_of(url)):
            [board] = await play_through(client)
    finally:
        await client.__aexit__()

    assert ([warning.code for warning in client.warnings], board.fair) == (["unrevealed"], False)
    assert verify(*kept_in(tmp_path / "kept")).failed_check == "receipt_board"
