"""Exhaustive depth-first search, which can be paused. Only this proves a real position lost."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import copy_state, notation_of, reverse
from almanac.kernels.interface import EXHAUSTED, FOUND, MOST_MOVES, SEARCHING, UNDECIDED, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.search import table
from almanac.kernels.search.table import ABSENT

_NODE = np.dtype([("move", "i8"), ("parent", "i4"), ("unvisited", "i4")])
_NODE_BYTES = _NODE.itemsize


class DepthFirst(NamedTuple):
    """The workspace of one exhaustive search."""

    table: table.Table
    nodes: Records
    """Each node links to the next one still to be expanded, and so they are their own stack."""
    moves: Ints
    next_node: Ints


@inline
def new_depth_first(arena: Arena, rules: Rules, capacity: int, hash_mask: int = -1) -> DepthFirst:
    """Return a search with room for so many nodes, with its arrays from the arena."""
    capacity += MOST_MOVES
    return DepthFirst(
        table.new_table(arena, rules, capacity, signed(hash_mask)),
        take_uncleared(arena, capacity, _NODE),
        take(arena, MOST_MOVES, np.int64),
        take(arena, 1, np.int64),
    )


@inline
def capacity_in(rules: Rules, memory: int) -> int:
    """Return how many nodes fit in so many bytes."""
    return memory // (table.bytes_per_node(rules) + _NODE_BYTES)


@inline
def longest_line(capacity: int) -> int:
    """Return the most moves that `trace_win` may write for a search of this capacity."""
    return capacity + MOST_MOVES


@inline
def trace_win(search: DepthFirst, line: Ints) -> int:
    """Write the moves to the win into `line`, after FOUND, and return how many there are."""
    moves = 0
    node = signed(search.next_node[0])
    while node:
        line[moves] = notation_of(search.nodes[node].move)
        moves += 1
        node = search.nodes[node].parent
    return reverse(line, moves)


@kernel
def decide(rules: Rules, search: DepthFirst, state: Bytes, nodes: int) -> int:
    """Search from the state for up to so many nodes, and return the outcome."""
    start(search, state)
    return advance(rules, search, nodes)


@kernel
def start(search: DepthFirst, state: Bytes) -> None:
    """Forget any earlier search, and begin from this state."""
    table.clear(search.table)
    copy_state(state, table.spare(search.table))
    table.add(search.table)
    search.nodes[0].unvisited = ABSENT
    search.next_node[0] = 0


@kernel
def advance(rules: Rules, search: DepthFirst, nodes: int) -> int:
    """Search until the table holds so many nodes, or a few more, and return the outcome.

    A full table gives UNDECIDED.
    """
    while search.next_node[0] != ABSENT:
        node = signed(search.next_node[0])
        if not family.cards_left(rules, search.table.states[node]):
            return FOUND
        if table.room(search.table) < MOST_MOVES:
            return UNDECIDED
        if table.size(search.table) >= nodes:
            return SEARCHING
        search.next_node[0] = search.nodes[node].unvisited
        _expand(rules, search, node)
    return EXHAUSTED


@inline
def _expand(rules: Rules, search: DepthFirst, node: int) -> None:
    """Push each of the node's children that is new, so that its first move is tried first."""
    state = search.table.states[node]
    for choice in range(family.list_moves(rules, state, search.moves) - 1, -1, -1):
        child = table.size(search.table)
        family.play(rules, state, search.moves[choice], table.spare(search.table))
        if table.add(search.table):
            entry = search.nodes[child]
            entry.move = search.moves[choice]
            entry.parent = node
            entry.unvisited = search.next_node[0]
            search.next_node[0] = child
