"""The entries that training needs. They run natively only, on arrays that the engine holds."""

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.interface import (
    CRAMPED,
    EXHAUSTED,
    FOUND,
    MOST_TURNS,
    SETTINGS_AT,
    Lessons,
    Study,
    Style,
    Whims,
)
from almanac.kernels.machine.arena import array_at, tuple_at
from almanac.kernels.machine.jit import Bytes, Floats, inline, step
from almanac.kernels.network.judge import Judge, network_at, new_judge
from almanac.kernels.training import learning, self_play

__all__ = ["play_game", "study"]

_AFTER_LESSONS = SETTINGS_AT + 8 * len(Lessons._fields)
_AFTER_WHIMS = _AFTER_LESSONS + 8 * len(Whims._fields)


@step
def play_game(block: int, _nodes: int) -> int:
    """Play from the position, and write a lesson for each turn. FOUND means a win.

    Its settings are `Lessons`, `Whims` and a `Style`. The figure is the number of turns.
    """
    asked, style = request.read(block), tuple_at(block + _AFTER_WHIMS, Style)
    whims = array_at(tuple_at(block + _AFTER_LESSONS, Whims).turns, MOST_TURNS, np.uint8)
    states, targets = _lessons(asked)
    practice = self_play.new_practice(asked.arena, asked.rules, states, targets)
    judge = _learning_judge(asked)
    if request.is_cramped(asked):
        return CRAMPED
    family.pack(asked.rules, asked.position, practice.seeds[0])
    asked.head[0].figure, won = self_play.play_game(asked.rules, judge, practice, style, whims)
    return FOUND if won else EXHAUSTED


@step
def study(block: int, _nodes: int) -> int:
    """Learn from one batch. Its settings are `Lessons` and a `Study`."""
    asked, plan = request.read(block), tuple_at(block + _AFTER_LESSONS, Study)
    judge, (states, targets) = _learning_judge(asked), _lessons(asked)
    if request.is_cramped(asked):
        return CRAMPED
    gradient = network_at(plan.gradient, family.inputs_of(asked.rules, judge.sighted), np.float32)
    batch = array_at(plan.batch, plan.batch_size, np.int64)
    learning.add_gradients(asked.rules, judge, gradient, states, targets, batch)
    size = gradient.rows.size + gradient.stages.size
    optimiser = learning.Optimiser(
        array_at(asked.head[0].weights, size, np.float32),
        array_at(plan.gradient, size, np.float32),
        array_at(plan.mean, size, np.float32),
        array_at(plan.square, size, np.float32),
    )
    learning.descend(optimiser, plan.rate, plan.decay)
    return FOUND


@inline
def _learning_judge(asked: request.Request) -> Judge:
    head = asked.head[0]
    return new_judge(asked, head.weights, head.sighted != 0, np.float32, np.float32)


@inline
def _lessons(asked: request.Request) -> tuple[Bytes, Floats]:
    lessons = tuple_at(asked.arena.address + SETTINGS_AT, Lessons)
    states = array_at(lessons.states, (lessons.size, family.state_bytes(asked.rules)), np.uint8)
    return states, array_at(lessons.targets, lessons.size, np.float32)
