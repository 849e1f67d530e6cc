"""Making and judging claims. The tricks claimed must be sure, and those conceded must be possible to lose."""

from overcall_bots.masks import trump_mask
from overcall_bots.play import solver
from overcall_bots.play.claiming.counterexamples import is_refuted
from overcall_bots.play.claiming.sure import SureTricks
from overcall_bots.play.claiming.unlosable import cannot_lose
from overcall_bots.play.view import View
from overcall_bots.steps import Steps
from overcall_protocol.wire.engine import Level, Objection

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
    if not solver.is_busy() and is_refuted(view, tricks):
        return None
    if not SureTricks(view, Steps(_STEPS_TO_CLAIM[level], until)).takes(tricks):
        return None
    return play.declarer_tricks + (tricks if view.is_declarer else 0)


def opponents_objection(
    claimer: View, shown: View, total: int, until: float | None = None
) -> Objection | None:
    """Why not to accept that declarer ends with `total`. `shown` is the claimer's view with the judge's hand.

    A trick that takes skill may be conceded, but not one that no normal play loses (Laws 71 and 79A2).
    """
    share = _share(claimer, total)
    if not SureTricks(claimer, Steps(_STEPS_TO_JUDGE, until)).takes(share):
        return "not_sure"
    plain = SureTricks(claimer, Steps(_STEPS_TO_JUDGE, until), plainly=True).takes(share + 1)
    return "cannot_lose" if plain or cannot_lose(shown, share + 1, Steps(_STEPS_TO_JUDGE, until)) else None


def partners_objection(own: View, total: int, until: float | None = None) -> Objection | None:
    """A defender's objection, if its own cards are sure of more than partner has kept for them (Law 68B2)."""
    # The long search may run out of steps before it has looked at what is plain.
    proofs = (SureTricks(own, Steps(_STEPS_TO_JUDGE, until), plainly=plainly) for plainly in (True, False))
    return "partner_objects" if any(proof.takes(_share(own, total) + 1) for proof in proofs) else None


def _share(view: View, total: int) -> int:
    """How many of the tricks left go to this seat's side if declarer ends with `total`."""
    return (total if view.is_declarer else 13 - total) - view.tricks_won
