"""The Python client in duplicate events, with an honest server."""

import ast
import asyncio
import re
from contextlib import chdir
from pathlib import Path

import pytest

from overcall_protocol.client import Client, CommandRefusedError, UnreachableError
from overcall_protocol.dealing import deal_from_seeds, read_transcript, verify
from overcall_protocol.errors import OvercallError
from overcall_server.duplicate.dealer import EventDealer
from tests.client.entrants import SMALL, kept_in, play_through, started
from tests.support.cable import Cable
from tests.support.players import Guests, first_legal
from tests.support.servers import running_server
from tests.support.sockets import bare_socket


def fairly_played(boards):
    assert [board.warnings for board in boards if not board.fair] == []
    return [board.view.number for board in boards]


async def at_the_move(client):
    return await client.wait_for(lambda view: view.legal.calls or view.legal.cards)


async def test_the_examples_in_the_docs_run(guests, tmp_path, capsys):
    page = await asyncio.to_thread((Path(__file__).parents[2] / "docs/client.md").read_text, encoding="utf-8")
    names = {name: await guests.connect(name) for name in ("client", "ann", "bob")}
    names |= {"choose": first_legal, "asyncio": asyncio, "Path": Path}

    with chdir(tmp_path):
        for example in re.findall(r"```python\n(.*?)```", page.partition("## Playing")[2], re.DOTALL):
            await eval(compile(example, "client.md", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)

    printed = capsys.readouterr().out
    assert re.findall(r"Board (\d), fair: (\w+)", printed) == [("1", "True"), ("2", "True")] * 2
    assert re.search(r"Place \d, with [\d.]+ %", printed)
    assert "The movement was the locked one, and the ranking is right." in printed
    assert "bob" in (tmp_path / "standings.csv").read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(
    ("options", "boards_each"),
    [
        pytest.param({"movement": "howell", "rounds": 3}, [3, 3, 3, 3], id="howell"),
        pytest.param({"form": "teams", "rounds": 1, "boards_per_round": 2}, [2, 2], id="teams"),
        pytest.param(
            {"movement": "mitchell", "form": "cross_imps", "rounds": 3, "sit_out": True},
            [2, 2, 2, 3, 3],
            id="mitchell with a sit-out",
        ),
    ],
)
async def test_every_player_is_moved_and_keeps_what_verifies_offline(guests, tmp_path, options, boards_each):
    folders = [tmp_path / str(number) for number in range(len(boards_each))]
    players = [await guests.connect("Player", keep_files=True, folder=folder) for folder in folders]
    await started(players[0], *players, **options)

    played = await asyncio.gather(*map(play_through, players))

    assert sorted(len(fairly_played(boards)) for boards in played) == boards_each
    for player, folder, boards in zip(players, folders, played, strict=True):
        assert all(board.receipt.seed and not board.receipt.partial for board in boards)
        assert verify(*kept_in(folder)).proved_fair
        assert (await player.verify_event()).proved_fair
        assert "the ranking is right" in verify(*kept_in(folder)).summary
        assert (len(kept_in(folder)[1]), player.warnings) == (len(boards), [])


async def test_a_player_goes_on_to_the_next_board_while_another_table_holds_up_the_reveal(guests):
    quick, slow = await guests.connect("Quick"), await guests.connect("Slow")
    await started(quick, quick, slow, rounds=1, boards_per_round=3)
    playing = guests.start(play_through(quick))

    await quick.wait_for(lambda view: view.finished)

    assert (quick.view.tally.boards, quick.event.revealed, list(quick.boards)) == (3, (), [])
    assert fairly_played(await play_through(slow)) == fairly_played(await playing) == [1, 2, 3]


async def test_play_waits_through_a_pause_a_substitution_and_a_time_up(guests):
    organiser, ann, bob = [await guests.connect(name) for name in ("Organiser", "Ann", "Bob")]
    event = await started(organiser, ann, rounds=3)
    await bob.enter_event(f"{guests.url}/event/{event}/standings?from=chat")
    orders = [
        (ann, 1, "pause", {}),
        (ann, 1, "substitute", {"player": ann.player.id, "by": bob.player.id}),
        (bob, 2, "end_round", {}),
        (bob, 3, "substitute", {"player": bob.player.id, "by": ann.player.id}),
    ]

    def interrupted(client):
        async def choose(view):
            """Each order comes while the player is thinking, and so overtakes a move."""
            if orders and orders[0][:2] == (client, view.board.number):
                *_, command, fields = orders.pop(0)
                await organiser.send(command, **fields)
                if command == "pause":
                    guests.start(resume_later())
            return first_legal(view)

        return choose

    async def resume_later():
        await asyncio.sleep(0.1)
        await organiser.send("resume")

    anns, bobs = await asyncio.gather(
        play_through(ann, interrupted(ann)), play_through(bob, interrupted(bob))
    )

    assert (fairly_played(anns), fairly_played(bobs), orders) == ([1, 3], [1, 2, 3], [])
    assert [board.receipt.partial for board in anns + bobs] == [True, False, False, False, True]
    assert [bool(board.receipt.seed) for board in anns + bobs] == [True, True, False, False, False]
    for client in (organiser, ann, bob):
        assert ((await client.verify_event()).proved_fair, client.warnings) == (True, [])


async def test_a_move_that_was_chosen_too_slowly_is_not_made_at_the_same_step_of_a_later_board(guests):
    ann = await guests.connect("Ann")
    await started(ann, ann, movement="mitchell", boards_per_round=4)

    async def choose(view):
        if view.board.number == 1:
            await ann.send("end_round")
            await ann.wait_for(lambda later: later.legal.calls and later.board.number == 5)
            assert ann.view.board.step == view.board.step
        else:
            await ann.send("end_event")
        return "7NT"

    boards = await play_through(ann, choose)

    assert fairly_played(boards) == [1, 5]
    assert "7NT" not in [made.call for made in boards[1].view.calls]


async def test_an_event_that_is_ended_early_or_cancelled_ends_play_without_a_warning(guests):
    ann = await guests.connect("Ann")
    await ann.enter_event(await ann.create_event(options=SMALL))
    waiting = guests.start(play_through(ann))
    await ann.send("end_event")
    assert await waiting == []

    await started(ann, ann, rounds=3)
    await at_the_move(ann)
    await ann.send("end_event")

    assert fairly_played(await play_through(ann)) == [1]
    assert ((await ann.verify_event()).verified, ann.warnings) == (True, [])


async def test_a_connection_that_is_cut_again_and_again_loses_no_round(club):
    async with Cable(club) as cable, Guests(cable.url) as guests:
        players = [await guests.connect(name) for name in ("Ann", "Bob")]
        cable.cut_every = 17
        await started(players[0], *players, rounds=3)

        for boards in await asyncio.gather(*map(play_through, players)):
            assert fairly_played(boards) == [1, 2, 3]
        assert cable.cuts > 5


async def test_a_program_that_is_started_again_and_again_has_its_seed_and_all_its_receipts(guests, tmp_path):
    slow, folder, stopped = await guests.connect("Slow"), tmp_path / "kept", asyncio.Event()
    event = await slow.create_event(options=SMALL | {"rounds": 1, "boards_per_round": 2})

    async def stop_on_board_2(view):
        if view.board.number == 2:
            stopped.set()
            await asyncio.Future()
        return first_legal(view)

    # The first run ends between its commitment and the lock, which waits for the other entrant.
    async with Client(guests.url, name="Ann", folder=folder) as first:
        await first.enter_event(event, partner="bot")
        await slow.enter_event(event, partner="bot")
        await slow.send("part_event")
        async with bare_socket(guests.url, token=slow.token) as organiser:
            await organiser.send("join_event", event=event)
            await organiser.send("start_event")
        await first.wait_for_event(lambda view: view.dealing and "event_commit" not in first.place.commands)
    await slow.join_event(event)
    # The second ends with one board finished but not revealed, and another in play.
    async with Client(guests.url, token=first.token, folder=folder) as second:
        await second.join_event((await second.send("list_events")).events[0].id)
        playing = guests.start(play_through(second, stop_on_board_2))
        await stopped.wait()
        playing.cancel()
    async with Client(guests.url, token=first.token, folder=folder) as third:
        await third.join(second.view.id)
        boards, _ = await asyncio.gather(play_through(third), play_through(slow))
    async with Client(guests.url, token=first.token, folder=folder) as fourth:
        await fourth.join_event(event)
        verdict = await fourth.verify_event()
        assert await play_through(fourth) == []

    assert fairly_played(boards) == [1, 2]
    assert all(board.receipt.seed and not board.receipt.partial for board in boards)
    whole = read_transcript(next(folder.glob("event-*")).read_bytes())
    assert verdict == verify([whole], [board.receipt for board in boards])
    assert verdict.proved_fair
    assert [client.warnings for client in (first, second, third, fourth)] == [[]] * 4


async def test_the_lock_is_on_disk_before_the_seed_leaves(guests, tmp_path, monkeypatch):
    folder, found, conclude = tmp_path / "kept", [], EventDealer.start_or_void

    def look(dealer, seeding):
        found.extend(
            seeding.lock.text.replace("\n", r"\n") in path.read_text() for path in folder.glob("events/*")
        )
        return conclude(dealer, seeding)

    monkeypatch.setattr(EventDealer, "start_or_void", look)
    ann = await guests.connect("Ann", keep_files=True, folder=folder)
    await started(ann, ann)
    await at_the_move(ann)

    assert found == [True]


async def test_a_folder_that_cannot_be_written_stops_the_client_with_its_seed_unsent(guests, tmp_path):
    organiser = await guests.connect("Organiser")
    ann = await guests.connect("Ann", keep_files=True, folder=tmp_path / "kept")
    (tmp_path / "kept/events").write_text("a file in the way")
    await started(organiser, ann)

    with pytest.raises(OvercallError, match=r"cannot write .*events"):
        await play_through(ann)
    assert organiser.event.dealing.stage == "commit"


async def test_sets_that_another_entrant_voids_raise_no_alarm(guests):
    ann = await guests.connect("Ann")
    event = await ann.create_event(options=SMALL | {"rounds": 1})
    await ann.enter_event(event)
    async with bare_socket(guests.url, name="Spoiler") as spoiler:
        await spoiler.send("join_event", event=event)
        await spoiler.send("enter")
        await ann.send("start_event")
        for voids in (0, 1):
            for stage, fields in (("commit", {"hash": "1" * 64}), ("seed", {"seed": "2" * 64})):
                view = await ann.wait_for_event(
                    lambda view, due=(voids, stage): (view.dealing.voids, view.dealing.stage) == due
                )
                await spoiler.send(f"event_{stage}", set=view.dealing.set, **fields)
    await ann.wait_for_event(lambda view: view.stage == "round")
    await ann.send("substitute", player=spoiler.welcome["player"]["id"])

    [board] = await play_through(ann)

    assert (board.fair, ann.warnings, ann.event.dealing.voids) == (True, [], 2)
    assert "2 voided sets" in board.verdict.summary


async def test_a_ruling_that_has_left_the_log_still_counts(guests):
    ann = await guests.connect("Ann")
    event = await started(ann, ann, rounds=1)
    await play_through(ann)
    async with Cable(guests.url) as cable, Client(cable.url, keep_files=False) as absent:
        await absent.join_event(event)
        await absent.verify_event()
        cable.unplug()
        await ann.send("adjust", board=1, table=1, ns=60, ew=60, reason="Both were disturbed")
        for number in range(100):
            await ann.send("announce", text=f"Notice {number}")
        cable.plug_in()
        await absent.wait_for_event(lambda view: view.log[-1].text == "Notice 99")

        assert ((await absent.verify_event()).verified, absent.warnings) == (True, [])


async def test_uploaded_deals_are_played_and_watched_and_called_unproven(guests):
    teacher, pupil = await guests.connect("Teacher"), await guests.connect("Pupil")
    event = await teacher.create_event(options=SMALL)
    deals = (f'[Board "{number}"]\n[Deal "{deal_from_seeds("a", "b", number)}"]\n' for number in (3, 7))
    await teacher.send("prepare_event", text="\n".join(deals))
    await pupil.enter_event(event)
    await teacher.send("start_event")
    await teacher.send("watch", table=(await at_the_move(pupil)).sitting.table)
    await teacher.wait_for(lambda view: view.board and len(view.board.hands) == 4)

    boards = await play_through(pupil)

    assert [(board.view.number, board.verdict.failed_check) for board in boards] == [
        (3, "unproven"),
        (7, "unproven"),
    ]
    assert [board.view.number for board in await play_through(teacher)] == [3]
    assert ((await pupil.verify_event()).failed_check, pupil.warnings, teacher.warnings) == (
        "unproven",
        [],
        [],
    )
    assert (await pupil.export_event("pbn")).count(b"[Deal ") == 4


async def test_errors_reach_the_caller(guests, tmp_path):
    ann = await guests.connect("Ann")
    with pytest.raises(CommandRefusedError, match="not following an event"):
        await play_through(ann)
    with pytest.raises(CommandRefusedError) as unknown:
        await ann.join_event("0123")
    await ann.create_event(options=SMALL | {"rounds": 9})
    with pytest.raises(CommandRefusedError, match="the nearest that works") as impossible:
        await ann.send("start_event")
    with pytest.raises(CommandRefusedError, match="no records"):
        await ann.verify_event()
    with pytest.raises(OvercallError, match=r"exports transcript, pbn.*not '\.\./x'"):
        await ann.export_event("../x")
    waiting = guests.start(play_through(ann))
    await asyncio.sleep(0)
    await ann.send("part_event")
    assert await waiting == []
    with pytest.raises(CommandRefusedError, match="not following an event"):
        _ = ann.event

    assert (unknown.value.code, unknown.value.nearest) == ("unknown_event", None)
    assert (impossible.value.code, impossible.value.nearest.rounds) == ("bad_movement", 3)

    async with running_server(tmp_path / "other") as gone:
        client = await guests.enter_async_context(Client(gone, keep_files=False))
        await client.create_event()
    with pytest.raises(UnreachableError, match="cannot reach http"):
        await client.export_event("pbn")
