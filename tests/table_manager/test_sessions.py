"""Whole sessions at our Table Manager port, over real sockets."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from overcall_protocol.rules import Deal, Seat
from tests.support.outage import unwritable
from tests.support.players import first_legal, make_moves, play_out, refusal
from tests.support.processes import OVERCALL
from tests.support.servers import ServerProcess
from tests.support.sockets import bare_socket
from tests.support.waiting import eventually
from tests.table_manager.imitations import Ben, BridgeEnv, Plain, WBridge5
from tests.table_manager.rig import at_first_call, parting, with_port

N, E, S, W = Seat
# Who opens each board, and how. So North sees one passed out, and is dummy, declarer and the opening leader.
OPENINGS = {2: (S, "1H"), 3: (N, "1NT Alert. a Ñ secret"), 4: (W, "2D")}


def opening(number, seat, calls):
    opener, call = OPENINGS.get(number, (None, "P"))
    return call if seat is opener and set(calls) <= {"P"} else "P"


def scripted(seat):
    def calls(board):
        return opening(int(re.search(r"\d+", board.heading)[0]), seat, list(map(str, board.auction.calls)))

    return calls


async def play_as_scripted(person):
    """Four boards, with an alert on every call."""
    while not (view := await person.wait_for(lambda view: view.finished or moves(view))).finished:
        if view.legal.calls:
            call = opening(view.board.number, view.seat, [made.call for made in view.board.calls])
            await person.send("call", call=call, alert=True, explanation=f'"♥" said {view.seat}')
        elif view.legal.cards:
            await person.send("play", card=view.legal.cards[-1])
        else:
            await person.send("ready")


def moves(view):
    return view.legal.calls or view.legal.cards or "ready" in view.legal.commands


def as_recorded(seen):
    return list(map(str, seen.auction.calls)), tuple(map(str, seen.play.cards)) if seen.play else ()


def as_played(board):
    return [made.call for made in board.calls], board.cards


@pytest.mark.parametrize("kind", [Ben, WBridge5, BridgeEnv])
async def test_each_imitation_finishes_four_boards_with_people(rig, kind):
    south = await rig.host("N", seat="S", bots=None, settings=kind.settings, boards=4)
    east, west = await rig.connect('Zoë "Z"'), await rig.connect("West")
    await east.join(south.view.id, seat="E")
    await west.join(south.view.id, seat="W")
    north = await rig.seated("N", kind, calls=scripted(N))

    seen, *_ = await asyncio.gather(north.play_session(), *map(play_as_scripted, (south, east, west)))

    await eventually(lambda: len(south.boards) == 4)
    boards = [checked.view for checked in south.boards]
    assert [(board.contract, board.declarer) for board in boards] == [
        ("Pass", None),
        ("1H", S),
        ("1NT", N),
        ("2D", W),
    ]
    assert list(map(as_recorded, seen)) == list(map(as_played, boards))
    assert [str(each.hand) for each in seen] == [board.hands[N] for board in boards]
    assert [each.dummy and str(each.dummy) for each in seen] == [
        None,
        None,
        boards[2].hands[S],
        boards[3].hands[E],
    ]
    assert north.teams == (kind.team, "Zoe 'Z' & West")
    assert seen[3].remarks[0] == "Alert. 'H' said W"
    assert {remark[-1] for each in seen for remark in each.remarks.values()} == set(
        "W" if kind is BridgeEnv else "EW"
    )
    assert boards[2].calls[2].words.model_dump() == {
        "alert": True,
        "explanation": "A Ñ SECRET" if kind is WBridge5 else f"a Ñ secret{'.' * (kind is Ben)}",
    }
    assert (await parting(south, "N")).reason == "finished"
    for checked in south.boards:
        assert checked.fair
        assert (
            "North (programn) is a Table Manager program, which cannot give a seed" in checked.verdict.summary
        )


async def test_four_programs_play_with_nobody_else_there(rig):
    host = await rig.host("NESW", boards=4)
    await host.send("invite_program", seat="W", **BridgeEnv.settings)
    kinds = {N: Plain, E: Ben, W: BridgeEnv, S: WBridge5}
    programs = [await rig.seated(seat, kind, calls=scripted(seat)) for seat, kind in kinds.items()]
    table = host.view.id
    await host.send("leave")

    sessions = await asyncio.gather(*(program.play_session() for program in programs))

    assert [len(each.play.cards) if each.play else 0 for each in sessions[0]] == [0, 52, 52, 52]
    assert all(list(map(as_recorded, seen)) == list(map(as_recorded, sessions[0])) for seen in sessions)
    remarks = [seen[2].remarks for seen in sessions]
    assert remarks == [{}, {2: "Alert. a N secret"}, {2: "Alert. a N secret"}, {}]
    await host.join(table)
    assert (host.view.tally.boards, host.view.host) == (4, host.player.id)


async def test_the_docs_script_hosts_our_own_client_at_our_own_port(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "table-manager.md").read_text(encoding="utf-8")
    [script] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    pipes = dict.fromkeys(("stdout", "stderr"), asyncio.subprocess.PIPE)
    async with ServerProcess(tmp_path, "--tm-port", "0") as server:
        async with bare_socket(server.url, name="Anybody") as bare:
            port = bare.welcome["tm_port"]
        source = script.replace("http://127.0.0.1:8765", server.url)
        host = await asyncio.create_subprocess_exec(sys.executable, "-c", source, **pipes)
        assert await host.stdout.readline() == b"Waiting for North and South\n"
        async with Plain(port, "S") as south:
            await south.sit()
            command = (*OVERCALL, "tm-client", "--port", str(port), "--seat", "any", "--level", "fast")
            north = await asyncio.create_subprocess_exec(*command, **pipes)

            (out, err), seen = await asyncio.gather(north.communicate(), south.play_session())

        score, _ = await host.communicate()
        assert await server.stop() == 0

    assert (north.returncode, err, host.returncode, len(seen)) == (0, b"", 0, 4)
    assert out.decode().splitlines()[0] == "Seated North."
    scores = [int(score) for score in re.findall(r"North-South ([-+]\d+)", out.decode())]
    ns, ew = map(int, re.findall(r"\d+", score.decode()))
    assert (out.count(b"\nBoard "), sum(scores)) == (4, ns - ew)
    assert f"Table Manager programs can join at 127.0.0.1 port {port}\n" in server.output
    assert {line.split()[2] for line in server.errors.splitlines()} == {"INFO"}


async def test_a_program_that_comes_in_mid_board_waits_sees_nothing_and_then_replaces_the_bot(rig):
    north = await rig.host("", seat="N", spectators_see_all=True, rest_seconds=0, boards=2)
    await north.send("invite_program", seat="E")
    await north.wait_for(lambda view: view.legal.calls)
    east = await rig.seated("E")
    session = rig.start(east.play_session())
    view = await north.wait_for(lambda view: view.spectators)
    assert (view.seats[E].bot, view.board.kibitzed, east.heard[1:]) == ("fast", False, [])

    [[first, second]] = await play_out([north], 2)

    [seen] = await session
    assert as_recorded(seen) == as_played(second.view)
    assert ["programe" in each.verdict.summary for each in (first, second)] == [False, True]
    await north.wait_for(lambda view: view.seats[E].bot == "fast")


async def test_claims_and_undo_are_off_while_a_program_is_seated(rig, tmp_path):
    (tmp_path / "orders").write_text("claim")
    north = await rig.host("E", seat="N", bots_claim=True)
    east = await rig.seated("E")
    session = rig.start(east.play_session())
    await north.wait_for(lambda view: view.legal.calls)
    await north.send("call", call="7NT")
    await make_moves({"N": north}, until=lambda board: board.cards)
    view = north.view

    assert (view.legal.claim, "ask_undo" in view.legal.commands) == (None, False)
    assert await refusal(north, "claim", tricks=0) == "claims_off"
    assert await refusal(north, "ask_undo") == "undo_off"
    await north.send("step_away")
    assert (await north.wait_for(lambda view: view.board.outcome)).board.outcome.end == "played"

    await north.wait_for(lambda view: view.seats[E].ready)
    await north.send("remove_program", seat="E")
    # No second board was dealt while North was away.
    assert [len(seen.play.cards) for seen in await session] == [52]


async def test_a_person_in_dummy_takes_over_from_a_bot_but_not_from_a_program(rig):
    south = await rig.host("N", seat="S")
    north = await rig.seated("N", calls=lambda board: "P" if board.auction.calls else "7NT")
    board = await at_first_call(north)
    bidding = rig.start(north.bid(board))
    await south.wait_for(lambda view: view.board)
    await make_moves({"S": south}, until=lambda board: board.cards)
    await bidding
    assert await refusal(south, "take_over") == "not_now"

    await south.send("configure", options={"pace_ms": 10_000})
    north.writer.close()
    await parting(south, "N")
    await south.send("take_over")

    assert south.view.legal.claim is not None
    assert south.view.legal.cards


@pytest.mark.parametrize("moves_made", [0, 1, 2, 5])
async def test_the_rest_of_an_abandoned_board_is_made_up_so_that_the_program_stays_in_step(rig, moves_made):
    north = await rig.host("E", seat="N", boards=2)
    east = await rig.seated("E")
    session = rig.start(east.play_session())
    await eventually(lambda: east.boards)
    await north.wait_for(lambda view: view.board)
    await make_moves(
        {"N": north}, moves_made, choose=lambda view: first_legal(view) if view.board.calls else "7NT"
    )
    await north.send("abandon")
    abandoned = north.view.board
    await north.send("ready")
    await north.wait_for(lambda view: view.board and view.board.number == 2)

    await make_moves({"N": north})

    first, second = await session
    calls, cards = as_recorded(first)
    assert (calls[: len(abandoned.calls)], cards[: len(abandoned.cards)]) == as_played(abandoned)
    assert len(cards) == (52 if moves_made else 0)
    assert as_recorded(second) == as_played(north.view.board)


async def test_prepared_boards_keep_their_numbers_dealers_and_vulnerabilities(rig):
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    boards = [(1001, "W", "All"), (7, "N", "None"), (7, "E", "EW")]
    host = await rig.host("S", boards=3)
    text = "\n".join(
        f'[Board "{n}"]\n[Dealer "{d}"]\n[Vulnerable "{v}"]\n[Deal "{deal}"]\n' for n, d, v in boards
    )
    await host.send("prepare", text=text)

    seen = await (await rig.seated("S")).play_session()

    assert [each.heading for each in seen] == [
        "Board number 1001. Dealer West. Both vulnerable.",
        "Board number 7. Dealer North. Neither vulnerable.",
        "Board number 7. Dealer East. E/W vulnerable.",
    ]
    assert {each.hand for each in seen} == {Deal.parse(deal)[S]}


@pytest.mark.parametrize("seat", ["E", "W"], ids=["the leader", "the other defender"])
async def test_dummy_is_held_back_until_the_opening_lead(rig, seat):
    north = await rig.host(seat, seat="N", bots=None)
    others = {"N": north}
    for place in sorted({"E", "S", "W"} - {seat}):
        others[place] = await rig.connect(place)
        await others[place].join(north.view.id, seat=place)
    program = await rig.seated(seat)
    board = await at_first_call(program)
    for person in others.values():
        await person.wait_for(lambda view: view.board)
    await asyncio.gather(program.bid(board), make_moves(others, until=lambda board: board.contract))
    if seat == "E":
        await program.hear("East to lead")

    program.tell("ready for dummy")
    early = rig.start(program.hear_hand("Dummy"))
    await north.send("chat", text="a round trip or two")
    await north.send("chat", text="later")
    assert not early.done()
    if seat == "E":
        program.tell(f"plays {max(board.hand)} and a word for partner")
    else:
        await make_moves({"E": others["E"]}, 1)

    assert str(await early) == others["S"].view.board.hands[S]
    assert "partner" not in str(north.notices)


async def test_a_pause_comes_before_each_line_that_was_not_asked_for(rig):
    await rig.host("N", settings={"pause_ms": 300})
    north = await rig.seated("N")
    await north.begin()
    began = asyncio.get_running_loop().time()

    await north.hear("Start of board")

    assert asyncio.get_running_loop().time() - began >= 0.29


async def test_the_timing_line_charges_a_wait_to_the_side_that_caused_it(rig):
    host = await rig.host("N", boards=1)
    north = await rig.seated("N")
    await host.wait_for(lambda view: view.board)
    await asyncio.sleep(1.2)

    await north.play_session()

    this_board, total = re.search(r"N/S : this board  (\S+),  total  0:(\S+)\.", north.heard[-2]).groups()
    assert this_board == total >= "00:01"


async def test_a_programs_move_waits_out_an_outage(tmp_path):
    async with with_port(tmp_path, db=str(tmp_path / "club.db")) as rig:
        host = await rig.host("N", boards=1)
        north = await rig.seated("N", calls=lambda board: "P" if board.auction.calls else "1S")
        board = await at_first_call(north)
        with unwritable(tmp_path):
            bidding = rig.start(north.bid(board))
            await eventually(lambda: host.paused)

        await bidding

        view = await host.wait_for(lambda view: view.board.contract)
    assert [made.call for made in view.board.calls] == as_recorded(board)[0]
    assert (view.board.calls[0].call, view.board.calls[0].by_bot) == ("1S", False)


async def test_after_a_restart_a_bot_finishes_the_board_and_the_seat_is_still_open(tmp_path):
    async with AsyncExitStack() as outliving:
        async with with_port(tmp_path) as rig:
            host = await rig.host("N", settings={"team": "Ours", "timing": False}, boards=2)
            north = await outliving.enter_async_context(Plain(rig.port, "N", "Ours"))
            await at_first_call(await north.sit())
            token, table = host.token, host.view.id
        assert await north.rest() == []
    async with with_port(tmp_path) as rig:
        host = await rig.connect(token=token)
        await host.join(table)
        view = await host.wait_for(lambda view: view.board.outcome)
        assert (view.seats[N].bot, len(view.board.cards)) == ("strong", 52)

        [seen] = await (await rig.seated("N", BridgeEnv, team="ours")).play_session()

        assert seen.heading.startswith("Board number 2.")
