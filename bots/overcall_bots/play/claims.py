"""Making and judging claims, both by one test: the tricks are sure from the claimer's own view."""

from overcall_bots.masks import trump_mask
from overcall_bots.play.sure import SureTricks
from overcall_bots.play.view import View
from overcall_bots.steps import Steps
from overcall_protocol.wire.engine import Level

# A bot is asked whether to claim at every trick, but judges a claim seldom and should try hard.
_STEPS_TO_CLAIM: dict[Level, int] = {"fast": 600, "strong": 3_000}
_STEPS_TO_JUDGE = 40_000


def claim_to_make(view: View, level: Level, until: float | None = None) -> int | None:
    """Declarer's total to claim for, or None to play on.

    The claim is for all the tricks left, less one for a top trump that the defenders hold, so it gives
    up nothing that a slip of the other side might have brought. The last trick is simply played.
    """
    play = view.play
    if play.tricks_left < 2 or not play.cards:
        return None
    trumps = trump_mask(view.strain)
    on_table = any(card.suit is view.strain.trumps for card in play.current.cards)
    loser = view.is_declarer and not on_table and view.unseen & trumps > sum(view.held) & trumps
    tricks = play.tricks_left - loser
    if not SureTricks(view, Steps(_STEPS_TO_CLAIM[level], until)).takes(tricks):
        return None
    return play.declarer_tricks + (tricks if view.is_declarer else 0)


def claim_holds(claimer: View, total: int, until: float | None = None) -> bool:
    """Whether the seat with this view is sure of its share when declarer ends with `total`."""
    share = total if claimer.is_declarer else 13 - total
    return SureTricks(claimer, Steps(_STEPS_TO_JUDGE, until)).takes(share - claimer.tricks_won)
