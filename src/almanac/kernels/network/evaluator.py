"""The value network, and its evaluation.

The rows named by a state's slots are summed into WIDE units. Each stage of the game then has its
own NARROW units and its own output. Both hidden layers are rectified. An `Evaluator` remembers the
last slots and their sum, as in NNUE, so the next state costs only the rows that differ.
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
    WEIGHT_SCALE,
    WIDE,
    Rules,
)
from almanac.kernels.machine.arena import array_at, take
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline, kernel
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
    """A network's weights: the first layer's rows, and the later layers of each stage."""

    rows: NDArray[Any]
    stages: Floats


class Evaluator(NamedTuple):
    """A network, with its units' activations for the last state that it evaluated."""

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
    """Return the network whose weights lie at this address."""
    rows = array_at(address, (inputs.rows, WIDE), row_type)
    stages = array_at(address + rows.nbytes, (inputs.stages, STAGE_ROWS, NARROW), np.float32)
    return Network(rows, stages)


@inline
def new_evaluator(
    asked: Request, weights: int, sighted: bool, row_type: Any, sum_type: Any
) -> Evaluator:
    """Return an evaluator for the weights at this address, with arrays from the arena."""
    arena = asked.arena
    inputs = family.inputs_of(asked.rules, sighted)
    return Evaluator(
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
def player_evaluator(asked: Request) -> Evaluator:
    """Return an evaluator with the fair player's network.

    Its sums are integers, so a value never depends on what was evaluated before.
    """
    head = asked.head[0]
    return new_evaluator(asked, head.weights, head.sighted != 0, np.int8, np.int16)


@inline
def solver_evaluator(asked: Request) -> Evaluator:
    """Return an evaluator like `player_evaluator`'s, with the solver's network."""
    head = asked.head[0]
    return new_evaluator(asked, head.solver_weights, head.solver_sighted != 0, np.int8, np.int16)


@inline
def sigmoid(value: float) -> float:
    """Return the logistic function of a value, which turns log-odds into a probability.

    It uses plain arithmetic, since each system's `exp` rounds in its own way.
    """
    fraction = -min(max(value, -_SUREST), _SUREST) / (1 << _SQUARINGS)
    odds_against = 1.0
    for term in range(_TERMS, 0, -1):
        odds_against = 1 + odds_against * fraction / term
    for _ in range(_SQUARINGS):
        odds_against *= odds_against
    return 1 / (1 + odds_against)


@kernel
def evaluate(rules: Rules, evaluator: Evaluator, state: Bytes) -> float:
    """Return the network's value for the state, as log-odds."""
    stage = family.describe(rules, state, evaluator.sighted, evaluator.notes, evaluator.slots)
    _update_sums(evaluator)
    return output(evaluator, stage)


@inline
def _update_sums(evaluator: Evaluator) -> None:
    """Bring the first layer's sums up to date, by the rows of the slots that have changed."""
    rows = evaluator.network.rows
    new = evaluator.slots
    old = evaluator.summed_slots
    sums = load(evaluator.sums, 0, WIDE)
    for start in range(0, len(new), SLOT_LANES):
        changed = differences(load(new, start, SLOT_LANES), load(old, start, SLOT_LANES))
        while changed:
            slot = start + lowest_bit(changed)
            gained = load(rows[new[slot]], 0, WIDE)
            lost = load(rows[old[slot]], 0, WIDE)
            sums = sums + (widened(gained) - widened(lost))
            changed &= changed - 1
        store(old, start, load(new, start, SLOT_LANES))
    store(evaluator.sums, 0, sums)


@inline
def output(evaluator: Evaluator, stage: int) -> float:
    """Return the value, by running the stage's layers on the first layer's sums.

    Most wide units are zero, and only the others are read.
    """
    weights = evaluator.network.stages[stage]
    sums = as_floats(load(evaluator.sums, 0, WIDE), 1 / WEIGHT_SCALE)
    store(evaluator.wide, 0, where_positive(sums, sums))
    even = load(weights[BIAS], 0, NARROW)
    odd = scaled(load(weights[BIAS], 0, NARROW), 0)
    for start in range(0, WIDE, _MASK_LANES):  # Two sums, so that neither waits for the other.
        active = positives(load(evaluator.sums, start, _MASK_LANES))
        even = _with_input_from(even, weights, evaluator.wide, start, active & _EVEN_LANES)
        odd = _with_input_from(odd, weights, evaluator.wide, start, active & ~_EVEN_LANES)
    narrow = where_positive(even + odd, even + odd)
    store(evaluator.narrow, 0, narrow)
    value: float = total(narrow * load(weights[OUTPUT], 0, NARROW)) + weights[OUTPUT_BIAS, 0]
    return value


@inline
def _with_input_from(narrow: Any, weights: Floats, wide: Floats, start: int, units: int) -> Any:
    """Return the narrow units plus their input from some wide ones.

    `units` has a bit for each of those, counted from `start`.
    """
    while units:
        unit = start + lowest_bit(units)
        narrow = narrow + scaled(load(weights[unit], 0, NARROW), wide[unit])
        units &= units - 1
    return narrow
