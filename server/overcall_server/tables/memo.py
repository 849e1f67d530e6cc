"""Keeping the last result of a pure function, for as long as its arguments stay the same."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

_T = TypeVar("_T")
_Inputs = TypeVarTuple("_Inputs")


class Memo:
    """A result cannot go stale, provided that its function reads nothing but its arguments."""

    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Any]] = {}

    def of(self, function: Callable[[*_Inputs], _T], *inputs: *_Inputs) -> _T:
        # A fold shares what it does not change, so most of this comparison is by identity.
        kept = self._kept.get(function)
        if kept is None or kept[0] != inputs:
            kept = self._kept[function] = inputs, function(*inputs)
        result: _T = kept[1]
        return result
