"""The fair player's turn: find the best few ways to reach the draw, then try every card on each."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, copy_state
from almanac.kernels.interface import EXHAUSTED, FOUND, Effort, Rules
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed
from almanac.kernels.network.judge import Judge, chance_of
from almanac.kernels.search import depth_first, layer, table
from almanac.kernels.search.table import ABSENT

_CHILDREN = 6
_ENDING_NODES = 3000


class Lookahead(NamedTuple):
    effort: Effort
    turn: layer.Layer
    reply: layer.Layer
    ending: depth_first.DepthFirst
    candidates: Ints
    supposed: Bytes
    drawn: Bytes


@inline
def new_lookahead(arena: Arena, rules: Rules, effort: Effort) -> Lookahead:
    return Lookahead(
        effort,
        layer.new_layer(arena, rules, _CHILDREN * effort.expansions),
        layer.new_layer(arena, rules, _CHILDREN * effort.reply_expansions),
        depth_first.new_depth_first(arena, rules, signed(_ENDING_NODES)),
        take(arena, effort.candidates, np.int32),
        take(arena, family.state_bytes(rules), np.uint8),
        take(arena, family.state_bytes(rules), np.uint8),
    )


@inline
def best_exit(rules: Rules, judge: Judge, search: Lookahead, state: Bytes) -> tuple[int, float]:
    """The node of `search.turn` to play to, or ABSENT, and the reward to be expected there."""
    effort, turn = search.effort, search.turn
    layer.search_turn(rules, judge, turn, state, effort.expansions, effort.expansions_per_idea)
    layer.split_ideas(rules, turn)
    best, best_reward = ABSENT, -1.0
    for index in range(layer.choose(turn, search.candidates, effort.candidates_per_idea)):
        node = search.candidates[index]
        if turn.nodes[node].value < turn.nodes[search.candidates[0]].value - effort.margin:
            break
        reward = _prospect(rules, judge, search, node)
        if reward > best_reward:
            best, best_reward = node, reward
    return best, max(best_reward, 0.0)


@inline
def _prospect(rules: Rules, judge: Judge, search: Lookahead, node: int) -> float:
    """The mean, over the cards that may come, of the best that can be made of each."""
    state = search.turn.table.states[node]
    cards = family.next_cards(rules, state)
    if not cards:
        return chance_of(search.turn.nodes[node].value)
    rewards = 0.0
    for which in range(cards):
        copy_state(state, search.supposed)
        family.suppose_next(rules, search.supposed, which)
        family.play(rules, search.supposed, DRAW, search.drawn)
        rewards += _best_reply(rules, judge, search)
    return rewards / cards


@inline
def _best_reply(rules: Rules, judge: Judge, search: Lookahead) -> float:
    if not family.can_draw(rules, search.drawn):
        outcome = depth_first.decide(rules, search.ending, search.drawn, signed(_ENDING_NODES))
        if outcome in (FOUND, EXHAUSTED):
            return 1.0 if outcome == FOUND else 0.0
    reply, expansions = search.reply, search.effort.reply_expansions
    layer.search_turn(rules, judge, reply, search.drawn, expansions, expansions + 2 >> 1)
    best = -layer.WON
    for node in range(table.size(reply.table)):
        best = max(best, reply.nodes[node].value)
    return chance_of(best)
