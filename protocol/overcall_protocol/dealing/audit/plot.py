"""The mixing curve as a picture. One list of shapes is drawn as SVG or as PNG."""

from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from math import log
from typing import Literal, NamedTuple

from overcall_protocol.dealing.audit.mixing import PER_MINUTE, Method, exact_shares
from overcall_protocol.dealing.audit.odds import IDEAL_SHARE
from overcall_protocol.dealing.audit.report import CurvePoint

_TITLE = "How fast shuffling breaks up neighbouring cards"
_WIDTH, _HEIGHT = 800, 500
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 770, 80, 440
_MINUTES, _LEAST, _MOST = 6.3, 0.8, 60
_INK, _GRID, _GREEN = "#222222", "#dddddd", "#007a5a"
_COLOURS: dict[Method, str] = {"hand": "#c44e00", "riffle": "#0066aa"}
_LABELLED = {("hand", 30), ("hand", 60), ("hand", 100), ("hand", 159), ("riffle", 3), ("riffle", 7)}
_RADIUS = 3.5

_Place = tuple[float, float]


class _Line(NamedTuple):
    places: Sequence[_Place]
    colour: str
    width: int = 2


class _Dot(NamedTuple):
    place: _Place
    colour: str


class _Text(NamedTuple):
    place: _Place
    words: str
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = _INK
    size: int = 13


def plot_svg(curve: Sequence[CurvePoint]) -> str:
    """The curve as a whole SVG document, which can also stand inside a page."""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        'font-family="sans-serif">',
        f"<title>{_TITLE}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>',
    ]
    for shape in _shapes(curve):
        match shape:
            case _Line(places, colour, width):
                points = " ".join(f"{x:.1f},{y:.1f}" for x, y in places)
                parts.append(
                    f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
                )
            case _Dot((x, y), colour):
                parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{_RADIUS}" fill="{colour}"/>')
            case _Text((x, y), words, anchor, colour, size):
                style = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}"'
                parts.append(f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>')
    return "\n".join([*parts, "</svg>\n"])


def plot_png(curve: Sequence[CurvePoint]) -> bytes:
    """The curve as a PNG file of 1600 by 1000 pixels."""
    from PIL import Image, ImageDraw, ImageFont

    # Pillow does not smooth lines, so the picture is drawn at twice its size and then reduced.
    zoom = 4
    image = Image.new("RGB", (_WIDTH * zoom, _HEIGHT * zoom), "white")
    pen = ImageDraw.Draw(image)
    for shape in _shapes(curve):
        match shape:
            case _Line(places, colour, width):
                pen.line([(x * zoom, y * zoom) for x, y in places], colour, width * zoom, joint="curve")
            case _Dot((x, y), colour):
                pen.circle((x * zoom, y * zoom), _RADIUS * zoom, colour)
            case _Text((x, y), words, anchor, colour, size):
                baseline = {"start": "ls", "middle": "ms", "end": "rs"}[anchor]
                pen.text((x * zoom, y * zoom), words, colour, ImageFont.load_default(size * zoom), baseline)
    file = BytesIO()
    image.reduce(2).save(file, "PNG")
    return file.getvalue()


def _place(minutes: float, share: float) -> _Place:
    height = log(max(share / IDEAL_SHARE, _LEAST) / _LEAST) / log(_MOST / _LEAST)
    return _LEFT + (_RIGHT - _LEFT) * minutes / _MINUTES, _BOTTOM - (_BOTTOM - _TOP) * height


def _axes() -> Iterator[_Line | _Text]:
    yield _Text((_LEFT, 32), _TITLE, size=19)
    yield _Text(
        (_LEFT, 58), "Neighbours kept, as a multiple of the ideal 1/52. Lines are exact; dots are measured."
    )
    for times in (1, 2, 5, 10, 20, 50):
        _, y = _place(0, times * IDEAL_SHARE)
        yield _Line([(_LEFT, y), (_RIGHT, y)], _GRID, 1)
        yield _Text((_LEFT - 8, y + 4), str(times), "end")
    for minutes in range(int(_MINUTES) + 1):
        x, _ = _place(minutes, 1)
        yield _Line([(x, _TOP), (x, _BOTTOM)], _GRID, 1)
        yield _Text((x, _BOTTOM + 18), str(minutes), "middle")
    yield _Text(((_LEFT + _RIGHT) / 2, _BOTTOM + 42), "Minutes of shuffling by a person", "middle")


def _shapes(curve: Sequence[CurvePoint]) -> Iterator[_Line | _Dot | _Text]:
    yield from _axes()
    yield _Line([_place(0, IDEAL_SHARE), _place(_MINUTES, IDEAL_SHARE)], _GREEN)
    for method, colour in _COLOURS.items():
        shares = enumerate(exact_shares(method))
        yield _Line([_place(repeats / PER_MINUTE[method], share) for repeats, share in shares], colour)
    for point in curve:
        x, y = _place(point.minutes or 0, point.measured)
        colour = _GREEN if point.shuffle == "fisher-yates" else _COLOURS[point.shuffle]
        yield _Dot((x, y), colour)
        if (point.shuffle, point.repeats) in _LABELLED:
            yield _Text((x + 7, y - 7), f"{point.repeats} times: {point.times_ideal:.2f}", colour=colour)
    legend = [
        (f"Hand shuffle, {PER_MINUTE['hand']:g} a minute", _COLOURS["hand"]),
        (f"Riffle, {PER_MINUTE['riffle']:g} a minute", _COLOURS["riffle"]),
        ("Fisher-Yates, at once", _GREEN),
    ]
    for row, (words, colour) in enumerate(legend):
        y = _TOP + 36 + 20 * row
        yield _Line([(_RIGHT - 225, y - 4), (_RIGHT - 200, y - 4)], colour)
        yield _Text((_RIGHT - 192, y), words)
