"""The entries that play needs. Each takes its whole workspace before it touches any of it."""

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import notation_of
from almanac.kernels.interface import (
    BLAMED,
    CRAMPED,
    FOUND,
    MOST_MOVES,
    SETTINGS_AT,
    Effort,
    Given,
    Room,
    Shape,
)
from almanac.kernels.machine.arena import take, tuple_at
from almanac.kernels.machine.jit import step
from almanac.kernels.network.judge import playing_judge
from almanac.kernels.search import beam, depth_first, layer, lookahead, shorten, table

__all__ = [
    "beam_bytes",
    "best_turn",
    "dimensions",
    "expand",
    "search_all",
    "search_beam",
    "shorten_line",
]


@step
def search_beam(block: int, nodes: int) -> int:
    """Look for a win, for so many nodes more. Its settings are a `Shape`.

    Until a win takes its place, the line holds the blame: as given, and after a failure as changed.
    """
    asked, shape = request.read(block), tuple_at(block + SETTINGS_AT, Shape)
    rules, head = asked.rules, asked.head[0]
    line = take(asked.arena, beam.longest_line(shape), np.int32)
    search, judge = beam.new_beam(asked.arena, rules, shape, line), playing_judge(asked)
    if request.is_cramped(asked):
        return CRAMPED
    if not head.nodes:
        family.pack(rules, asked.position, search.seeds[0])
        beam.start(search)
    outcome = beam.advance(rules, judge, search, head.nodes + nodes)
    head.nodes, head.moves = beam.nodes_searched(search), BLAMED
    if outcome == FOUND:
        request.finish_line(asked, line, beam.trace_win(search, line))
    return outcome


@step
def search_all(block: int, nodes: int) -> int:
    """Search exhaustively, for so many nodes more. Its settings are a `Room`."""
    asked, room = request.read(block), tuple_at(block + SETTINGS_AT, Room)
    rules, head = asked.rules, asked.head[0]
    capacity = min(room.memory // depth_first.bytes_per_node(rules), room.nodes)
    line = take(asked.arena, depth_first.longest_line(capacity), np.int32)
    search = depth_first.new_depth_first(asked.arena, rules, capacity, room.hash_mask)
    opening = take(asked.arena, family.state_bytes(rules), np.uint8)
    if request.is_cramped(asked):
        return CRAMPED
    if not head.nodes:
        family.pack(rules, asked.position, opening)
        depth_first.start(search, opening)
    outcome = depth_first.advance(rules, search, head.nodes + nodes)
    head.nodes = table.size(search.table)
    if outcome == FOUND:
        request.finish_line(asked, line, depth_first.trace_win(search, line))
    return outcome


@step
def best_turn(block: int, _nodes: int) -> int:
    """The fair player's moves up to the draw, and as the figure the reward that it expects there.

    Its settings are an `Effort`.
    """
    asked, effort = request.read(block), tuple_at(block + SETTINGS_AT, Effort)
    rules = asked.rules
    line = take(asked.arena, effort.expansions, np.int32)
    search, judge = lookahead.new_lookahead(asked.arena, rules, effort), playing_judge(asked)
    opening = take(asked.arena, family.state_bytes(rules), np.uint8)
    if request.is_cramped(asked):
        return CRAMPED
    family.pack(rules, asked.position, opening)
    node, asked.head[0].figure = lookahead.best_exit(rules, judge, search, opening)
    if node != table.ABSENT:
        request.finish_line(asked, line, layer.trace(search.turn, node, line)[0])
    return FOUND


@step
def shorten_line(block: int, _nodes: int) -> int:
    """Shorten the line in the request, whose length is `Given`."""
    asked, given = request.read(block), tuple_at(block + SETTINGS_AT, Given)
    line = take(asked.arena, shorten.longest_line(given.moves), np.int32)
    work = shorten.new_shortener(asked.arena, asked.rules, given.moves)
    if request.is_cramped(asked):
        return CRAMPED
    family.pack(asked.rules, asked.position, work.states[0])
    asked.head[0].moves = shorten.shorten(asked.rules, work, line, given.moves)
    return FOUND


@step
def beam_bytes(block: int, _nodes: int) -> int:
    """As the figure, what a beam of this `Shape` is charged against a budget of memory."""
    asked = request.read(block)
    asked.head[0].figure = beam.bytes_needed(asked.rules, tuple_at(block + SETTINGS_AT, Shape))
    return FOUND


@step
def dimensions(block: int, _nodes: int) -> int:
    """In place of moves, three numbers: the network's rows and stages, and the bytes of a state."""
    asked = request.read(block)
    line = take(asked.arena, 3, np.int32)
    if request.is_cramped(asked):
        return CRAMPED
    inputs = family.inputs_of(asked.rules, asked.head[0].sighted != 0)
    line[0], line[1], line[2] = inputs.rows, inputs.stages, family.state_bytes(asked.rules)
    asked.head[0].moves = len(line)
    return FOUND


@step
def expand(block: int, _nodes: int) -> int:
    """For checking the packed rules against the plain ones. The figure is the number of moves.

    The line has room for MOST_MOVES. After it come the position's state, and then each move's.
    """
    asked = request.read(block)
    line = take(asked.arena, MOST_MOVES, np.int32)
    states = take(asked.arena, (1 + MOST_MOVES, family.state_bytes(asked.rules)), np.uint8)
    moves = take(asked.arena, MOST_MOVES, np.int64)
    if request.is_cramped(asked):
        return CRAMPED
    family.pack(asked.rules, asked.position, states[0])
    count = family.list_moves(asked.rules, states[0], moves)
    for choice in range(count):
        line[choice] = notation_of(moves[choice])
        family.play(asked.rules, states[0], moves[choice], states[1 + choice])
    asked.head[0].figure, asked.head[0].moves = count, MOST_MOVES + states.size // 4
    return FOUND
