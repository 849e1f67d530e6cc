"""The small networks behind judgement, and the file that holds their weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from overcall_bots.bidding.picture import Floats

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
        return cls(linear, offset, *map(np.zeros, ((inputs, 1), 1, (1, 1), 1, (1, outputs))))

    def __call__(self, inputs: Floats) -> Floats:
        hidden = np.maximum(inputs @ self.first + self.first_offset, 0)
        hidden = np.maximum(hidden @ self.second + self.second_offset, 0)
        return inputs @ self.linear + self.offset + hidden @ self.last


class Model(NamedTuple):
    """`tricks` estimates the tricks in a strain; `worth` values a call, in IMPs."""

    tricks: Network
    worth: Network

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


@cache
def fitted() -> Model:
    """The model that `overcall fit` made."""
    return Model.load(FITTED_FILE)
