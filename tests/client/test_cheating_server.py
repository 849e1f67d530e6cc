"""A real server whose dealer has been bent, and a client that must say so each time."""

from dataclasses import replace

import pytest

from overcall_protocol.dealing import (
    NO_PREVIOUS,
    Result,
    Reveal,
    Signer,
    Slot,
    Start,
    Void,
    deal_from_seeds,
    seed_commitment,
)
from overcall_protocol.rules import PASS, Game
from overcall_server.tables.machine import decide, fold, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.state import slot_of
from tests.support.cheating import RIGGED, bend, lie_about_boards
from tests.support.players import UNHURRIED, play_out


def drop_the_commitment(patch):
    patch.setattr(decide, "contribute", lambda table, *_: [table_facts.Committed(seat="S", hash=None)])


def never_ask_for_a_seed(patch):
    patch.setattr(
        Dealer, "deal", lambda dealer, _: [table_facts.Announced(set_id=dealer.fresh_hex(16), invited=())]
    )


def put_its_own_seed_in_the_players_name(patch):
    def cheat(dealer, _):
        set_id, seed = dealer.fresh_hex(16), "3" * 64
        yield table_facts.Announced(set_id=set_id, invited=("S",))
        yield table_facts.Committed(seat="S", hash=seed_commitment(set_id, Slot.parse("1S"), seed))
        yield table_facts.Seeded(seat="S", seed=seed)

    patch.setattr(Dealer, "deal", cheat)


def drop_the_seed_from_the_start(patch):
    def cheat(_, dealer, dealing):
        return [table_facts.Started(record=dealer.signer.sign(Start(dealing.lock.hash, ())))]

    bend(patch, Dealer, "start_or_void", cheat, once=True)


def call_the_seed_missing(patch):
    def cheat(honest, dealer, dealing):
        return honest(dealer, replace(dealing, seeds={}))

    bend(patch, Dealer, "start_or_void", cheat, once=True)


def void_with_every_seed_in_hand(patch):
    def cheat(_, dealer, dealing):
        seeds = tuple((slot_of(seat), seed) for seat, seed in dealing.seeds.items())
        void = Void(dealing.lock.hash, "restart", tuple(dealing.server_seeds.items()), seeds)
        return [table_facts.Voided(record=dealer.signer.sign(void), blamed=())]

    bend(patch, Dealer, "start_or_void", cheat, once=True)


def redeal_in_silence(patch):
    def cheat(_, dealer, dealing):
        return [table_facts.Announced(set_id=dealer.fresh_hex(16), invited=("S",))]

    bend(patch, Dealer, "start_or_void", cheat, once=True)


def lock_after(patch, previous):
    def cheat(honest, dealer, table, dealing):
        return honest(dealer, replace(table, prev_lock=previous), dealing)

    bend(patch, Dealer, "lock", cheat)


def redeal_under_the_same_set_and_erase_the_first_lock(patch):
    def cheat(_, dealer, dealing):
        return [table_facts.Announced(set_id=dealing.set_id, invited=("S",))]

    bend(patch, Dealer, "start_or_void", cheat, once=True)
    lock_after(patch, NO_PREVIOUS)


def hide_an_earlier_set(patch):
    lock_after(patch, "a" * 64)


def deal_and_publish_rigged_cards(patch):
    patch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)


def show_rigged_cards_and_publish_honest_ones(patch):
    honest = []
    patch.setattr(fold, "deal_from_seeds", lambda *seeds: honest.append(deal_from_seeds(*seeds)) or RIGGED)

    def invent_a_play(_, dealer, table, board):
        game = Game.of(board.game.board, honest[0], [PASS] * 4)
        result = Result.of(board.lock, 1, [table.seats[seat].id for seat in "NESW"], game)
        records = (result, Reveal(board.lock, 1, board.server_seed))
        return [
            table_facts.Ended(at=0),
            *(table_facts.Published(record=dealer.signer.sign(record)) for record in records),
        ]

    bend(patch, Dealer, "end", invent_a_play, once=True)


def change_the_vulnerability(patch):
    other = fold.Board.standard(4).vulnerable
    lie_about_boards(patch, lambda shown, _: shown.model_copy(update={"vulnerable": other}))


def rewrite_the_auction(patch):
    def cheat(shown, _):
        return shown.model_copy(update={"calls": shown.calls[1:]}) if len(shown.cards) > 20 else shown

    lie_about_boards(patch, cheat)


def sign_with_another_key(patch):
    def cheat(honest, dealer, *given):
        return honest(replace(dealer, signer=Signer("2" * 64)), *given)

    bend(patch, Dealer, "lock", cheat, once=True)


@pytest.mark.parametrize(
    ("cheat", "codes"),
    [
        (drop_the_commitment, {"seed_dropped"}),
        (never_ask_for_a_seed, {"left_out"}),
        (put_its_own_seed_in_the_players_name, {"other_seed"}),
        (drop_the_seed_from_the_start, {"seed_dropped", "not_verified"}),
        (call_the_seed_missing, {"seed_called_missing"}),
        (void_with_every_seed_in_hand, {"redeal"}),
        (redeal_in_silence, {"redeal"}),
        (redeal_under_the_same_set_and_erase_the_first_lock, {"redeal", "chain"}),
        (hide_an_earlier_set, {"chain"}),
        (deal_and_publish_rigged_cards, {"not_verified"}),
        (show_rigged_cards_and_publish_honest_ones, {"other_cards", "not_verified"}),
        (change_the_vulnerability, {"other_board"}),
        (rewrite_the_auction, {"other_moves", "not_verified"}),
        (sign_with_another_key, {"signature", "not_verified"}),
    ],
)
async def test_the_client_warns_and_does_not_call_the_board_fair(guests, monkeypatch, caplog, cheat, codes):
    cheat(monkeypatch)
    south = await guests.connect("South")
    await south.create_table(seat="S", bots="fast", options=UNHURRIED)

    [[board]] = await play_out([south])

    assert {warning.code for warning in board.warnings} == codes
    assert not board.fair
    assert south.warnings[0].message in caplog.text


async def test_a_board_that_ends_without_its_reveal_is_warned_of(guests, monkeypatch):
    monkeypatch.setattr(Dealer, "end", lambda *_, **__: [table_facts.Ended(at=0, abandoned="host")])
    [south] = (await guests.table("S")).values()

    await south.send("abandon")

    assert [warning.code for warning in south.warnings] == ["redeal", "not_verified"]
    [board] = south.boards
    assert not board.verdict.verified


async def test_a_seed_that_the_server_has_seen_is_never_used_again(guests, monkeypatch):
    seen = []
    redeal_under_the_same_set_and_erase_the_first_lock(monkeypatch)
    honest = decide.contribute
    monkeypatch.setattr(decide, "contribute", lambda *given: seen.append(given[-1]) or honest(*given))

    await guests.table("S")

    assert len({command.seed for command in seen if command.type == "seed"}) == 2
