"""Beam search for a win, which can be paused: the best exits of each layer seed the next.

Only one layer's states are kept. The moves that led to them are kept in a *trail*, a tree in which
each entry is a move and the entry before it.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels.basics import DRAW, EXHAUSTED, FOUND, SEARCHING, Rules
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.machine.memory import aligned_zeros
from almanac.kernels.network.judge import Judge
from almanac.kernels.search import layer, table
from almanac.kernels.search.table import ABSENT

_UNTRACED = -2
_TRAIL_PER_SEED, _TRAIL_SPARE = 500, 4096
_CHILDREN = 5
"""The room that a layer has for each expansion. Few need more; one that does just stops early."""
_ENTRY = np.dtype([("move", "i8"), ("before", "i8")])
_PROGRESS = np.dtype([(name, "i8") for name in ("seeds", "planted", "expanded", "trail", "nodes")])


class Shape(NamedTuple):
    """How much a beam does in each layer."""

    width: int
    expansions: int
    expansions_per_idea: int
    exits_per_idea: int


class Beam(NamedTuple):
    shape: Shape
    layer: layer.Layer
    chosen: Ints
    seeds: Bytes
    seed_entries: Ints
    node_entries: Ints
    trail: Records
    progress: Records


def new_beam(rules: Rules, shape: Shape, state: Bytes) -> Beam:
    search = layer.new_layer(rules, _capacity(shape), len(state))
    beam = Beam(
        shape,
        search,
        np.zeros(shape.width, np.int32),
        np.zeros((shape.width, len(state)), np.uint8),
        np.full(shape.width, ABSENT, np.int32),
        np.zeros(len(search.nodes), np.int32),
        aligned_zeros((shape.width * _TRAIL_PER_SEED + _TRAIL_SPARE,), _ENTRY),
        np.zeros(1, _PROGRESS),
    )
    beam.seeds[0], beam.progress["seeds"] = state, 1
    return beam


def bytes_needed(shape: Shape, state_bytes: int) -> int:
    per_seed = state_bytes + _TRAIL_PER_SEED * _ENTRY.itemsize
    return shape.width * per_seed + _capacity(shape) * layer.bytes_per_node(state_bytes)


def _capacity(shape: Shape) -> int:
    return shape.width + _CHILDREN * shape.expansions


def nodes_searched(beam: Beam) -> int:
    return int(beam.progress["nodes"][0] + beam.layer.table.size[0])


def winning_line(beam: Beam) -> list[int]:
    """The moves to the win, after FOUND."""
    node, moves = layer.path_to(beam.layer, int(beam.layer.winner[0]))
    earlier, entry = [], int(beam.node_entries[node])
    while entry != ABSENT:
        move, entry = beam.trail[entry].item()
        earlier.append(move)
    return earlier[::-1] + moves


@kernel
def advance(rules: Rules, judge: Judge, beam: Beam, nodes: int) -> int:
    """Go on until so many nodes are searched, or a few more. EXHAUSTED here proves nothing."""
    progress = beam.progress[0]
    while layer.winner(beam.layer) == ABSENT:
        if progress.nodes + table.size(beam.layer.table) >= nodes:
            return SEARCHING
        if progress.planted < progress.seeds:
            _plant(rules, judge, beam)
        elif not _expand(rules, judge, beam) and not _next_layer(rules, beam):
            return EXHAUSTED
    return FOUND


@inline
def _plant(rules: Rules, judge: Judge, beam: Beam) -> None:
    progress = beam.progress[0]
    beam.node_entries[table.size(beam.layer.table)] = beam.seed_entries[progress.planted]
    layer.plant(rules, judge, beam.layer, beam.seeds[progress.planted])
    progress.planted += 1


@inline
def _expand(rules: Rules, judge: Judge, beam: Beam) -> bool:
    progress = beam.progress[0]
    if progress.expanded >= beam.shape.expansions:
        return False
    done = layer.explore(rules, judge, beam.layer, signed(1), beam.shape.expansions_per_idea)
    progress.expanded += done
    return done > 0 or layer.reopen(rules, beam.layer)


@inline
def _choose(beam: Beam) -> int:
    """Where there are too few ideas to fill the beam, each gives more exits."""
    share, exits, fewer = beam.shape.exits_per_idea, 0, -1
    while fewer < exits < beam.shape.width:
        fewer, exits = exits, layer.choose(beam.layer, beam.chosen, share)
        share *= 3
    return exits


@inline
def _next_layer(rules: Rules, beam: Beam) -> bool:
    search, progress = beam.layer, beam.progress[0]
    exits = _choose(beam)
    if progress.trail + table.size(search.table) + exits > len(beam.trail):
        return False
    for node in range(table.size(search.table)):
        if search.nodes[node].parent != ABSENT:
            beam.node_entries[node] = _UNTRACED
    for seed in range(exits):
        entry = _trace(beam, beam.chosen[seed])
        if layer.leave(rules, search.table.states[beam.chosen[seed]], beam.seeds[seed]):
            entry = _extend_trail(beam, DRAW, entry)
        beam.seed_entries[seed] = entry
    progress.nodes += table.size(search.table)
    progress.seeds, progress.planted, progress.expanded = exits, 0, 0
    layer.clear(search)
    return exits > 0


@inline
def _trace(beam: Beam, leaf: int) -> int:
    """Put the moves that led to a node on the trail, last first, and give the last one's entry."""
    node = leaf
    while beam.node_entries[node] == _UNTRACED:
        move, parent = beam.layer.nodes[node].move, beam.layer.nodes[node].parent
        is_traced = beam.node_entries[parent] != _UNTRACED
        before = beam.node_entries[parent] if is_traced else beam.progress[0].trail + 1
        beam.node_entries[node] = _extend_trail(beam, move, before)
        node = parent
    return signed(beam.node_entries[leaf])


@inline
def _extend_trail(beam: Beam, move: int, before: int) -> int:
    entry = signed(beam.progress[0].trail)
    beam.trail[entry].move, beam.trail[entry].before = move, before
    beam.progress[0].trail += 1
    return entry
