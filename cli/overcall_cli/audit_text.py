"""An audit as plain tables for a terminal, with the verdict last, where it stays in sight."""

from collections.abc import Mapping, Sequence
from textwrap import fill

from overcall_protocol.dealing.audit import AuditReport, CurvePoint, Frequency

_OUTCOMES = {"pass": "pass", "fail": "FAIL", "too_few": "too few", "not_applicable": "not run"}
_PATTERNS_SHOWN = 12
_POINT_BANDS = ((0, 3), (4, 6), (7, 9), (10, 12), (13, 15), (16, 18), (19, 21), (22, 37))


def report_text(heading: str, notes: Sequence[str], report: AuditReport, curve: Sequence[CurvePoint]) -> str:
    parts = ["\n".join([heading, *notes])]
    if report.deals:
        common, rare = report.patterns[:_PATTERNS_SHOWN], report.patterns[_PATTERNS_SHOWN:]
        patterns = {row.label: [row] for row in common} | {"others": rare}
        points = {f"{least} to {most}": report.points[least : most + 1] for least, most in _POINT_BANDS}
        parts += [_odds("Pattern", patterns, report.deals), _odds("Points", points, report.deals)]
    if curve:
        parts.append(_curve(curve))
    tests = [(test.title, _OUTCOMES[test.outcome], _p(test.p_value), test.detail) for test in report.tests]
    parts.append(_table("<<><", ("Test", "Result", "p", "Seen"), tests))
    if report.p_value is not None:
        parts[-1] += f"\nAll the tests together: p {_p(report.p_value, '= ')}; under 0.001 fails."
    return "\n\n".join([*parts, fill(report.summary, 100)])


def _p(value: float | None, equals: str = "") -> str:
    if value is None:
        return "-"
    return "< 1e-99" if value < 1e-99 else f"{equals}{value:.2g}"


def _odds(title: str, groups: Mapping[str, Sequence[Frequency]], deals: int) -> str:
    rows = []
    for label, group in groups.items():
        count, chance = sum(row.count for row in group), sum(row.chance for row in group)
        hands = 4 * deals
        rows.append((label, f"{count:,}", f"{chance * hands:,.1f}", f"{count / hands:.2%}", f"{chance:.2%}"))
    return _table("<>>>>", (title, "Hands", "Expected", "Share", "Exact odds"), rows)


def _curve(curve: Sequence[CurvePoint]) -> str:
    rows = [
        (
            point.shuffle,
            str(point.repeats),
            "-" if point.minutes is None else f"{point.minutes:.2f}",
            f"{point.measured:.6f}",
            f"{point.standard_error:.6f}",
            f"{point.exact:.6f}",
            f"{point.times_ideal:.2f}",
        )
        for point in curve
    ]
    header = ("Shuffle", "Repeats", "Minutes", "Measured", "Std. error", "Exact", "Times ideal")
    title = f"Mixing: the share of neighbours kept, over {curve[0].packs:,} packs. The ideal is 1/52."
    return f"{title}\n{_table('<>>>>>>', header, rows)}"


def _table(alignments: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    styles = [f"{side}{width}" for side, width in zip(alignments, widths, strict=True)]
    return "\n".join("  ".join(map(format, row, styles)).rstrip() for row in (header, *rows))
