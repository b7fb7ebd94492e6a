"""Beam search for a win, which can be paused: the best exits of each layer root the next.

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
from almanac.kernels.network.evaluator import Evaluator
from almanac.kernels.search import layer, table
from almanac.kernels.search.table import ABSENT

_UNTRACED = -2
_TRAIL_PER_ROOT, _TRAIL_SPARE = 500, 4096
_CHILDREN = 5
"""The room that a layer has for each expansion. Few need more; one that does just stops early."""
_ENTRY = np.dtype([("move", "i8"), ("before", "i8")])
_ENTRY_BYTES = _ENTRY.itemsize
_PROGRESS = np.dtype(
    [(name, "i8") for name in ("roots", "roots_added", "expanded", "trail", "nodes")]
)


class Shape(NamedTuple):
    """How much a beam does in each layer: the roots that it keeps, and the nodes it expands."""

    width: int
    expansions: int
    expansions_per_bucket: int
    waste_penalty: float
    """What each card of the backlog takes from the value of an exit."""


class Beam(NamedTuple):
    """The workspace of one beam search."""

    shape: Shape
    layer: layer.Layer
    chosen: Ints
    roots: Bytes
    root_entries: Ints
    node_entries: Ints
    trail: Records
    progress: Records
    history: Ints


@inline
def new_beam(arena: Arena, rules: Rules, shape: Shape, history: Ints) -> Beam:
    """Return a beam of this shape, with its arrays from the arena.

    The hash tables come last, where a narrower beam is least likely to have left anything to clear.
    """
    trail = take_uncleared(arena, _trail_length(shape), _ENTRY)
    chosen = take_uncleared(arena, shape.width, np.int32)
    roots = take_uncleared(arena, (shape.width, family.state_bytes(rules)), np.uint8)
    root_entries = take_uncleared(arena, shape.width, np.int32)
    node_entries = take_uncleared(arena, _capacity(shape) + MOST_MOVES, np.int32)
    return Beam(
        shape,
        layer.new_layer(arena, rules, _capacity(shape)),
        chosen,
        roots,
        root_entries,
        node_entries,
        trail,
        take(arena, 1, _PROGRESS),
        history,
    )


@inline
def bytes_needed(rules: Rules, shape: Shape) -> int:
    """Return about how much memory a beam of this shape takes."""
    per_root = family.state_bytes(rules) + _TRAIL_PER_ROOT * _ENTRY_BYTES
    return shape.width * per_root + _capacity(shape) * layer.bytes_per_node(rules)


@inline
def longest_line(shape: Shape) -> int:
    """Return the most moves that `trace_win` may write for a beam of this shape."""
    return _trail_length(shape) + shape.expansions


@inline
def _trail_length(shape: Shape) -> int:
    """Return how many moves the trail of a beam of this shape can hold."""
    return shape.width * _TRAIL_PER_ROOT + _TRAIL_SPARE


@inline
def _capacity(shape: Shape) -> int:
    """Return how many nodes one layer of a beam of this shape can hold."""
    return shape.width + _CHILDREN * shape.expansions


@inline
def nodes_searched(beam: Beam) -> int:
    """Return how many nodes the beam has made, in all its layers."""
    return signed(beam.progress[0].nodes) + table.size(beam.layer.table)


@inline
def trace_win(beam: Beam, line: Ints) -> int:
    """Write the moves to the win into `line`, after FOUND, and return how many there are."""
    moves, root = layer.trace(beam.layer, layer.winner(beam.layer), line)
    entry = signed(beam.node_entries[root])
    while entry != ABSENT:
        line[moves] = notation_of(beam.trail[entry].move)
        moves += 1
        entry = beam.trail[entry].before
    return reverse(line, moves)


@inline
def start(beam: Beam) -> None:
    """Begin the search from the state that has been written as the first root."""
    layer.clear(beam.layer)
    beam.root_entries[0] = ABSENT
    beam.progress[0].roots = 1


@inline
def advance(rules: Rules, evaluator: Evaluator, beam: Beam, nodes: int) -> int:
    """Search until the beam has made so many nodes, or a few more, and return the outcome.

    EXHAUSTED means that the beam has died out, which proves nothing.
    """
    progress = beam.progress[0]
    while layer.winner(beam.layer) == ABSENT:
        if nodes_searched(beam) >= nodes:
            return SEARCHING
        if progress.roots_added < progress.roots:
            _add_next_root(rules, evaluator, beam)
        elif not _expand(rules, evaluator, beam) and not _next_layer(rules, beam):
            return EXHAUSTED
    return FOUND


@inline
def update_history(rules: Rules, beam: Beam, weight: float) -> None:
    """Raise the penalties of the cards on which this beam was stuck, after EXHAUSTED."""
    family.update_history(rules, beam.roots, signed(beam.progress[0].roots), weight, beam.history)


@inline
def _add_next_root(rules: Rules, evaluator: Evaluator, beam: Beam) -> None:
    """Add to the layer the next of the roots that the last layer left."""
    progress = beam.progress[0]
    beam.node_entries[table.size(beam.layer.table)] = beam.root_entries[progress.roots_added]
    layer.add_root(rules, evaluator, beam.layer, beam.roots[progress.roots_added])
    progress.roots_added += 1


@inline
def _expand(rules: Rules, evaluator: Evaluator, beam: Beam) -> bool:
    """Expand the layer's best node. Return False once the layer has had all its expansions."""
    progress = beam.progress[0]
    if progress.expanded >= beam.shape.expansions:
        return False
    done = layer.explore(rules, evaluator, beam.layer, signed(1), beam.shape.expansions_per_bucket)
    progress.expanded += done
    return done > 0 or layer.reopen(rules, beam.layer)


@inline
def _choose(rules: Rules, beam: Beam) -> int:
    """Choose the best exit of each of the best buckets, and return how many there are.

    A fair network keeps room for whatever may come, but a hard deal is more often won by filling
    that room. So each exit is first marked down for its waste.
    """
    search = beam.layer
    layer.refine_buckets(rules, search)
    for node in range(table.size(search.table)):
        state = search.table.states[node]
        cost = beam.shape.waste_penalty * family.backlog(rules, state)
        search.nodes[node].value -= cost + family.history_penalty(rules, state, beam.history)
    return layer.choose(search, beam.chosen, 1)


@inline
def _next_layer(rules: Rules, beam: Beam) -> bool:
    """Make the best exits the roots of a new layer. Return False if there is no going on."""
    search = beam.layer
    progress = beam.progress[0]
    exits = _choose(rules, beam)
    if not exits or progress.trail + table.size(search.table) + exits > len(beam.trail):
        return False
    for node in range(table.size(search.table)):
        if search.nodes[node].parent != ABSENT:
            beam.node_entries[node] = _UNTRACED
    for root in range(exits):
        entry = _trace(beam, beam.chosen[root])
        if layer.write_next_root(rules, search.table.states[beam.chosen[root]], beam.roots[root]):
            entry = _extend_trail(beam, DRAW, entry)
        beam.root_entries[root] = entry
    progress.nodes += table.size(search.table)
    progress.roots = exits
    progress.roots_added = 0
    progress.expanded = 0
    layer.clear(search)
    return True


@inline
def _trace(beam: Beam, leaf: int) -> int:
    """Put the moves that led to a node on the trail, last first, and give the last one's entry."""
    node = leaf
    while beam.node_entries[node] == _UNTRACED:
        move = beam.layer.nodes[node].move
        parent = beam.layer.nodes[node].parent
        is_traced = beam.node_entries[parent] != _UNTRACED
        before = beam.node_entries[parent] if is_traced else beam.progress[0].trail + 1
        beam.node_entries[node] = _extend_trail(beam, move, before)
        node = parent
    return signed(beam.node_entries[leaf])


@inline
def _extend_trail(beam: Beam, move: int, before: int) -> int:
    """Add a move to the trail after the entry `before`, and return the new entry."""
    entry = signed(beam.progress[0].trail)
    beam.trail[entry].move = move
    beam.trail[entry].before = before
    beam.progress[0].trail += 1
    return entry
