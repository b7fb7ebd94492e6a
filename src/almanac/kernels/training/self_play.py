"""The fair player plays against the deck, and each state that it chose becomes an example.

An example's target is the TD(lambda) return: a blend of the values that came later and the reward.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import FOUND, MOST_TURNS, Rules, SelfPlay
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Floats, Ints, inline, signed
from almanac.kernels.network.evaluator import Evaluator
from almanac.kernels.search import depth_first, layer, table
from almanac.kernels.training.learning import system_sigmoid

_ENDING_NODES, _ENDING_NODES_WITH_REDEALS = 1500, 20_000
"""The nodes that the exhaustive search may spend on an ending that the player has lost."""
_LAST_LAYER_EXPANSIONS = 100


class Episode(NamedTuple):
    """The workspace for one game, which leaves its examples in `states` and `targets`."""

    layer: layer.Layer
    proof: depth_first.DepthFirst
    chosen: Ints
    roots: Bytes
    states: Bytes
    best: Floats
    targets: Floats


@inline
def new_episode(arena: Arena, rules: Rules, states: Bytes, targets: Floats) -> Episode:
    """Return the workspace for one game, which will write its examples into these arrays."""
    return Episode(
        layer.new_layer(arena, rules, signed(1000)),
        depth_first.new_depth_first(arena, rules, _ending_nodes(rules)),
        take(arena, 2, np.int32),
        take(arena, (MOST_TURNS + 1, family.state_bytes(rules)), np.uint8),
        states,
        take(arena, MOST_TURNS, np.float32),
        targets,
    )


@inline
def _ending_nodes(rules: Rules) -> int:
    """Return the nodes that the exhaustive search may spend on an ending that was lost."""
    return _ENDING_NODES_WITH_REDEALS if rules.passes > 1 else _ENDING_NODES


@inline
def play_game(
    rules: Rules, evaluator: Evaluator, episode: Episode, style: SelfPlay, explores: Bytes
) -> tuple[int, bool]:
    """Play a game from the first root, with the second-best exit wherever `explores` says so.

    Returns the number of examples, and whether the game was won.
    """
    turns = blind_turns = 0
    while family.cards_left(rules, episode.roots[turns]) and _play_turn(
        rules, evaluator, episode, style, turns, explores
    ):
        blind_turns += family.unseen(rules, episode.roots[turns]) > 0
        layer.write_next_root(rules, episode.states[turns], episode.roots[turns + 1])
        turns += 1
    left = family.cards_left(rules, episode.roots[turns])
    share_home = 1 - left / family.cards_left(rules, episode.roots[0])
    reward = style.consolation * share_home**style.steepness if left else 1.0
    _set_targets(episode, style, turns, reward, explores)
    # The real player has the solver for the ending, so a win that a short search finds is counted.
    ending = episode.roots[blind_turns]
    ending_nodes = _ending_nodes(rules)
    if left and depth_first.decide(rules, episode.proof, ending, ending_nodes) == FOUND:
        _set_targets(episode, style, blind_turns, 1.0, explores)
        return turns, True
    return turns, left == 0


@inline
def _play_turn(
    rules: Rules,
    evaluator: Evaluator,
    episode: Episode,
    style: SelfPlay,
    turn: int,
    explores: Bytes,
) -> bool:
    """Search one turn, store the chosen exit as an example, and return whether there was one."""
    root = episode.roots[turn]
    search = episode.layer
    if family.can_draw(rules, root):
        layer.search_turn(
            rules, evaluator, search, root, style.expansions, style.expansions_per_bucket
        )
    else:
        most = style.expansions if family.backlog(rules, root) else _LAST_LAYER_EXPANSIONS
        layer.search_turn(rules, evaluator, search, root, most, most)
    exits = layer.choose(search, episode.chosen, 1)
    if exits:
        explores[turn] &= exits > 1 and layer.winner(search) == table.ABSENT
        episode.best[turn] = system_sigmoid(search.nodes[episode.chosen[0]].value)
        copy_state(search.table.states[episode.chosen[explores[turn]]], episode.states[turn])
    return exits > 0


@inline
def _set_targets(
    episode: Episode, style: SelfPlay, turns: int, reward: float, explores: Bytes
) -> None:
    """Give each turn its TD(lambda) target, from the last backwards.

    As in Watkins's Q(lambda), the trace is cut at each exploratory move.
    """
    target = reward
    for turn in range(turns - 1, -1, -1):
        episode.targets[turn] = target
        trace = 0.0 if explores[turn] else style.td_lambda
        target = trace * target + (1 - trace) * episode.best[turn]
