"""Users' own bidding systems at a table, with the real engine."""

import asyncio

import pytest

from overcall_protocol.client import CommandRefusedError
from tests.support.engines import ALWAYS_2C, REAL_ENGINE
from tests.support.players import UNHURRIED, Guests
from tests.support.processes import OVERCALL
from tests.support.servers import running_server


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


async def test_a_system_that_the_operator_loads_is_offered_and_played(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCALL_DATA_DIR", str(tmp_path))
    (tmp_path / "always.txt").write_text(ALWAYS_2C)
    load = await asyncio.create_subprocess_exec(*OVERCALL, "system", "load", tmp_path / "always.txt")
    assert await load.wait() == 0

    async with running_server(tmp_path, engine_command=REAL_ENGINE) as url, Guests(url) as guests:
        east = await guests.connect("East")
        assert "always" in [system.name for system in (await east.send("list_systems")).systems]
        await east.create_table(seat="E", bots="fast", systems={"ns": "always"}, options=UNHURRIED)

        assert (await east.wait_for(lambda view: view.legal.calls)).board.calls[0].call == "2C"
