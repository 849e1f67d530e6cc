"""The bidding systems that come with Overcall, as files in the format of docs/systems.md."""

from importlib.resources import files

BASE = "natural-base"
"""The natural meanings that lie under every system. It has no opening bids, so nobody plays it alone."""
PLAYABLE = ("sayc", "precision", "two-over-one")
SHIPPED = (BASE, *PLAYABLE)
"""Each comes after those that it stands on."""


def shipped_text(name: str) -> str:
    return files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
