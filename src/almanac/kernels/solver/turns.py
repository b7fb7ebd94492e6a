"""Sharing one budget of nodes between the beam and the proofs."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.interface import Rules, Tuning
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Records, inline, signed

BEAM, PROOF, RELAXED_PROOF = range(3)
_NOBODY = -1
_SHORTEST_TURN, _LONGEST_TURN = 2_000, 20_000
_HEAD_START = 16_000
_BEAM_SHARE = 2
"""The beam has so many times the nodes of each proof."""
_SEARCH = np.dtype([("nodes", "i8"), ("is_running", "?"), ("is_over", "?")], align=True)
_TURN = np.dtype([(name, "i8") for name in ("search", "goal", "head_start")])


class Turns(NamedTuple):
    budget: int
    searches: Records
    """For each: the nodes that it has searched, whether it has a workspace, and if it is over."""
    current: Records
    """Whose turn it is, and the count of that search's nodes at which the turn ends."""


@inline
def new_turns(arena: Arena, rules: Rules, budget: int) -> Turns:
    last = RELAXED_PROOF if family.has_relaxation(rules) else PROOF
    return Turns(budget, take(arena, last + 1, _SEARCH), take(arena, 1, _TURN))


@inline
def give_head_start(rules: Rules, tuning: Tuning, turns: Turns, state: Bytes) -> None:
    """Let the beam have the first nodes: most deals fall to it, and need no tables for proofs."""
    if family.stock_size(rules, state) >= tuning.early_stock:
        turns.current[0].head_start = 7 * min(turns.budget, tuning.early_nodes) // 8
    else:
        turns.current[0].head_start = min(_HEAD_START, turns.budget // 8)


@inline
def spent(turns: Turns) -> int:
    nodes = 0
    for search in range(len(turns.searches)):
        nodes += turns.searches[search].nodes
    return nodes


@inline
def nodes_left_in_turn(turns: Turns) -> int:
    """Begin the next turn, if the last has ended. Returns 0 when no search can go on."""
    turn = turns.current[0]
    search = turns.searches[turn.search]
    if search.is_running and search.nodes < turn.goal:
        return signed(turn.goal - search.nodes)
    chosen, left = _furthest_behind(turns), turns.budget - spent(turns)
    if chosen == _NOBODY or left <= 0:
        return 0
    nodes = min(max(spent(turns) // 8, _SHORTEST_TURN), _LONGEST_TURN, left)
    turn.search, turn.goal = chosen, turns.searches[chosen].nodes + nodes
    return nodes


@inline
def _furthest_behind(turns: Turns) -> int:
    """During the head start, the first search that is not over."""
    chosen, is_shared = _NOBODY, spent(turns) >= turns.current[0].head_start
    for search in range(len(turns.searches)):
        if turns.searches[search].is_over:
            continue
        if chosen == _NOBODY or (is_shared and _charge(turns, search) < _charge(turns, chosen)):
            chosen = search
    return chosen


@inline
def _charge(turns: Turns, search: int) -> int:
    return signed(turns.searches[search].nodes) * (1 if search == BEAM else _BEAM_SHARE)
