"""The entries that play needs. Each checks that its arrays fit in the block before using them."""

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import DRAW, notation_of
from almanac.kernels.interface import (
    COEFFICIENTS,
    FOUND,
    MOST_MOVES,
    NEEDS_MEMORY,
    SETTINGS_AT,
    UNDECIDED,
    Effort,
    Estimate,
    GivenLine,
    Limits,
    ProofLimits,
)
from almanac.kernels.machine.arena import array_at, take, take_uncleared, tuple_at
from almanac.kernels.machine.jit import kernel, signed
from almanac.kernels.network.evaluator import player_evaluator
from almanac.kernels.player import calibration, luck, planning, tidying
from almanac.kernels.search import depth_first, ending, expectimax, lookahead, shorten, table
from almanac.kernels.solver import passes

__all__ = [
    "best_turn",
    "calibrate",
    "dimensions",
    "draw_exactly",
    "expand",
    "luck_of_draw",
    "plan",
    "search_all",
    "solve",
    "tidy",
]


@kernel
def solve(block: int, nodes: int) -> int:
    """Look for a win or a proof of loss, for so many nodes more, and return the outcome.

    After FOUND, the line wins. Unless the head has `wants_any_win`, it takes the fewest passes that
    the search could find.
    """
    asked = request.read(block)
    limits = tuple_at(block + SETTINGS_AT, Limits)
    state = take(asked.arena, family.state_bytes(asked.rules), np.uint8)
    solver = passes.new_pass_search(asked, limits.nodes, limits.nodes_in_plan, limits.memory)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    if request.start(asked):
        family.pack(asked.rules, asked.position, state)
    return passes.advance(asked, solver, state, nodes)


@kernel
def plan(block: int, nodes: int) -> int:
    """Make the fair player's plan, and give its chance. Only the solver's part of that pauses.

    The line wins, or ends with a draw, or if none is left brings home what it can. After a draw,
    the figure is the reward that the network expects.
    """
    asked = request.read(block)
    planner = planning.new_planner(asked)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    if request.start(asked):
        request.sort_unseen(asked.position)
        family.pack(asked.rules, asked.position, planner.opening)
    return planning.advance(asked, planner, nodes)


@kernel
def best_turn(block: int, _nodes: int) -> int:
    """Give as the figure the reward that the fair player expects of its best turn.

    Its settings are an `Effort`.
    """
    asked = request.read(block)
    effort = tuple_at(block + SETTINGS_AT, Effort)
    rules = asked.rules
    line = take(asked.arena, effort.expansions, np.int32)
    search = lookahead.new_lookahead(asked.arena, rules, effort)
    evaluator = player_evaluator(asked)
    opening = take(asked.arena, family.state_bytes(rules), np.uint8)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    family.pack(rules, asked.position, opening)
    asked.head[0].figure = lookahead.best_moves(rules, evaluator, search, opening, line)[1]
    return FOUND


@kernel
def calibrate(block: int, _nodes: int) -> int:
    """Give the chance of winning that an estimate stands for.

    Its settings are an `Estimate` and the coefficients of a calibration.
    """
    asked = request.read(block)
    estimate = tuple_at(block + SETTINGS_AT, Estimate)
    coefficients = array_at(block + SETTINGS_AT + 8 * len(estimate), COEFFICIENTS, np.float64)
    asked.head[0].chance = calibration.chance(coefficients, estimate)
    return FOUND


@kernel
def luck_of_draw(block: int, _nodes: int) -> int:
    """Give as the figure the chance after the next draw, less its mean over all draws.

    Its settings are an `Effort` and the coefficients of a calibration.
    """
    asked = request.read(block)
    effort = tuple_at(block + SETTINGS_AT, Effort)
    coefficients = array_at(block + SETTINGS_AT + 8 * len(effort), COEFFICIENTS, np.float64)
    rules = asked.rules
    evaluator = player_evaluator(asked)
    search = expectimax.new_expectimax(asked.arena, rules, effort.reply_expansions, effort.rows)
    state = take(asked.arena, family.state_bytes(rules), np.uint8)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    family.pack(rules, asked.position, state)
    asked.head[0].figure = luck.luck(rules, evaluator, search, coefficients, state)
    return FOUND


@kernel
def draw_exactly(block: int, _nodes: int) -> int:
    """Work out an ending that starts with a draw, unless it is too large: see `search.ending`.

    The chance is over every order of the stock. The figure is the chance after its next draw.
    """
    asked = request.read(block)
    rules = asked.rules
    head = asked.head[0]
    capacity = ending.capacity_in(rules, request.unseen_in(asked.position))
    search = ending.new_ending(asked.arena, rules, capacity)
    states = take(asked.arena, (2, family.state_bytes(rules)), np.uint8)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    before = states[0]
    after = states[1]
    family.pack(rules, asked.position, before)
    family.play(rules, before, signed(DRAW), after)
    wins_before = ending.wins_by_drawing(rules, search, before)
    wins_after = ending.wins(rules, search, after)
    head.nodes = table.size(search.table)
    head.chance = wins_before / ending.orders(rules, before)
    head.figure = wins_after / ending.orders(rules, after)
    return UNDECIDED if min(wins_before, wins_after) == ending.UNKNOWN else FOUND


@kernel
def search_all(block: int, nodes: int) -> int:
    """Run one exhaustive search for so many nodes more, for checking and timing it.

    Its settings are `ProofLimits`.
    """
    asked = request.read(block)
    limits = tuple_at(block + SETTINGS_AT, ProofLimits)
    rules = asked.rules
    head = asked.head[0]
    capacity = min(depth_first.capacity_in(rules, limits.memory), limits.nodes)
    line = take_uncleared(asked.arena, depth_first.longest_line(capacity), np.int32)
    search = depth_first.new_depth_first(asked.arena, rules, capacity, limits.hash_mask)
    opening = take(asked.arena, family.state_bytes(rules), np.uint8)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    if request.start(asked):
        family.pack(rules, asked.position, opening)
        depth_first.start(search, opening)
    outcome = depth_first.advance(rules, search, head.nodes + nodes)
    head.nodes = table.size(search.table)
    if outcome == FOUND:
        request.answer(asked, line, depth_first.trace_win(search, line))
    return outcome


@kernel
def tidy(block: int, _nodes: int) -> int:
    """Tidy a `GivenLine` as a plan would be tidied, for checking."""
    asked = request.read(block)
    given = tuple_at(block + SETTINGS_AT, GivenLine)
    line = take_uncleared(asked.arena, shorten.longest_line(given.moves), np.int32)
    tidier = tidying.new_tidier(asked.arena, asked.rules, given.moves)
    opening = take(asked.arena, family.state_bytes(asked.rules), np.uint8)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    family.pack(asked.rules, asked.position, opening)
    request.answer(asked, line, tidying.tidy(asked.rules, tidier, opening, line, given.moves))
    return FOUND


@kernel
def dimensions(block: int, _nodes: int) -> int:
    """Answer with three numbers: the network's rows and stages, and the bytes of a state."""
    asked = request.read(block)
    line = take(asked.arena, 3, np.int32)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    inputs = family.inputs_of(asked.rules, asked.head[0].sighted != 0)
    line[0] = inputs.rows
    line[1] = inputs.stages
    line[2] = family.state_bytes(asked.rules)
    request.answer(asked, line, len(line))
    return FOUND


@kernel
def expand(block: int, _nodes: int) -> int:
    """List the position's moves and the state after each, for checking the packed rules.

    The figure is the number of moves. The line has room for MOST_MOVES, and after it come the
    position's state and then each move's.
    """
    asked = request.read(block)
    line = take(asked.arena, MOST_MOVES, np.int32)
    states = take(asked.arena, (1 + MOST_MOVES, family.state_bytes(asked.rules)), np.uint8)
    moves = take(asked.arena, MOST_MOVES, np.int64)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    family.pack(asked.rules, asked.position, states[0])
    count = family.list_moves(asked.rules, states[0], moves)
    for choice in range(count):
        line[choice] = notation_of(moves[choice])
        family.play(asked.rules, states[0], moves[choice], states[1 + choice])
    asked.head[0].figure = count
    request.answer(asked, line, MOST_MOVES + states.size // 4)
    return FOUND
