"""The value network, and its evaluation.

The rows named by a state's slots are summed into WIDE units. Each stage of the game then has its
own NARROW units and its own output. Both hidden layers are rectified. A `Judge` remembers the last
slots and their sum, so the next state costs only the rows that differ.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from almanac.kernels import family
from almanac.kernels.features import NOTES, SLOT_LANES
from almanac.kernels.interface import (
    BIAS,
    NARROW,
    OUTPUT,
    OUTPUT_BIAS,
    STAGE_ROWS,
    STEPS,
    WIDE,
    Rules,
)
from almanac.kernels.machine.arena import array_at, take
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline, step
from almanac.kernels.machine.simd import (
    as_floats,
    differences,
    load,
    lowest_bit,
    positives,
    scaled,
    store,
    total,
    where_positive,
    widened,
)
from almanac.kernels.request import Request

_MASK_LANES = 64
_EVEN_LANES = 0x5555555555555555
_SUREST = 80.0
_SQUARINGS, _TERMS = 9, 8


class Network(NamedTuple):
    rows: NDArray[Any]
    stages: Floats


class Judge(NamedTuple):
    """A network, and the activity of its units for the last state that it saw."""

    network: Network
    sighted: bool
    """Whether it is shown the order of the stock."""
    slots: Ints
    summed_slots: Ints
    notes: Bytes
    sums: NDArray[Any]
    wide: Floats
    narrow: Floats


@inline
def network_at(address: int, inputs: family.Inputs, row_type: Any) -> Network:
    rows = array_at(address, (inputs.rows, WIDE), row_type)
    stages = array_at(address + rows.nbytes, (inputs.stages, STAGE_ROWS, NARROW), np.float32)
    return Network(rows, stages)


@inline
def new_judge(asked: Request, weights: int, sighted: bool, row_type: Any, sum_type: Any) -> Judge:
    arena, inputs = asked.arena, family.inputs_of(asked.rules, sighted)
    return Judge(
        network_at(weights, inputs, row_type),
        sighted,
        take(arena, inputs.slots, np.int16),
        take(arena, inputs.slots, np.int16),
        take(arena, NOTES, np.uint8),
        take(arena, WIDE, sum_type),
        take(arena, WIDE, np.float32),
        take(arena, NARROW, np.float32),
    )


@inline
def playing_judge(asked: Request) -> Judge:
    """Its sums are whole numbers of steps, so a value never depends on what was judged before."""
    head = asked.head[0]
    return new_judge(asked, head.weights, head.sighted != 0, np.int8, np.int16)


@inline
def solving_judge(asked: Request) -> Judge:
    """As `playing_judge`, with the solver's network."""
    head = asked.head[0]
    return new_judge(asked, head.solver_weights, head.solver_sighted != 0, np.int8, np.int16)


@inline
def chance_of(value: float) -> float:
    """The logistic function, in plain arithmetic: each system's `exp` rounds in its own way."""
    fraction = -min(max(value, -_SUREST), _SUREST) / (1 << _SQUARINGS)
    odds_against = 1.0
    for term in range(_TERMS, 0, -1):
        odds_against = 1 + odds_against * fraction / term
    for _ in range(_SQUARINGS):
        odds_against *= odds_against
    return 1 / (1 + odds_against)


@step
def evaluate(rules: Rules, judge: Judge, state: Bytes) -> float:
    """The state's value."""
    stage = family.describe(rules, state, judge.sighted, judge.notes, judge.slots)
    _update_sums(judge)
    return output(judge, stage)


@inline
def _update_sums(judge: Judge) -> None:
    rows, new, old = judge.network.rows, judge.slots, judge.summed_slots
    sums = load(judge.sums, 0, WIDE)
    for start in range(0, len(new), SLOT_LANES):
        changed = differences(load(new, start, SLOT_LANES), load(old, start, SLOT_LANES))
        while changed:
            slot = start + lowest_bit(changed)
            gained, lost = load(rows[new[slot]], 0, WIDE), load(rows[old[slot]], 0, WIDE)
            sums = sums + (widened(gained) - widened(lost))
            changed &= changed - 1
        store(old, start, load(new, start, SLOT_LANES))
    store(judge.sums, 0, sums)


@inline
def output(judge: Judge, stage: int) -> float:
    """The value, from the sums. Most wide units are at rest, and only the others are read."""
    weights, sums = judge.network.stages[stage], as_floats(load(judge.sums, 0, WIDE), 1 / STEPS)
    store(judge.wide, 0, where_positive(sums, sums))
    even, odd = load(weights[BIAS], 0, NARROW), scaled(load(weights[BIAS], 0, NARROW), 0)
    for start in range(0, WIDE, _MASK_LANES):  # Two sums, so that neither waits for the other.
        active = positives(load(judge.sums, start, _MASK_LANES))
        even = _excited(even, weights, judge.wide, start, active & _EVEN_LANES)
        odd = _excited(odd, weights, judge.wide, start, active & ~_EVEN_LANES)
    narrow = where_positive(even + odd, even + odd)
    store(judge.narrow, 0, narrow)
    value: float = total(narrow * load(weights[OUTPUT], 0, NARROW)) + weights[OUTPUT_BIAS, 0]
    return value


@inline
def _excited(narrow: Any, weights: Floats, wide: Floats, start: int, units: int) -> Any:
    """Add to the narrow units what they get from some wide ones: a bit for each, from `start`."""
    while units:
        unit = start + lowest_bit(units)
        narrow = narrow + scaled(load(weights[unit], 0, NARROW), wide[unit])
        units &= units - 1
    return narrow
