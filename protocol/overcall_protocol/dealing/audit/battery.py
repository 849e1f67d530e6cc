"""Running every test that applies, and giving one verdict for them all."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal

from overcall_protocol.dealing.audit import odds
from overcall_protocol.dealing.audit.report import AuditReport, Finding, Frequency
from overcall_protocol.dealing.audit.shufflers import BATCH, numbered, shuffled
from overcall_protocol.dealing.audit.tally import Counts, Tally
from overcall_protocol.dealing.audit.trials import LEAST_DEALS, TRIALS, Trial
from overcall_protocol.rules import Card, Deal

THRESHOLD = 0.001
"""Fair dealing fails the whole battery about this often."""


def audit_deals(deals: Iterable[Deal | Sequence[Card]]) -> AuditReport:
    """Audit any number of deals, in the order dealt. Give a board once, however many tables played it.

    A deal may be given as its shuffled pack. If all are, the tests of the pack's order run as well.
    """
    tally, left = Tally(), iter(deals)
    while batch := list(islice(left, BATCH)):
        if unordered := [deal for deal in batch if isinstance(deal, Deal)]:
            tally.add_deals(unordered)
        if packs := [deal for deal in batch if not isinstance(deal, Deal)]:
            tally.add_packs(numbered(packs))
    return judge(tally)


def audit_shuffler(shuffler: str = "fair", deals: int = 20_000, seed: int = 1) -> AuditReport:
    """Deal with the named shuffler, and audit that. Raises OvercallError for a bad name or number."""
    tally = Tally()
    for packs in shuffled(shuffler, deals, seed):
        tally.add_packs(packs)
    return judge(tally)


def judge(tally: Tally) -> AuditReport:
    applicable = [trial for trial in TRIALS if not trial.needs_order or tally.packs == tally.deals > 0]
    findings = [_finding(trial, tally, applicable) for trial in TRIALS]
    p_values = [finding.p_value for finding in findings if finding.p_value is not None]
    failed = [finding.title.lower() for finding in findings if finding.outcome == "fail"]
    verdict: Literal["pass", "fail", "too_few"]
    if failed:
        verdict = "fail"
        summary = (
            f"Fails: these {tally.deals:,} deals are not random. Fair dealing strays this far less than "
            f"once in {1 / THRESHOLD:,.0f} audits. What gave it away: {', '.join(failed)}."
        )
    elif tally.deals < LEAST_DEALS:
        verdict = "too_few"
        summary = f"Too few deals to judge: {tally.deals}, and the tests need at least {LEAST_DEALS}."
    else:
        verdict = "pass"
        summary = (
            f"Passes: none of {len(p_values)} tests can tell these {tally.deals:,} deals from random ones."
        )
        if tally.deals < 10_000:
            summary += " A slight bias can take 10,000 deals or more to show."
    patterns = odds.pattern_odds()
    labels = ["-".join(map(str, pattern)) for pattern in patterns]
    return AuditReport(
        deals=tally.deals,
        verdict=verdict,
        p_value=None if verdict == "too_few" else min(1.0, len(applicable) * min(p_values)),
        summary=summary,
        tests=tuple(findings),
        patterns=_frequencies(labels, tally.seat_patterns, patterns.values()),
        points=_frequencies(map(str, range(38)), tally.seat_points, odds.point_odds()),
    )


def _finding(trial: Trial, tally: Tally, applicable: Sequence[Trial]) -> Finding:
    outcome: Literal["pass", "fail", "too_few", "not_applicable"]
    p_value = None
    if trial not in applicable:
        outcome, detail = "not_applicable", "needs the order of the pack"
    elif tally.deals < trial.least_deals:
        outcome, detail = "too_few", f"needs {trial.least_deals} deals"
    else:
        p_value, detail = trial.run(tally)
        # Bonferroni's bound, which holds however the tests depend on one another.
        outcome = "fail" if len(applicable) * p_value < THRESHOLD else "pass"
    return Finding(
        name=trial.name,
        title=trial.title,
        question=trial.question,
        outcome=outcome,
        p_value=p_value,
        detail=detail,
    )


def _frequencies(labels: Iterable[str], by_seat: Counts, chances: Iterable[float]) -> tuple[Frequency, ...]:
    hands = int(by_seat.sum())
    return tuple(
        Frequency(label=label, count=count, expected=hands * chance, chance=chance)
        for label, count, chance in zip(labels, by_seat.sum(axis=0).tolist(), chances, strict=True)
    )
