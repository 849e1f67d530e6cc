"""What an audit reports. `model_dump(mode="json")` gives each of these as plain JSON values."""

from typing import Literal

from overcall_protocol.wire.notation import Message


class Finding(Message):
    """One test of the battery. `p_value` is its own, or None if it did not run; `detail` has its figures."""

    name: str
    title: str
    question: str
    outcome: Literal["pass", "fail", "too_few", "not_applicable"]
    p_value: float | None
    detail: str


class Frequency(Message):
    """How many hands had one pattern or one number of points, and the exact chance that a hand does."""

    label: str
    count: int
    expected: float
    chance: float


class AuditReport(Message):
    """One verdict on a run of deals. `p_value` is the whole battery's, or None with too few deals."""

    format: Literal["overcall-audit/1"] = "overcall-audit/1"
    deals: int
    verdict: Literal["pass", "fail", "too_few"]
    p_value: float | None
    summary: str
    tests: tuple[Finding, ...]
    patterns: tuple[Frequency, ...]
    points: tuple[Frequency, ...]


class CurvePoint(Message):
    """The share of neighbours that a shuffle keeps after some repeats, and a person's time for those.

    `deviation` is the measured standard deviation of one pack's share, and `standard_error` that of the
    mean over all `packs`.
    """

    shuffle: Literal["hand", "riffle", "fisher-yates"]
    repeats: int
    minutes: float | None
    exact: float
    times_ideal: float
    measured: float
    deviation: float
    standard_error: float
    packs: int
