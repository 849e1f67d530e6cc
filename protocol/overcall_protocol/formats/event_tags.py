"""The PBN tags that place a game in a duplicate event, and say what it earned."""

from collections.abc import Mapping

from overcall_protocol.dealing.event_progress import awards, board_scores
from overcall_protocol.dealing.ledger import LockedSet
from overcall_protocol.duplicate.scales import Weighted, to_hundredths
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, Split, side_score
from overcall_protocol.duplicate.terms import Form, Pairing
from overcall_protocol.rules import Side

# PBN's names for two matchpoints a win, and for the mean over the other tables.
SCORING: dict[Form, str] = {"matchpoints": "MP;MP1", "cross_imps": "IMP;Cross2", "teams": "IMP"}
ADJUSTED = "AdjustedScore"
"""Our own tag, since PBN's `Score` must go with the contract and the result."""
EVENT_TAGS = ("Table", "Round", "Room", "PairNS", "PairEW", ADJUSTED, "ScoreMP", "ScoreIMP")
PROVED_TAGS = frozenset(map(str.lower, EVENT_TAGS))
"""The same in lower case. No limit on the number of tags drops these, or a false one could hide."""
OTHER_SCORE_TAGS = frozenset(
    {"scorepercentage", "scorerubber", "scorerubberhistory", "scoretable", "totalscoretable"}
)
"""PBN's other ways to give a score, in lower case. No transcript bears them out."""


def event_tags(
    form: Form,
    round_number: int,
    pairing: Pairing,
    points: Mapping[Side, float] | None,
    award: AdjustedScore | None,
) -> dict[str, str]:
    """Those of `EVENT_TAGS` that apply. `points` are matchpoints or IMPs, rounded as they are published."""
    tags = {
        "PairEW": str(pairing.ew),
        "PairNS": str(pairing.ns),
        "Round": str(round_number),
        "Table": str(pairing.table),
    }
    if form == "teams":
        tags["Room"] = "Open" if pairing.table % 2 else "Closed"
    if points is not None:
        name = "ScoreMP" if form == "matchpoints" else "ScoreIMP"
        tags[name] = f"NS {points[Side.NS]:zg} EW {points[Side.EW]:zg}"
    if award is not None:
        tags[ADJUSTED] = adjusted_text(award)
    return tags


def adjusted_text(award: AdjustedScore) -> str:
    """Such as `NS 70%:620 30%:-100`. East-West are there only if their score does not follow from that."""
    sides = Side if isinstance(award, Averages | Split) else [Side.NS]
    return " ".join(f"{side.name} {_adjusted(award, side)}" for side in sides)


def _adjusted(award: AdjustedScore, side: Side) -> str:
    """One side's part of an adjusted score. As in PBN's `Score`, the points are that side's own."""
    score, sign = side_score(award, side), 1 if side is Side.NS else -1
    if isinstance(score, Weighted):
        return " ".join(f"{percent}%:{sign * points}" for percent, points in score.outcomes)
    return f"{score.percent}%" if isinstance(score, Artificial) else str(sign * score)


def proved_tags(locked: LockedSet) -> dict[tuple[int, int], dict[str, str]]:
    """By board and table, the tags that a verified set bears out.

    Points need the ranking, which alone shows that no board or ruling is missing.
    """
    if (progress := locked.progress) is None:
        return {}
    scores = board_scores(locked.lock, locked.results.values()) if locked.rankings else {}
    terms, earned, adjusted = progress.played, progress.sheet(scores).points, awards(progress.rulings)
    tags = {}
    for board, table in locked.results:
        played = terms.round_of[board]
        pairing = played.pairings[table - 1]
        points = None
        if (board, pairing.ns) in earned:
            points = {side: to_hundredths(earned[board, pairing.pair_at(side)]) for side in Side}
        tags[board, table] = event_tags(
            terms.form, played.number, pairing, points, adjusted.get((board, table))
        )
    return tags
