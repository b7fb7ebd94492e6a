"""The value network, and its evaluation.

The rows named by a state's slots are summed into WIDE units. Each stage of the game then has its
own NARROW units and its own output. Both hidden layers are rectified. A `Judge` remembers the last
slots and their sum, so the next state costs only the rows that differ.
"""

from math import exp, prod
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import Rules
from almanac.kernels.features import NOTES, SLOT_LANES
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline, step
from almanac.kernels.machine.memory import aligned_zeros
from almanac.kernels.machine.simd import (
    differences,
    load,
    lowest_bit,
    scaled,
    store,
    total,
    where_positive,
)

WIDE, NARROW = 128, 32
BIAS, OUTPUT, OUTPUT_BIAS = WIDE, WIDE + 1, WIDE + 2
"""A stage has a row of NARROW weights for each wide unit, and then these three rows."""


class Network(NamedTuple):
    """Two views of one flat array of weights."""

    rows: Floats
    stages: Floats


class Judge(NamedTuple):
    """A network, and the activity of its units for the last state that it saw."""

    network: Network
    sighted: bool
    """Whether it is shown the order of the stock."""
    slots: Ints
    summed_slots: Ints
    notes: Bytes
    sums: Floats
    wide: Floats
    narrow: Floats


def _shapes(inputs: family.Inputs) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return (inputs.rows, WIDE), (inputs.stages, OUTPUT_BIAS + 1, NARROW)


def zero_weights(inputs: family.Inputs) -> Floats:
    return aligned_zeros((sum(map(prod, _shapes(inputs))),), np.float32)


def network_over(weights: Floats, inputs: family.Inputs) -> Network:
    rows, stages = _shapes(inputs)
    return Network(weights[: prod(rows)].reshape(rows), weights[prod(rows) :].reshape(stages))


def new_judge(weights: Floats, inputs: family.Inputs) -> Judge:
    slots, summed_slots = aligned_zeros((2, inputs.slots), np.int16)
    sums, wide, narrow = aligned_zeros((3, WIDE), np.float32)
    notes = np.zeros(NOTES, np.uint8)
    network = network_over(weights, inputs)
    return Judge(network, inputs.sighted, slots, summed_slots, notes, sums, wide, narrow)


@inline
def chance_of(value: float) -> float:
    return 1 / (1 + exp(-value))


@step
def evaluate(rules: Rules, judge: Judge, state: Bytes) -> float:
    """The state's value."""
    stage = family.describe(rules, state, judge.sighted, judge.notes, judge.slots)
    _update_sums(judge)
    return output(judge, stage)


@inline
def forget(judge: Judge) -> None:
    """Start the sums afresh, as is needed after the weights change."""
    for slot in range(len(judge.slots)):
        judge.summed_slots[slot] = 0
    store(judge.sums, 0, load(judge.network.rows[0], 0, WIDE))


@inline
def _update_sums(judge: Judge) -> None:
    rows, new, old = judge.network.rows, judge.slots, judge.summed_slots
    sums = load(judge.sums, 0, WIDE)
    for start in range(0, len(new), SLOT_LANES):
        changed = differences(load(new, start, SLOT_LANES), load(old, start, SLOT_LANES))
        while changed:
            slot = start + lowest_bit(changed)
            sums = sums + (load(rows[new[slot]], 0, WIDE) - load(rows[old[slot]], 0, WIDE))
            changed &= changed - 1
        store(old, start, load(new, start, SLOT_LANES))
    store(judge.sums, 0, sums)


@inline
def output(judge: Judge, stage: int) -> float:
    """The value, from the sums."""
    weights, sums = judge.network.stages[stage], load(judge.sums, 0, WIDE)
    store(judge.wide, 0, where_positive(sums, sums))
    even, odd = load(weights[BIAS], 0, NARROW), scaled(load(weights[BIAS], 0, NARROW), 0)
    for unit in range(0, WIDE, 2):  # Two sums, so that neither waits for the other.
        even = even + scaled(load(weights[unit], 0, NARROW), judge.wide[unit])
        odd = odd + scaled(load(weights[unit + 1], 0, NARROW), judge.wide[unit + 1])
    narrow = where_positive(even + odd, even + odd)
    store(judge.narrow, 0, narrow)
    value: float = total(narrow * load(weights[OUTPUT], 0, NARROW)) + weights[OUTPUT_BIAS, 0]
    return value
