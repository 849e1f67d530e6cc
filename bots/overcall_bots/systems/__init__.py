"""The bidding systems and conventions that come with Overcall, in the format of docs/systems.md."""

from functools import cache
from importlib.resources import files

from overcall_protocol.wire.engine import UNSTATED

BASE = "natural-base"
"""The natural meanings that lie under every system. It has no opening bids, so nobody plays it alone."""
UNLISTED = (BASE, UNSTATED)
PLAYABLE = ("sayc", "precision", "two-over-one", "acol")
CONVENTIONS = (
    *("run-out", "texas", "lebensohl", "minor-transfers", "puppet-stayman", "smolen", "transfers", "stayman"),
    *("drury", "splinters", "jacoby-2nt", "bergen", "inverted-minors", "weak-jump-shifts"),
    *("new-minor-forcing", "checkback", "fourth-suit", "forcing-notrump", "semi-forcing-notrump"),
    *("gambling-3nt", "ogust", "weak-twos", "benjamin", "strong-twos"),
    *("dopi", "gerber", "blackwood", "key-card-1430", "key-card-3014"),
    *("support-doubles", "negative-doubles", "responsive-doubles", "michaels", "unusual-notrump"),
    *("two-suiter-defence", "landy", "cappelletti", "dont", "lebensohl-over-weak-twos"),
    *("fourth-best", "third-and-fifth", "ace-from-ace-king", "king-from-ace-king"),
    *("standard-attitude", "upside-down-attitude", "standard-count", "upside-down-count"),
    *("natural-discards", "lavinthal", "odd-even", "suit-preference"),
)
"""In order of priority, for those that one `use` line names."""
SHIPPED = (BASE, *(f"convention:{name}" for name in CONVENTIONS), *PLAYABLE, UNSTATED)
"""Each by the name under which it is stored, and after any that it extends."""


@cache
def shipped_text(name: str) -> str:
    return files(__name__).joinpath(f"{name.replace(':', 's/')}.txt").read_text(encoding="utf-8")
