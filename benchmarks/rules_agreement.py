"""Compare the rules with open-spiel's bridge, and the scores with endplay's.

python -m benchmarks.rules_agreement [--games 10000] [--seed 1]
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product

import pyspiel
from endplay import types as endplay

from overcall_protocol.rules import (
    BIDS,
    CALLS,
    PASS,
    SEATS,
    Bid,
    Board,
    Call,
    Card,
    Contract,
    Deal,
    Game,
    Hand,
    IllegalActionError,
    Rank,
    Risk,
    Seat,
    Suit,
    Vulnerability,
    declarer_score,
)

# open-spiel numbers the cards by rank and then suit, and goes on with the calls in our order.
ACTIONS: tuple[Card | Call, ...] = (*(Card(suit, rank) for rank in Rank for suit in Suit), *CALLS)


class DisagreementError(Exception):
    """The two programs differ."""


def agree(what: str, ours: object, theirs: object, game: Game) -> None:
    if ours != theirs:
        raise DisagreementError(f"{what}: we have {ours}, open-spiel has {theirs}, in {game}")


def after(game: Game, seat: Seat, action: Card | Call) -> Game:
    return game.after_card(seat, action) if isinstance(action, Card) else game.after_call(seat, action)


def accepts(game: Game, seat: Seat, action: Card | Call) -> bool:
    try:
        after(game, seat, action)
    except IllegalActionError:
        return False
    return True


def choose(legal: list[Card | Call], rng: random.Random) -> Card | Call:
    """Uniform calls would end nearly every auction in seven, so passes, doubles and low bids weigh more."""
    if PASS not in legal or rng.random() < 0.05:
        return rng.choice(legal)
    return PASS if rng.random() < 0.5 else rng.choice(legal[:6])


def compare_game(rng: random.Random) -> Game:
    """Play one random game in both programs. Raises DisagreementError."""
    dealer, vulnerable = rng.choice(SEATS), rng.choice(list(Vulnerability))
    # open-spiel's dealer is its player 0, so its players are our seats counted from the dealer.
    options = {
        "use_double_dummy_result": False,
        "dealer_vul": vulnerable.covers(dealer.side),
        "non_dealer_vul": vulnerable.covers(dealer.side.other),
    }
    state = pyspiel.load_game("bridge", options).new_initial_state()
    pack = rng.sample(range(52), 52)
    for number in pack:
        state.apply_action(number)
    hands = [frozenset(ACTIONS[n] for n in pack[(seat.number - dealer.number) % 4 :: 4]) for seat in SEATS]
    game = Game.of(Board(1, dealer, vulnerable), Deal(tuple(map(Hand, hands))))
    while not state.is_terminal():
        seat, legal = dealer.after(state.current_player()), [ACTIONS[n] for n in state.legal_actions()]
        agree("the turn", game.decider, seat, game)
        agree("the legal actions", {*game.auction.legal_calls(), *game.legal_cards()}, set(legal), game)
        probe = rng.choice(ACTIONS[:52] if game.play else CALLS)
        agree(f"accepting {probe}", accepts(game, seat, probe), probe in legal, game)
        action = choose(legal, rng)
        game = after(game, seat, action)
        state.apply_action(ACTIONS.index(action))
    agree("North-South's score", game.score_ns, state.returns()[-dealer.number % 4], game)
    return game


def compare_games(games: int, seed: int) -> Counter[str]:
    """Counts of what the games covered. Raises DisagreementError."""
    rng = random.Random(seed)
    seen: Counter[str] = Counter()
    for _ in range(games):
        game = compare_game(rng)
        seen["steps"] += len(game.auction.calls) + len(game.cards)
        if game.contract is None:
            seen["passed out"] += 1
        else:
            seen[game.contract.risk.name.lower()] += 1
            seen["made" if game.tricks >= game.contract.tricks_needed else "defeated"] += 1
    return seen


def score_pairs() -> Iterator[tuple[Contract, bool, int, int, int]]:
    """Every contract, vulnerability and number of tricks, with our score and endplay's."""
    for bid, risk, vulnerable, tricks in product(BIDS, Risk, (False, True), range(14)):
        contract = Contract(bid, risk, Seat.NORTH)
        ours = declarer_score(contract, vulnerable, tricks)
        yield contract, vulnerable, tricks, ours, endplay_score(bid, risk, vulnerable, tricks)


def endplay_score(bid: Bid, risk: Risk, vulnerable: bool, tricks: int) -> int:
    contract = endplay.Contract(
        level=bid.level,
        denom=endplay.Denom.find(str(bid.strain)),
        declarer=endplay.Player.north,
        penalty=endplay.Penalty(2**risk),
        result=tricks - 6 - bid.level,
    )
    return int(contract.score(endplay.Vul.both if vulnerable else endplay.Vul.none))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    pairs = list(score_pairs())
    wrong = [pair for pair in pairs if pair[-2] != pair[-1]]
    print(f"{len(pairs) - len(wrong):,} of {len(pairs):,} scores agree with endplay", *wrong, sep="\n")
    seen = compare_games(options.games, options.seed)
    print(f"{options.games:,} games agree with open-spiel at every step and on the score")
    print(", ".join(f"{count:,} {what}" for what, count in seen.most_common()))
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
