"""What a call means when the book is silent: length in the strain, and the strength for the level.

These meanings are wide on purpose. They say which calls a hand may make, and judgement picks one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from overcall_bots.arrays import Flags
from overcall_bots.bidding.codes import (
    DOUBLE,
    GAME_LEVEL,
    LEVEL,
    NOTRUMP,
    PASS,
    REDOUBLE,
    STRAIN,
    SUITS,
    bid,
    cheapest_level,
    is_game,
)
from overcall_bots.bidding.features import (
    ACES,
    HCP,
    LENGTH,
    NO_CEILING,
    NO_FLOOR,
    POINTS,
    SLOT,
    STOPPER,
    SUPPORT,
    Alternative,
    Clause,
    Test,
)
from overcall_bots.bidding.hand import Evaluation
from overcall_bots.bidding.meaning import Option
from overcall_bots.bidding.records import Force

if TYPE_CHECKING:
    from overcall_bots.bidding.position import Position

# By level, the least that the two hands should hold, with partner's counted at its average.
_FOR_SUIT = (0, 16, 18, 21, 23, 25, 29, 33)
_FOR_NOTRUMP = (0, 18, 22, 24, 28, 30, 30, 34)
_SURE_GAME = 27
_NEVER = 99
_SHORTEST = SLOT["shortest", ()]


def natural_option(position: Position, call: int) -> Option:
    """The natural meaning of any legal call."""
    if call == PASS:
        return Option(PASS, ((),), "Nothing to add." if position.me.actions else "Nothing to show.")
    if call == DOUBLE:
        return _double(position)
    if call == REDOUBLE:
        return Option(call, (_at_least(HCP, 23 - _partners_hcp(position), 1),), "Expects to make it")
    if STRAIN[call] == NOTRUMP:
        return _notrump(position, call)
    if STRAIN[call] in position.their_suits:
        strength = _at_least(POINTS, max(24 - _partners_hcp(position), 6), 1)
        return Option(call, (strength,), "Cue bid, a strong hand", Force.ROUND, alert=True)
    return _suit(position, call)


def natural_calls(position: Position, hands: Evaluation) -> tuple[list[int], Flags]:
    """The calls that judgement may weigh, and for each hand whether it weighs each.

    Those that are far beyond a hand are left out, to save making their meanings.
    """
    gates = _gates(position)
    calls, strains, strength, trumps, aces = np.array(gates, np.int64).reshape(-1, 5).T
    points = hands.values[:, POINTS, None]
    strengths, fits = np.zeros((2, hands.size, 5))
    strengths[:, :4] = np.maximum(hands.values[:, SUPPORT : SUPPORT + 4] - points, 0) + 1
    fits[:, :4] = hands.shape + [_partners_length(position, suit) for suit in SUITS]
    playable = np.ones((hands.size, 5), bool)
    playable[:, :4] = (fits[:, :4] >= 7) | (hands.shape >= 4)
    enough = (strengths[:, strains] + points >= strength - _partners_hcp(position)) | (
        fits[:, strains] >= trumps
    )
    return calls.tolist(), enough & playable[:, strains] & (hands.sure[:, None] >= aces)


def _gates(position: Position) -> list[tuple[int, int, int, int, int]]:
    """The double, and in each strain the cheapest bid, an invitation, game and the slams.

    Each has the strain that values the hand; the points, or else the trumps, that the side needs; and
    the aces that the hand needs.
    """
    asked, ours = position.partner.last, position.ours
    if asked and asked.option.force is Force.SIGN_OFF and ours and not position.risk:
        return []
    gates = [(DOUBLE, NOTRUMP, 19, _NEVER, 0)] if position.allows(DOUBLE) else []
    # No partner forgives a grand slam that is off an ace.
    aces = 4 - int(position.partner.picture.floors.get(ACES, 0))
    for strain in range(5):
        low, game = cheapest_level(position.highest, strain), GAME_LEVEL[strain]
        if low > 7 or (strain != NOTRUMP and (strain in position.their_suits or _is_try(position, strain))):
            continue
        rescues = not ours or _obliged(position, bid(low, strain))
        levels = [low] if low < game and (low < 4 or rescues) else []
        if low < min(game - 1, 3) and not position.game_forced:
            levels.append(low + 1)
        levels.append(game)
        if game < low < 6 and rescues and strain != NOTRUMP:
            levels.append(low)
        for level in (*levels, 6, 7):
            needs = (_FOR_NOTRUMP if strain == NOTRUMP else _FOR_SUIT)[level]
            if level == low:
                needs = 0 if ours else needs - 2
            if level >= low:
                trumps = _NEVER if ours else level + 5
                gates.append((bid(level, strain), strain, needs, trumps, aces * (level == 7)))
    return [gate for gate in gates if gate[0] not in position.book_calls]


def _obliged(position: Position, call: int) -> bool:
    """Whether the cheapest bid in a strain needs no strength: we are forced, or running from a low double."""
    if position.forced:
        return call < bid(6, 0) or position.highest >= bid(5, 0)
    running = position.ours and position.risk > 0 and STRAIN[call] != STRAIN[position.highest]
    return running and call < bid(4, NOTRUMP)


def _at_least(slot: int, low: float, soft: float = 0, high: float = NO_CEILING) -> tuple[Clause, ...]:
    if low <= 0 and high >= NO_CEILING:
        return ()
    return ((Test(slot, low if low > 0 else NO_FLOOR, high, soft),),)


def _partners_hcp(position: Position) -> int:
    """Partner's average, but a partner who has promised nothing is not counted on for much."""
    outline = position.partner.picture.outline
    return round(min(outline.mean_hcp, outline.hcp[0] + 8))


def _partners_length(position: Position, suit: int) -> int:
    outline = position.partner.picture.outline
    likely = int(outline.mean_lengths[suit] + 0.3)
    if position.partner.shown[suit] or outline.shortest[suit] >= 3:
        return (
            min(likely, outline.shortest[suit] + 1) if outline.shortest[suit] < 4 else outline.shortest[suit]
        )
    return likely if likely >= 4 and position.partner.actions else outline.shortest[suit]


def _is_try(position: Position, suit: int) -> bool:
    """Once a major is agreed, another suit is not an offer to play there."""
    return position.fits[suit] < 8 and max(position.fits[2:]) >= 8


def _ceiling(position: Position, call: int, low: float) -> float:
    """A bid that partner may pass below game denies the values for game."""
    if is_game(call) or position.game_forced or not position.partner.actions:
        return NO_CEILING
    least = position.me.picture.least_points
    return max(_SURE_GAME - 1 - position.partner.picture.least_points, low + 2, least + 3)


def _double(position: Position) -> Option:
    needed = (19 if is_game(position.highest) else 21) - _partners_hcp(position)
    strain = STRAIN[position.highest]
    if strain == NOTRUMP or is_game(position.highest):
        return Option(DOUBLE, (_at_least(HCP, max(needed, 6), 1),), "Penalty")
    trumps = 4 if LEVEL[position.highest] <= 2 else 2
    return Option(
        DOUBLE, (_at_least(HCP, max(needed, 6), 1) + _at_least(LENGTH + strain, trumps),), "Penalty"
    )


def _notrump(position: Position, call: int) -> Option:
    level = LEVEL[call]
    cheapest = level == cheapest_level(position.highest, NOTRUMP)
    low = 0 if cheapest and position.forced else _FOR_NOTRUMP[level] - _partners_hcp(position)
    clauses = _at_least(HCP if level != 3 else POINTS, low, 1, _ceiling(position, call, low))
    for suit in position.their_suits:
        if not position.partner.picture.floors.get(STOPPER + suit) and not position.partner.shown[NOTRUMP]:
            clauses += _at_least(STOPPER + suit, 1)
    if level < 3 and not position.forced:
        clauses += _at_least(_SHORTEST, 1)
    invites = level == 2 and position.ours and not position.forced
    return Option(
        call,
        (clauses,),
        "To play" if level >= 3 else "Natural",
        Force.INVITATIONAL if invites else Force.NONE,
    )


def _suit(position: Position, call: int) -> Option:
    level, suit = LEVEL[call], STRAIN[call]
    me, partner = position.me, position.partner
    cheapest = level == cheapest_level(position.highest, suit)
    obliged = cheapest and _obliged(position, call)
    needed = _FOR_SUIT[level] - _partners_hcp(position)
    facing = _partners_length(position, suit)
    offers_game = level > 5 or (level == 4 and is_game(call) and (me.shown[suit] or partner.shown[suit]))
    if _is_try(position, suit) and not offers_game:
        return Option(
            call, (_at_least(POINTS, needed, 1),), "A try for game or slam, values in the suit", Force.ROUND
        )
    if facing >= 4 or (facing == 3 and (partner.shown[suit] or position.fits[suit] >= 7)):
        return _raise(position, call, facing, obliged)
    mine = me.picture.outline.shortest[suit]
    if me.shown[suit]:
        length = max(mine, 5 if obliged and level < 4 else 6)
        low = 0 if obliged else needed - (3 if cheapest and not is_game(call) else 1)
        return _ranged(position, call, "Rebid", _at_least(LENGTH + suit, length), POINTS, low)
    length = 5
    if (
        level == 1
        or (obliged and position.forced)
        or (cheapest and level <= 3 and position.ours and partner.actions)
    ):
        length = 4
    elif is_game(call) or not cheapest or level >= 4:
        length = 5 if facing >= 3 or (cheapest and any(me.shown[:4])) else 6
    elif level == 2 and any(me.shown[:4]):
        length = 4
    clauses = _at_least(LENGTH + suit, length)
    if (
        position.ours
        and partner.actions
        and not is_game(call)
        and not obliged
        and _new_suit_forces(position, call)
    ):
        return Option(call, (_at_least(POINTS, needed + 2, 1) + clauses,), "New suit", Force.ROUND)
    low = 0 if obliged else needed if partner.actions else max(needed, 4 + 2 * level)
    return _ranged(position, call, "Natural", clauses, POINTS, low)


def _new_suit_forces(position: Position, call: int) -> bool:
    """A new suit forces at the three level, and from an unpassed responder unless partner has bid 1NT."""
    if LEVEL[call] >= 3:
        return True
    opener = next(place for place, reading in enumerate(position.readings) if reading.call != PASS)
    responding = (opener - position.turn) % 4 == 2
    return responding and not position.me.passes and STRAIN[position.highest] != NOTRUMP


def _raise(position: Position, call: int, facing: int, obliged: bool) -> Option:
    level, suit = LEVEL[call], STRAIN[call]
    cheapest = level == cheapest_level(position.highest, suit)
    suits_offered = sum(position.partner.shown[each] > 0 for each in SUITS)
    returning = cheapest and position.ours and STRAIN[position.highest] != suit
    low = _FOR_SUIT[level] - _partners_hcp(position)
    if obliged or (returning and suits_offered > 1 and not is_game(call)):
        clauses = _at_least(LENGTH + suit, max(7 - facing, 2) if facing < 6 else 1)
        return _ranged(
            position, call, "Preference" if suits_offered > 1 else "Support", clauses, SUPPORT + suit, 0
        )
    length = _at_least(LENGTH + suit, max(8 - facing, 1) if facing < 6 or level > 5 else 7 - facing)
    if position.ours and cheapest and not returning and level <= 3:
        low += 1
    if position.ours or level >= 6:
        return _ranged(position, call, "Support", length, SUPPORT + suit, low)
    # Against their contract, trumps stand in for points: to compete, or to sacrifice.
    by_strength = _at_least(SUPPORT + suit, low - 2 * cheapest, 1) + length
    by_trumps: Alternative = _at_least(LENGTH + suit, max(level + (6 if level <= 3 else 5) - facing, 2))
    label = "To make or to sacrifice" if is_game(call) else "Competitive"
    return Option(
        call, (by_strength,) if by_trumps == length and low <= 2 else (by_strength, by_trumps), label
    )


def _ranged(position: Position, call: int, label: str, clauses: Alternative, slot: int, low: float) -> Option:
    level, suit = LEVEL[call], STRAIN[call]
    jumps = level > cheapest_level(position.highest, suit)
    raises = STRAIN[position.highest] == suit and level >= 3
    invites = position.ours and (jumps or raises) and not is_game(call) and not position.game_forced
    if invites and jumps:
        low = max(low, 23 - _partners_hcp(position))
    strength = _at_least(slot, low, 1, _ceiling(position, call, low) if position.ours else NO_CEILING)
    force = Force.INVITATIONAL if invites and low > 0 else Force.NONE
    return Option(call, (strength + clauses,), "To play" if is_game(call) else label, force)
