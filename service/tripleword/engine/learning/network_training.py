"""Trains the network of `sharp` on moves that were played on under the same deals.

A trial does not depend on the score, so each position teaches at several leads. The loss is on how a move's
chance of winning differs from the others', since the luck of the deals cancels there.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from tripleword.engine.core import network as scales
from tripleword.engine.core.chance import VARIANCE, VARIANCE_PER_TILE
from tripleword.engine.core.comparisons import DEALS, MOVES, PLAYED_OUT, compare_moves
from tripleword.engine.core.network import LAYERS, Evaluator
from tripleword.engine.learning.network import LARGEST_WEIGHT, Network, total_points
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options
from tripleword.rules.tiles import MAX_TILES, RACK_SIZE

Floats = NDArray[np.floating[Any]]
Records = NDArray[np.void]

FEATURES = LAYERS[0][1] - 1
# These are laid out as the structs of `comparisons.pyx` are.
_TRIAL = np.dtype([(name, np.float32) for name in ("reply", "follow_up", "bag", "final")])
_MOVE = np.dtype(
    [
        ("trials", _TRIAL, DEALS),
        ("equity", np.float32),
        ("score", np.float32),
        ("used", np.int32),
        ("features", np.int16, FEATURES),
    ]
)
COMPARISON = np.dtype([("count", np.int32), ("bag", np.int32), ("moves", _MOVE, MOVES)])

_LEADS = (-1.3, -0.45, 0.45, 1.3)  # in standard deviations of the rest of the game
_TURN = 17  # what it is worth to be on turn with a random rack
_EPOCHS, _BATCH_SIZE, _RATE, _DECAY = 8, 128, 2e-3, 0.2
_ABSOLUTE = 0.02  # the weight of the chance itself, beside that of its differences
_SAME_LEAVE = 1.5  # the extra weight of differences between moves that keep, and so draw, the same tiles
_REPLY = (
    0.1  # the weight of a third output, the opponent's reply, which is only there to teach the layers below
)


def train_network(
    lexicon: Lexicon,
    layout: Layout,
    options: Options,
    games: int,
    threads: int = 1,
    seed: int = 0,
    progress: Callable[[], None] = lambda: None,
) -> Network:
    idle = [lexicon.new_searcher(layout, options) for _ in range(threads)]
    evaluator = Evaluator(idle[0], np.zeros(sum(units * width for units, width in LAYERS), np.int32))

    def play(number: int) -> bytearray:
        searcher = idle.pop()
        try:
            return compare_moves(searcher, evaluator, (seed % 2**31 << 32) + number)
        finally:
            idle.append(searcher)

    data = bytearray()
    with ThreadPoolExecutor(threads) as pool:
        for first in range(0, games, 16 * threads):
            for game in pool.map(play, range(first, min(first + 16 * threads, games))):
                data += game
                progress()
    if not data:
        raise invalid(
            "These games had no choice of moves with tiles in the bag, so there is nothing to learn."
        )
    layers = fit(np.frombuffer(data, COMPARISON), seed)
    tile_set = lexicon.tile_set
    return Network(board_size=layout.size, tiles=tile_set.total, points=total_points(tile_set), layers=layers)


def fit(records: Records, seed: int = 0) -> list[list[list[int]]]:
    """The layers of a network."""
    # The matrices are small. On a busy machine, threads that wait for each other make this many times slower.
    with threadpool_limits(1):
        return _fit_model(records, seed).in_integers()


def _fit_model(records: Records, seed: int) -> "_Model":
    """Adam, with weight decay."""
    rng = np.random.default_rng(seed % 2**64)
    model = _Model(records["moves"]["features"][:20_000, 0].astype(np.float32), rng)
    turn = _worth_of_turn(records)
    means, squares = ([np.zeros_like(each) for each in model.parameters] for _ in range(2))
    batches = [
        batch
        for _ in range(_EPOCHS)
        for batch in np.array_split(rng.permutation(len(records)), len(records) // _BATCH_SIZE + 1)
    ]
    for step, batch in enumerate(batches):
        examples = _Batch.of(records[batch], turn, rng)
        gradients = model.gradients(examples)
        rate = _RATE * min((step + 1) / 100, 1) * (1 - step / len(batches))
        for parameter, gradient, mean, square in zip(
            model.parameters, gradients, means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter *= 1 - rate * _DECAY * (parameter.ndim > 1)
            parameter -= rate * mean / (np.sqrt(square) + 1e-6)
    return model


def _logistic(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * x))


def _two_plies(moves: Records) -> Floats:
    """For each deal, the spread that a move has gained two plies on, with what the leaves are worth."""
    return np.asarray(moves["score"][..., None] - moves["trials"]["reply"] + moves["trials"]["follow_up"])


def _worth_of_turn(records: Records) -> Floats:
    """By the tiles in the bag, which matter near the end. The trials that were played out show how much."""
    moves = records["moves"][records["bag"] <= PLAYED_OUT]
    reached = moves["trials"]["follow_up"] != 0
    bags = moves["trials"]["bag"][reached].astype(np.intp)
    lost = np.bincount(bags, (_two_plies(moves) - moves["trials"]["final"])[reached], MAX_TILES + 1)
    prior_trials = 20_000  # as if so many trials had said that it does not matter
    return (
        (lost + prior_trials * _TURN) / (np.bincount(bags, minlength=MAX_TILES + 1) + prior_trials)
    ).astype(np.float32)


@dataclass(frozen=True)
class _Batch:
    """Some positions. Arrays are by position, move and lead, with one place where a number does not vary."""

    features: NDArray[np.int16]
    listed: Floats  # 1, or 0 where a position has fewer moves
    same_leave: Floats  # a matrix for each position that averages over the moves with the same leave
    bag: Floats
    deviation: Floats
    expected: Floats  # the final spread, as `strong` sees it
    chances: Floats  # of winning, as the trials show it
    replies: Floats

    @classmethod
    def of(cls, records: Records, turn: Floats, rng: np.random.Generator) -> "_Batch":
        moves, bag = records["moves"], records["bag"].astype(np.float32)[:, None, None]
        trials, equity = moves["trials"], moves["equity"][..., None]
        listed = (np.arange(MOVES) < records["count"][:, None]).astype(np.float32)
        same = (moves["used"][:, :, None] == moves["used"][:, None, :]) * listed[:, None, :]
        deviation = np.sqrt(VARIANCE + VARIANCE_PER_TILE * bag)
        jitter = rng.uniform(-0.4, 0.4, bag.shape)
        leads = (np.array(_LEADS) + jitter).astype(np.float32) * deviation - equity[:, :1] + _TURN
        late = bag <= PLAYED_OUT
        gain = np.where(late, trials["final"], _two_plies(moves) - turn[trials["bag"].astype(np.intp)])
        # A game that was played out is blurred a little. One that was not has less left to vary than before.
        slope = np.where(late, 0.2, 1.7 / np.sqrt(1000 + VARIANCE_PER_TILE * trials["bag"]))
        chances = _logistic((leads[..., None] + gain[:, :, None]) * slope[:, :, None]).mean(axis=3)
        return cls(
            moves["features"],
            listed[..., None],
            same / np.maximum(same.sum(axis=2, keepdims=True), 1),
            bag,
            deviation,
            leads + equity - _TURN,
            chances,
            trials["reply"].mean(axis=2, keepdims=True),
        )

    def gradient(self, outputs: Floats) -> Floats:
        """Of the loss, by the network's outputs."""
        correction, stretch, reply = np.split(outputs, 3, axis=2)
        logit = (self.expected + scales.POINTS_PER_OUTPUT * correction) * 1.7 / self.deviation
        factor = 1 + stretch / scales.OUTPUTS_PER_STRETCH
        chances = _logistic(logit * factor)
        error = (chances - self.chances) * self.listed
        within = (error - self.same_leave @ error) * self.listed
        error = self._centred(error) + _ABSOLUTE * error + _SAME_LEAVE * within
        # Late trials are the noisier ones, so they count for less.
        by_logit = error * chances * (1 - chances) * self.deviation / (1 + (self.bag <= PLAYED_OUT))
        by_correction = (by_logit * factor).sum(axis=2, keepdims=True) * 1.7 / self.deviation
        return np.concatenate(
            [
                by_correction * scales.POINTS_PER_OUTPUT,
                (by_logit * logit).sum(axis=2, keepdims=True) / scales.OUTPUTS_PER_STRETCH,
                self._centred(reply - self.replies / scales.POINTS_PER_OUTPUT)
                * _REPLY
                * (self.bag > RACK_SIZE),
            ],
            axis=2,
            dtype=np.float32,
        )

    def _centred(self, values: Floats) -> Floats:
        mean = (values * self.listed).sum(axis=1, keepdims=True) / self.listed.sum(axis=1, keepdims=True)
        return np.asarray((values - mean) * self.listed)


class _Model:
    """The network in floats, with its features standardised."""

    def __init__(self, sample: Floats, rng: np.random.Generator) -> None:
        self.mean, self.scale = sample.mean(axis=0), 1 / (sample.std(axis=0) + scales.FEATURE_UNIT / 10)
        sizes = (FEATURES, LAYERS[0][0], LAYERS[1][0], LAYERS[2][0] + 1)
        self.weights = [
            rng.normal(0, spread / inputs**0.5, (inputs, units)).astype(np.float32)
            for (inputs, units), spread in zip(pairwise(sizes), (0.5, 1, 0), strict=True)
        ]
        self.biases = [np.zeros(units, np.float32) for units in sizes[1:]]
        self.parameters = [*self.weights, *self.biases]

    def gradients(self, examples: _Batch) -> list[Floats]:
        """In the order of `parameters`."""
        inputs = [(examples.features.reshape(-1, FEATURES) - self.mean) * self.scale]
        for weights, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            inputs.append(np.maximum(inputs[-1] @ weights + bias, 0))
        outputs = inputs[-1] @ self.weights[-1] + self.biases[-1]
        errors = [examples.gradient(outputs.reshape(-1, MOVES, outputs.shape[1])).reshape(outputs.shape)]
        for weights, units in zip(self.weights[:0:-1], inputs[:0:-1], strict=True):
            errors.insert(0, errors[0] @ weights.T * (units > 0))
        by_weights = [units.T @ error for units, error in zip(inputs, errors, strict=True)]
        return [*by_weights, *(error.sum(axis=0) for error in errors)]

    def in_integers(self) -> list[list[list[int]]]:
        """The first layer takes over the standardising, and the last loses its third output."""
        first = self.weights[0] * self.scale[:, None]
        weights = [first * scales.FEATURE_UNIT, *self.weights[1:]]
        biases = [self.biases[0] - self.mean @ first, *self.biases[1:]]
        layers = []
        for matrix, bias, (units, _) in zip(weights, biases, LAYERS, strict=True):
            rows = np.vstack([matrix, bias]).T[:units] * scales.WEIGHT_UNIT
            layers.append(np.round(rows).clip(-LARGEST_WEIGHT, LARGEST_WEIGHT).astype(int).tolist())
        return layers
