"""A real server that has been made to cheat, and signs what it does with its own key."""

import pytest
from playwright.async_api import expect

from overcall_protocol.rules import Seat
from overcall_protocol.wire import commands
from overcall_server.tables.machine import dealer, decide, fold, table_facts
from overcall_server.tables.running import catch_up
from tests.browser.visitors import NOTRUMP_DEAL, Visitor, on_lan
from tests.support.cheating import RIGGED, lie_about_boards

pytestmark = pytest.mark.asyncio(loop_scope="module")


def rewrite_once(monkeypatch, kind, **changes):
    """The server takes the first command of this kind for another."""
    pending = [changes]

    def contribute(table, person, command):
        if pending and isinstance(command, kind):
            command = command.model_copy(update=pending.pop())
        return dealer.contribute(table, person, command)

    monkeypatch.setattr(decide, "contribute", contribute)


async def test_a_swapped_deal_turns_the_badge_red_for_good(quick_club, visit, monkeypatch):
    ann = await visit(on_lan(quick_club))
    with monkeypatch.context() as patch:
        patch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)
        await ann.start_with_bots()
        await ann.expect_badge("pending", "Deal sealed")
        await ann.abandon()
        await ann.expect_red("The cards were not dealt from the sealed seeds")

    await ann.press("Next board")

    await ann.hand.wait_for()
    await ann.page.reload()
    await ann.expect_red("Board 1 failed its check")


async def test_other_cards_at_the_table_than_on_record_turn_the_badge_red(quick_club, visit, monkeypatch):
    def lie(shown, board):
        return shown.model_copy(update={"hands": shown.hands | {Seat.SOUTH: str(board.game.deal[Seat.EAST])}})

    lie_about_boards(monkeypatch, lie)
    ann = await visit(quick_club)
    await ann.start_with_bots()

    await ann.abandon()

    await ann.expect_red("but the seeds give")
    await ann.page.get_by_role("link", name="Review", exact=True).click()
    await ann.button("Share").wait_for()
    await ann.expect_red("but the seeds give")


@pytest.mark.parametrize(
    ("kind", "changes", "words"),
    [
        pytest.param(commands.Commit, {"hash": None}, "left your seed out", id="dropped from the lock"),
        pytest.param(commands.Seed, {"seed": "5" * 64}, "said that it never came", id="denied in a void"),
    ],
)
async def test_a_dropped_seed_may_be_an_accident_so_the_badge_is_amber_for_that_board(
    quick_club, visit, monkeypatch, kind, changes, words
):
    rewrite_once(monkeypatch, kind, **changes)
    ann = await visit(quick_club)

    await ann.start_with_bots()

    await ann.expect_amber("Seed in doubt", words)
    await ann.page.reload()
    await ann.abandon()
    await ann.expect_amber("Seed in doubt", words)
    await ann.press("Next board")
    await ann.expect_badge("pending", "Deal sealed")


async def test_a_dropped_seed_does_not_excuse_a_swapped_deal(quick_club, visit, monkeypatch):
    rewrite_once(monkeypatch, commands.Commit, hash=None)
    monkeypatch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)
    ann = await visit(quick_club)
    await ann.start_with_bots()
    await ann.expect_badge("doubt", "Seed in doubt")

    await ann.abandon()

    await ann.expect_red("The cards were not dealt from the sealed seeds")


async def test_a_lock_that_skips_the_last_one_turns_the_badge_red(quick_club, visit, monkeypatch):
    ann = await visit(quick_club)
    await ann.start_with_bots()
    await ann.abandon()
    await ann.expect_badge("proved", "Verified")
    honest = dealer.Lock
    monkeypatch.setattr(dealer, "Lock", lambda set_id, _, *rest: honest(set_id, "7" * 64, *rest))

    await ann.press("Next board")

    await ann.expect_red("dropped a shuffle without saying so")


async def test_a_seed_in_my_name_may_be_another_devices_so_the_badge_is_amber(quick_club, visit, monkeypatch):
    ann = await visit(quick_club)
    await ann.start_with_bots(deal=NOTRUMP_DEAL)
    await ann.abandon()
    honest = dealer.Dealer.deal

    def deal(self, table):
        yield from honest(self, table)
        yield table_facts.Committed(seat=Seat.SOUTH, hash="7" * 64)

    monkeypatch.setattr(dealer.Dealer, "deal", deal)

    await ann.press("Next board")

    await ann.expect_amber("Seed in doubt", "a seed in your name that this browser did not make")


async def test_an_absence_is_forgiven_but_a_board_dropped_during_one_is_not(quick_club, visit, monkeypatch):
    monkeypatch.setattr(catch_up, "LONGEST_REPLAY", 0)
    ann = await visit(quick_club)
    await ann.start_with_bots()
    await ann.expect_badge("pending", "Deal sealed")
    await ann.press("Menu", "Move to another device")
    link = await ann.page.get_by_label("Link for your other device").input_value()
    table = ann.page.url
    await ann.page.goto(f"{quick_club}/healthz")
    tablet = await visit(link)
    await tablet.expect_badge("pending", "Unchecked")

    async def next_board(visitor, state, label, deal=""):
        await visitor.request("prepare", text=deal)
        await visitor.request("abandon")
        await visitor.press("Next board")
        await visitor.hand.wait_for()
        await visitor.expect_badge(state, label)

    # A whole set goes by unseen, and the snapshot that follows has no lock in it.
    await next_board(tablet, "pending", "Deal sealed")
    await next_board(tablet, "doubt", "Unproven", NOTRUMP_DEAL)
    await tablet.page.goto(f"{quick_club}/healthz")
    await ann.page.goto(table)
    await ann.expect_badge("doubt", "Unproven")
    await next_board(ann, "pending", "Deal sealed")

    await ann.page.goto(f"{quick_club}/history")
    monkeypatch.setattr(
        dealer.Dealer, "end", lambda *_, abandoned: [table_facts.Ended(at=0, abandoned=abandoned)]
    )
    await ann.request("join", table=table.rpartition("/")[2])
    await ann.request("abandon")
    await ann.request("ready")
    await ann.page.goto(table)

    await ann.expect_red("dropped a shuffle without saying so")


async def test_two_windows_of_one_browser_know_each_other_s_seeds(quick_club, visit):
    ann = await visit(quick_club)
    await ann.start_with_bots()
    twin = Visitor(await ann.page.context.new_page())
    await twin.page.goto(ann.page.url)
    await twin.hand.wait_for()

    for _ in range(2):
        await ann.request("abandon")
        for window in (ann, twin):
            await window.expect_badge("proved", "Verified")
        await ann.request("ready")
        for window in (ann, twin):
            await window.expect_badge("pending", "Deal sealed")


async def test_a_late_joiner_is_not_told_that_the_deal_is_proved_to_them(quick_club, visit):
    ann = await visit(quick_club)
    await ann.start_with_bots()
    bob = await visit(ann.page.url)
    await bob.accept_invitation("Bob", "West")
    await bob.hand.wait_for()

    await ann.abandon()

    await ann.expect_badge("proved", "Verified")
    await bob.expect_badge("doubt", "Not your seed")
    await bob.press("Table", "Stand up")
    await expect(bob.dialog.get_by_role("listitem", name="West")).to_contain_text("Bot West")
