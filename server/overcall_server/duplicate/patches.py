"""The difference between two JSON values, as the steps of a JSON Patch (RFC 6902).

The libraries compare lists place by place, so one new line in a log that keeps its last hundred would change
them all. Here a list's items are matched wherever they stand.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from msgspec.json import encode


def difference(before: Any, after: Any, path: str = "") -> list[bytes]:
    """The JSON of each step that turns `before`, which is at `path`, into `after`."""
    if before == after:
        return []
    if isinstance(before, dict) and isinstance(after, dict):
        steps = members_difference(before, after, path)
    elif isinstance(before, list) and isinstance(after, list):
        steps = list(_items_difference(before, after, path))
    else:
        return [_step("replace", path, after)]
    whole = _step("replace", path, after)
    return steps if sum(map(len, steps)) < len(whole) else [whole]


def members_difference(before: dict[str, Any], after: dict[str, Any], path: str = "") -> list[bytes]:
    """Like `difference`, but the object itself is never replaced, so it may have other members too."""
    steps = [_removal(_member(path, key)) for key in before if key not in after]
    for key, value in after.items():
        if key not in before:
            steps.append(_step("add", _member(path, key), value))
        elif before[key] != value:
            steps += difference(before[key], value, _member(path, key))
    return steps


def _items_difference(before: list[Any], after: list[Any], path: str) -> Iterator[bytes]:
    matcher = SequenceMatcher(None, list(map(encode, before)), list(map(encode, after)))
    # From the front, so that everything ahead of `new` is already as it should be.
    for tag, old, old_end, new, new_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        changed = min(old_end - old, new_end - new)
        for offset in range(changed):
            yield from difference(before[old + offset], after[new + offset], f"{path}/{new + offset}")
        for _ in range(old + changed, old_end):
            yield _removal(f"{path}/{new + changed}")
        for index in range(new + changed, new_end):
            yield _step("add", f"{path}/{index}", after[index])


def _member(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def _step(op: str, path: str, value: Any) -> bytes:
    return encode({"op": op, "path": path, "value": value})


def _removal(path: str) -> bytes:
    return encode({"op": "remove", "path": path})
