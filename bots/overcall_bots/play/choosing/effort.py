"""How much a bot does to choose a card: at each level, and anywhere between the two."""

from typing import NamedTuple

from overcall_bots.masks import beats, highest
from overcall_bots.play.turns import Turn
from overcall_protocol.wire.engine import SeatRequest


class Effort(NamedTuple):
    pool: int
    """Layouts dealt and weighed, of which only some are solved."""
    memory: int
    """How many tricks back, besides the first, the hidden hands' cards count. Signals always do."""
    enumerated: int
    """An ending with no more layouts than this is solved for them all."""
    most_draws: int
    most_work: int
    nodes_a_trick: int
    """The solving goes on while so many nodes are expected to save a trick."""
    steps: int
    """For the proof of sure tricks."""
    guess_steps: int
    """For the search that allows for declarer's guesses."""
    lead_pool: int
    lead_layouts: int
    """For the opening lead: the layouts dealt, and those of them that are estimated."""
    thorough: bool
    """Whether to weigh by hindsight, and to allow for declarer's guesses and partner's slips."""


FAST = Effort(480, 2, 20, 32, 40_000, 3_300_000, 300, 1_000, 6_000, 240, False)
STRONG = Effort(1_600, 13, 126, 400, 2_200_000, 18_000_000, 2_000, 4_000, 8_000, 700, True)
_LEAST_THOROUGH = 0.4
_ROUTINE_EFFORT, _ENDING_TRICKS = 0.4, 6


def is_routine(turn: Turn, hand: int) -> bool:
    """Whether the hand follows suit and cannot win, before the ending. Its choice then seldom matters."""
    top = highest(hand & turn.led)
    return bool(top) and not beats(top, turn.best, turn.trumps) and 13 - turn.number > _ENDING_TRICKS


def effort_of(request: SeatRequest, *, routine: bool = False) -> Effort:
    """Each limit grows by the same factor for each step of the request's `effort`."""
    share = min(request.effort, _ROUTINE_EFFORT if routine else 1) if request.level == "strong" else 0
    limits = zip(FAST[:-1], STRONG[:-1], strict=True)
    return Effort._make(
        [*(round(least * (most / least) ** share) for least, most in limits), share >= _LEAST_THOROUGH]
    )
