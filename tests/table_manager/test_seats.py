"""Who gets a seat through the Table Manager port, and what becomes of one that is lost."""

import asyncio
import logging
import socket

import pytest

from overcall_protocol.errors import OvercallError
from overcall_protocol.rules import PACK
from tests.support.players import play_out, refusal
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.support.web import metrics
from tests.table_manager.imitations import WBridge5
from tests.table_manager.rig import at_first_call, parting, with_port


async def names_at(host, count):
    view = await host.wait_for(
        lambda view: sum(bool(each and not each.bot) for each in view.seats.values()) == count
    )
    return {seat: each.name for seat, each in view.seats.items() if each and not each.bot}


async def test_the_port_is_off_unless_the_operator_opens_it(club, guests):
    async with bare_socket(club, name="Ann") as ann:
        await ann.send("create_table")

        assert ann.welcome["tm_port"] is None
        assert (await ann.send("invite_program", seat="N"))["code"] == "programs_off"


async def test_the_port_stays_on_loopback_when_the_server_does_not(tmp_path, monkeypatch, caplog):
    bound, create = [], socket.create_server

    def on_loopback(address, **options):
        bound.append(address[0])
        return create(("127.0.0.1", 0), **options)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    async with with_port(tmp_path, host="0.0.0.0"):
        assert bound == ["0.0.0.0", "127.0.0.1"]


async def test_a_port_in_use_names_its_own_flag(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(OvercallError, match="with --tm-port"),
    ):
        async with with_port(tmp_path, tm_port=taken.getsockname()[1]):
            pass


async def test_a_program_gets_only_a_seat_that_was_opened_to_it(rig):
    host = await rig.host("", bots=None, listed=True)
    assert "press Table, choose Outside program" in await rig.refusal("N")
    await host.send("invite_program", seat="N", team="Ours")

    assert await rig.refusal("N", team="Theirs") == (
        "Refused: no table is waiting for the team Theirs in North; "
        "the seat is kept for a team of another name"
    )
    assert "in South" in await rig.refusal("S", team="Ours")
    await rig.seated(None, team="OURS")
    assert "in any seat; another program is there" in await rig.refusal(None, team="Ours")
    assert await names_at(host, 1) == {"N": "OURS"}


@pytest.mark.parametrize("given", ["ZOË’S", "Zoe's"])
async def test_a_seats_team_may_be_given_in_ascii(rig, given):
    host = await rig.host("N", bots=None, settings={"team": "Zoë’s"})

    await rig.seated("N", team=given)

    assert await names_at(host, 1) == {"N": given}


async def test_the_log_says_why_programs_are_refused_but_cannot_be_flooded(rig, caplog):
    caplog.set_level(logging.INFO, "overcall_server")

    lines = [await rig.refusal("N") for _ in range(12)]

    assert caplog.text.count(lines[0].replace("Refused", "a Table Manager program was refused")) == 10


async def test_a_table_that_has_played_its_boards_keeps_no_program_waiting(rig):
    south = await rig.host("", seat="S", boards=1)
    await south.wait_for(lambda view: view.legal.calls)
    await south.send("invite_program", seat="N")
    await play_out([south])
    await south.send("remove_bot", seat="E")
    assert "has played all its boards" in await rig.refusal("N")
    await south.send("configure", options={"boards": 2})
    north = await rig.seated("N")

    await south.send("configure", options={"boards": 1})

    assert await asyncio.wait_for(north.play_session(), 60) == []


async def test_a_seat_is_not_open_once_everybody_has_gone(rig):
    host = await rig.host("N")
    await host.send("leave")

    assert "stay connected" in await rig.refusal("N")


async def test_among_several_hosts_only_a_team_name_chooses(rig):
    first, second = await rig.host("N", bots=None), await rig.host("N", bots=None)
    assert "several hosts" in await rig.refusal("N", team="Ours")

    await second.send("invite_program", seat="N", team="Ours")
    await rig.seated("N", team="Ours")
    await rig.seated("N", team="Others")

    assert [await names_at(host, 1) for host in (first, second)] == [{"N": "Others"}, {"N": "Ours"}]


async def test_one_hosts_tables_fill_in_turn_and_any_seat_means_opposite_a_team_mate(rig):
    first = await rig.host("NESW")
    second = await rig.connect(token=first.token)
    await second.create_table()
    await second.send("invite_program", seat="N")

    for team in "ABBAC":
        await rig.seated(None, WBridge5, team=team)

    assert await names_at(first, 4) == {"N": "A", "E": "B", "S": "A", "W": "B"}
    assert await names_at(second, 1) == {"N": "C"}


async def test_of_programs_that_race_for_a_seat_one_gets_it(rig):
    await rig.host("N")
    programs = [await rig.program("N") for _ in range(5)]

    for program in programs:
        program.greet()

    answers = sorted([(await program.line()).split()[0] for program in programs])
    assert answers == ["North", *["Refused:"] * 4]


async def test_a_programs_seat_is_the_hosts_to_open_and_close_and_no_persons_to_take(rig):
    host = await rig.host("N", seat="S", bots=None)
    ann = await rig.connect("Ann")
    await ann.join(host.view.id)
    assert ann.view.legal.seats == ("E", "W")
    assert await refusal(ann, "sit", seat="N") == "seat_taken"
    assert await refusal(ann, "invite_program", seat="E") == "not_host"
    assert await refusal(ann, "remove_program", seat="N") == "not_host"
    assert await refusal(host, "invite_program", seat="S") == "seat_taken"
    assert await refusal(host, "remove_program", seat="E") == "no_program"
    await ann.send("sit")
    assert ann.view.seat == "E"
    north = await rig.seated("N")
    await names_at(host, 3)
    assert await refusal(host, "pass_host", player="programn") == "unknown_player"

    await host.send("remove_program", seat="N")

    assert (await north.rest(), (await parting(host, "N")).reason) == ([], "removed")
    await ann.send("sit", seat="N")


@pytest.mark.parametrize(
    ("team", "shown", "echoed"),
    [
        ('Zoë "the" <b>', 'Zoë "the" <b>', "Zoe 'the' <b>"),
        ("a\x1b[2J\u202e\tb", "a [2J b", "a [2J  b"),
        ("", "Program", ""),
        ("x" * 60, "x" * 32, "x" * 60),
    ],
)
async def test_a_team_name_is_only_ever_a_name(rig, team, shown, echoed):
    host = await rig.host("N")

    north = await rig.seated("N", team=team)
    await north.begin()

    assert await names_at(host, 1) == {"N": shown}
    assert north.teams == (echoed, "Bot East & Bot West")


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        (b"GET / HTTP/1.1\r\nHost: x\r\n\r\n", "version 18, with TEAM in double quotes"),
        (b"North ready for teams\n", "the first line must be like"),
        (b"x" * 100_000, "the first line must be like"),
        (b"\n" * 100, "the first line must be like"),
        (b"", "the first line must be like"),
        (b'\r\nConnecting "A" as North using protocol version 17\r\n', "speaks protocol version 18"),
    ],
    ids=["a browser", "out of order", "too long", "a flood", "silence", "another version"],
)
async def test_a_bad_greeting_is_refused_in_one_line(tmp_path, data, answer):
    async with with_port(tmp_path, greeting_seconds=60 if data else 2) as rig:
        program = await rig.program("N")
        program.writer.write(data)

        [line] = await program.rest()

    assert answer in line


async def test_connections_are_limited_and_counted(tmp_path):
    async with with_port(tmp_path, max_tm_connections=2) as rig:
        await rig.host("N")
        first, _ = await rig.program("N"), await rig.program("N")

        assert await (await rig.program("N")).rest() == ["Refused: too many programs are connected"]
        assert (await metrics(rig.url))["connections table_manager"] == 2
        first.writer.close()
        await eventually(lambda: metrics(rig.url), lambda seen: seen["connections table_manager"] == 1)
        await rig.seated("N")


def say(text):
    return lambda program: program.writer.write(text.encode())


@pytest.mark.parametrize(
    ("fault", "reason", "text", "last_lines"),
    [
        (lambda program: program.writer.close(), "disconnected", None, []),
        (say("North doubles\n"), "illegal", "only an opponent's undoubled bid", ["Illegal bid"]),
        (say("South passes\n"), "illegal", "it called as South", ["Illegal bid"]),
        (
            say("North plays AS\n"),
            "illegal",
            "out of turn, when the table waited for North's call",
            ["Illegal card"],
        ),
        (say("North bids 7NT\nNorth passes\n"), "illegal", '"North ready for East\'s bid"', ["Illegal bid"]),
        (say("North bids 7NT\nNorth ready for West's bid\n"), "garbled", "out of step", []),
        (say("North ready for dummy\n"), "garbled", "out of step", []),
        (say("I hold the ace of spades\n"), "garbled", "could not read its line for North's call", []),
        (say("North passes Alert. " + "x" * 5000), "garbled", "more than 4096 bytes", []),
        (say("North ready to start\n" * 20), "garbled", "a flood", []),
        (say("\n" * 100_000), "garbled", "a flood", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bot_takes_over_from_a_program_at_fault_and_the_table_is_told_why(
    rig, fault, reason, text, last_lines
):
    host = await rig.host("N")
    north = await rig.seated("N")
    await at_first_call(north)

    fault(north)

    notice = await parting(host, "N")
    assert (notice.reason, notice.player.name) == (reason, "Plain")
    assert text in notice.text if text else notice.text is None
    assert await north.rest() == last_lines
    view = await host.wait_for(lambda view: view.board.outcome)
    assert (view.seats["N"].bot, len(view.board.cards), view.spectators) == ("strong", 52, (host.player,))
    assert "ace of spades" not in str(host.notices)


async def test_a_card_that_is_not_held_is_refused_without_being_named(rig):
    host = await rig.host("E")
    east = await rig.seated("E", calls=lambda board: "7NT" if len(board.auction.calls) == 1 else "P")
    board = await at_first_call(east)
    await east.bid(board)
    await east.next_card(board)
    card = next(card for card in PACK if card not in board.dummy and card not in board.play.cards)

    east.say(f"West plays {card}")

    assert await east.rest() == ["Illegal card"]
    assert (await parting(host, "E")).text == "its card to trick 1 was not legal"


async def test_a_program_that_stalls_loses_its_seat_and_can_have_it_again_for_the_next_board(rig):
    host = await rig.host("N", boards=2)
    north = await rig.seated("N")
    await north.begin()
    await north.hear("Start of board")
    await host.send("configure", options={"idle_seconds": 0.2})

    north.tell("ready for deal")

    notice = await parting(host, "N")
    assert (notice.reason, notice.text) == (
        "stalled",
        'the table waited too long for "North ready for cards"',
    )
    await host.send("configure", options={"idle_seconds": None})
    [seen] = await (await rig.seated("N")).play_session()
    assert seen.heading.startswith("Board number 2.")


async def test_a_seat_that_is_lost_before_the_first_deal_waits_for_another_try(rig):
    host = await rig.host("NS")
    north = await rig.seated("N")
    await names_at(host, 1)

    north.writer.close()

    await parting(host, "N")
    assert host.view.seats["N"] is None
    await rig.seated("N")


async def test_a_program_is_never_host_and_never_stood_in_for(rig):
    south = await rig.host("N", seat="S", away_seconds=0)
    north = await rig.seated("N")
    await at_first_call(north)
    await south.send("configure", options={"idle_seconds": 0})
    await asyncio.sleep(0.1)
    assert not south.view.seats["N"].away
    table = south.view.id

    await south.send("leave")

    await south.join(table)
    assert south.view.host == south.player.id
