"""The mixing curve as a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from overcall_protocol.dealing.audit.mixing import PER_MINUTE, Method, exact_shares
from overcall_protocol.dealing.audit.odds import IDEAL_SHARE
from overcall_protocol.dealing.audit.report import CurvePoint

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_GREEN = "#007a5a"
_COLOURS: dict[Method, str] = {"hand": "#c44e00", "riffle": "#0066aa"}
_NAMES: dict[Method, str] = {"hand": "Hand shuffle", "riffle": "Riffle"}
_LABELLED = {("hand", 30), ("hand", 60), ("hand", 100), ("hand", 159), ("riffle", 3), ("riffle", 7)}
_TICKS = (1, 2, 5, 10, 20, 50)


def mixing_figure(curve: Sequence[CurvePoint]) -> "Figure":
    """A figure of the measured points on the exact lines. As a PNG it is 1600 by 1000 pixels."""
    # It takes half a second to load, which an audit without a picture need not spend.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 5), dpi=200, layout="constrained")
    figure.suptitle("How fast shuffling breaks up neighbouring cards", size=14)
    axes = figure.add_subplot(xlim=(0, 6.3), ylim=(0.8, 60), yscale="log")
    axes.set_title("Lines are exact; dots are measured.", size=10)
    axes.set(
        xlabel="Minutes of shuffling by a person", ylabel="Neighbours kept, as a multiple of the ideal 1/52"
    )
    axes.set_yticks(_TICKS, list(map(str, _TICKS)))
    axes.grid(color="#dddddd")
    for method, colour in _COLOURS.items():
        shares, rate = exact_shares(method), PER_MINUTE[method]
        minutes, times = [n / rate for n in range(len(shares))], [share / IDEAL_SHARE for share in shares]
        axes.plot(minutes, times, color=colour, label=f"{_NAMES[method]}, {rate:g} a minute")
    axes.axhline(1, color=_GREEN, label="Fisher-Yates, at once")
    for point in curve:
        place = point.minutes or 0, point.measured / IDEAL_SHARE
        colour = _GREEN if point.shuffle == "fisher-yates" else _COLOURS[point.shuffle]
        axes.scatter(*place, s=18, color=colour, clip_on=False, zorder=3)
        if (point.shuffle, point.repeats) in _LABELLED:
            words = f"{point.repeats} times: {point.times_ideal:.2f}"
            axes.annotate(words, place, (5, 5), textcoords="offset points", color=colour)
    axes.legend()
    return figure
