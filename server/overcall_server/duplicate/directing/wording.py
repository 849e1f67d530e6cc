"""Rulings in words, for the log and for the director's list."""

from typing import Literal

from overcall_protocol.dealing import rulings
from overcall_protocol.duplicate.scales import Weighted
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, SideScore, Split
from overcall_protocol.wire.directing_views import RulingKind
from overcall_protocol.wire.views import Person
from overcall_server.duplicate import event_facts
from overcall_server.duplicate.directing.state import MadeRuling
from overcall_server.duplicate.state import Event

_NOUNS: dict[RulingKind, str] = {
    "adjust": "adjusted score",
    "cancel_board": "cancellation",
    "take_back": "take-back",
    "rule_claim": "ruling on the claim",
    "play_on": "ruling to play on",
    "extra_time": "extra time",
    "penalty": "penalty",
    "substitute": "substitution",
    "late_pair": "late entry",
}


def sentence(made: MadeRuling, *, own_side: bool) -> str:
    mark = " (a ruling on the director's own side)" if own_side else ""
    return f"{made.words}{mark}" + (f": {made.reason}" if made.reason else ".")


def ruling(event: Event, what: RulingKind, draft: rulings.Ruling, director: Person | None) -> str:
    """What a ruling that is about to be made does, without its reason or a full stop."""
    who, where = director.name if director else "", _where(event, draft)
    match draft:
        case rulings.Adjustment() if what == "cancel_board":
            return f"{who} cancelled board {draft.board} at table {draft.table}, and {_awarded(draft.award)}"
        case rulings.Adjustment():
            return f"{who} {_awarded(draft.award)} {where}"
        case rulings.RuledClaim():
            return f"{who} ruled on a claim {where}, and gave declarer {counted(draft.tricks, 'trick')}"
        case rulings.TakeBack() if what == "take_back":
            return f"{who} took back {_taken_back(draft)} {where}"
        case rulings.TakeBack():
            did = "had play go on after a claim" if what == "play_on" else "put the play back"
            return f"{who} {did} {where}"
        case rulings.ExtraTime():
            return f"{who} added {duration(draft.seconds)} {where}"
        case rulings.Penalty():
            unit = {"victory_points": "victory point", "matchpoints": "matchpoint", "imps": "IMP"}
            amount = counted(draft.hundredths / 100, unit[penalty_unit(event)])
            return f"{who} imposed a penalty of {amount} {where}"
        case rulings.LateEntry():
            names = " and ".join(player.name for player in event.pairs[draft.pair - 1].players)
            came = f"{who} let {names} in" if director else f"{names} came in"
            return f"{came} as pair {draft.pair}, from board {draft.board}"
        case rulings.Reversal():
            undone = event.directing.rulings[draft.ruling - 1]
            if isinstance(undone.draft, rulings.Reversal):
                first = event.directing.rulings[undone.draft.ruling - 1]
                return f"{who} restored the {_NOUNS[first.what]} {where}"
            return f"{who} reversed the {_NOUNS[undone.what]} {where}"
    return ""


def _where(event: Event, draft: rulings.Ruling) -> str:
    match draft:
        case rulings.BoardRuling():
            return f"on board {draft.board} at table {draft.table}"
        case rulings.ExtraTime():
            return f"at table {draft.table} in round {draft.round}"
        case rulings.Penalty():
            return f"on {'team' if event.options.form == 'teams' else 'pair'} {draft.entry}"
        case rulings.Reversal():
            return _where(event, event.directing.rulings[draft.ruling - 1].draft)
        case rulings.LateEntry() | rulings.Substitution():
            return f"in pair {draft.pair}"
    return ""


def substitution(event: Event, fact: event_facts.Substituted) -> str:
    old, new = event.pairs[fact.pair - 1].players[fact.place], fact.player
    if fact.late:
        return f"{new.name} came, and took over from a bot in pair {fact.pair}"
    who = (fact.by or event.organiser).name
    cause = f"{who} put" if fact.by_organiser else f"{old.name} dropped out, which put"
    return f"{cause} {new.name} in the place of {old.name}, in pair {fact.pair}"


def penalty_unit(event: Event) -> Literal["matchpoints", "imps", "victory_points"]:
    terms = event.public.terms
    return "victory_points" if terms.scale else "matchpoints" if terms.form == "matchpoints" else "imps"


def _taken_back(draft: rulings.TakeBack) -> str:
    calls = max(len(draft.calls) - draft.kept, 0)
    cards = len(draft.calls) + len(draft.cards) - draft.kept - calls
    parts = (counted(count, noun) for count, noun in ((calls, "call"), (cards, "card")) if count)
    return " and ".join(parts) or "a claim or a request"


def _awarded(award: AdjustedScore | None) -> str:
    match award:
        case None:
            return "restored the result"
        case Averages():
            return f"awarded North-South {award.ns} % and East-West {award.ew} %"
        case Split():
            return f"awarded North-South {_score(award.ns)} and East-West {_score(award.ew, -1)}"
    return f"awarded North-South {_score(award)}"


def _score(score: SideScore, sign: int = 1) -> str:
    """A side's score. Points are North-South's, so East-West's are told with the other `sign`."""
    if isinstance(score, Weighted):
        return " plus ".join(f"{percent} % of {sign * points:+}" for percent, points in score.outcomes)
    return f"{score.percent} %" if isinstance(score, Artificial) else f"{sign * score:+}"


def counted(amount: float, noun: str) -> str:
    return f"{amount:g} {noun}{'' if amount == 1 else 's'}"


def duration(seconds: float) -> str:
    return counted(seconds, "second") if seconds % 60 else counted(seconds / 60, "minute")
