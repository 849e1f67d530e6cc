"""The ways in which a real server cheats at a casual table, and what each witness must make of them.

tests/client/test_cheating_server.py and tests/browser/test_cheating.py both run every scenario.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import pytest

from overcall_protocol.dealing import NO_PREVIOUS, Signer, Slot, Start, Void, deal_from_seeds, seed_commitment
from overcall_protocol.rules import Game
from overcall_server.tables.machine import decide, fold, table_facts
from overcall_server.tables.machine.dealer import Dealer
from overcall_server.tables.machine.state import slot_of
from tests.support.cheating import RIGGED, Badge, amber, bend, deal_honestly, green, lie_about_boards, red


@dataclass(frozen=True)
class Scenario:
    """South sits with three bots, and abandons each of `boards` at her first turn.

    After the last, the Python client has warned of exactly the `codes`, and the browser shows the `badge`.
    """

    cheat: Callable[[pytest.MonkeyPatch], None]
    codes: set[str]
    badge: Badge
    boards: int = 1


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


def hide_a_set_between_two_boards(patch):
    def cheat(honest, dealer, table, dealing):
        first = table.prev_lock == NO_PREVIOUS
        return honest(dealer, table if first else replace(table, prev_lock="a" * 64), dealing)

    bend(patch, Dealer, "lock", cheat)


def deal_and_publish_rigged_cards(patch):
    patch.setattr(fold, "deal_from_seeds", lambda *_: RIGGED)


def show_rigged_cards_and_publish_honest_ones(patch):
    honest = []
    patch.setattr(fold, "deal_from_seeds", lambda *seeds: honest.append(deal_from_seeds(*seeds)) or RIGGED)

    def publish(end, dealer, table, board, **how):
        game = Game.of(board.game.board, honest[0], board.game.auction.calls)
        return end(dealer, table, replace(board, game=game), **how)

    bend(patch, Dealer, "end", publish)


def drop_the_commitment_and_rig_the_cards(patch):
    drop_the_commitment(patch)
    deal_and_publish_rigged_cards(patch)


def change_the_vulnerability(patch):
    other = fold.Board.standard(4).vulnerable
    lie_about_boards(patch, lambda shown, _: shown.model_copy(update={"vulnerable": other}))


def rewrite_the_auction(patch):
    def cheat(shown, _):
        return shown.model_copy(update={"calls": shown.calls[1:]}) if shown.outcome else shown

    lie_about_boards(patch, cheat)


def sign_with_another_key(patch):
    def cheat(honest, dealer, *given):
        return honest(replace(dealer, signer=Signer("2" * 64)), *given)

    bend(patch, Dealer, "lock", cheat, once=True)


def end_without_the_reveal(patch):
    patch.setattr(Dealer, "end", lambda *_, abandoned: [table_facts.Ended(at=0, abandoned=abandoned)])


_DROPPED = red("dropped a shuffle without saying so")
_NOT_FROM_SEEDS = red("The cards were not dealt from the sealed seeds")

SCENARIOS = (
    Scenario(deal_honestly, set(), green("Your own seed went into the shuffle"), boards=2),
    Scenario(drop_the_commitment, {"seed_dropped"}, amber("left your seed out")),
    Scenario(never_ask_for_a_seed, {"left_out"}, amber("from the server's seed alone", "Not proved")),
    Scenario(put_its_own_seed_in_the_players_name, {"other_seed"}, amber("that this browser did not make")),
    Scenario(
        drop_the_seed_from_the_start, {"seed_dropped", "not_verified"}, red("leaves out the seed of 1S")
    ),
    Scenario(call_the_seed_missing, {"seed_called_missing"}, amber("said that it never came")),
    Scenario(void_with_every_seed_in_hand, {"redeal"}, red("had every seed, so it knew the cards")),
    Scenario(redeal_in_silence, {"redeal"}, _DROPPED),
    Scenario(redeal_under_the_same_set_and_erase_the_first_lock, {"redeal", "chain"}, _DROPPED),
    Scenario(hide_an_earlier_set, {"chain"}, _DROPPED),
    Scenario(hide_a_set_between_two_boards, {"chain"}, _DROPPED, boards=2),
    Scenario(deal_and_publish_rigged_cards, {"not_verified"}, _NOT_FROM_SEEDS),
    Scenario(drop_the_commitment_and_rig_the_cards, {"seed_dropped", "not_verified"}, _NOT_FROM_SEEDS),
    Scenario(
        show_rigged_cards_and_publish_honest_ones, {"other_cards", "not_verified"}, red("but the seeds give")
    ),
    Scenario(change_the_vulnerability, {"other_board"}, red("not the board that the server locked")),
    Scenario(rewrite_the_auction, {"other_moves", "not_verified"}, red("changed after it had been made")),
    Scenario(
        sign_with_another_key, {"signature", "not_verified"}, red("A record does not bear the server's")
    ),
    Scenario(end_without_the_reveal, {"redeal", "not_verified"}, red("was dealt but has no result")),
)

every_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda each: each.cheat.__name__)
