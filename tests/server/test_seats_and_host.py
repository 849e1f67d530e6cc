from overcall_server.tables.running.runner import TableRunner
from tests.support.players import UNHURRIED, Guests, make_moves, play_out, refusal
from tests.support.servers import running_server
from tests.support.waiting import eventually


async def host_and_guest(guests, **options):
    host, guest = await guests.connect("Host"), await guests.connect("Guest")
    await host.create_table(seat="N", options=UNHURRIED | options)
    await guest.join(host.view.id)
    return host, guest


async def test_the_lobby_has_listed_tables_and_ones_own(guests):
    ann, bob, cy = [await guests.connect(name) for name in ("Ann", "Bob", "Cy")]
    listed = await ann.create_table(seat="N", options={"listed": True, "title": "Tuesday  <b>"})
    private = await bob.create_table(seat="W")

    [table] = (await cy.send("list_tables")).tables

    assert (table.id, table.title, table.seats["N"].name, table.seats["E"]) == (
        listed,
        "Tuesday <b>",
        "Ann",
        None,
    )
    assert [table.id for table in (await bob.send("list_tables")).tables] == [private, listed]
    await ann.send("leave")
    assert (await cy.send("list_tables")).tables == ()


async def test_a_token_brings_a_player_back_to_their_seat_under_a_new_name_too(guests):
    async with Guests(guests.url) as earlier:
        [south] = (await earlier.table("S")).values()
        view = await south.wait_for(lambda view: view.legal.calls)

    again = await guests.connect("Sue", token=south.token)
    await again.join(f"{guests.url}/table/{view.id}")

    assert (again.view.seat, again.view.seats["S"].name, again.view.board) == ("S", "Sue", view.board)


async def test_only_the_host_manages_the_table(guests):
    host, guest = await host_and_guest(guests)
    for command, fields in [
        ("add_bot", {"seat": "E"}),
        ("set_level", {"seat": "E", "level": "fast"}),
        ("remove_bot", {"seat": "E"}),
        ("remove_player", {"player": host.player.id}),
        ("pass_host", {"player": guest.player.id}),
        ("configure", {"options": {"hints": False}}),
        ("abandon", {}),
        ("prepare", {"text": ""}),
    ]:
        assert await refusal(guest, command, **fields) == "not_host"

    await host.send("add_bot", seat="E")
    await host.send("set_level", seat="E", level="strong")
    await host.send("configure", options={"hints": False})
    assert host.view.seats["E"].bot == "strong"
    assert (host.view.options.hints, host.view.options.rest_seconds) == (False, None)
    assert await refusal(host, "add_bot", seat="N") == "seat_taken"
    assert await refusal(host, "remove_bot", seat="N") == "no_bot"
    assert await refusal(host, "pass_host", player="bote") == "unknown_player"
    assert await refusal(host, "remove_player", player=host.player.id) == "unknown_player"
    await host.send("remove_bot", seat="E")
    await host.send("pass_host", player=guest.player.id)
    assert (host.view.seats["E"], host.view.host) == (None, guest.player.id)


async def test_a_bots_seat_is_taken_only_on_purpose_and_where_the_table_allows(guests):
    host, guest = await host_and_guest(guests, bots_yield=False)
    await host.send("add_bot", seat="E")

    assert await refusal(guest, "sit", seat="E") == "seat_taken"
    assert await refusal(guest, "sit", seat="E", replace_bot=True) == "not_host"
    await guest.send("sit")
    await host.send("sit", seat="E", replace_bot=True)

    assert [seat and seat.name for seat in host.view.seats.values()] == [None, "Host", "Guest", None]


async def test_a_bot_gets_its_seat_back_from_a_passer_by(guests):
    [north] = (await guests.table("N")).values()
    await north.send("set_level", seat="E", level="strong")
    passer = await guests.connect("Passer")
    await passer.join(north.view.id, seat="E")

    await passer.send("leave")

    await north.wait_for(lambda view: view.seats["E"].bot == "strong")


async def test_reconnecting_does_not_end_a_step_away(guests):
    [north] = (await guests.table("N", pace_ms=10_000)).values()
    await north.send("step_away")

    again = await guests.connect(token=north.token)
    await again.join(north.view.id)

    assert again.view.seats["N"].away
    await again.send("call", call="1C")
    assert not again.view.seats["N"].away


async def test_the_role_passes_to_a_player_when_the_host_leaves(guests):
    host, watcher = await host_and_guest(guests)
    player = await guests.connect("Player")
    await player.join(host.view.id, seat="W")

    await host.send("leave")

    view = await watcher.wait_for(lambda view: view.host == player.player.id)
    assert view.seats["N"] is None
    assert await refusal(host, "sit") == "no_table"


async def test_the_role_passes_when_the_host_stays_away(tmp_path):
    async with running_server(tmp_path, host_seconds=0.01) as url, Guests(url) as guests:
        guest = await guests.connect("Guest")
        async with Guests(url) as briefly:
            await guest.join(await (await briefly.connect("Host")).create_table(seat="N"), seat="S")

        view = await guest.wait_for(lambda view: view.host == guest.player.id)

        assert (view.seats["N"].name, view.seats["N"].connected) == ("Host", False)


async def test_a_removed_player_cannot_come_back_and_a_bot_finishes_their_board(guests):
    players = await guests.table("NE")
    north, east = players.values()
    table = north.view.id

    await north.send("remove_player", player=east.player.id)

    assert await refusal(east, "join", table=table) == "removed"
    [[board]] = await play_out([north])
    assert board.fair
    assert f"players {north.player.id} bote bots botw\n" in board.transcript.records[2].text
    await north.send("ready")
    assert (north.view.seats["E"], north.view.dealing) == (None, None)


async def test_a_system_is_chosen_by_its_partnership_and_holds_from_the_next_board(guests):
    players = await guests.table("NE")

    assert await refusal(players["E"], "set_system", side="ns", system="precision") == "not_yours"
    assert await refusal(players["E"], "set_system", side="ew", system="polish") == "unknown_system"
    await players["E"].send("set_system", side="ew", system="precision")

    first, second = (await play_out(players.values(), boards=2))[0]
    assert (first.view.systems.ew, second.view.systems.ew, second.view.systems.ns) == (
        "sayc",
        "precision",
        "sayc",
    )


async def test_a_bot_stands_in_for_an_idle_player_who_then_takes_the_seat_back(guests):
    players = await guests.table("NE")
    north, east = players.values()

    await north.send("configure", options={"idle_seconds": 0.01})

    view = await east.wait_for(lambda view: view.legal.calls)
    assert (view.seats["N"].away, view.seats["N"].name, view.board.calls[0].by_bot) == (True, "N", True)
    await north.send("configure", options={"idle_seconds": None})
    # East has kept nobody waiting, since North was away.
    assert not north.view.seats["E"].away
    await north.send("come_back")
    assert not north.view.seats["N"].away
    assert all(board.fair for [board] in await play_out(players.values()))


async def test_a_bot_stands_in_for_a_player_who_is_not_connected_until_they_are(guests):
    east = await guests.connect("East")
    async with Guests(guests.url) as briefly:
        [north] = (await briefly.table("N", away_seconds=0.01)).values()
        await east.join(north.view.id, seat="E")

    view = await east.wait_for(lambda view: view.legal.calls)
    assert (view.seats["N"].away, view.seats["N"].connected) == (True, False)
    again = await guests.connect(token=north.token)
    await again.join(view.id)
    assert (again.view.seat, again.view.seats["N"].away) == ("N", False)


async def test_a_late_joiner_plays_on_with_a_receipt_that_has_no_seed(guests):
    players = await guests.table("NE")
    await make_moves(players, 1)
    late = await guests.connect("Late")

    await late.join(players["N"].view.id, seat="S")
    await players["N"].send("let_in", player=late.player.id)

    *_, [board] = await play_out([*players.values(), late])
    assert (board.verdict.verified, board.receipt.seed, board.warnings) == (True, None, ())


async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(tmp_path, monkeypatch):
    closed = []
    close = TableRunner.close
    monkeypatch.setattr(TableRunner, "close", lambda runner: closed.append(runner) or close(runner))
    async with running_server(tmp_path, unload_seconds=0.02) as url, Guests(url) as guests:
        async with Guests(url) as earlier:
            [north] = (await earlier.table("N")).values()
        await eventually(lambda: closed)

        again = await guests.connect(token=north.token)
        await again.join(north.view.id)

        assert again.view == north.view


async def test_a_bot_stands_in_for_a_player_who_keeps_the_others_from_the_next_board(guests):
    players = await guests.table("NS")
    north, south = players.values()
    await north.send("abandon")
    await north.send("configure", options={"idle_seconds": 0.05})

    await north.send("ready")

    view = await south.wait_for(lambda view: view.board and view.board.number == 2)
    assert view.seats["S"].away


async def test_namesakes_are_told_apart_and_keep_their_names_when_they_come_back(guests):
    first, second = await guests.connect("Pat"), await guests.connect("pat")
    table = await first.create_table(seat="N", options=UNHURRIED)
    await second.join(table, seat="E")
    await first.send("leave")

    again = await guests.connect(token=second.token)
    await again.join(table)
    await again.send("sit", seat="W")
    await first.join(table, seat="N")

    assert [first.view.seats[seat].name for seat in "NW"] == ["Pat", "pat (2)"]
