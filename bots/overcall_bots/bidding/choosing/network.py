"""The fitted parts of judgement, and the file that holds their weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from overcall_bots.arrays import Floats
from overcall_protocol.errors import OvercallError, quoted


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
    def of_rule(
        cls, names: tuple[str, ...], rule: dict[str, tuple[float, ...]], offset: tuple[float, ...]
    ) -> "Network":
        """A network that is only a linear rule, which gives what some of the inputs add to each output."""
        linear = np.zeros((len(names), len(offset)))
        for name, weights in rule.items():
            linear[names.index(name), : len(weights)] = weights
        shapes = (len(names), 1), (1,), (1, 1), (1,), (1, len(offset))
        return cls(linear, np.array(offset, float), *map(np.zeros, shapes))

    def __call__(self, inputs: Floats) -> Floats:
        hidden = (inputs @ self.first + self.first_offset).clip(0)
        hidden = (hidden @ self.second + self.second_offset).clip(0)
        outputs: Floats = inputs @ self.linear + self.offset + hidden @ self.last
        return outputs


class Model(NamedTuple):
    """All that is fitted."""

    strength: Floats
    """What each holding adds to a count of points."""
    tricks: Network
    """The tricks of both sides, from one hand and the auction."""
    worth: Network
    """The worth of a call, at IMPs and at matchpoints."""
    outcome: Network
    """The tricks of one side, from all four hands."""

    def save(self, path: Path, inputs: tuple[str, ...]) -> None:
        """`inputs` names the inputs of every part, so that another version can refuse the file."""
        arrays = {
            f"{name}.{part}": array.astype(np.float32)
            for name in self._fields[1:]
            for part, array in getattr(self, name)._asdict().items()
        }
        with path.open("wb") as file:
            np.savez_compressed(
                file,
                allow_pickle=False,
                inputs=np.array(inputs),
                strength=self.strength.astype(np.float32),
                **arrays,
            )


def load_model(inputs: tuple[str, ...], path: Path) -> Model:
    """The model in a file, which must have been fitted to these inputs. Raises OvercallError."""
    try:
        model = _loaded(path, inputs)
    except (OSError, ValueError, KeyError, EOFError, TypeError, BadZipFile):
        raise OvercallError(f"{quoted(path, 200)} is not a file that `overcall fit` wrote") from None
    if model is None:
        raise OvercallError(f"{quoted(path, 200)} was fitted by another version of Overcall; fit it again")
    return model


@cache
def _loaded(path: Path, inputs: tuple[str, ...]) -> Model | None:
    """Weights are used in double precision, so that every machine makes the same calls."""
    with np.load(path, allow_pickle=False) as arrays:
        if "tricks.linear" in arrays and tuple(arrays.get("inputs", ())) != inputs:
            return None
        networks = (
            Network(*(arrays[f"{name}.{part}"].astype(float) for part in Network._fields))
            for name in Model._fields[1:]
        )
        return Model(arrays["strength"].astype(float), *networks)
