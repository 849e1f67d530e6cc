"""A bidding system as plain values: what a file is read into, and what the database holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from overcall_protocol.errors import OvercallError


class BadSystemError(OvercallError):
    """A system's text is faulty. The message names the line and the cause."""

    code = "bad_system"


class UnknownSystemError(OvercallError):
    """There is no system of this name."""

    code = "unknown_system"


class Force(StrEnum):
    """What a call asks of partner."""

    NONE = ""
    SIGN_OFF = "sign-off"
    INVITATIONAL = "invitational"
    ROUND = "forcing"
    GAME = "game forcing"


class Term(NamedTuple):
    """A range of one feature. Suits are letters or variables, and `relative` is a word such as `together`.

    A `private` term stood after `when`. It says when the bot chooses the call, and promises nothing.
    """

    feature: str
    suits: tuple[str, ...]
    low: float
    high: float
    soft: float
    relative: str = ""
    private: bool = False


Terms = tuple[tuple[Term, ...], ...]
"""Clauses that must all hold, each of terms joined by `or`."""


@dataclass(frozen=True, eq=False)
class Row:
    """One meaning of one call. Judgement weighs an `optional` row, and never makes an `understood` one."""

    call: str
    alternatives: tuple[Terms, ...]
    label: str = ""
    force: Force = Force.NONE
    alert: bool = False
    optional: bool = False
    never: bool = False
    role: str = ""
    role_suit: str = ""
    understood: bool = False
    penalties: bool = False
    line: int = 0
    """Where it stands in its file, if it has just been read from one."""

    @cached_property
    def size(self) -> int:
        """Its terms, and one for itself."""
        return 1 + sum(len(clause) for terms in self.alternatives for clause in terms)


@dataclass(frozen=True, slots=True, eq=False)
class Situation:
    """Rows, in order of priority, for the auctions that end in `pattern`.

    The pattern has every call up to the right-hand opponent's, each as its possible spellings.
    With `anywhere` other calls may come first; otherwise only passes. `only` hides later situations.
    """

    pattern: tuple[tuple[str, ...], ...]
    anywhere: bool
    only: bool
    conditions: Terms
    rows: tuple[Row, ...]
    convention: str = ""
    """The convention that brought it, once a card has been compiled."""


class Switch(NamedTuple):
    """A convention that a system uses, or does without.

    Its rows go in after `place` of the system's own situations. A file of a format before `since` that
    extends the system does not get it.
    """

    convention: str
    used: bool = True
    place: int = 0
    since: int = 1


CONVENTION = "convention:"
"""What a convention's name is stored behind, so that a system can have the same name."""


@dataclass(frozen=True, slots=True, eq=False)
class System:
    """A system, or a convention. Its situations outrank those of the one that it extends."""

    name: str
    title: str
    extends: str | None
    situations: tuple[Situation, ...]
    switches: tuple[Switch, ...] = ()
    headings: Mapping[str, str] = field(default_factory=dict)
    """The other lines at the head of its file, by their first word."""
    shipped: bool = False

    @property
    def is_convention(self) -> bool:
        return self.name.startswith(CONVENTION)

    @property
    def short_name(self) -> str:
        """The name as its file gives it."""
        return self.name.removeprefix(CONVENTION)

    @property
    def format(self) -> int:
        return int(self.headings.get("format", 1))

    @property
    def named(self) -> list[str]:
        """What it cannot be played without: whatever it extends, and the conventions that it uses."""
        used = [CONVENTION + each.convention for each in self.switches if each.used]
        return [self.extends, *used] if self.extends else used

    def listed(self, heading: str) -> list[str]:
        """The names on a line such as `needs`."""
        return self.headings.get(heading, "").replace(",", " ").split()
