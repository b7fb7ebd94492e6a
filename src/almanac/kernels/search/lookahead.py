"""The fair player's turn: find the best few ways to reach the draw, and see what may come of each.

All are looked at as far as the next card, and those that come out close are looked at further.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import reverse
from almanac.kernels.interface import NO_FURTHER, Effort, Rules
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed, step
from almanac.kernels.network.judge import Judge, chance_of
from almanac.kernels.search import layer, prospect
from almanac.kernels.search.table import ABSENT

_FINALISTS = 3
_CLOSE = 0.1
"""How far behind the leader a finalist may be, as a share of the doubt about the leader."""
_LOOK = np.dtype([("reward", "f8"), ("stake", "f8")])


class Lookahead(NamedTuple):
    effort: Effort
    turn: layer.Layer
    prospect: prospect.Prospect
    candidates: Ints
    first_looks: Records


@inline
def new_lookahead(arena: Arena, rules: Rules, effort: Effort) -> Lookahead:
    return Lookahead(
        effort,
        layer.new_layer(arena, rules, prospect.CHILDREN * effort.expansions),
        prospect.new_prospect(arena, rules, effort.reply_expansions, effort.rows),
        take(arena, effort.candidates, np.int32),
        take(arena, effort.candidates, _LOOK),
    )


@step
def best_moves(
    rules: Rules, judge: Judge, search: Lookahead, state: Bytes, line: Ints
) -> tuple[int, float]:
    """Write the moves to the best exit. Returns how many, and the reward to be expected there.

    With no exit the game is lost, and the moves bring home as many cards as they can.
    """
    node, reward = _best_exit(rules, judge, search, state)
    if node == ABSENT:
        node = layer.most_home(rules, search.turn)
    return reverse(line, layer.trace(search.turn, signed(node), line)[0]), reward


@inline
def _best_exit(rules: Rules, judge: Judge, search: Lookahead, state: Bytes) -> tuple[int, float]:
    """The node of `search.turn` to play to, or ABSENT, and the reward to be expected there."""
    effort, turn = search.effort, search.turn
    layer.search_turn(rules, judge, turn, state, effort.expansions, effort.expansions_per_idea)
    count = _choose(rules, search)
    if not count:
        return ABSENT, 0.0
    for index in range(count):
        look = search.first_looks[index]
        look.reward, look.stake = _look(rules, judge, search, index, NO_FURTHER)
    return _best_finalist(rules, judge, search, count)


@inline
def _choose(rules: Rules, search: Lookahead) -> int:
    """Fill in the candidates, best first, and count those within the margin."""
    nodes, candidates = search.turn.nodes, search.candidates
    layer.split_ideas(rules, search.turn)
    count = layer.choose(search.turn, candidates, search.effort.candidates_per_idea)
    for index in range(count):
        if nodes[candidates[index]].value < nodes[candidates[0]].value - search.effort.margin:
            return index
    return count


@inline
def _best_finalist(rules: Rules, judge: Judge, search: Lookahead, count: int) -> tuple[int, float]:
    looks, least_stake = search.first_looks, search.effort.least_stake
    lead = looks[_leader(looks, count)].reward
    bar = max(lead - _CLOSE * prospect.doubt(lead), 0.0)
    best, best_reward = ABSENT, -1.0
    for _ in range(_FINALISTS):
        index = _leader(looks, count)
        reward, looks[index].reward = looks[index].reward, -1.0
        if reward < bar:
            break
        if looks[index].stake > least_stake:
            reward = _look(rules, judge, search, index, least_stake)[0]
        if reward > best_reward:
            best, best_reward = search.candidates[index], reward
    return best, best_reward


@inline
def _leader(looks: Records, count: int) -> int:
    leader = 0
    for index in range(count):
        if looks[index].reward > looks[leader].reward:
            leader = index
    return leader


@inline
def _look(
    rules: Rules, judge: Judge, search: Lookahead, index: int, least_stake: float
) -> tuple[float, float]:
    node = search.candidates[index]
    state = search.turn.table.states[node]
    if not family.next_cards(rules, state, search.effort.rows):
        return chance_of(search.turn.nodes[node].value), 0.0
    return prospect.expect(rules, judge, search.prospect, state, least_stake)
