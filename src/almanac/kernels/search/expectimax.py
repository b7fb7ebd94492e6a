"""A selective expectimax: the mean, over the cards that may be drawn, of the best reply to each.

A *path* is some cards that may come, each with its best reply. Its *stake* is its likelihood times
the standard deviation of its result. A path with enough at stake is followed through one more draw,
so the search reaches further as the stock runs down, and on the last few cards it reaches the end.
Where a draw is a whole row, a sample of rows stands for them all.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, copy_state
from almanac.kernels.interface import EXHAUSTED, FOUND, Rules
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Records, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator, sigmoid
from almanac.kernels.search import depth_first, layer, table

CHILDREN = 6
"""The room that a layer has for each expansion."""
_ENDING_NODES = 3000
_MOST_DRAWS = 8
_REPLY_DIVISOR = 3
"""Replies after the first have so many times fewer expansions."""
_DRAW = np.dtype([("tried", "i8"), ("likelihood", "f8")])


class Expectimax(NamedTuple):
    """The workspace for `expected_reward`."""

    expansions: int
    rows: int
    reply: layer.Layer
    proof: depth_first.DepthFirst
    path: Bytes
    """The state before each draw of the path that is being followed."""
    draws: Records
    """For each of those draws: how many cards have been tried, and how likely it is to be made."""
    supposed: Bytes
    drawn: Bytes


@inline
def new_expectimax(arena: Arena, rules: Rules, expansions: int, rows: int) -> Expectimax:
    """Return a workspace that gives each reply so many expansions, and samples so many rows."""
    return Expectimax(
        expansions,
        rows,
        layer.new_layer(arena, rules, CHILDREN * expansions),
        depth_first.new_depth_first(arena, rules, signed(_ENDING_NODES)),
        take(arena, (_MOST_DRAWS + 1, family.state_bytes(rules)), np.uint8),
        take(arena, _MOST_DRAWS, _DRAW),
        take(arena, family.state_bytes(rules), np.uint8),
        take(arena, family.state_bytes(rules), np.uint8),
    )


@inline
def deviation(reward: float) -> float:
    """Return the standard deviation of a result that is won with this chance."""
    return sqrt(max(reward * (1 - reward), 0.0))


@kernel
def expected_reward(
    rules: Rules, evaluator: Evaluator, search: Expectimax, state: Bytes, least_stake: float
) -> tuple[float, float]:
    """Return the mean reward of drawing now, and the greatest stake of a path not followed."""
    copy_state(state, search.path[0])
    search.draws[0].tried = 0
    search.draws[0].likelihood = 1.0
    depth = signed(0)
    mean = 0.0
    greatest = 0.0
    while depth >= 0:
        draw = search.draws[depth]
        cards = family.sample_count(rules, search.path[depth], search.rows)
        if draw.tried == cards:
            depth -= 1
            continue
        reward = _try_next_card(rules, evaluator, search, depth)
        likelihood = draw.likelihood / cards
        stake = likelihood * deviation(reward) if cards > 1 else 0.0
        if stake > least_stake and depth + 1 < _MOST_DRAWS:
            depth += 1
            search.draws[depth].tried = 0
            search.draws[depth].likelihood = likelihood
        else:
            mean = mean + likelihood * reward
            greatest = max(greatest, stake)
    return mean, greatest


@inline
def _try_next_card(rules: Rules, evaluator: Evaluator, search: Expectimax, depth: int) -> float:
    """Return the reward of the best reply to the next card that has not been tried."""
    copy_state(search.path[depth], search.supposed)
    family.bring_sample_to_front(rules, search.supposed, search.draws[depth].tried)
    search.draws[depth].tried += 1
    return reward_of_draw(rules, evaluator, search, depth)


@kernel
def reward_of_draw(rules: Rules, evaluator: Evaluator, search: Expectimax, depth: int) -> float:
    """Draw from `search.supposed`, and return the reward of the best reply.

    Unless the card was the last, that reply extends the path.
    """
    family.play(rules, search.supposed, DRAW, search.drawn)
    if not family.can_draw(rules, search.drawn):
        outcome = depth_first.decide(rules, search.proof, search.drawn, signed(_ENDING_NODES))
        if outcome in (FOUND, EXHAUSTED):
            return 1.0 if outcome == FOUND else 0.0
    reply = search.reply
    expansions = search.expansions // (_REPLY_DIVISOR if depth else 1)
    layer.search_turn(rules, evaluator, reply, search.drawn, expansions, expansions + 2 >> 1)
    best = 0
    for node in range(table.size(reply.table)):
        if reply.nodes[node].value > reply.nodes[best].value:
            best = node
    copy_state(reply.table.states[best], search.path[depth + 1])
    return sigmoid(reply.nodes[best].value)
