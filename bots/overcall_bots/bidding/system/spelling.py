"""How a system file spells calls and suits."""

import re
from functools import lru_cache
from typing import NamedTuple

from overcall_bots.bidding.system.codes import STRAIN_LETTERS

VARIABLES = {"M": (2, 3), "m": (0, 1), "x": (0, 1, 2, 3), "y": (0, 1, 2, 3), "z": (0, 1, 2, 3)}
OTHERS = {"oM": "M", "om": "m"}
GROUPS = ("theirs", "unbid", "side")
"""A term with one of these holds for each suit of the group."""
LETTERS = {letter: strain for strain, letter in enumerate(STRAIN_LETTERS)}
SUIT_WORDS = (*STRAIN_LETTERS[:4], *VARIABLES, *OTHERS)
SKIPS = {"cheap": 0, "jump": 1, "double-jump": 2}
MAX_LABEL = 100
NAME = r"[a-z][a-z0-9-]{0,39}"

_STRAIN = "|".join(("NT", *SUIT_WORDS))
_BID = re.compile(rf"(?:([1-7])|(cheap|jump|double-jump|game|any)-)({_STRAIN})")
_ROLE = re.compile(rf"(@{NAME})(?::({_STRAIN}))?")


class Spelling(NamedTuple):
    """`kind` is a level, a word such as `jump`, a step, a role, `P`, `X`, `XX`, `bid` or `any`."""

    kind: str
    strain: str = ""


@lru_cache(maxsize=1024)
def spelling(word: str) -> Spelling | None:
    """Take a call of a row or of a pattern apart. None if it is neither."""
    if word in ("P", "X", "XX", "bid", "any") or re.fullmatch("step-[1-9]", word):
        return Spelling(word)
    if found := _BID.fullmatch(word):
        return Spelling(found[1] or found[2], found[3])
    if found := _ROLE.fullmatch(word):
        return Spelling(found[1], found[2] or "")
    return None


def variable_of(suit: str) -> str | None:
    """The variable that a suit word depends on, if any."""
    return suit if suit in VARIABLES else OTHERS.get(suit)
