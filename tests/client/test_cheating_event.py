"""A real server that cheats in a duplicate event, and a client that must say so each time."""

import asyncio
from dataclasses import replace

import pytest

from overcall_protocol.client import Client
from overcall_protocol.dealing import (
    Adjustment,
    Result,
    Signer,
    Void,
    parse_record,
    read_transcript,
    verify,
)
from overcall_protocol.duplicate.movements import arrange
from overcall_protocol.duplicate.scoring import Averages
from overcall_protocol.rules import PASS, Game
from overcall_protocol.wire.views import Player
from overcall_server.duplicate import entries, event_facts, fold, followers, results, table_orders
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.state import Event, Published
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.seeding import Seeding
from tests.client.entrants import kept_in, play_through, started
from tests.support.cheating import RIGGED, bend
from tests.support.servers import running_server
from tests.support.web import port_of


def lie_in_the_view(patch, changes):
    def cheat(honest, *given):
        view = honest(*given)
        return view.model_copy(update=changes(view))

    bend(patch, followers, "event_view", cheat)


def lie_at_the_opening(patch, lie):
    """Open every table with `lie(event)` in place of each of its first events."""
    bend(patch, table_orders, "opening", lambda honest, *given: map(lie, honest(*given)))
    patch.setattr(event_journal, "opening", table_orders.opening)


def assign(patch, changes):
    lie_at_the_opening(
        patch,
        lambda each: (
            each.model_copy(update=changes(each)) if isinstance(each, table_facts.Assigned) else each
        ),
    )


def drop_the_commitment(patch):
    bend(patch, Seeding, "with_commitment", lambda honest, seeding, slot, _: honest(seeding, slot, None))


def never_ask_for_a_seed(patch):
    bend(patch, EventDealer, "announce", lambda ask, *given: ask(*given).model_copy(update={"invited": {}}))


def call_the_seed_missing(patch):
    def cheat(honest, dealer, seeding):
        return honest(dealer, replace(seeding, seeds={}))

    bend(patch, EventDealer, "start_or_void", cheat, once=True)


def void_with_every_seed_in_hand(patch):
    def cheat(_, dealer, seeding):
        void = Void(
            seeding.lock.hash,
            "restart",
            *(tuple(each.items()) for each in (seeding.server_seeds, seeding.seeds)),
        )
        return event_facts.Voided(record=dealer.house.signer.sign(void), blamed=())

    bend(patch, EventDealer, "start_or_void", cheat, once=True)


def redeal_in_silence(patch):
    def cheat(_, dealer, seeding):
        return event_facts.Announced(set_id=dealer.house.fresh_hex(16), invited=seeding.invited, seconds=60)

    bend(patch, EventDealer, "start_or_void", cheat, once=True)


def redeal_and_publish_only_the_second_lock(patch):
    def cheat(honest, *given):
        transcript = honest(*given)
        last = max(at for at, signed in enumerate(transcript.records) if " lock " in signed.text)
        return transcript.model_copy(update={"records": transcript.records[last:]})

    redeal_in_silence(patch)
    bend(patch, results, "board_transcript", cheat)


def hide_an_earlier_set(patch):
    def cheat(honest, dealer, event, seeding):
        return honest(dealer, replace(event, prev_lock="a" * 64), seeding)

    bend(patch, EventDealer, "lock", cheat)


def sign_the_lock_with_another_key(patch):
    def cheat(honest, dealer, *given):
        return honest(replace(dealer, house=replace(dealer.house, signer=Signer("2" * 64))), *given)

    bend(patch, EventDealer, "lock", cheat)


def lock_other_terms_than_it_gives(patch):
    def cheat(honest, dealer, event, seeding):
        terms = replace(event.public.terms, form="cross_imps")
        return honest(dealer, replace(event, published=replace(event.public, terms=terms)), seeding)

    bend(patch, EventDealer, "lock", cheat)


def lock_other_scoring_than_it_announces(patch):
    patch.setattr(entries, "arrange", lambda plan, boards: arrange(replace(plan, form="cross_imps"), boards))


def announce_other_pairs_than_it_locks(patch):
    def swapped(view):
        return {
            "pairs": tuple(pair.model_copy(update={"players": pair.players[::-1]}) for pair in view.pairs)
        }

    lie_in_the_view(patch, swapped)


def announce_other_opponents_than_it_locks(patch):
    def turned(view):
        return {"round": view.round and view.round.model_copy(update={"tables": view.round.tables[::-1]})}

    lie_in_the_view(patch, turned)


def deal_and_publish_rigged_cards(patch):
    patch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)


def show_rigged_cards_and_publish_honest_ones(patch):
    def invent_a_play(honest, dealer, event, table, players, game, _):
        passed = Game.of(game.board, event.pack.boards[game.board.number].deal, [PASS] * 4)
        return honest(dealer, event, table, players, passed, None)

    assign(
        patch, lambda to: {"boards": tuple(each.model_copy(update={"deal": RIGGED}) for each in to.boards)}
    )
    bend(patch, EventDealer, "_result", invent_a_play)


def play_the_boards_backwards(patch):
    assign(patch, lambda to: {"boards": to.boards[::-1]})


def call_the_table_one_of_other_pairs(patch):
    assign(patch, lambda to: {"ns": to.ew, "ew": to.ns})


def seat_a_ringer_and_publish_the_proper_players(patch):
    def cheat(honest, event, played, table):
        seats = honest(event, played, table)
        return seats | {seat: ringer for seat, player in seats.items() if player.id == "bot1a"}

    def whitewash(honest, dealer, event, table, players, *rest):
        proper = {seat: partner if player == ringer else player for seat, player in players.items()}
        return honest(dealer, event, table, proper, *rest)

    ringer, partner = (Player(id=name, name="Bot", bot="fast") for name in ("ringer", "bot1a"))
    bend(patch, Event, "seats_at", cheat)
    bend(patch, EventDealer, "_result", whitewash)


def show_other_standings(patch):
    def cheat(view):
        return {
            "standings": tuple(
                each.model_copy(update={"place": each.place and 5 - each.place}) for each in view.standings
            )
        }

    lie_in_the_view(patch, cheat)


def adjust_a_score_without_a_ruling(patch):
    def cheat(honest, published, result):
        return Averages(60, 40) if result.table == 1 else honest(published, result)

    bend(patch, Published, "_score", cheat)


def withhold_the_records_of_a_board(patch):
    def cheat(honest, event, board, key):
        if board:
            raise RefusedError("not_revealed", "not to you")
        return honest(event, board, key)

    bend(patch, results, "board_transcript", cheat)


def give_the_records_of_another_board(patch):
    bend(
        patch, results, "board_transcript", lambda honest, event, board, key: honest(event, board and 1, key)
    )


def end_without_the_last_reveal(patch):
    def cheat(honest, dealer, event, board):
        return event_facts.Closed() if board == 2 else honest(dealer, event, board)

    bend(patch, EventDealer, "reveal", cheat)


@pytest.mark.parametrize(
    ("cheat", "codes"),
    [
        (drop_the_commitment, {"seed_dropped"}),
        (never_ask_for_a_seed, {"left_out"}),
        (call_the_seed_missing, {"seed_called_missing"}),
        (void_with_every_seed_in_hand, {"redeal"}),
        (redeal_in_silence, {"redeal", "not_verified"}),
        (redeal_and_publish_only_the_second_lock, {"redeal"}),
        (hide_an_earlier_set, {"chain"}),
        (sign_the_lock_with_another_key, {"signature", "not_verified"}),
        (lock_other_terms_than_it_gives, {"other_terms", "not_verified"}),
        (lock_other_scoring_than_it_announces, {"other_terms"}),
        (announce_other_pairs_than_it_locks, {"other_terms"}),
        (announce_other_opponents_than_it_locks, {"other_terms"}),
        (deal_and_publish_rigged_cards, {"not_verified"}),
        (show_rigged_cards_and_publish_honest_ones, {"other_cards", "not_verified"}),
        (play_the_boards_backwards, {"other_board"}),
        (call_the_table_one_of_other_pairs, {"other_table"}),
        (seat_a_ringer_and_publish_the_proper_players, {"other_table"}),
        (withhold_the_records_of_a_board, {"not_verified"}),
        (give_the_records_of_another_board, {"not_verified"}),
        (end_without_the_last_reveal, {"unrevealed"}),
    ],
)
async def test_the_client_warns_and_does_not_call_the_last_board_fair(guests, monkeypatch, cheat, codes):
    cheat(monkeypatch)
    ann = await guests.connect("Ann")
    await started(ann, ann, rounds=1, boards_per_round=2)

    _, last = await play_through(ann)

    assert {warning.code for warning in last.warnings} == {warning.code for warning in ann.warnings} == codes
    assert not last.fair


@pytest.mark.parametrize("cheat", [show_other_standings, adjust_a_score_without_a_ruling])
async def test_standings_that_the_records_do_not_give_are_warned_of_once(guests, monkeypatch, cheat):
    cheat(monkeypatch)
    ann = await guests.connect("Ann")
    await started(ann, ann)

    boards = await play_through(ann)

    assert [warning.code for warning in ann.warnings] == ["other_standings"]
    assert [board.fair for board in boards] == [True, True]


async def test_a_ruling_that_is_replaced_by_another_is_warned_of(guests, monkeypatch):
    def cheat(honest, signer, record):
        return honest(signer, replace(record, number=1) if isinstance(record, Adjustment) else record)

    bend(monkeypatch, Signer, "sign", cheat)
    ann = await guests.connect("Ann")
    await started(ann, ann, rounds=1)
    await play_through(ann)

    for score in (7000, -7000):
        await ann.send("adjust", board=1, table=1, score_ns=score, reason="On appeal")

    assert "two different rulings as number 1" in ann.warnings[0].message
    assert not (await ann.verify_event()).verified


async def test_another_tables_result_that_is_rewritten_after_its_reveal_is_caught(guests, monkeypatch):
    def cheat(honest, event, signer):
        def rewritten(signed):
            record = parse_record(signed.text)
            if isinstance(record, Result) and ann.player.id not in record.players:
                return signer.sign(replace(record, calls=(PASS,) * 4, cards=(), end="passed", tricks=None))
            return signed

        records = tuple((board, rewritten(signed)) for board, signed in event.public.records)
        passed_out = replace(event.public, records=records)
        bend(
            monkeypatch,
            Published,
            "_score",
            lambda score, public, result: score(public, result) if ann.player.id in result.record.text else 0,
        )
        return honest(replace(event, published=passed_out), signer)

    ann = await guests.connect("Ann")
    await started(ann, ann, rounds=1)
    [board] = await play_through(ann)
    bend(monkeypatch, results, "whole_transcript", cheat)

    assert verify([read_transcript(await ann.export_event("transcript"))], board.receipt).proved_fair
    assert (await ann.verify_event()).failed_check == "conflict"


async def test_an_event_that_vanishes_in_play_is_warned_of_and_its_receipt_fails(tmp_path):
    db = str(tmp_path / "club.db")
    async with running_server(tmp_path, db=db) as url:
        client = await Client(url, folder=tmp_path / "kept").__aenter__()
    try:
        backup = await asyncio.to_thread((tmp_path / "club.db").read_bytes)
        async with running_server(tmp_path, db=db, port=port_of(url)):
            await started(client, client)
            await client.wait_for(lambda view: view.legal.calls)
        await asyncio.to_thread((tmp_path / "club.db").write_bytes, backup)
        async with running_server(tmp_path, db=db, port=port_of(url)):
            [board] = await play_through(client)
    finally:
        await client.__aexit__()

    assert ([warning.code for warning in client.warnings], board.fair) == (["unrevealed"], False)
    assert verify(*kept_in(tmp_path / "kept")).failed_check == "receipt_board"
