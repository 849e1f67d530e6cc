"""A form's ranges as conditions, and a form's line as a person types it."""

import re
from typing import Any, get_args

from overcall_bots.arrays import Flags
from overcall_bots.generator.conditions import LENGTHS, Conditions, Part, shapes_like
from overcall_bots.generator.holdings import by_rank
from overcall_protocol.errors import quoted
from overcall_protocol.wire.orders import Form, HandForm, OrderError, SideForm, SuitName

_SUITS = dict(zip(get_args(SuitName), [(3,), (2,), (1,), (0,), (2, 3), (0, 1), (0, 1, 2, 3)], strict=True))
_HOLDERS = {"north": (0,), "east": (1,), "south": (2,), "west": (3,), "ns": (0, 2), "ew": (1, 3)}
_TITLES = {"ns": "North-South", "ew": "East-West"}
_BALANCED = (LENGTHS.min(axis=1) >= 2) & ((LENGTHS == 2).sum(axis=1) <= 1)
_NAMED_SHAPES: dict[str, Flags] = {
    "balanced": _BALANCED,
    "semi-balanced": (LENGTHS.min(axis=1) >= 2) & (LENGTHS.max(axis=1) <= 6),
    "unbalanced": ~_BALANCED,
}
_SPELLINGS = {
    **{word: name for name in _SUITS for word in (name, name.rstrip("s"))},
    **dict(zip("shdc♠♥♦♣", [*_SUITS][:4] * 2, strict=True)),
    **dict.fromkeys(("points", "point", "hcp"), "points"),
    "fit": "suit",
}
_RANGE = re.compile(r"([0-9]{1,3}) ?(?:(\+)|(?:-|to) ?([0-9]{1,3}))? ?(\S+)")
_PATTERN = re.compile(r"(?:[0-9]{1,2}|x)([-=])(?:(?:[0-9]{1,2}|x)\1){2}(?:[0-9]{1,2}|x)")
_POINTS, _ALL_POINTS = "plain points", 40


def add_form(form: Form, conditions: Conditions) -> None:
    """Raises OrderError."""
    # A script may give `hcp` another meaning.
    conditions.tables[_POINTS] = by_rank((4, 3, 2, 1))
    _check_points(form)
    for holder, seats in _HOLDERS.items():
        wanted: SideForm = getattr(form, holder)
        if isinstance(wanted, HandForm) and wanted.shapes:
            first, *others = map(_shapes, wanted.shapes)
            allowed = conditions.shape(seats[0], sum(others, first))
            conditions.parts.append(Part(allowed, _words(holder, " or ".join(wanted.shapes))))
        for name, ends in wanted.lengths.items():
            lengths = [
                conditions.joined("+", [conditions.leaf("length", seat, suit) for seat in seats])
                for suit in _SUITS[name]
            ]
            within = _within(conditions, conditions.joined("max", lengths), ends)
            conditions.parts.append(Part(within, _words(holder, f"{_span(ends, 13)} {name}")))
        if wanted.points:
            points = conditions.joined("+", [conditions.count(_POINTS, seat) for seat in seats])
            within = _within(conditions, points, wanted.points)
            conditions.parts.append(Part(within, _point_words(holder, wanted.points)))


def read_line(text: str) -> dict[str, Any]:
    """The fields of a `HandForm` or a `SideForm`, from words such as `15-17 points, 5+ hearts, balanced`.

    Raises OrderError.
    """
    ranges: dict[str, tuple[int, int]] = {}
    shapes: list[str] = []
    for piece in filter(None, map(str.strip, " ".join(text.lower().replace("–", "-").split()).split(","))):
        choices = piece.split(" or ")
        if all(each in _NAMED_SHAPES or _PATTERN.fullmatch(each) for each in choices):
            name, repeated, shapes = "the shape", bool(shapes), choices
        elif (found := _RANGE.fullmatch(piece)) and found[4] in _SPELLINGS:
            name = _SPELLINGS[found[4]]
            most, repeated = _ALL_POINTS if name == "points" else 13, name in ranges
            ranges[name] = int(found[1]), max(most, int(found[1])) if found[2] else int(found[3] or found[1])
            if max(ranges[name]) > most:
                raise OrderError("bad_order", f"{quoted(piece)} is more than the {most} that there are")
        else:
            raise OrderError(
                "bad_order",
                f"cannot read {quoted(piece)}; between commas, write such things as "
                "15-17 points, 5+ hearts, 4 major, balanced or 5-4-x-x",
            )
        if repeated:
            raise OrderError("bad_order", f"{quoted(piece)} gives {name} a second time")
    return {"points": ranges.pop("points", None), "lengths": ranges} | ({"shapes": shapes} if shapes else {})


def _shapes(name: str) -> Flags:
    if name in _NAMED_SHAPES:
        return _NAMED_SHAPES[name]
    if found := _PATTERN.fullmatch(name):
        pattern = [None if length == "x" else int(length) for length in name.split(found[1])]
        if (allowed := shapes_like(pattern, any_order=found[1] == "-")).any():
            return allowed
        raise OrderError("bad_order", f"the shape {name} does not have 13 cards", name)
    raise OrderError("bad_order", f"{quoted(name)} is not a shape; write balanced, 5-4-x-x or 5=4=3=1")


def _check_points(form: Form) -> None:
    """The commonest impossible order is known at once, where the search could only call it too rare."""
    for holders in ("north east south west", "ns east west", "north south ew", "ns ew"):
        spans = {holder: getattr(form, holder).points or (0, _ALL_POINTS) for holder in holders.split()}
        least, most = map(sum, zip(*spans.values(), strict=True))
        if not least <= _ALL_POINTS <= most:
            words = [_point_words(*each) for each in spans.items() if each[1][0] or most < _ALL_POINTS]
            message = f"no deal can meet {' and '.join(words)}, since the pack has 40 points"
            raise OrderError("impossible", message, words[-1])


def _within(conditions: Conditions, node: int, ends: tuple[int, int]) -> int:
    low, high = map(conditions.number, ends)
    return conditions.apply("and", conditions.apply(">=", node, low), conditions.apply("<=", node, high))


def _span(ends: tuple[int, int], most: int) -> str:
    low, high = ends
    return str(low) if low == high else f"{low}+" if high == most else f"{low}-{high}"


def _words(holder: str, wanted: str) -> str:
    return f"'{_TITLES.get(holder, holder.title())}: {wanted}'"


def _point_words(holder: str, ends: tuple[int, int]) -> str:
    return _words(holder, f"{_span(ends, _ALL_POINTS)} points")
