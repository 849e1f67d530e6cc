"""What the files' formats have no field for, as short notes. docs/results.md fixes their wording."""

from collections.abc import Iterable, Iterator

from overcall_protocol.dealing.rulings import RuledClaim, TakeBack
from overcall_protocol.duplicate.terms import Terms
from overcall_protocol.rules import Side
from overcall_protocol.wire.event_views import TravellerLine
from overcall_server.duplicate.exports.ranking import RankingLine
from overcall_server.duplicate.exports.report import EventReport, pair_at

SCALE_NAMES = {"wbf": "the WBF's continuous scale", "ebu": "the EBU's scale for Swiss pairs"}


def joined(notes: Iterable[str]) -> str | None:
    return ". ".join(notes) or None


def line_notes(report: EventReport, line: TravellerLine) -> Iterator[str]:
    """What befell one board at one table, apart from an adjusted score."""
    rulings = report.rulings_on(line)
    for kind, ruling in rulings:
        if kind == "cancel_board":
            yield "The director cancelled the board"
        elif kind == "play_on":
            yield "The director had play go on after a claim"
        elif isinstance(ruling, TakeBack):
            moves = len(ruling.calls) + len(ruling.cards) - ruling.kept
            what = {0: "a claim or a request", 1: "1 call or card"}.get(moves, f"{moves} calls or cards")
            yield f"The director took back {what}"
    plays = [each for _, each in rulings if isinstance(each, RuledClaim | TakeBack)]
    if plays and isinstance(claim := plays[-1], RuledClaim):
        yield f"The director ruled on a claim: {claim.tricks} trick{'' if claim.tricks == 1 else 's'}"
    for side in Side:
        if report.is_missed(line, side):
            yield f"Played before pair {pair_at(line, side)} came, and an average for them"


def entry_notes(terms: Terms, line: RankingLine) -> Iterator[str]:
    """Why a pair's or a team's score is not simply the sum of its boards or matches."""
    if line.penalty:
        unit = "victory point" if terms.scale else "matchpoint" if terms.form == "matchpoints" else "IMP"
        yield f"Penalty of {line.penalty:g} {unit}{'' if line.penalty == 1 else 's'}"
    if line.missed:
        yield f"Came late, and has an average on {_numbered('board', line.missed)}"
    if line.byes and terms.scale:
        yield f"Bye in {_numbered('round', line.byes)}"


def handicap_note(line: RankingLine) -> Iterator[str]:
    if line.handicapped:
        yield f"With a handicap of {line.handicap:g}: {line.handicapped.score:.2f}, place {line.handicapped}"


def _numbered(noun: str, numbers: tuple[int, ...]) -> str:
    """Such as `boards 1-4, 7`."""
    firsts = [each for each in numbers if each - 1 not in numbers]
    lasts = [each for each in numbers if each + 1 not in numbers]
    runs = zip(sorted(firsts), sorted(lasts), strict=True)
    listed = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)
    return f"{noun}{'' if len(numbers) == 1 else 's'} {listed}"
