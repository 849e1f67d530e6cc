"""Gradient descent on the networks, in numpy."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overcall_bots.bidding.network import Network
from overcall_bots.fit.selfplay import Examples

Array = NDArray[np.floating[Any]]
Loss = Callable[[Array, Array], tuple[float, Array]]
"""From outputs and answers to the mean loss, and its gradient by the outputs."""
_BATCH = 256
_CHOICE_TEMPERATURE, _CHOICE_WEIGHT = 0.5, 4.0


def widened(rule: Network, first: int, second: int, rng: np.random.Generator) -> Network:
    """The same rule with hidden layers, which add nothing until they are trained."""
    inputs, outputs = rule.linear.shape
    return rule._replace(
        first=rng.normal(0, 0.7 / inputs**0.5, (inputs, first)),
        first_offset=np.zeros(first),
        second=rng.normal(0, 1 / first**0.5, (first, second)),
        second_offset=np.zeros(second),
        last=np.zeros((second, outputs)),
    )


def trick_loss(outputs: Array, tricks: Array) -> tuple[float, Array]:
    """How unlikely the double-dummy tricks are under the logistic curves."""
    doubt = np.exp(np.clip(outputs[..., 2:], -2, 2))
    below, above = ((tricks + half - outputs[..., :2]) / doubt for half in (-0.5, 0.5))
    low = np.where(tricks > 0, 0.5 + 0.5 * np.tanh(below / 2), 0)
    high = np.where(tricks < 13, 0.5 + 0.5 * np.tanh(above / 2), 1)
    chance = high - low + 1e-5
    low_slope, high_slope = low * (1 - low) / chance, high * (1 - high) / chance
    gradient = np.concatenate(
        [(high_slope - low_slope) / doubt, high_slope * above - low_slope * below], axis=-1
    )
    return float(-np.log(chance).mean()), gradient / tricks.size


def call_loss(outputs: Array, gains: Array) -> tuple[float, Array]:
    """The IMPs that the favourite call loses on the one that was made.

    The gradient has two parts: squared error, so that worths are IMPs, and the expected gain of a
    soft choice, which spends the network on the close decisions.
    """
    tried = ~np.isnan(gains)
    worths, gains = outputs[..., 0], np.nan_to_num(gains)
    errors = (worths - gains) * tried
    errors = (errors - errors.sum(axis=1, keepdims=True) / tried.sum(axis=1, keepdims=True)) * tried
    worths = np.where(tried, worths, -99)
    weights = np.exp((worths - worths.max(axis=1, keepdims=True)) / _CHOICE_TEMPERATURE)
    weights /= weights.sum(axis=1, keepdims=True)
    pull = weights * (gains - (weights * gains).sum(axis=1, keepdims=True))
    loss = -gains[np.arange(len(gains)), worths.argmax(axis=1)].mean()
    return float(loss), ((errors - _CHOICE_WEIGHT * pull) / len(gains))[..., None].astype(np.float32)


def measure(network: Network, examples: Examples, loss: Loss) -> float:
    return loss(network(examples.inputs.astype(float)), examples.answers)[0]


def trained(
    network: Network,
    examples: Examples,
    loss: Loss,
    rng: np.random.Generator,
    steps: int,
    rate: float,
    decay: float,
) -> Network:
    """AdamW, with a rate that falls to nothing. The linear rule is spared the decay."""
    weights = [array.astype(np.float32) for array in network]
    means, squares = ([np.zeros_like(array) for array in weights] for _ in range(2))
    for step in range(1, steps + 1):
        batch = rng.integers(len(examples.inputs), size=_BATCH)
        gradients = _gradients(
            weights, examples.inputs[batch].astype(np.float32), examples.answers[batch], loss
        )
        pace = rate * min(step / 50, 1 - step / (steps + 1))
        for name, array, gradient, mean, square in zip(
            Network._fields, weights, gradients, means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            # The floor keeps idle weights out of the subnormal numbers, which are slow.
            square += 0.01 * (gradient * gradient + 1e-16 - square)
            array -= pace * mean / np.sqrt(square / (1 - 0.99**step))
            if name in ("first", "second", "last"):
                array *= 1 - pace * decay
            if step % 50 == 0:
                mean[np.abs(mean) < 1e-20] = array[np.abs(array) < 1e-8] = 0
    return Network(*(array.astype(float) for array in weights))


def _gradients(weights: list[NDArray[np.float32]], inputs: Array, answers: Array, loss: Loss) -> list[Array]:
    linear, offset, first, first_offset, second, second_offset, last = weights
    rows = inputs.reshape(-1, inputs.shape[-1])
    hidden = np.maximum(rows @ first + first_offset, 0)
    deep = np.maximum(hidden @ second + second_offset, 0)
    outputs = rows @ linear + offset + deep @ last
    slope = loss(outputs.reshape(*inputs.shape[:-1], -1), answers)[1].reshape(outputs.shape)
    deep_slope = slope @ last.T * (deep > 0)
    hidden_slope = deep_slope @ second.T * (hidden > 0)
    return [
        rows.T @ slope,
        slope.sum(axis=0),
        rows.T @ hidden_slope,
        hidden_slope.sum(axis=0),
        hidden.T @ deep_slope,
        deep_slope.sum(axis=0),
        deep.T @ slope,
    ]
