"""Beam search for a win, which can be paused: the best exits of each layer seed the next.

Only one layer's states are kept. The moves that led to them are kept in a *trail*, a tree in which
each entry is a move and the entry before it.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, notation_of, reverse
from almanac.kernels.interface import EXHAUSTED, FOUND, MOST_MOVES, SEARCHING, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed
from almanac.kernels.network.judge import Judge
from almanac.kernels.search import layer, table
from almanac.kernels.search.table import ABSENT

_UNTRACED = -2
_TRAIL_PER_SEED, _TRAIL_SPARE = 500, 4096
_CHILDREN = 5
"""The room that a layer has for each expansion. Few need more; one that does just stops early."""
_ENTRY = np.dtype([("move", "i8"), ("before", "i8")])
_ENTRY_BYTES = _ENTRY.itemsize
_PROGRESS = np.dtype([(name, "i8") for name in ("seeds", "planted", "expanded", "trail", "nodes")])


class Shape(NamedTuple):
    """How much a beam does in each layer."""

    width: int
    expansions: int
    expansions_per_idea: int
    daring: float
    """What each card of the backlog takes from the value of an exit."""


class Beam(NamedTuple):
    shape: Shape
    layer: layer.Layer
    chosen: Ints
    seeds: Bytes
    seed_entries: Ints
    node_entries: Ints
    trail: Records
    progress: Records
    blame: Ints


@inline
def new_beam(arena: Arena, rules: Rules, shape: Shape, blame: Ints) -> Beam:
    """The hash tables come last, beyond what a narrower beam has used, and so need no clearing."""
    trail = take_uncleared(arena, _trail_length(shape), _ENTRY)
    chosen = take_uncleared(arena, shape.width, np.int32)
    seeds = take_uncleared(arena, (shape.width, family.state_bytes(rules)), np.uint8)
    seed_entries = take_uncleared(arena, shape.width, np.int32)
    node_entries = take_uncleared(arena, _capacity(shape) + MOST_MOVES, np.int32)
    return Beam(
        shape,
        layer.new_layer(arena, rules, _capacity(shape)),
        chosen,
        seeds,
        seed_entries,
        node_entries,
        trail,
        take(arena, 1, _PROGRESS),
        blame,
    )


@inline
def bytes_needed(rules: Rules, shape: Shape) -> int:
    per_seed = family.state_bytes(rules) + _TRAIL_PER_SEED * _ENTRY_BYTES
    return shape.width * per_seed + _capacity(shape) * layer.bytes_per_node(rules)


@inline
def longest_line(shape: Shape) -> int:
    return _trail_length(shape) + shape.expansions


@inline
def _trail_length(shape: Shape) -> int:
    return shape.width * _TRAIL_PER_SEED + _TRAIL_SPARE


@inline
def _capacity(shape: Shape) -> int:
    return shape.width + _CHILDREN * shape.expansions


@inline
def nodes_searched(beam: Beam) -> int:
    return signed(beam.progress[0].nodes) + table.size(beam.layer.table)


@inline
def trace_win(beam: Beam, line: Ints) -> int:
    """After FOUND, write the moves to the win. Returns how many."""
    moves, seed = layer.trace(beam.layer, layer.winner(beam.layer), line)
    entry = signed(beam.node_entries[seed])
    while entry != ABSENT:
        line[moves] = notation_of(beam.trail[entry].move)
        moves, entry = moves + 1, beam.trail[entry].before
    return reverse(line, moves)


@inline
def start(beam: Beam) -> None:
    """Begin from the state that has been written as the first seed."""
    layer.clear(beam.layer)
    beam.seed_entries[0], beam.progress[0].seeds = ABSENT, 1


@inline
def advance(rules: Rules, judge: Judge, beam: Beam, nodes: int) -> int:
    """Go on until so many nodes are searched, or a few more. EXHAUSTED here proves nothing."""
    progress = beam.progress[0]
    while layer.winner(beam.layer) == ABSENT:
        if nodes_searched(beam) >= nodes:
            return SEARCHING
        if progress.planted < progress.seeds:
            _plant(rules, judge, beam)
        elif not _expand(rules, judge, beam) and not _next_layer(rules, beam):
            return EXHAUSTED
    return FOUND


@inline
def assign_blame(rules: Rules, beam: Beam, weight: float) -> None:
    """After EXHAUSTED, note for the next beam where this one was stuck."""
    family.assign_blame(rules, beam.seeds, signed(beam.progress[0].seeds), weight, beam.blame)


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
def _choose(rules: Rules, beam: Beam) -> int:
    """The best exit of each of the best ideas.

    A fair network keeps room for whatever may come. A hard deal is more often won by filling that
    room, and being lucky: hence the daring.
    """
    search = beam.layer
    layer.split_ideas(rules, search)
    for node in range(table.size(search.table)):
        state = search.table.states[node]
        cost = beam.shape.daring * family.backlog(rules, state)
        search.nodes[node].value -= cost + family.blame_of(rules, state, beam.blame)
    return layer.choose(search, beam.chosen, 1)


@inline
def _next_layer(rules: Rules, beam: Beam) -> bool:
    search, progress = beam.layer, beam.progress[0]
    exits = _choose(rules, beam)
    if not exits or progress.trail + table.size(search.table) + exits > len(beam.trail):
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
    return True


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
