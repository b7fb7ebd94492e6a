"""The fair player plays against the deck, and each state that it chose becomes a lesson.

A lesson's target is the TD(lambda) return: a blend of the values that came later and the reward.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import FOUND, MOST_TURNS, Rules, Style
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline, signed
from almanac.kernels.network.judge import Judge
from almanac.kernels.search import depth_first, layer, table
from almanac.kernels.training.learning import logistic

_PATIENCE, _PATIENCE_WITH_REDEALS = 1500, 20_000
"""The nodes that the exhaustive search may spend on an ending that the player has lost."""
_LAST_LAYER_EXPANSIONS = 100


class Practice(NamedTuple):
    """The workspace for one game, which leaves its lessons in `states` and `targets`."""

    layer: layer.Layer
    ending: depth_first.DepthFirst
    chosen: Ints
    seeds: Bytes
    states: Bytes
    best: Floats
    targets: Floats


@inline
def new_practice(arena: Arena, rules: Rules, states: Bytes, targets: Floats) -> Practice:
    return Practice(
        layer.new_layer(arena, rules, signed(1000)),
        depth_first.new_depth_first(arena, rules, _patience(rules)),
        take(arena, 2, np.int32),
        take(arena, (MOST_TURNS + 1, family.state_bytes(rules)), np.uint8),
        states,
        take(arena, MOST_TURNS, np.float32),
        targets,
    )


@inline
def _patience(rules: Rules) -> int:
    return _PATIENCE_WITH_REDEALS if rules.passes > 1 else _PATIENCE


@inline
def play_game(
    rules: Rules, judge: Judge, practice: Practice, style: Style, whims: Bytes
) -> tuple[int, bool]:
    """Play from the first seed, taking the second-best exit in each turn that has a whim.

    Returns the number of lessons, and whether the game was won.
    """
    turns = blind_turns = 0
    while family.cards_left(rules, practice.seeds[turns]) and _play_turn(
        rules, judge, practice, style, turns, whims
    ):
        blind_turns += family.unseen(rules, practice.seeds[turns]) > 0
        layer.leave(rules, practice.states[turns], practice.seeds[turns + 1])
        turns += 1
    left = family.cards_left(rules, practice.seeds[turns])
    share_home = 1 - left / family.cards_left(rules, practice.seeds[0])
    reward = style.consolation * share_home**style.steepness if left else 1.0
    _set_targets(practice, style, turns, reward, whims)
    # The real player has the solver for the ending, so a win that a short search finds is counted.
    ending, patience = practice.seeds[blind_turns], _patience(rules)
    if left and depth_first.decide(rules, practice.ending, ending, patience) == FOUND:
        _set_targets(practice, style, blind_turns, 1.0, whims)
        return turns, True
    return turns, left == 0


@inline
def _play_turn(
    rules: Rules, judge: Judge, practice: Practice, style: Style, turn: int, whims: Bytes
) -> bool:
    seed, search = practice.seeds[turn], practice.layer
    if family.can_draw(rules, seed):
        layer.search_turn(rules, judge, search, seed, style.expansions, style.share)
    else:
        most = style.expansions if family.backlog(rules, seed) else _LAST_LAYER_EXPANSIONS
        layer.search_turn(rules, judge, search, seed, most, most)
    exits = layer.choose(search, practice.chosen, 1)
    if exits:
        whims[turn] &= exits > 1 and layer.winner(search) == table.ABSENT
        practice.best[turn] = logistic(search.nodes[practice.chosen[0]].value)
        copy_state(search.table.states[practice.chosen[whims[turn]]], practice.states[turn])
    return exits > 0


@inline
def _set_targets(practice: Practice, style: Style, turns: int, reward: float, whims: Bytes) -> None:
    """Pass the reward back. What followed a whim says nothing of the turns before it."""
    target = reward
    for turn in range(turns - 1, -1, -1):
        practice.targets[turn] = target
        trace = 0.0 if whims[turn] else style.trace
        target = trace * target + (1 - trace) * practice.best[turn]
