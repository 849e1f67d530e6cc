"""The PBN tags that place a game in a duplicate event, and say what it earned."""

from collections.abc import Mapping

from overcall_protocol.dealing.event_progress import awards, board_scores
from overcall_protocol.dealing.ledger import LockedSet
from overcall_protocol.duplicate.scales import to_hundredths
from overcall_protocol.duplicate.scoring import Averages, score_event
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
    award: int | Averages | None,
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
    if isinstance(award, Averages):
        tags[ADJUSTED] = f"NS {award.ns}% EW {award.ew}%"
    elif award is not None:
        tags[ADJUSTED] = f"NS {award}"
    return tags


def proved_tags(locked: LockedSet) -> dict[tuple[int, int], dict[str, str]]:
    """By board and table, the tags that a verified set bears out.

    Points need the ranking, which alone shows that no board or ruling is missing.
    """
    terms, rulings = locked.terms, locked.rulings_in_order
    if terms is None:
        return {}
    scores = board_scores(locked.lock, locked.results.values(), rulings) if locked.rankings else {}
    earned, adjusted = score_event(terms, scores).points, awards(rulings)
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
