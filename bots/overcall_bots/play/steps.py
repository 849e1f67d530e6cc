"""A limit on a search: counted in steps, so that the answer is the same on every machine."""

import time


class OutOfStepsError(Exception):
    """The search has used its steps, or its deadline has passed."""


class Steps:
    """`until` is a deadline by `time.monotonic`."""

    def __init__(self, count: int, until: float | None = None) -> None:
        self._left, self._until = count, until

    def take(self) -> None:
        """Use one step, or raise OutOfStepsError."""
        self._left -= 1
        if self._left < 0 or (not self._left % 64 and is_past(self._until)):
            self._left = 0
            raise OutOfStepsError


def is_past(until: float | None) -> bool:
    return until is not None and time.monotonic() >= until
