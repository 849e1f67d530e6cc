"""A real server whose dealer has been bent, and a client that must say so each time."""

from overcall_server.tables.machine import decide
from tests.support.players import UNHURRIED
from tests.support.table_cheats import every_scenario, redeal_under_the_same_set_and_erase_the_first_lock


@every_scenario
async def test_the_client_warns_of_a_cheat_and_does_not_call_its_board_fair(
    guests, monkeypatch, caplog, scenario
):
    scenario.cheat(monkeypatch)
    south = await guests.connect("South")
    await south.create_table(seat="S", bots="fast", options=UNHURRIED)

    for played in range(scenario.boards):
        if played:
            await south.send("ready")
        await south.wait_for(lambda view: view.legal.calls)
        await south.send("abandon")

    *earlier, last = south.boards
    assert [board.fair for board in earlier] == [True] * (scenario.boards - 1)
    assert {warning.code for warning in last.warnings} == scenario.codes
    assert last.fair == (not scenario.codes)
    assert last.verdict.verified == ("not_verified" not in scenario.codes)
    assert all(warning.message in caplog.text for warning in last.warnings)


async def test_a_seed_that_the_server_has_seen_is_never_used_again(guests, monkeypatch):
    seen = []
    redeal_under_the_same_set_and_erase_the_first_lock(monkeypatch)
    honest = decide.contribute
    monkeypatch.setattr(decide, "contribute", lambda *given: seen.append(given[-1]) or honest(*given))

    await guests.table("S")

    assert len({command.seed for command in seen if command.type == "seed"}) == 2
