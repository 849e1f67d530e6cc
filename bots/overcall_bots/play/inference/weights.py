"""The fitted weights of the sampler, which `benchmarks/play/fit.py` writes."""

import functools
import json
from pathlib import Path
from typing import Literal

PATH = Path(__file__).with_name("weights.json")


@functools.cache
def weights(of: Literal["calls", "cards"]) -> dict[str, float]:
    """What each trait adds to the logarithm of a likelihood. A trait that is not listed adds nothing."""
    table: dict[str, float] = json.loads(PATH.read_text(encoding="utf-8"))[of]
    return table
