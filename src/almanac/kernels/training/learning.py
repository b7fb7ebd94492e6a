"""Fitting the network to lessons: cross-entropy, back-propagation, and Adam with weight decay."""

from math import exp
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.interface import BIAS, NARROW, OUTPUT, OUTPUT_BIAS, WIDE, Rules
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline
from almanac.kernels.machine.simd import load, scaled, store, total, where_positive
from almanac.kernels.network.judge import Judge, Network, output

_MOMENTUM, _MEMORY, _FLOOR = np.float32(0.9), np.float32(0.998), np.float32(1e-3)
_ONE, _TINY = np.float32(1), np.float32(1e-12)


class Optimiser(NamedTuple):
    """Flat arrays, all shaped like the weights."""

    weights: Floats
    gradient: Floats
    mean: Floats
    square: Floats


@inline
def logistic(value: float) -> float:
    """With the system's `exp`, on whose rounding the shipped weights depend."""
    return 1 / (1 + exp(-value))


@inline
def add_gradients(
    rules: Rules, judge: Judge, gradient: Network, states: Bytes, targets: Floats, batch: Ints
) -> None:
    """Add the gradient of each lesson in the batch."""
    for index in range(len(batch)):
        stage = family.describe(
            rules, states[batch[index]], judge.sighted, judge.notes, judge.slots
        )
        _sum_rows(judge)
        error = logistic(output(judge, stage)) - targets[batch[index]]
        _propagate(judge, gradient, stage, error)


@inline
def _sum_rows(judge: Judge) -> None:
    sums = load(judge.network.rows[0], 0, WIDE)
    for slot in range(len(judge.slots)):
        sums = sums + load(judge.network.rows[judge.slots[slot]], 0, WIDE)
    store(judge.sums, 0, sums)


@inline
def _propagate(judge: Judge, gradient: Network, stage: int, error: float) -> None:
    weights, change = judge.network.stages[stage], gradient.stages[stage]
    narrow = load(judge.narrow, 0, NARROW)
    blame = where_positive(narrow, scaled(load(weights[OUTPUT], 0, NARROW), error))
    change[OUTPUT_BIAS, 0] += error
    store(change[OUTPUT], 0, load(change[OUTPUT], 0, NARROW) + scaled(narrow, error))
    store(change[BIAS], 0, load(change[BIAS], 0, NARROW) + blame)
    for unit in range(WIDE):
        store(change[unit], 0, load(change[unit], 0, NARROW) + scaled(blame, judge.wide[unit]))
        judge.wide[unit] = total(blame * load(weights[unit], 0, NARROW))
    wide_blame = where_positive(load(judge.sums, 0, WIDE), load(judge.wide, 0, WIDE))
    for slot in range(len(judge.slots)):
        if judge.slots[slot]:
            row = gradient.rows[judge.slots[slot]]
            store(row, 0, load(row, 0, WIDE) + wide_blame)


@inline
def descend(optimiser: Optimiser, rate: float, decay: float) -> None:
    """Take one step against the gradient, and clear it."""
    weights, gradient, means, squares = optimiser
    stride, kept = np.float32(rate), np.float32(1 - rate * decay)
    for index in range(len(weights)):
        slope, gradient[index] = gradient[index], 0
        mean = _MOMENTUM * means[index] + (_ONE - _MOMENTUM) * slope
        square = _MEMORY * squares[index] + (_ONE - _MEMORY) * slope * slope
        # Rare rows would fade into denormal numbers, on which processors are very slow.
        means[index], squares[index] = mean * (abs(mean) > _TINY), max(square, _TINY)
        weights[index] = kept * weights[index] - stride * mean / (np.sqrt(square) + _FLOOR)
