"""What may come of a draw: the mean, over the unseen cards, of the best that can be made of each.

A *line* is some cards that may come, each with its best reply. Its *stake* is its likelihood times
the doubt about its result. A line with enough at stake is followed through one more draw, so the
look reaches further as the stock runs down, and on the last few cards it reaches the end. Where
a draw is a whole row, a sample of rows stands for them all.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, copy_state
from almanac.kernels.interface import EXHAUSTED, FOUND, Rules
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Records, inline, signed, step
from almanac.kernels.network.judge import Judge, chance_of
from almanac.kernels.search import depth_first, layer, table

CHILDREN = 6
"""The room that a layer has for each expansion."""
_ENDING_NODES = 3000
_MOST_DRAWS = 8
_LATER_THRIFT = 3
"""Replies after the first have so many times fewer expansions."""
_DRAW = np.dtype([("tried", "i8"), ("likelihood", "f8")])


class Prospect(NamedTuple):
    expansions: int
    rows: int
    reply: layer.Layer
    ending: depth_first.DepthFirst
    line: Bytes
    """The state before each draw of the line that is being followed."""
    draws: Records
    """For each of those draws: how many cards have been tried, and how likely it is to be made."""
    supposed: Bytes
    drawn: Bytes


@inline
def new_prospect(arena: Arena, rules: Rules, expansions: int, rows: int) -> Prospect:
    return Prospect(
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
def doubt(reward: float) -> float:
    """The standard deviation of a result that is won with this chance."""
    return sqrt(max(reward * (1 - reward), 0.0))


@step
def expect(
    rules: Rules, judge: Judge, search: Prospect, state: Bytes, least_stake: float
) -> tuple[float, float]:
    """The reward to be expected of drawing, and the greatest stake of a line not followed."""
    copy_state(state, search.line[0])
    search.draws[0].tried, search.draws[0].likelihood = 0, 1.0
    depth, mean, greatest = signed(0), 0.0, 0.0
    while depth >= 0:
        draw = search.draws[depth]
        cards = family.next_cards(rules, search.line[depth], search.rows)
        if draw.tried == cards:
            depth -= 1
            continue
        reward, likelihood = _try_next_card(rules, judge, search, depth), draw.likelihood / cards
        stake = likelihood * doubt(reward) if cards > 1 else 0.0
        if stake > least_stake and depth + 1 < _MOST_DRAWS:
            depth += 1
            search.draws[depth].tried, search.draws[depth].likelihood = 0, likelihood
        else:
            mean, greatest = mean + likelihood * reward, max(greatest, stake)
    return mean, greatest


@inline
def _try_next_card(rules: Rules, judge: Judge, search: Prospect, depth: int) -> float:
    """Return the reward of the best reply to the next card that has not been tried."""
    copy_state(search.line[depth], search.supposed)
    family.suppose_next(rules, search.supposed, search.draws[depth].tried)
    search.draws[depth].tried += 1
    return reward_of_draw(rules, judge, search, depth)


@step
def reward_of_draw(rules: Rules, judge: Judge, search: Prospect, depth: int) -> float:
    """Draw from `search.supposed`, and return the reward of the best reply.

    Unless the card was the last, that reply extends the line.
    """
    family.play(rules, search.supposed, DRAW, search.drawn)
    if not family.can_draw(rules, search.drawn):
        outcome = depth_first.decide(rules, search.ending, search.drawn, signed(_ENDING_NODES))
        if outcome in (FOUND, EXHAUSTED):
            return 1.0 if outcome == FOUND else 0.0
    reply, expansions = search.reply, search.expansions // (_LATER_THRIFT if depth else 1)
    layer.search_turn(rules, judge, reply, search.drawn, expansions, expansions + 2 >> 1)
    best = 0
    for node in range(table.size(reply.table)):
        if reply.nodes[node].value > reply.nodes[best].value:
            best = node
    copy_state(reply.table.states[best], search.line[depth + 1])
    return chance_of(reply.nodes[best].value)
