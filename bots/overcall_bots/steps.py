"""A limit on a search: counted in steps, so that the answer is the same on every machine."""

import time

# Part of a deadline is kept back for writing the answer, and for a busy machine.
_SHARE_OF_DEADLINE, _MOST_SECONDS_KEPT, _LONGEST_DEADLINE_MS = 0.8, 0.1, 86_400_000


class OutOfStepsError(Exception):
    """The search has used its steps, or its deadline has passed."""


class Steps:
    """`until` is a deadline by `time.monotonic`, and the clock is read once in `look_every` steps."""

    def __init__(self, count: int, until: float | None = None, look_every: int = 64) -> None:
        self.left, self._until, self._look_every = count, until, look_every

    def take(self) -> None:
        """Use one step, or raise OutOfStepsError."""
        self.left -= 1
        if self.left < 0 or (not self.left % self._look_every and is_past(self._until)):
            self.left = 0
            raise OutOfStepsError


def stopping_time(deadline_ms: int | None) -> float | None:
    """When work must stop, by `time.monotonic`, for an answer that is due in so many milliseconds."""
    if deadline_ms is None:
        return None
    seconds = min(deadline_ms, _LONGEST_DEADLINE_MS) / 1000
    return time.monotonic() + max(seconds * _SHARE_OF_DEADLINE, seconds - _MOST_SECONDS_KEPT)


def is_past(until: float | None) -> bool:
    return until is not None and time.monotonic() >= until
