"""The whole of judgement's model: the names of its inputs, the rules of thumb, and the fitted weights."""

import os
from pathlib import Path

import numpy as np

from overcall_bots.bidding.choosing import estimate, judgement, outcome, strength
from overcall_bots.bidding.choosing.network import Model, load_model

FITTED_FILE = Path(__file__).with_name("fitted.npz")
INPUTS = tuple(
    f"{part}: {name}"
    for part, module in zip(Model._fields, (strength, estimate, judgement, outcome), strict=True)
    for name in module.INPUTS
)


def preset() -> Model:
    """Judgement before any fit: count points and trumps, and bid the contract that they value most."""
    return Model(np.zeros(strength.WEIGHTS), estimate.preset(), judgement.preset(), outcome.preset())


def fitted() -> Model:
    """The model that `OVERCALL_BIDDING_MODEL` names, or else the shipped one. Raises OvercallError."""
    return load_model(INPUTS, Path(os.environ.get("OVERCALL_BIDDING_MODEL") or FITTED_FILE))
