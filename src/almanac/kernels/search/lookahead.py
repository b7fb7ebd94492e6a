"""Choosing the fair player's turn: find the best few ways to reach the draw, and score each.

Each candidate is scored by expectimax over the next card. Those that come out close are scored
again, through more draws.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import reverse
from almanac.kernels.interface import NO_FURTHER, Effort, Rules
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator, sigmoid
from almanac.kernels.search import expectimax, layer
from almanac.kernels.search.table import ABSENT

_FINALISTS = 3
_CLOSE = 0.1
"""How far behind the leader a finalist may be, in standard deviations of the leader's result."""
_SCORE = np.dtype([("reward", "f8"), ("stake", "f8")])


class Lookahead(NamedTuple):
    """The workspace for `best_moves`."""

    effort: Effort
    turn: layer.Layer
    expectimax: expectimax.Expectimax
    candidates: Ints
    scores: Records


@inline
def new_lookahead(arena: Arena, rules: Rules, effort: Effort) -> Lookahead:
    """Return a workspace for searches of this effort, with its arrays from the arena."""
    return Lookahead(
        effort,
        layer.new_layer(arena, rules, expectimax.CHILDREN * effort.expansions),
        expectimax.new_expectimax(arena, rules, effort.reply_expansions, effort.rows),
        take(arena, effort.candidates, np.int32),
        take(arena, effort.candidates, _SCORE),
    )


@kernel
def best_moves(
    rules: Rules, evaluator: Evaluator, search: Lookahead, state: Bytes, line: Ints
) -> tuple[int, float]:
    """Write the moves to the best exit. Returns how many, and the reward to be expected there.

    With no exit the game is lost, and the moves bring home as many cards as they can.
    """
    node, reward = _best_exit(rules, evaluator, search, state)
    if node == ABSENT:
        node = layer.most_home(rules, search.turn)
    return reverse(line, layer.trace(search.turn, signed(node), line)[0]), reward


@inline
def _best_exit(
    rules: Rules, evaluator: Evaluator, search: Lookahead, state: Bytes
) -> tuple[int, float]:
    """Return the node of `search.turn` to play to, or ABSENT, and its expected reward."""
    effort = search.effort
    turn = search.turn
    layer.search_turn(
        rules, evaluator, turn, state, effort.expansions, effort.expansions_per_bucket
    )
    count = _choose_candidates(rules, search)
    if not count:
        return ABSENT, 0.0
    for index in range(count):
        score = search.scores[index]
        score.reward, score.stake = _score_candidate(rules, evaluator, search, index, NO_FURTHER)
    return _best_finalist(rules, evaluator, search, count)


@inline
def _choose_candidates(rules: Rules, search: Lookahead) -> int:
    """Write the best exits as the candidates, and return how many are within the margin."""
    nodes = search.turn.nodes
    candidates = search.candidates
    layer.refine_buckets(rules, search.turn)
    count = layer.choose(search.turn, candidates, search.effort.candidates_per_bucket)
    for index in range(count):
        if nodes[candidates[index]].value < nodes[candidates[0]].value - search.effort.margin:
            return index
    return count


@inline
def _best_finalist(
    rules: Rules, evaluator: Evaluator, search: Lookahead, count: int
) -> tuple[int, float]:
    """Score the leading candidates again more deeply, and return the best node and its reward."""
    scores = search.scores
    least_stake = search.effort.least_stake
    lead = scores[_leader(scores, count)].reward
    bar = max(lead - _CLOSE * expectimax.deviation(lead), 0.0)
    best = ABSENT
    best_reward = -1.0
    for _ in range(_FINALISTS):
        index = _leader(scores, count)
        reward = scores[index].reward
        scores[index].reward = -1.0
        if reward < bar:
            break
        if scores[index].stake > least_stake:
            reward = _score_candidate(rules, evaluator, search, index, least_stake)[0]
        if reward > best_reward:
            best = search.candidates[index]
            best_reward = reward
    return best, best_reward


@inline
def _leader(scores: Records, count: int) -> int:
    """Return the index of the candidate with the greatest reward."""
    leader = 0
    for index in range(count):
        if scores[index].reward > scores[leader].reward:
            leader = index
    return leader


@inline
def _score_candidate(
    rules: Rules, evaluator: Evaluator, search: Lookahead, index: int, least_stake: float
) -> tuple[float, float]:
    """Return a candidate's expected reward, and the greatest stake of a path not followed."""
    node = search.candidates[index]
    state = search.turn.table.states[node]
    if not family.sample_count(rules, state, search.effort.rows):
        return sigmoid(search.turn.nodes[node].value), 0.0
    return expectimax.expected_reward(rules, evaluator, search.expectimax, state, least_stake)
