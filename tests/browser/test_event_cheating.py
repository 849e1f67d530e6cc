"""A real server that has been made to cheat at an event, and signs what it does with its own key."""

from types import SimpleNamespace

import pytest

from overcall_server.duplicate import decide, fold, followers, results, table_orders
from overcall_server.tables.machine import table_facts
from tests.support.cheating import RIGGED

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def play_alone(visit, url, boards=1):
    ann = await visit(url)
    reply = await ann.request("create_event", solo=True, options={"tables": 2, "boards_per_round": boards})
    await ann.page.goto(f"{url}/event/{reply['event']}")
    return ann


async def test_a_swapped_deal_is_caught_at_its_reveal_for_good(quick_club, visit, monkeypatch):
    monkeypatch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)
    ann = await play_alone(visit, quick_club, boards=2)
    await ann.expect_badge("pending", "Deal sealed")

    await ann.finish_by_stand_in()

    await ann.expect_red("was not the deal that the seeds give")
    await ann.press("I am back", "Next board")
    await ann.hand.wait_for()
    await ann.page.reload()
    await ann.expect_red("Board 1 failed its check")


async def test_a_seed_that_is_left_out_is_amber_to_the_events_end(quick_club, visit, monkeypatch):
    honest = decide.acts.Committed
    dropping = {"Committed": lambda slot, **_: honest(slot=slot, hash=None)}
    monkeypatch.setattr(decide, "event_facts", SimpleNamespace(**vars(decide.event_facts) | dropping))
    ann = await play_alone(visit, quick_club)
    await ann.finish_by_stand_in()
    await ann.expect_amber("Seed in doubt", "left your seed out")

    await ann.press("See how you did")

    await ann.expect_amber("Seed in doubt", "left your seed out")


async def test_no_seed_is_given_to_a_lock_of_other_terms_than_are_shown(quick_club, visit, monkeypatch):
    honest = followers.event_view

    def event_view(*arguments):
        view = honest(*arguments)
        return view.model_copy(update={"options": view.options.model_copy(update={"form": "cross_imps"})})

    monkeypatch.setattr(followers, "event_view", event_view)
    ann = await play_alone(visit, quick_club)

    await ann.expect_red("is not the one that was locked")

    # The server answers in order, so a seed that had been sent would have started the event by now.
    records = (await ann.request("get_records"))["transcript"]["records"]
    assert [record["text"].split()[1] for record in records] == ["lock"]


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda fields: {"boards": fields["boards"][::-1]}, id="boards in another order"),
        pytest.param(lambda fields: {"ew": 7 - fields["ew"]}, id="other opponents"),
    ],
)
async def test_a_table_that_leaves_the_movement_is_caught_at_once(quick_club, visit, monkeypatch, change):
    lying = {"Assigned": lambda **fields: table_facts.Assigned(**fields | change(fields))}
    monkeypatch.setattr(table_orders, "table_facts", SimpleNamespace(**vars(table_facts) | lying))

    ann = await play_alone(visit, quick_club, boards=2)

    await ann.hand.wait_for()
    await ann.expect_red("did not keep to the boards and opponents that were locked")


async def test_standings_that_the_records_do_not_give_are_caught(quick_club, visit, monkeypatch):
    honest = results.standings
    monkeypatch.setattr(
        results,
        "standings",
        lambda public: (each.model_copy(update={"score": 12.5}) for each in honest(public)),
    )
    ann = await play_alone(visit, quick_club)
    await ann.finish_by_stand_in()
    await ann.expect_badge("proved", "Verified")

    await ann.press("See how you did")

    await ann.expect_red("The standings that are shown are not those that the records give")
