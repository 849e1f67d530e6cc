"""The small networks behind judgement, and the file that holds their weights."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from overcall_bots.arrays import Floats
from overcall_protocol.errors import OvercallError, quoted

FITTED_FILE = Path(__file__).with_name("fitted.npz")


class Network(NamedTuple):
    """A linear rule, plus a correction from two hidden layers."""

    linear: Floats
    offset: Floats
    first: Floats
    first_offset: Floats
    second: Floats
    second_offset: Floats
    last: Floats

    @classmethod
    def of_rule(cls, linear: Floats, offset: Floats) -> "Network":
        """A network that is only its linear rule."""
        inputs, outputs = linear.shape
        return cls(
            linear, offset, *(np.zeros(shape) for shape in ((inputs, 1), (1,), (1, 1), (1,), (1, outputs)))
        )

    def __call__(self, inputs: Floats) -> Floats:
        hidden = np.maximum(inputs @ self.first + self.first_offset, 0)
        hidden = np.maximum(hidden @ self.second + self.second_offset, 0)
        return inputs @ self.linear + self.offset + hidden @ self.last


class Model(NamedTuple):
    """`tricks` estimates tricks from one hand and `outcome` from four. `worth` values a call, in IMPs."""

    tricks: Network
    worth: Network
    outcome: Network

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}.{part}": array.astype(np.float32)
            for name, network in zip(self._fields, self, strict=True)
            for part, array in zip(network._fields, network, strict=True)
        }
        with path.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Model":
        """Weights are used in double precision, so that every machine makes the same calls."""
        with np.load(path, allow_pickle=False) as arrays:
            return cls(
                *(
                    Network(*(arrays[f"{name}.{part}"].astype(float) for part in Network._fields))
                    for name in cls._fields
                )
            )


def fitted() -> Model:
    """The model that `OVERCALL_BIDDING_MODEL` names, or else the shipped one. Raises OvercallError."""
    path = Path(os.environ.get("OVERCALL_BIDDING_MODEL") or FITTED_FILE)
    try:
        model, shipped = _loaded(path), _loaded(FITTED_FILE)
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile):
        raise OvercallError(f"{quoted(path, 200)} is not a file that `overcall fit` wrote") from None
    if any(one.linear.shape != other.linear.shape for one, other in zip(model, shipped, strict=True)):
        raise OvercallError(f"{quoted(path, 200)} was fitted by another version of Overcall; fit it again")
    return model


_loaded = cache(Model.load)
