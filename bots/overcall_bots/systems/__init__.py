"""The bidding systems that come with Overcall, as files in the format of docs/systems.md."""

from importlib.resources import files

SHIPPED = ("sayc", "precision", "two-over-one")
"""Each comes after the one that it extends."""


def shipped_text(name: str) -> str:
    return files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
