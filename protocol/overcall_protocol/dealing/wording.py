"""Lists and counts as a summary words them. However large an event is, they stay short."""

from collections.abc import Iterable, Sequence
from itertools import groupby

_LONGEST_LIST = 6


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    if len(items) > _LONGEST_LIST:
        items = [*items[: _LONGEST_LIST - 1], f"{len(items) - _LONGEST_LIST + 1} more"]
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """Like `board 1`, or `boards 1, 2 and 5 to 9`. There must be a number."""
    ordered = sorted(set(numbers))
    parts: list[str] = []
    for _, group in groupby(enumerate(ordered), lambda each: each[1] - each[0]):
        run = [str(number) for _, number in group]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{noun}{'' if len(ordered) == 1 else 's'} {listed(parts)}"
