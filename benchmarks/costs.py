"""The time and memory that a run took, as the benchmarks of the bots print them."""

import resource
import sys

import numpy as np


def peak_memory(usage=None):
    """In MiB: of this process, or of the one whose `usage` is given."""
    usage = usage or resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def time_summary(seconds):
    return (
        f"mean {np.mean(seconds):.4f}, 99 % within {np.quantile(seconds, 0.99):.3f}, most {max(seconds):.2f}"
    )
