"""Fits a network to moves that were played on under the same deals. This alone needs the extra `train`.

A trial does not depend on the score, so each position teaches at several leads. Most of the loss is on how a
move's chance of winning differs from the others', since the luck of the deals cancels there.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from tripleword.engine.core import network as scales
from tripleword.engine.core.comparisons import MOVES
from tripleword.engine.learning.network import FEATURES, LARGEST_WEIGHT
from tripleword.engine.learning.network_games import Records

Matrices = Sequence[NDArray[np.int32]]
Layers = list[tuple[Any, Any]]  # each is a matrix with a column for each unit, and their biases

_LEADS = (-2.2, -0.75, 0.75, 2.2)  # in log odds
_JITTER = 0.7
_EPOCHS, _BATCH_SIZE, _RATE, _DECAY = 3, 256, 2e-3, 0.05
_LEAST_UNITS = 256  # of the first layer
_ABSOLUTE = 0.1  # the weight of the chance itself, beside that of its differences
_SAME_LEAVE = 1.5  # the extra weight of differences between moves that keep, and so draw, the same tiles
_FILES_AT_ONCE = 8  # whose positions are shuffled together


class _Batch(NamedTuple):
    """Arrays are by position, then by move."""

    features: Any
    listed: Any  # 1, or 0 where a position has fewer moves
    used: Any
    slope: Any
    lead: Any
    trials: Any  # then by deal, with a lead and two slopes for each
    scores: Any  # by position and lead: the spreads before the move at which it teaches

    @classmethod
    def of(cls, records: Records, rng: np.random.Generator) -> "_Batch":
        moves, slope = records["moves"], records["slope"][:, None]
        odds = np.array(_LEADS) + rng.uniform(-_JITTER, _JITTER, slope.shape)
        return cls(
            moves["features"],
            (np.arange(MOVES) < records["count"][:, None]).astype(np.float32),
            moves["used"],
            slope,
            moves["lead"],
            np.stack([moves["trials"][name] for name in ("lead", "ahead", "behind")]),
            (odds / slope - moves["lead"][:, :1]).astype(np.float32),
        )


def fit(data: Sequence[Records], start: Matrices, seed: int = 0) -> list[NDArray[np.int32]]:
    """Goes on from the layers `start`."""
    rng = np.random.default_rng(seed % 2**64)
    sample = data[-1]["moves"]["features"][:, 0] / scales.FEATURE_UNIT
    mean, deviation = sample.mean(axis=0), sample.std(axis=0) + 0.1
    layers = _widened(_standardised(start, mean, deviation), rng)
    size = min(_BATCH_SIZE, *map(len, data))
    steps = _EPOCHS * sum(map(len, data)) // size
    rates = optax.warmup_cosine_decay_schedule(0, _RATE, min(100, steps // 2), steps)
    optimiser = optax.adamw(rates, weight_decay=_DECAY, mask=[(True, False)] * len(layers))

    @jax.jit
    def step(layers: Layers, state: Any, batch: _Batch) -> Any:
        batch = batch._replace(features=(batch.features / scales.FEATURE_UNIT - mean) / deviation)
        updates, state = optimiser.update(jax.grad(_loss)(layers, batch), state, layers)
        return optax.apply_updates(layers, updates), state

    state = optimiser.init(layers)
    for _ in range(_EPOCHS):
        for records in _batches(data, size, rng):
            layers, state = step(layers, state, _Batch.of(records, rng))
    return _in_integers(layers, mean, deviation)


def _batches(data: Sequence[Records], size: int, rng: np.random.Generator) -> Iterator[Records]:
    """Only a few files are in memory at a time."""
    for numbers in np.array_split(rng.permutation(len(data)), -(-len(data) // _FILES_AT_ONCE)):
        records = np.concatenate([data[number].view(f"V{data[number].itemsize}") for number in numbers])
        order = rng.permutation(len(records))
        for end in range(size, len(records) + 1, size):
            yield records[order[end - size : end]].view(data[0].dtype)


def _chance(lead: jax.Array, ahead: jax.Array, behind: jax.Array) -> jax.Array:
    return jax.nn.sigmoid(lead * jnp.where(lead > 0, ahead, behind))


def _errors(layers: Layers, batch: _Batch) -> jax.Array:
    """In chance of winning, by position, move and lead."""
    units = batch.features.reshape(-1, FEATURES)
    for weights, biases in layers[:-1]:
        units = jax.nn.relu(units @ weights + biases)
    outputs = (units @ layers[-1][0] + layers[-1][1]).T.reshape(scales.OUTPUTS, -1, MOVES, 1)
    scores = batch.scores[:, None, :]
    slopes = batch.slope[..., None] * (1 + outputs[1:] / scales.OUTPUTS_PER_STRETCH)
    stated = _chance(scores + batch.lead[..., None] + scales.POINTS_PER_OUTPUT * outputs[0], *slopes)
    lead, ahead, behind = batch.trials[..., None]
    return stated - _chance(scores[:, :, None] + lead, ahead, behind).mean(axis=2)


def _loss(layers: Layers, batch: _Batch) -> jax.Array:
    errors, listed = _errors(layers, batch), batch.listed[..., None]
    same = (batch.used[:, :, None] == batch.used[:, None, :]) * batch.listed[:, None, :]
    of_all = (errors * listed).sum(axis=1, keepdims=True) / listed.sum(axis=1, keepdims=True)
    of_same = same @ errors / jnp.maximum(same.sum(axis=2, keepdims=True), 1)
    squares = (errors - of_all) ** 2 + _SAME_LEAVE * (errors - of_same) ** 2 + _ABSOLUTE * errors**2
    # Late trials are the noisier ones, so they count for less.
    return jnp.mean(squares * listed / batch.slope[..., None])


def _standardised(matrices: Matrices, mean: NDArray[Any], deviation: NDArray[Any]) -> Layers:
    """In floats, for inputs with a mean of 0 and a deviation of about 1."""
    layers = [(each.T[:-1] / scales.WEIGHT_UNIT, each.T[-1] / scales.WEIGHT_UNIT) for each in matrices]
    weights, biases = layers[0]
    return [(weights * deviation[:, None], biases + mean @ weights), *layers[1:]]


def _widened(layers: Layers, rng: np.random.Generator) -> Layers:
    """No old unit reads a new one, so the outputs stay as they were."""
    hidden = [len(biases) for _, biases in layers[:-1]]
    hidden[:1] = [max(units, _LEAST_UNITS) for units in hidden[:1]]
    widened = []
    sizes = pairwise((FEATURES, *hidden, scales.OUTPUTS))
    for (old_weights, old_biases), (width, units) in zip(layers, sizes, strict=True):
        weights, (old_width, old_units) = rng.normal(0, 0.5 / width**0.5, (width, units)), old_weights.shape
        weights[:, :old_units] = np.pad(old_weights, ((0, width - old_width), (0, 0)))
        widened.append((jnp.asarray(weights), jnp.asarray(np.pad(old_biases, (0, units - old_units)))))
    return widened


def _in_integers(layers: Layers, mean: NDArray[Any], deviation: NDArray[Any]) -> list[NDArray[np.int32]]:
    """The first layer takes over the standardising."""
    first = np.asarray(layers[0][0]) / deviation[:, None]
    rows = [np.vstack(each).T for each in [(first, layers[0][1] - mean @ first), *layers[1:]]]
    return [
        np.round(each * scales.WEIGHT_UNIT).clip(-LARGEST_WEIGHT, LARGEST_WEIGHT).astype(np.int32)
        for each in rows
    ]
