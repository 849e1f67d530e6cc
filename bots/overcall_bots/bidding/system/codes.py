"""Calls as small numbers: their places in `rules.CALLS`. Bidding runs millions of them in a fit."""

from overcall_protocol.rules import CALLS

PASS, DOUBLE, REDOUBLE, FIRST_BID = 0, 1, 2, 3
NOTRUMP = 4
SUITS = range(4)
STRAIN_LETTERS = ("C", "D", "H", "S", "NT")
GAME_LEVEL = (5, 5, 4, 4, 3)
NAMES = tuple(map(str, CALLS))
CODES = {call: code for code, call in enumerate(CALLS)}
LEVEL = (0, 0, 0, *(1 + place // 5 for place in range(35)))
STRAIN = (-1, -1, -1, *(place % 5 for place in range(35)))


def bid(level: int, strain: int) -> int:
    """The code of a bid. Above the seven level it is past the end of `NAMES`."""
    return FIRST_BID + (level - 1) * 5 + strain


def cheapest_level(highest: int, strain: int) -> int:
    """The lowest level at which a strain outranks `highest`, which is PASS before any bid."""
    return LEVEL[highest] + (strain <= STRAIN[highest]) if highest else 1


def is_game(code: int) -> bool:
    """Whether this is a bid of game or more."""
    return code >= FIRST_BID and LEVEL[code] >= GAME_LEVEL[STRAIN[code]]
