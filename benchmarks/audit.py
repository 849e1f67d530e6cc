"""Measure the dealer audit: its speed, what it catches, and how often it accuses a fair dealer.

python -m benchmarks.audit [--seeds 200] [--deals 5000]
"""

import argparse
import sys
import time
from collections import Counter

from overcall_protocol.dealing.audit import audit_shuffler, mixing_curve

FAULTY = ("cut", "hand:60", "riffle:7", "sattolo", "swap-any", "byte-modulo")


def verdicts() -> bool:
    """Whether `fair` passes on 20,000 deals, and every other shuffler fails."""
    right = True
    for shuffler in ("fair", *FAULTY):
        began = time.process_time()
        report = audit_shuffler(shuffler, 20_000)
        spent = time.process_time() - began
        failed = ", ".join(test.name for test in report.tests if test.outcome == "fail")
        print(f"{shuffler:12} {report.verdict}  {spent:.2f} CPU-seconds  {failed}")
        right &= (report.verdict == "pass") == (shuffler == "fair")
    return right


def curve() -> bool:
    """Whether every measured point is within five standard errors of its exact value."""
    points = mixing_curve()
    worst = max(abs(point.measured - point.exact) / point.standard_error for point in points)
    print(f"the worst of {len(points)} points on the curve is {worst:.1f} standard errors out")
    return worst <= 5


def deals_needed() -> None:
    """The first of some sizes at which nine seeds in ten catch each shuffler."""
    for shuffler in FAULTY:
        for deals in (100, 300, 1_000, 3_000, 10_000, 20_000):
            if sum(audit_shuffler(shuffler, deals, seed).verdict == "fail" for seed in range(20)) >= 18:
                print(f"{shuffler:12} is caught by 18 or more of 20 seeds at {deals:,} deals")
                break
        else:
            print(f"{shuffler:12} is not caught nine times in ten")


def false_alarms(seeds: int, deals: int) -> bool:
    """Whether `fair` fails for at most one seed in a hundred. Also gives each test's own rate."""
    alarms = 0
    small: Counter[str] = Counter()
    for seed in range(1, seeds + 1):
        report = audit_shuffler("fair", deals, seed)
        alarms += report.verdict == "fail"
        small.update(
            {test.name: int(test.p_value is not None and test.p_value < 0.05) for test in report.tests}
        )
    print(f"fair: {alarms} false alarms in {seeds:,} seeds of {deals:,} deals")
    print("p < 0.05 in:", ", ".join(f"{name} {count / seeds:.1%}" for name, count in small.items()))
    return alarms <= seeds / 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="for the count of false alarms")
    parser.add_argument("--deals", type=int, default=5_000, help="for each of those seeds")
    options = parser.parse_args()
    met = [verdicts(), curve(), false_alarms(options.seeds, options.deals)]
    deals_needed()
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
