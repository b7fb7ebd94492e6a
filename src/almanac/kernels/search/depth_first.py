"""Exhaustive depth-first search, which can be paused. Only this proves a real position lost."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import EXHAUSTED, FOUND, FULL, MOST_MOVES, SEARCHING, Rules, copy_state
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed, step
from almanac.kernels.machine.memory import aligned_zeros
from almanac.kernels.search import table
from almanac.kernels.search.table import ABSENT

_NODE = np.dtype([("move", "i8"), ("parent", "i4"), ("unvisited", "i4")])


class DepthFirst(NamedTuple):
    table: table.Table
    nodes: Records
    """Each node links to the next one still to be expanded, and so they are their own stack."""
    moves: Ints
    next_node: Ints


def new_depth_first(rules: Rules, capacity: int, state_bytes: int) -> DepthFirst:
    capacity += MOST_MOVES
    return DepthFirst(
        table.new_table(capacity, state_bytes, family.key_bytes(rules, state_bytes)),
        aligned_zeros((capacity,), _NODE),
        np.zeros(MOST_MOVES, np.int64),
        np.zeros(1, np.int64),
    )


def bytes_per_node(state_bytes: int) -> int:
    return table.bytes_per_node(state_bytes) + _NODE.itemsize


def winning_line(search: DepthFirst) -> list[int]:
    """The moves to the win, after FOUND."""
    line, node = [], int(search.next_node[0])
    while node:
        line.append(int(search.nodes[node]["move"]))
        node = int(search.nodes[node]["parent"])
    return line[::-1]


@step
def decide(rules: Rules, search: DepthFirst, state: Bytes, nodes: int) -> int:
    """A whole search, for other kernels."""
    start(search, state)
    return advance(rules, search, nodes)


@kernel
def start(search: DepthFirst, state: Bytes) -> None:
    table.clear(search.table)
    copy_state(state, table.spare(search.table))
    table.add(search.table)
    search.nodes[0].unvisited, search.next_node[0] = ABSENT, 0


@kernel
def advance(rules: Rules, search: DepthFirst, nodes: int) -> int:
    """Go on until the table holds so many nodes, or a few more, and say how things stand."""
    while search.next_node[0] != ABSENT:
        node = signed(search.next_node[0])
        if not family.cards_left(rules, search.table.states[node]):
            return FOUND
        if table.room(search.table) < MOST_MOVES:
            return FULL
        if table.size(search.table) >= nodes:
            return SEARCHING
        search.next_node[0] = search.nodes[node].unvisited
        _expand(rules, search, node)
    return EXHAUSTED


@inline
def _expand(rules: Rules, search: DepthFirst, node: int) -> None:
    state = search.table.states[node]
    for choice in range(family.list_moves(rules, state, search.moves) - 1, -1, -1):
        child = table.size(search.table)
        family.play(rules, state, search.moves[choice], table.spare(search.table))
        if table.add(search.table):
            entry = search.nodes[child]
            entry.move, entry.parent = search.moves[choice], node
            entry.unvisited, search.next_node[0] = search.next_node[0], child
