"""A director's adjusted score, as commands and travellers spell it."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, StrictInt, model_validator

from overcall_protocol.dealing.rulings import MOST_OUTCOMES
from overcall_protocol.duplicate.scales import Weighted
from overcall_protocol.duplicate.scoring import AdjustedScore, Artificial, Averages, SideScore, Split
from overcall_protocol.wire.notation import Message, Omissible

Points = Annotated[StrictInt, Field(ge=-7600, le=7600, multiple_of=10)]
Percentage = Annotated[StrictInt, Field(ge=0, le=100)]


class _Part(Message):
    model_config = ConfigDict(extra="forbid")


class Chance(_Part):
    """One outcome of a weighted score: North-South's points, and how likely they were."""

    percent: Annotated[StrictInt, Field(ge=1, le=99)]
    score_ns: Points


def _weighted(chances: tuple[Chance, ...]) -> Weighted:
    if not 2 <= len(chances) <= MOST_OUTCOMES:
        raise ValueError(f"a weighted score needs 2 to {MOST_OUTCOMES} outcomes")
    if (total := sum(each.percent for each in chances)) != 100:
        raise ValueError(f"the outcomes' chances add up to {total} %, and must add up to 100 %")
    if len({each.score_ns for each in chances}) < len(chances):
        raise ValueError("two of the outcomes have the same score; give it once, with both chances added")
    return Weighted.of({each.score_ns: each.percent for each in chances})


def _chances(score: Weighted) -> tuple[Chance, ...]:
    return tuple(Chance(percent=percent, score_ns=points) for percent, points in score.outcomes)


class SideAward(_Part):
    """What one side is scored by: exactly one of these. Points are North-South's, whichever side it is."""

    score_ns: Omissible[Points] = None
    weighted: Omissible[tuple[Chance, ...]] = None
    percent: Omissible[Percentage] = None

    @model_validator(mode="after")
    def _one_score(self) -> Self:
        if sum(each is not None for each in (self.score_ns, self.weighted, self.percent)) != 1:
            raise ValueError("each side needs one of score_ns, weighted and percent")
        _ = self.score
        return self

    @classmethod
    def of(cls, score: SideScore) -> Self:
        if isinstance(score, Weighted):
            return cls(weighted=_chances(score))
        return cls(percent=score.percent) if isinstance(score, Artificial) else cls(score_ns=score)

    @property
    def score(self) -> SideScore:
        if self.weighted is not None:
            return _weighted(self.weighted)
        return Artificial(self.percent or 0) if self.score_ns is None else self.score_ns


class SplitAward(_Part):
    """Another score for each side (Law 12C1e)."""

    ns: SideAward
    ew: SideAward


class Award(Message):
    """A director's score: North-South's points, a percentage for each side, `weighted` or `split`."""

    score_ns: Points | None = None
    ns: Percentage | None = None
    ew: Percentage | None = None
    weighted: Omissible[tuple[Chance, ...]] = Field(default=None, description="Law 12C1c.")
    split: Omissible[SplitAward] = None

    @model_validator(mode="after")
    def _one_award(self) -> Self:
        given = sum(each is not None for each in (self.score_ns, self.ns, self.weighted, self.split))
        if given > 1 or (self.ns is None) != (self.ew is None):
            raise ValueError("give score_ns, or both ns and ew, or weighted, or split, or none of them")
        _ = self.score
        return self

    @staticmethod
    def of(score: AdjustedScore) -> "Award":
        match score:
            case Averages():
                return Award(ns=score.ns, ew=score.ew)
            case Weighted():
                return Award(weighted=_chances(score))
            case Split():
                return Award(split=SplitAward(ns=SideAward.of(score.ns), ew=SideAward.of(score.ew)))
        return Award(score_ns=score)

    @property
    def score(self) -> AdjustedScore | None:
        """The award in its simplest form, as a ruling has it. None if no field is given."""
        if self.split:
            ns, ew = self.split.ns.score, self.split.ew.score
            if isinstance(ns, Artificial):
                return Averages(ns.percent, ew.percent) if isinstance(ew, Artificial) else Split(ns, ew)
            return ns if ns == ew else Split(ns, ew)
        if self.weighted is not None:
            return _weighted(self.weighted)
        return self.score_ns if self.ns is None or self.ew is None else Averages(self.ns, self.ew)
