"""Forcing sequences as the textbooks give them, written without regard to the book's own flags.

Each is a regular expression for the calls from the opening bid on, the opponents' included.
"""

import re

from overcall_protocol.rules import PASS, Risk

SUIT, MAJOR = "[CDHS]", "[HS]"
_NOTRUMP = [
    "1NT (P|X) 2[CDH]",  # Stayman and transfers
    "1NT P 2C P 2D",
    "2NT P 3[CDH]",
    "[12]NT P 4C",  # Gerber
    "1[DHS] 1NT P 2[CDH]",
]
_COMPETITION = [
    r"1([DHS]) 2\1",  # Michaels
    "1[DHS] 2NT",  # The unusual notrump
    r"1([DHS]) X P 2\1",  # A cue bid opposite a takeout double
    r"1[HS] 2([CD]) 3\1",  # Cue raises
    "1H 1S 2S",
    f"1{MAJOR} X 2NT",
    f"2{MAJOR} P 2NT",
    r"1([HS]) P 3\1 P 4NT",  # Blackwood
]
_UNPASSED = [
    f"1[DH] (P|X|1{SUIT}) 1{MAJOR}",  # A new suit by responder
    "1D (P|1H|1S) 2C",
    "1H (P|1S|2C) 2D",
    "1H (P|1S) 2C",
    "1S (P|2C) 2D",
    "1S (P|2C|2D) 2H",
    "1S P 2C",
    r"1([HS]) P 2NT P 3(?!\1)" + SUIT,  # Shortness, after Jacoby 2NT
]
_REVERSES = ["1D P 1S P 2H", "1D P 1NT P 2[HS]", "1H P 1NT P 2S"]
_GAME = [
    "1NT P 3[HS]",
    r"1NT P 2D P 2H P 3[CD]",
    r"1NT P 2H P 2S P 3[CDH]",
    "1NT P 2C P 2[DHS] P 3[CD]",
]
_GAME_UNPASSED = [
    f"1{MAJOR} P 2NT",  # Jacoby 2NT
    "1H P (3S|4C|4D)",  # Splinters
    "1S P 4[CDH]",
    "1H P (2S|3C|3D)",  # Jump shifts
    "1S P 3[CDH]",
    "1D P 1H P 1S P 2C",  # The fourth suit
    "1D P 1S P 2C P 2H",
    "1H P 1S P 2C P 2D",
]
_STANDARD = {
    "round": [
        *_REVERSES,
        "1C P 1[HS] P 2D",
        "1C P 1S P 2H",
        "2C",
        "2C P 2D",
        "1C 2C",
        "1C 2NT",
        "1C X P 2C",
        "1C 1NT P 2[CDH]",
    ],
    "unpassed round": [f"1C (P|X|1{SUIT}) 1[DHS]"],
    "game": [
        "2C P 2[HS]",
        "2C P 2NT",
        "2C P 3[CD]",
        f"2C P 2D P (2{MAJOR}|3[CD])",
        "1D P 1[HS] P 3C",
        "1C P 1H P 2S",
    ],
    "unpassed game": ["1C P 2[HS]", "1C P 2NT", "1C P 1H P 1S P 2D"],
}
_OWN = {
    "sayc": {**_STANDARD, "unpassed game": [*_STANDARD["unpassed game"], "1D P 2NT"]},
    "two-over-one": {
        **_STANDARD,
        "unpassed round": [*_STANDARD["unpassed round"], f"1{MAJOR} P 1NT"],
        "unpassed game": [*_STANDARD["unpassed game"], "1S P 2[CDH]", "1H P 2[CD]", "1D P 2C"],
    },
    "acol": _STANDARD
    | {"round": [*_STANDARD["round"], "1NT P 2[CDH]"]}
    | {"unpassed game": ["1C P 2[HS]", "1C P 1H P 1S P 2D", "1S P 2[CDH] P 2NT", "1H P 2[CD] P 2NT"]},
    "precision": {
        "round": ["1C", "1C (P|X) 1D", "2C P 2D", "2D P 2NT", "1C P 1D P 1NT P 2[CDH]"],
        "unpassed round": ["1D P 2D"],
        "game": ["1C P (1H|1S|1NT|2C|2D|2H|2S|2NT)", "1C P 1D P 2[HS]", "1C 1[DH] 1S"],
        "unpassed game": [],
    },
}


_NOT_PLAYED = {
    "acol": (
        *(f"1{MAJOR} P 2NT", r"1([HS]) P 2NT P 3(?!\1)" + SUIT),  # 2NT is natural
        "1NT (P|X) 2[CDH]",  # So is every suit after a double
    ),
    "two-over-one": ("1C P 2NT",),  # With inverted minors it only invites
}


def _patterns(system):
    common = {
        "round": _NOTRUMP + _COMPETITION,
        "unpassed round": _UNPASSED,
        "game": _GAME,
        "unpassed game": _GAME_UNPASSED,
    }
    listed = [(kind, each) for kind in common for each in common[kind] + _OWN[system][kind]]
    return [(kind, re.compile(each)) for kind, each in listed if each not in _NOT_PLAYED.get(system, ())]


PATTERNS = {system: _patterns(system) for system in _OWN}


def forcing_calls(auction, system):
    """For each forcing sequence in a finished auction: its text, and whether the force was kept."""
    calls = [str(call) for call in auction.calls]
    opened = next((place for place, call in enumerate(auction.calls) if call is not PASS), len(calls))
    for end in range(opened + 1, min(opened + 8, len(calls))):
        text, after = " ".join(calls[opened:end]), calls[end:]
        for kind, pattern in PATTERNS[system]:
            if (kind.startswith("unpassed") and opened >= 2) or not pattern.fullmatch(text):
                continue
            kept = after[:2] != ["P", "P"]
            if kind.endswith("game"):
                kept = kept and _reached_game(auction, auction.caller(end - 1).side)
            yield text, kept


def _reached_game(auction, side):
    """Or the opponents play doubled, or in game themselves."""
    contract = auction.contract
    is_game = contract.bid.level >= (5, 5, 4, 4, 3)[contract.bid.strain]
    return is_game or (contract.declarer.side is not side and contract.risk is not Risk.UNDOUBLED)
