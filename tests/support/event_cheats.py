"""The ways in which a real server cheats in a duplicate event, and what each witness must make of them.

tests/client/test_cheating_event.py and tests/browser/test_event_cheating.py both run every scenario.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import pytest

from overcall_protocol.dealing import (
    Adjustment,
    Result,
    Signer,
    Void,
    parse_record,
)
from overcall_protocol.duplicate.movements import arrange
from overcall_protocol.duplicate.scoring import Averages
from overcall_protocol.rules import PASS, Game
from overcall_protocol.wire.views import Player
from overcall_server.duplicate import decide, entries, event_facts, fold, followers, results, table_orders
from overcall_server.duplicate import journal as event_journal
from overcall_server.duplicate.dealer import EventDealer
from overcall_server.duplicate.state import Event, Published
from overcall_server.refusals import RefusedError
from overcall_server.tables.machine import table_facts
from overcall_server.tables.machine.seeding import Seeding
from tests.support.cheating import RIGGED, Badge, amber, bend, deal_honestly, green, red


@dataclass(frozen=True)
class Scenario:
    """Ann plays a round of `boards` among bots at two tables, and then awards table 1 each of the `rulings`.

    By then the Python client has warned of exactly the `codes`. They are held against her last board,
    unless that is `fair`. Where the whole transcript gives the cheat away, it fails with `whole_check`.
    The browser shows the `badge` from the moment that `shown` names.
    """

    cheat: Callable[[pytest.MonkeyPatch], None]
    codes: set[str]
    badge: Badge
    shown: Literal["before play", "after play", "with the standings"] = "before play"
    boards: int = 1
    rounds: int = 1
    rulings: tuple[int, ...] = ()
    fair: bool = False
    whole_check: str | None = None

    @property
    def options(self):
        return {"tables": 2, "rounds": self.rounds, "boards_per_round": self.boards}

    @property
    def adjustments(self):
        return [{"board": 1, "table": 1, "score_ns": score, "reason": "On appeal"} for score in self.rulings]


def lie_in_the_view(patch, changes):
    def cheat(honest, *given):
        view = honest(*given)
        return view.model_copy(update=changes(view))

    bend(patch, followers, "event_view", cheat)


def lie_at_the_opening(patch, lie):
    """Open every table with `lie(fact)` in place of each of its first facts."""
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
            version=seeding.lock.version,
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
        progress = replace(event.public.progress, terms=replace(event.public.terms, form="cross_imps"))
        return honest(dealer, replace(event, published=replace(event.public, progress=progress)), seeding)

    bend(patch, EventDealer, "lock", cheat)


def lock_other_scoring_than_it_announces(patch):
    patch.setattr(entries, "arrange", lambda plan, *rest: arrange(replace(plan, form="cross_imps"), *rest))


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
        return (
            event_facts.Closed()
            if board == max(event.public.terms.round_of)
            else honest(dealer, event, board)
        )

    bend(patch, EventDealer, "reveal", cheat)


def end_without_revealing_a_round_that_nobody_saw(patch):
    def cheat(honest, event, dealer):
        return [event_facts.Closed()] if event.public.results else honest(event, dealer)

    bend(patch, decide, "_progress", cheat)


def replace_a_ruling_by_another(patch):
    def cheat(honest, signer, record):
        return honest(signer, replace(record, number=1) if isinstance(record, Adjustment) else record)

    bend(patch, Signer, "sign", cheat)


def rewrite_another_tables_result_after_its_reveal(patch):
    """The whole transcript has table 2 pass the board out, and a ranking to match."""

    def rewritten(signed, signer):
        record = parse_record(signed.text)
        if isinstance(record, Result) and record.table == 2:
            return signer.sign(replace(record, calls=(PASS,) * 4, cards=(), end="passed", tricks=None))
        return signed

    def rescored(honest, published, result):
        return 0 if result.table == 2 else honest(published, result)

    def cheat(honest, event, signer):
        records = tuple((board, rewritten(signed, signer)) for board, signed in event.public.records)
        with patch.context() as briefly:
            bend(briefly, Published, "_score", rescored)
            return honest(replace(event, published=replace(event.public, records=records)), signer)

    bend(patch, results, "whole_transcript", cheat)


_DROPPED = red("dropped a shuffle without saying so")
_OTHER_TERMS = red("is not the one that was locked")
_STRAYED = red("did not keep to the boards and opponents that were locked")
_UNREVEALED = red("has never been revealed")

SCENARIOS = (
    Scenario(
        deal_honestly,
        set(),
        green("the ranking is right"),
        "with the standings",
        boards=2,
        rulings=(7000, -7000),
        fair=True,
    ),
    Scenario(drop_the_commitment, {"seed_dropped"}, amber("left your seed out")),
    Scenario(
        never_ask_for_a_seed, {"left_out"}, amber("from the server's seed alone", "Not proved"), "after play"
    ),
    Scenario(call_the_seed_missing, {"seed_called_missing"}, amber("said that it never came")),
    Scenario(void_with_every_seed_in_hand, {"redeal"}, red("had every seed, so it knew the cards")),
    Scenario(redeal_in_silence, {"redeal", "not_verified"}, _DROPPED),
    Scenario(redeal_and_publish_only_the_second_lock, {"redeal"}, _DROPPED),
    Scenario(hide_an_earlier_set, {"chain"}, _DROPPED),
    Scenario(
        sign_the_lock_with_another_key,
        {"signature", "not_verified"},
        red("does not bear the server's signature"),
    ),
    Scenario(lock_other_terms_than_it_gives, {"other_terms", "not_verified"}, red("not properly locked")),
    Scenario(lock_other_scoring_than_it_announces, {"other_terms"}, _OTHER_TERMS),
    Scenario(announce_other_pairs_than_it_locks, {"other_terms"}, red("pairs that are shown are not those")),
    Scenario(announce_other_opponents_than_it_locks, {"other_terms"}, _OTHER_TERMS),
    Scenario(
        deal_and_publish_rigged_cards,
        {"not_verified"},
        red("was not the deal that the seeds give"),
        "after play",
    ),
    Scenario(
        show_rigged_cards_and_publish_honest_ones,
        {"other_cards", "not_verified"},
        red("but the seeds give"),
        "after play",
    ),
    Scenario(play_the_boards_backwards, {"other_board"}, _STRAYED, boards=2),
    Scenario(call_the_table_one_of_other_pairs, {"other_table"}, _STRAYED),
    Scenario(
        seat_a_ringer_and_publish_the_proper_players,
        {"other_table"},
        red("not those whom the locked movement puts there"),
        "after play",
    ),
    Scenario(
        withhold_the_records_of_a_board,
        {"not_verified"},
        red("does not show this board's records"),
        "after play",
    ),
    Scenario(
        give_the_records_of_another_board,
        {"not_verified"},
        red("the transcript is for board 1"),
        "after play",
        boards=2,
    ),
    Scenario(end_without_the_last_reveal, {"unrevealed"}, _UNREVEALED, "after play"),
    Scenario(
        end_without_revealing_a_round_that_nobody_saw,
        {"unrevealed"},
        _UNREVEALED,
        "after play",
        rounds=2,
        fair=True,
    ),
    Scenario(
        show_other_standings,
        {"other_standings"},
        red("standings that are shown are not those"),
        "with the standings",
        boards=2,
        fair=True,
    ),
    Scenario(
        adjust_a_score_without_a_ruling,
        {"other_standings"},
        red("standings are not those that the results give"),
        "with the standings",
        fair=True,
        whole_check="ranking",
    ),
    Scenario(
        replace_a_ruling_by_another,
        {"chain", "other_standings"},
        red("two different stories"),
        "with the standings",
        rulings=(7000, -7000),
        fair=True,
        whole_check="conflict",
    ),
    Scenario(
        rewrite_another_tables_result_after_its_reveal,
        set(),
        red("leaves out or changes"),
        "with the standings",
        fair=True,
        whole_check="conflict",
    ),
)

every_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.cheat.__name__)
