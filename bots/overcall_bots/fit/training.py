"""Gradient descent on the networks, by JAX and Optax. Only a fit imports this."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from numpy.typing import NDArray

from overcall_bots.bidding.choosing.network import Network
from overcall_bots.fit.selfplay import Examples

Loss = Callable[[jax.Array, jax.Array], jax.Array]
"""From outputs and answers to the mean loss."""
_BATCH = 256
_CHOICE_TEMPERATURE, _CHOICE_WEIGHT = 0.5, 2.0
_HALVES = np.arange(13) + 0.5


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


def _chances(curves: jax.Array) -> jax.Array:
    """The chance of each number of tricks, from two centres and the logarithms of two widths."""
    widths = jnp.exp(jnp.clip(curves[..., 2:, None], -4, 2))
    below = jax.nn.sigmoid((_HALVES - curves[..., :2, None]) / widths)
    return jnp.diff(below, prepend=0.0, append=1.0)


def trick_loss(outputs: jax.Array, curves: jax.Array) -> jax.Array:
    """How unlikely the tricks are under the logistic curves. The answers are curves too, sharp if solved."""
    outputs = jnp.concatenate([outputs[..., :2], jnp.clip(outputs[..., 2:], -2, 2)], axis=-1)
    return -(_chances(curves) * jnp.log(_chances(outputs) + 1e-5)).sum(axis=-1).mean()


def call_loss(outputs: jax.Array, gains: jax.Array) -> jax.Array:
    """Squared error, so that worths are IMPs, less the gain of a soft choice, to favour close decisions."""
    tried = ~jnp.isnan(gains)
    gains = jnp.nan_to_num(gains)
    errors = outputs - gains
    errors -= errors.mean(axis=1, keepdims=True, where=tried)
    chosen = jax.nn.softmax(outputs / _CHOICE_TEMPERATURE, axis=1, where=tried)
    return (tried * errors**2 / 2 - _CHOICE_WEIGHT * chosen * gains).sum(axis=1).mean()


def trick_score(network: Network, examples: Examples) -> float:
    """The loss of the trick estimate on some examples."""
    return float(
        trick_loss(jnp.asarray(network(examples.inputs.astype(float))), jnp.asarray(examples.answers))
    )


def call_score(network: Network, examples: Examples) -> float:
    """The IMPs that the network's favourite call gains on the one that was made, on average."""
    gains = examples.answers[..., 0]
    worths = np.where(np.isnan(gains), -np.inf, network(examples.inputs.astype(float))[..., 0])
    return float(gains[np.arange(len(gains)), worths.argmax(axis=1)].mean())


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
    schedule = optax.warmup_cosine_decay_schedule(rate / 50, rate, min(50, steps), steps + 51)
    decayed = Network(*(name in ("first", "second", "last") for name in Network._fields))  # type: ignore[arg-type]
    optimiser = optax.adamw(schedule, b2=0.99, weight_decay=decay, mask=lambda _: decayed)

    @jax.jit
    def step(
        weights: Network, state: Any, inputs: NDArray[np.float16], answers: jax.Array
    ) -> tuple[Network, Any]:
        slopes = jax.grad(lambda each: loss(each(inputs.astype(jnp.float32)), answers))(weights)
        changes, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state

    weights = jax.tree.map(lambda array: array.astype(np.float32), network)
    state = optimiser.init(weights)
    for _ in range(steps):
        batch = rng.integers(len(examples.inputs), size=_BATCH)
        weights, state = step(weights, state, examples.inputs[batch], examples.answers[batch])
    # Weights that have decayed into the subnormal numbers would slow every later sum.
    return Network(*(np.where(np.abs(array) < 1e-8, 0, np.asarray(array, float)) for array in weights))
