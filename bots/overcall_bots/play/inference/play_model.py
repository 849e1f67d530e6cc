"""How players tend to play: the chance of each legal card, from a few traits of the card and the turn.

The same chances say what a card suggests about the hand that played it, and break ties in our own play.
A card's traits depend on no other suit of the hand, which lets the sampler weigh each suit apart. Habit
knows nothing of signals: the defenders' agreements then move its odds among the cards that can give one.
"""

import functools
import math
from collections.abc import Iterator, Mapping

from overcall_bots.masks import SUIT_MASKS, beats, count_above, highest, lowest, rank_of, runs, suit_mask
from overcall_bots.play.agreements.conventions import agreed_lead, agreement
from overcall_bots.play.agreements.signals import wish_of
from overcall_bots.play.inference.weights import weights
from overcall_bots.play.turns import Turn

_Names = tuple[str, ...]
_RANKS = ("", "", *["small"] * 6, "spot", "spot", "T", "J", "Q", "K", "A")
# Each further card that gives the same message is so much less likely than the last.
_LESS_CLEAR = 0.3
# How far a defender who signals avoids discarding from a suit in which every card would mislead.
_AVOIDANCE = 0.7


def chances(turn: Turn, hand: int, trust: float) -> dict[int, float]:
    """The chance of each legal card of a hand, by its bit. A defender keeps to the agreements by `trust`."""
    legal, odds = hand & turn.led or hand, dict[int, float]()
    for suit in (each for each in SUIT_MASKS if each & legal):
        odds |= suit_odds(turn, legal & suit, wish_of(turn, suit, hand), trust)
    total = sum(odds.values())
    return {card: each / total for card, each in odds.items()}


def suit_odds(turn: Turn, holding: int, wish: int, trust: float) -> Mapping[int, float]:
    """The odds of each card of a holding that may be played, on one scale for all the suits."""
    habit = _habit(turn, holding)
    among, agreed = agreement(turn, holding, wish)
    if not among:
        return habit
    if not agreed:
        return {card: each * (1 - _AVOIDANCE * trust) for card, each in habit.items()}
    odds = {card: each * (1 - trust) if card & among else each for card, each in habit.items()}
    shares = [_LESS_CLEAR**place for place in range(len(agreed))]
    moved = (sum(habit.values()) - sum(odds.values())) / sum(shares)
    for card, share in zip(agreed, shares, strict=True):
        odds[card] += moved * share
    return odds


def _habit(turn: Turn, holding: int) -> Mapping[int, float]:
    odds = {}
    for act, shared, names, cards in _grouped_traits(turn, holding):
        group = _factor("", shared) * _factor(act, names)
        for card, own in cards:
            odds[card] = group * _factor(act, own)
    return odds


@functools.lru_cache(maxsize=16_384)
def _factor(act: str, names: _Names) -> float:
    """What these traits of an act multiply the odds by. Few sets of them ever come together."""
    weight = weights("cards").get
    return math.exp(sum(weight(f"{act}: {name}" if act else name, 0.0) for name in names))


def traits(turn: Turn, holding: int) -> Iterator[tuple[int, list[str]]]:
    """Each card of a holding in one suit, with the names of its traits."""
    for act, shared, names, cards in _grouped_traits(turn, holding):
        for card, own in cards:
            yield card, [*shared, *(f"{act}: {name}" for name in names + own)]


def _grouped_traits(
    turn: Turn, holding: int
) -> Iterator[tuple[str, _Names, _Names, list[tuple[int, _Names]]]]:
    """For each group of equals: the act, the suit's traits, the group's, and each card with its own."""
    if not holding:
        return
    suit = suit_mask(lowest(holding))
    who = "defender" if turn.role == "defender" else "declarer"
    rivals = suit & ~(holding | turn.earlier | turn.table | turn.seen[2])
    groups = runs(holding, ~(holding | turn.earlier))
    if not turn.place:
        act, shared = f"{who} leads", tuple(_lead_traits(turn, holding, rivals, who))
    elif suit == turn.led:
        act, shared = f"{who} follows", ()
    else:
        act = f"{who} {'ruffs' if suit == turn.trumps else 'discards'}"
        shared = tuple([f"{act}: {name}" for name in _void_traits(turn, holding, rivals)])
    standard = 0
    if who == "defender":
        standard = lowest(holding) if turn.place else agreed_lead(turn, holding)
    winner = next((group for group in groups if turn.place and beats(group[0], turn.best, turn.trumps)), None)
    for group in groups:
        over = (rivals >> group[0].bit_length()).bit_count()
        height = (
            "only"
            if len(groups) == 1
            else "low"
            if group is groups[0]
            else "high"
            if group is groups[-1]
            else "mid"
        )
        power = f"{height} under {min(over, 3)}"
        if not turn.place:
            names = (power, *_led_card_traits(turn, holding, group, height, over))
        elif suit == turn.led:
            names = tuple(_follow_traits(turn, holding, group, winner, height, over))
        else:
            names = (power, f"{height}, {'cheapest winner' if group is winner else 'other'}")
        cards = []
        for card in group:
            edge = (
                "alone"
                if len(group) == 1
                else "bottom"
                if card == group[0]
                else "top"
                if card == group[-1]
                else "inner"
            )
            rank = _RANKS[rank_of(card)]
            own: _Names = (f"{edge} {'honour' if len(rank) == 1 else 'spot'}", rank)
            if card == standard:
                own += ("standard", f"standard {height}{'' if turn.number else ' at trick one'}")
            cards.append((card, own))
        yield act, shared, names, cards


def _lead_traits(turn: Turn, holding: int, rivals: int, who: str) -> Iterator[str]:
    """What speaks for a suit, whichever card of it is led."""
    suit, size = suit_mask(lowest(holding)), holding.bit_count()
    kind = "trumps" if suit == turn.trumps else "side suit" if turn.trumps else "notrump"
    act = f"{who} {'leads' if turn.number else 'opens'} {kind}:"
    ours = holding | turn.seen[2]
    masters = min(count_above(ours, rivals), 2) if turn.number else _honours(holding)
    yield f"{act} length {min(size, 5)}"
    yield f"{act} tops {masters}"
    opener = next((str(place) for place in range(4) if turn.opened[place] & suit), "nobody")
    yield f"{act} opened by {opener}"
    if who == "declarer":
        yield f"{act} {min(rivals.bit_count(), 3)} out"
        yield f"{act} {min((turn.seen[2] & suit).bit_count(), 3)} opposite"
        yield f"{act} longest {min(max(size, (turn.seen[2] & suit).bit_count()), 5)}"
        return
    theirs = (turn.named[1] | turn.named[3]) & suit
    if kind != "trumps" and turn.is_new(suit):
        yield f"{act} bid by {'partner' if turn.named[2] & suit else 'them' if theirs else 'neither'}"
    if turn.number:
        dummy = (turn.seen[1] | turn.seen[3]) & suit
        holds = "void" if not dummy else "higher" if dummy > holding else "lower"
        yield f"{act} dummy {holds} on the {'left' if turn.seen[1] else 'right'}"
        if turn.barred[2] & suit:
            yield f"{act} partner void"


def _honours(holding: int) -> str:
    """The ace, king and queen of a holding, as a leader would name it."""
    top = holding >> lowest(suit_mask(lowest(holding))).bit_length() + 9
    return ("none", "Q", "K", "KQ", "A", "AQ", "AK", "AK")[top]


def _led_card_traits(turn: Turn, holding: int, group: list[int], height: str, over: int) -> Iterator[str]:
    suit = suit_mask(group[0])
    kind = "trumps" if suit == turn.trumps else "side suit" if turn.trumps else "notrump"
    yield f"{height} of {min(holding.bit_count(), 4)}"
    yield f"{kind}, {'sequence' if len(group) > 1 else 'single'} under {min(over, 3)}"
    if turn.role != "defender":
        yield f"{height}, {'higher' if turn.seen[2] & suit > group[-1] else 'lower'} opposite"
    elif group[-1] != highest(holding) and not suit & ~(holding | turn.earlier) > highest(holding):
        yield f"{kind}, under a master{'' if turn.number else ' at trick one'}"


def _follow_traits(
    turn: Turn, holding: int, group: list[int], winner: list[int] | None, height: str, over: int
) -> Iterator[str]:
    suit, card = suit_mask(group[0]), group[0]
    wins = beats(card, turn.best, turn.trumps)
    effect = "cheapest winner" if group is winner else "dear winner" if wins else "loser"
    standing = "partner's trick" if turn.partner_winning else "their trick"
    yield f"{height} {effect}"
    yield f"hand {turn.place + 1}, {standing}, {effect}"
    if not wins:
        yield f"{height} loser under {min(over, 3)}"
        return
    yield f"hand {turn.place + 1}, {height} winner under {min(over, 2)}"
    honour = rank_of(turn.best) >= 10
    yield f"hand {turn.place + 1}, {standing}, covers {'an honour' if honour else 'a spot'}, {effect}"
    yield f"winner from {min(holding.bit_count(), 4)}, {'suit' if turn.trumps else 'notrump'}"
    if turn.place < 3 and turn.seen[1]:
        behind = turn.seen[1] & suit
        enough = lowest(holding >> (behind | turn.best).bit_length() << (behind | turn.best).bit_length())
        height = "just over" if card == enough else "over" if card > behind else "under"
        yield f"hand {turn.place + 1}, {height} dummy"
    elif turn.place == 1 and turn.seen[2]:
        yield f"hand 2, {'higher' if turn.seen[2] & suit > card else 'lower'} opposite"


def _void_traits(turn: Turn, holding: int, rivals: int) -> Iterator[str]:
    """What speaks for ruffing, or for discarding from a suit."""
    suit, size = suit_mask(lowest(holding)), holding.bit_count()
    if suit == turn.trumps:
        master = not suit_mask(turn.best) & ~(turn.earlier | turn.table | turn.seen[2]) > turn.best
        safe = turn.partner_winning and (master or turn.place == 3)
        can = beats(highest(holding), turn.best, turn.trumps)
        yield "partner wins" if safe else f"hand {turn.place + 1} can win" if can else "cannot win"
        return
    over = (rivals >> holding.bit_length()).bit_count()
    yield f"length {min(size, 5)}"
    yield (
        "master"
        if not over
        else "bares a guard"
        if size == over + 1
        else "spare"
        if size > over
        else "no guard"
    )
    yield f"{min(rivals.bit_count(), 2)} out"
    if turn.role == "defender":
        dummy = ((turn.seen[1] | turn.seen[3]) & suit).bit_count()
        yield (
            "longer than dummy"
            if size > dummy
            else f"dummy's length {min(dummy, 4)}"
            if size == dummy
            else "shorter"
        )
    if turn.is_new(suit):
        yield "new suit"
