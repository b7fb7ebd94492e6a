"""Fitting the network to examples: cross-entropy, back-propagation, and Adam with weight decay."""

from math import exp
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.interface import BIAS, NARROW, OUTPUT, OUTPUT_BIAS, WIDE, Rules
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline
from almanac.kernels.machine.simd import load, scaled, store, total, where_positive
from almanac.kernels.network.evaluator import Evaluator, Network, output

_BETA_1, _BETA_2, _EPSILON = np.float32(0.9), np.float32(0.998), np.float32(1e-3)
_ONE, _TINY = np.float32(1), np.float32(1e-12)


class Optimiser(NamedTuple):
    """Adam's flat arrays, each shaped like the weights."""

    weights: Floats
    gradient: Floats
    mean: Floats
    square: Floats


@inline
def system_sigmoid(value: float) -> float:
    """Return the logistic function by the system's `exp`, which trained the shipped weights."""
    return 1 / (1 + exp(-value))


@inline
def add_gradients(
    rules: Rules,
    evaluator: Evaluator,
    gradient: Network,
    states: Bytes,
    targets: Floats,
    batch: Ints,
) -> None:
    """Add the gradient of each example in the batch."""
    for index in range(len(batch)):
        stage = family.describe(
            rules, states[batch[index]], evaluator.sighted, evaluator.notes, evaluator.slots
        )
        _sum_rows(evaluator)
        error = system_sigmoid(output(evaluator, stage)) - targets[batch[index]]
        _backpropagate(evaluator, gradient, stage, error)


@inline
def _sum_rows(evaluator: Evaluator) -> None:
    """Work out the first layer's sums afresh, from the rows of all the slots."""
    sums = load(evaluator.network.rows[0], 0, WIDE)
    for slot in range(len(evaluator.slots)):
        sums = sums + load(evaluator.network.rows[evaluator.slots[slot]], 0, WIDE)
    store(evaluator.sums, 0, sums)


@inline
def _backpropagate(evaluator: Evaluator, gradient: Network, stage: int, error: float) -> None:
    """Add to `gradient` the gradient of the last evaluation, whose output had this error."""
    weights = evaluator.network.stages[stage]
    change = gradient.stages[stage]
    narrow = load(evaluator.narrow, 0, NARROW)
    delta = where_positive(narrow, scaled(load(weights[OUTPUT], 0, NARROW), error))
    change[OUTPUT_BIAS, 0] += error
    store(change[OUTPUT], 0, load(change[OUTPUT], 0, NARROW) + scaled(narrow, error))
    store(change[BIAS], 0, load(change[BIAS], 0, NARROW) + delta)
    for unit in range(WIDE):
        store(change[unit], 0, load(change[unit], 0, NARROW) + scaled(delta, evaluator.wide[unit]))
        evaluator.wide[unit] = total(delta * load(weights[unit], 0, NARROW))
    wide_delta = where_positive(load(evaluator.sums, 0, WIDE), load(evaluator.wide, 0, WIDE))
    for slot in range(len(evaluator.slots)):
        if evaluator.slots[slot]:
            row = gradient.rows[evaluator.slots[slot]]
            store(row, 0, load(row, 0, WIDE) + wide_delta)


@inline
def adam_step(optimiser: Optimiser, rate: float, decay: float) -> None:
    """Take one step against the gradient, and clear it."""
    weights, gradient, means, squares = optimiser
    step_size = np.float32(rate)
    kept = np.float32(1 - rate * decay)
    for index in range(len(weights)):
        slope = gradient[index]
        gradient[index] = 0
        mean = _BETA_1 * means[index] + (_ONE - _BETA_1) * slope
        square = _BETA_2 * squares[index] + (_ONE - _BETA_2) * slope * slope
        # Rare rows would fade into denormal numbers, on which processors are very slow.
        means[index] = mean * (abs(mean) > _TINY)
        squares[index] = max(square, _TINY)
        weights[index] = kept * weights[index] - step_size * mean / (np.sqrt(square) + _EPSILON)
