"""The PBN tags that place a game in a duplicate event, and say what it earned."""

from collections.abc import Mapping

from overcall_protocol.duplicate.scoring import Averages
from overcall_protocol.duplicate.terms import Form, Pairing
from overcall_protocol.rules import Side

# PBN's names for two matchpoints a win, and for the mean over the other tables.
SCORING: dict[Form, str] = {"matchpoints": "MP;MP1", "cross_imps": "IMP;Cross2", "teams": "IMP"}
ADJUSTED = "AdjustedScore"
"""Our own tag, since PBN's `Score` must go with the contract and the result."""
EVENT_TAGS = ("Table", "Round", "Room", "PairNS", "PairEW", ADJUSTED, "ScoreMP", "ScoreIMP")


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
