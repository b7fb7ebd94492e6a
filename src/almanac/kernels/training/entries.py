"""The entries that training needs. They run natively only, on arrays that the engine holds."""

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.interface import (
    EXHAUSTED,
    FOUND,
    MOST_TURNS,
    NEEDS_MEMORY,
    SETTINGS_AT,
    Examples,
    Exploration,
    GradientStep,
    SelfPlay,
)
from almanac.kernels.machine.arena import array_at, tuple_at
from almanac.kernels.machine.jit import Bytes, Floats, inline, kernel
from almanac.kernels.network.evaluator import Evaluator, network_at, new_evaluator
from almanac.kernels.training import learning, self_play

__all__ = ["learn_batch", "play_game"]

_AFTER_EXAMPLES = SETTINGS_AT + 8 * len(Examples._fields)
_AFTER_EXPLORATION = _AFTER_EXAMPLES + 8 * len(Exploration._fields)


@kernel
def play_game(block: int, _nodes: int) -> int:
    """Play from the position, and write an example for each turn. FOUND means a win.

    Its settings are `Examples`, `Exploration` and a `SelfPlay`. The figure is the number of turns.
    """
    asked = request.read(block)
    style = tuple_at(block + _AFTER_EXPLORATION, SelfPlay)
    explores = array_at(tuple_at(block + _AFTER_EXAMPLES, Exploration).turns, MOST_TURNS, np.uint8)
    states, targets = _examples(asked)
    episode = self_play.new_episode(asked.arena, asked.rules, states, targets)
    evaluator = _training_evaluator(asked)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    family.pack(asked.rules, asked.position, episode.roots[0])
    asked.head[0].figure, won = self_play.play_game(
        asked.rules, evaluator, episode, style, explores
    )
    return FOUND if won else EXHAUSTED


@kernel
def learn_batch(block: int, _nodes: int) -> int:
    """Learn from one batch. Its settings are `Examples` and a `GradientStep`."""
    asked = request.read(block)
    settings = tuple_at(block + _AFTER_EXAMPLES, GradientStep)
    evaluator, (states, targets) = _training_evaluator(asked), _examples(asked)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    gradient = network_at(
        settings.gradient, family.inputs_of(asked.rules, evaluator.sighted), np.float32
    )
    batch = array_at(settings.batch, settings.batch_size, np.int64)
    learning.add_gradients(asked.rules, evaluator, gradient, states, targets, batch)
    size = gradient.rows.size + gradient.stages.size
    optimiser = learning.Optimiser(
        array_at(asked.head[0].weights, size, np.float32),
        array_at(settings.gradient, size, np.float32),
        array_at(settings.mean, size, np.float32),
        array_at(settings.square, size, np.float32),
    )
    learning.adam_step(optimiser, settings.rate, settings.decay)
    return FOUND


@inline
def _training_evaluator(asked: request.Request) -> Evaluator:
    """Return an evaluator for the request's weights, which in training are floats."""
    head = asked.head[0]
    return new_evaluator(asked, head.weights, head.sighted != 0, np.float32, np.float32)


@inline
def _examples(asked: request.Request) -> tuple[Bytes, Floats]:
    """Return the arrays of states and targets whose addresses the request gives."""
    examples = tuple_at(asked.arena.address + SETTINGS_AT, Examples)
    states = array_at(examples.states, (examples.size, family.state_bytes(asked.rules)), np.uint8)
    return states, array_at(examples.targets, examples.size, np.float32)
