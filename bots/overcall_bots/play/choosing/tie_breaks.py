"""Second thoughts about a double-dummy verdict, for the places where it is known to flatter a card.

Each `with_` function takes the scores of `tally.cards`, in units of a trick, and returns better ones.
"""

from collections.abc import Sequence

import numpy as np

from overcall_bots.arrays import Floats
from overcall_bots.masks import SUIT_MASKS, rank_of, suit_mask, trump_mask
from overcall_bots.play.agreements.carding import Carding
from overcall_bots.play.choosing.guesses import Guesses
from overcall_bots.play.choosing.partner import partners_slip
from overcall_bots.play.choosing.tally import Tally
from overcall_bots.play.claiming.counterexamples import unrefuted_cards
from overcall_bots.play.claiming.sure import SureTricks
from overcall_bots.play.view import View
from overcall_bots.sampler import Pool
from overcall_bots.steps import OutOfStepsError, Steps, is_past
from overcall_protocol.rules import Auction

_LEVEL = 0.05
"""Cards within this of the best are level with it."""
# Of two plays that are as good double dummy, one is right at least half the time.
_DEAREST_GUESS = 0.5
_MOST_RIVALS, _LAYOUTS_FOR_PARTNER = 4, 10
# Partner reasons as well as follows the play model, so only some of the model's slips would happen.
_SHARE_OF_SLIPS = 0.25
_LEAST_SLIP = 0.1
# The solver recovers from a ruff by guessing everything right, so it charges only part of the cost.
_UNCHARGED_RUFF, _TRUMPS_FIRST = 0.5, 0.03
# A partner who does ruff will read suit preference into the card, so it is given at well under even odds.
_LIKELY_RUFF = 0.15


def setting_cards(view: View, cards: Sequence[int], steps: Steps) -> list[int]:
    """Those of a defender's cards that are proved to beat the contract, with no help from partner."""
    if view.is_declarer or not 0 < view.tricks_wanted <= view.play.tricks_left:
        return []
    sure, masters = SureTricks(view, steps), _enough_masters(view)
    hopeful = unrefuted_cards(view, view.tricks_wanted) if view.play.cards else sum(cards)
    return [
        card
        for card in sorted(cards, key=rank_of, reverse=True)
        if card & masters or (card & hopeful and sure.takes(view.tricks_wanted, card))
    ]


def _enough_masters(view: View) -> int:
    """The top cards of a defender on lead, if nobody can ruff them and they beat the contract.

    Early in the play the search would run out of steps on the others' many ways of following.
    """
    hand = view.held[view.seat.number]
    others = view.unseen | sum(view.held) ^ hand
    if view.play.current.cards or others & trump_mask(view.strain):
        return 0
    masters = sum(hand & suit & -(1 << (others & suit).bit_length()) for suit in SUIT_MASKS)
    return masters if masters.bit_count() >= view.tricks_wanted else 0


def ruffing_risks(view: View, pool: Pool, cards: Sequence[int]) -> dict[int, float]:
    """What to charge declarer for leading to a side winner with trumps out, in units of a trick.

    Double dummy, drawing trumps can always wait, and a ruff is too rare to show in the layouts solved.
    """
    trumps, turn = trump_mask(view.strain), view.play.turn.number
    if not view.is_declarer or view.play.current.cards or not view.unseen & trumps:
        return {}
    theirs, risks = pool.layouts[:, [seat.number for seat in view.hidden]], {}
    for card in cards:
        suit = suit_mask(card)
        if suit != trumps and max(card, view.held[turn - 2] & suit) > view.unseen & suit:
            ruffed = ((theirs & np.uint64(suit) == 0) & (theirs & np.uint64(trumps) > 0)).any(axis=1)
            # A ruff that is likely shows in the layouts solved, and may be meant.
            risks[card] = _TRUMPS_FIRST + _UNCHARGED_RUFF * min(float(pool.chances @ ruffed), 0.1)
    return risks


def likely_ruffs(view: View, pool: Pool) -> int:
    """The suits that a defender's partner may well be able to ruff."""
    partners = pool.layouts[:, view.seat.partner.number]
    able = partners & np.uint64(trump_mask(view.strain)) > 0
    return sum(
        suit
        for suit in SUIT_MASKS
        if pool.chances @ (able & (partners & np.uint64(suit) == 0)) >= _LIKELY_RUFF
    )


def with_guesses(view: View, tally: Tally, scores: Floats, steps: Steps) -> Floats:
    """Charge each of declarer's cards for the guesses that it leaves. Unchanged if the steps run out."""
    if np.sort(scores)[-2] < scores.max() - _DEAREST_GUESS:
        return scores
    table, weights, unit = tally.table(), tally.weights(), tally.unit()
    guesses = Guesses(view, list(tally.tricks), weights.tolist(), steps)
    real = np.full(len(scores), -np.inf)
    try:
        for column in np.argsort(-scores, kind="stable"):
            # A guess only ever costs, so a card that is behind already stays behind.
            if scores[column] <= real.max():
                break
            real[column] = scores[column]
            for tricks in range(int(table[:, column].max()), 0, -1):
                hopeful = table[:, column] >= tricks
                chance = guesses.chance(tally.cards[column], tricks, hopeful.tolist())
                real[column] -= (
                    (weights @ hopeful - chance) * (tally.worth[tricks] - tally.worth[tricks - 1]) / unit
                )
                if chance > 1 - 1e-9 or real[column] < np.delete(real, column).max():
                    break
    except OutOfStepsError:
        return scores
    return real


def with_partner(
    view: View, auction: Auction, carding: Carding, tally: Tally, scores: Floats, until: float | None
) -> Floats:
    """Among a defender's level cards, charge those that leave partner a real chance to go wrong."""
    rivals = _level(scores)[:_MOST_RIVALS]
    if len(rivals) < 2:
        return scores
    layouts, weights, unit = list(tally.tricks), tally.weights(), tally.unit()
    spread = (np.arange(_LAYOUTS_FOR_PARTNER) + 0.5) / _LAYOUTS_FOR_PARTNER
    rows, counts = np.unique(np.searchsorted(np.cumsum(weights), spread), return_counts=True)
    risks = np.zeros(len(rivals))
    for row, count in zip(rows, counts, strict=True):
        for place, column in enumerate(rivals):
            if is_past(until):
                return scores
            for (before, after), chance in partners_slip(
                view, auction, carding, layouts[row], tally.cards[column]
            ).items():
                risks[place] += count * chance * (tally.worth[before] - tally.worth[after])
    risks = (risks - risks.min()) / _LAYOUTS_FOR_PARTNER / unit
    charged = np.full(len(scores), -np.inf)
    charged[rivals] = scores[rivals] - _SHARE_OF_SLIPS * np.maximum(risks - _LEAST_SLIP, 0)
    return charged


def with_sure_tricks(view: View, tally: Tally, scores: Floats, steps: Steps) -> Floats:
    """Among level cards, put first one that is sure of what the others take only on the layouts solved."""
    table, rivals = tally.table(), _level(scores)
    if len(rivals) < 2:
        return scores
    least, most = int(table[:, rivals[0]].min()), int(table[:, rivals[0]].max())
    goals = {least if least == most else 0, view.tricks_wanted if view.tricks_wanted <= least else 0}
    sure = SureTricks(view, steps)
    for goal in sorted((goal for goal in goals if goal > 0), reverse=True):
        hopeful = unrefuted_cards(view, goal)
        for column in rivals:
            if tally.cards[column] & hopeful and sure.takes(goal, tally.cards[column]):
                return np.where(np.arange(len(scores)) == column, scores, -np.inf)
    return scores


def _level(scores: Floats) -> list[int]:
    """The columns whose scores are level with the best, the best first."""
    return [
        column
        for column in np.argsort(-scores, kind="stable").tolist()
        if scores[column] >= scores.max() - _LEVEL
    ]
