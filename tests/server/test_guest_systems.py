"""Users' own bidding systems at a table, with the real engine."""

from base64 import b64encode

import pytest

from overcall_protocol.client import CommandRefusedError
from tests.support.command import overcall, printed
from tests.support.engines import ALWAYS_2C, REAL_ENGINE
from tests.support.players import UNHURRIED, Guests, make_moves, refusal
from tests.support.servers import execute, running_server
from tests.support.web import http_client


@pytest.mark.one_database
async def test_a_system_can_be_sent_as_it_was_saved(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        teacher, text = await guests.connect("Teacher"), "system a\r\ntitle Zoë’s\r\nextends sayc\r\n"
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            reply = await teacher.send("add_system", file=b64encode(text.encode(encoding)).decode())
            assert reply.systems[0].title == "Zoë’s"
        for wrong in (b"PK\x03\x04", b"", text.encode() + b"#\0", text.encode() + b"#" * 300_000):
            assert await refusal(teacher, "add_system", file=b64encode(wrong).decode()) == "bad_system"


async def test_a_guests_system_is_checked_kept_and_played_by_engines_that_never_met_it(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        teacher, other = await guests.connect("Teacher"), await guests.connect("Other")
        with pytest.raises(CommandRefusedError, match="line 6") as refused:
            await teacher.send("add_system", text=ALWAYS_2C.replace("hcp", "hpc"))
        assert refused.value.code == "bad_system"

        [system] = (await teacher.send("add_system", text=ALWAYS_2C)).systems

        assert (await teacher.send("add_system", text=ALWAYS_2C)).systems == (system,)
        offered = (await other.send("list_systems")).systems
        assert {"sayc", "precision"} <= {each.name for each in offered}
        assert (await teacher.send("list_systems")).systems == (*offered, system)

    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        east = await guests.connect(token=teacher.token)
        await east.create_table(seat="E", bots="fast", systems={"ns": system.name}, options=UNHURRIED)

        [opening] = (await east.wait_for(lambda view: view.legal.calls)).board.calls

        assert (opening.call, opening.meaning.alert) == ("2C", True)
        assert "Any hand at all" in (await east.send("explain")).explained.meanings[0].explanation


@pytest.fixture
def operator(tmp_path, monkeypatch):
    """Runs `overcall system`, for the bidding database that this test's engines read."""
    monkeypatch.setenv("OVERCALL_DATA_DIR", str(tmp_path))

    def run(command, argument):
        if command == "load":
            (file := tmp_path / "system.txt").write_text(argument)
        printed("system", command, file if command == "load" else argument)

    return run


async def test_a_loaded_system_is_played_as_it_was_chosen_after_it_has_been_removed(tmp_path, operator):
    operator("load", ALWAYS_2C)
    operator("load", "system heir\ntitle Heir\nextends always\n")
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        east = await guests.connect("East")
        assert "always" in [system.name for system in (await east.send("list_systems")).systems]
        await east.create_table(seat="E", systems={"ns": "heir"}, options=UNHURRIED)
        await east.send("set_system", side="ew", system="always")
        await east.create_event(options={"system": "heir"})
        await east.send("enter", system="always")
        chosen = east.view.systems
        assert (east.event.options.system, east.event.entrants[0].system) == (chosen.ns, chosen.ew)
    operator("remove", "heir")
    operator("remove", "always")

    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        back = await guests.connect(token=east.token)
        await back.join(east.view.id)
        await back.send("set_system", side="ew", system=chosen.ns)
        assert await refusal(back, "set_system", side="ew", system="always") == "unknown_system"
        backwards = "+".join(reversed(chosen.ns.split("+")))
        assert await refusal(back, "set_system", side="ew", system=backwards) == "bad_system"
        for seat in "NSW":
            await back.send("add_bot", seat=seat)

        assert (await back.wait_for(lambda view: view.legal.calls)).board.calls[0].call == "2C"


FLANNERY = """convention flannery
title Flannery
auction 2D

opening
  2D "Flannery" 11-15 hcp, 4 S, 5 H, alert
"""


@pytest.mark.one_database
async def test_a_card_keeps_the_loaded_convention_that_it_uses(tmp_path, db, operator):
    lines = "extends sayc\nuse flannery\nwithout weak-twos\n"
    operator("load", FLANNERY)
    operator("load", f"system club\ntitle The club's\n{lines}")
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        ann = await guests.connect("Ann")
        await ann.send("add_system", text=f"system ours\ntitle First\n{lines}")
        [ours] = (await ann.send("add_system", text=f"system ours\ntitle Second\n{lines}")).systems
        await ann.create_table(systems={"ns": "club"})
        clubs = ann.view.systems.ns
    operator("remove", "club")
    operator("remove", "flannery")

    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        back = await guests.connect(token=ann.token)
        assert [each for each in (await back.send("list_systems")).systems if "@" in each.name] == [ours]
        for system, title in ((ours.name, "Second"), (clubs, "The club's")):
            await back.create_table(systems={"ns": system})
            async with http_client(url) as http:
                card = (await http.get(f"/api/cards/{system}")).json()
            assert card["title"] == title
            assert "Flannery" in [each["title"] for each in card["conventions"]]
        for part in ours.name.split("+"):
            assert await refusal(back, "set_system", side="ns", system=part) == "bad_system"
    assert overcall("check", "--db", db).status == 0


async def test_a_review_keeps_a_calls_meaning_and_says_when_its_reasons_are_todays(tmp_path, db, operator):
    async def review(url):
        async with http_client(f"{url}/api/boards/{board}") as http:
            meanings, reasons = [(await http.get(path)).json() for path in ("/meanings", "/reasons/0")]
        assert meanings["changed"] is reasons["changed"]
        return meanings["meanings"][0]["explanation"], meanings["changed"]

    operator("load", ALWAYS_2C)
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        players = await guests.table(systems={"ns": "always"})
        await make_moves(players, 4, choose=lambda view: "P" if view.board.calls else "2C")
        await players["N"].send("abandon")
        board = players["N"].view.board.id
        meant, changed = await review(url)
        assert ("Any hand at all" in meant, changed) == (True, False)
    operator("load", ALWAYS_2C.replace("Any hand at all", "Strong").replace("0+", "22+"))

    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url:
        assert await review(url) == (meant, False)
    # The quick engine stands for a later release, whose bot explains every call in other words.
    async with running_server(tmp_path) as url:
        assert await review(url) == (meant, True)
        execute(db, "DELETE FROM board_meanings")
        assert await review(url) == ("the meaning of 2C", True)


async def test_a_new_edit_takes_the_old_ones_place_in_the_list_and_an_entry_can_be_removed(tmp_path):
    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        ann, bob = await guests.connect("Ann"), await guests.connect("Bob")

        async def add(who, text):
            return (await who.send("add_system", text=text)).systems[0].name

        async def own(who):
            return [each.name for each in (await who.send("list_systems")).systems if "@" in each.name]

        old, _ = [await add(who, ALWAYS_2C) for who in (ann, bob)]
        other = await add(ann, ALWAYS_2C.replace("system always", "system always-too"))
        new = await add(ann, ALWAYS_2C.replace("0+", "22+"))
        assert (set(await own(ann)), await own(bob)) == ({new, other}, [old])

        await ann.send("remove_system", system=new)
        await ann.send("remove_system", system=old)

        assert (await own(ann), await own(bob)) == ([other], [old])
        await ann.create_table(systems={"ns": new})
