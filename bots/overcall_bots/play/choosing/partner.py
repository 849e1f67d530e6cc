"""The risk that a defender's card leaves with partner, who does not see all the cards."""

from overcall_bots.masks import SUIT_MASKS, Layout, bit, cards_of, mask_of, runs
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.inference.play_model import chances
from overcall_bots.play.solver import card_values
from overcall_bots.play.turns import turns
from overcall_bots.play.view import View
from overcall_protocol.rules import Auction, Card, Play, Seat

# Far enough for partner to win this trick and lead to the next, or to discard on it.
_CARDS_AHEAD = 6


def partners_slip(
    view: View, auction: Auction, carding: Carding, layout: Layout, card: int
) -> dict[tuple[int, int], float]:
    """What partner, following the play model, throws away soon after `card` if the rest play double dummy.

    Each key is this side's tricks, of those now left, before and after a slip, and its value the chance.
    """
    play = view.play.after(cards_of(card)[0])
    layout = tuple(hand & ~card for hand in layout)
    dummy, slips, sound = view.contract.dummy, dict[tuple[int, int], float](), 1.0
    for ahead in range(_CARDS_AHEAD, 0, -1):
        if play.tricks_left < 2 or _cards_before(view.seat.partner, play) >= ahead:
            break
        values = _only_choice(play, layout) or card_values(layout, view.strain, play.current)
        most = max(values.values())
        best = [each for each in values if values[each] == most]
        chosen = min(best, key=lambda each: each.rank)
        if play.turn is view.seat.partner and len(best) < len(values):
            dealt = layout[dummy.number] | mask_of(play.played_by(dummy))
            *_, turn = turns(play, auction, {dummy: dealt}, carding)
            habit = chances(turn, layout[play.turn.number], carding.trust(by_declarer=False))
            won = play.defender_tricks - view.play.defender_tricks
            for each in values.keys() - best:
                key = (won + most, won + values[each])
                slips[key] = slips.get(key, 0.0) + sound * habit[bit(each)]
            sound *= sum(habit[bit(each)] for each in best)
            chosen = max(best, key=lambda each: habit[bit(each)])
        play, layout = play.after(chosen), tuple(hand & ~bit(chosen) for hand in layout)
    return slips


def _cards_before(seat: Seat, play: Play) -> int:
    """The fewest cards that are played before this seat's next."""
    return min((seat.number - play.turn.number) % 4, 4 - len(play.current.cards))


def _only_choice(play: Play, layout: Layout) -> dict[Card, int]:
    """The lowest legal card if all are equals, which need no solving."""
    hand, table = layout[play.turn.number], play.current.cards
    legal = (table and hand & SUIT_MASKS[table[0].suit]) or hand
    equals, *others = runs(legal, sum(layout) ^ hand | mask_of(table))
    return {} if others else {cards_of(equals[0])[0]: 0}
