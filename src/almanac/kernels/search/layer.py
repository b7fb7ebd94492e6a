"""Best-first search of one layer: what can be done before the next draw.

From some *seeds*, the best states are expanded by every move but the draw. An *exit* is a state
from which the game may go on to the next layer: any state while there are draws, and after that
one with a smaller backlog than its seed. Left alone, such a search fills up with rearrangements of
one idea, so each idea has only a share of the expansions and of the exits that are chosen.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, NO_MOVE, copy_state, notation_of
from almanac.kernels.interface import MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed, step
from almanac.kernels.network.judge import Judge, evaluate
from almanac.kernels.search import heap, table
from almanac.kernels.search.table import ABSENT

WON = 1000.0
"""The value of a won state, above any that the network gives."""
_NODE = np.dtype(
    [
        ("move", "i8"),
        ("parent", "i4"),
        ("idea", "i4"),
        ("value", "f4"),
        ("is_exit", "?"),
        ("waits", "?"),
    ],
    align=True,
)
_NODE_BYTES = _NODE.itemsize


class Layer(NamedTuple):
    table: table.Table
    nodes: Records
    heap: heap.Heap
    turns: Ints
    """How often each idea has had a turn, by its hash. A collision only costs some variety."""
    moves: Ints
    winner: Ints


@inline
def new_layer(arena: Arena, rules: Rules, capacity: int) -> Layer:
    """It must be cleared before its first use."""
    capacity += MOST_MOVES
    nodes, frontier = take_uncleared(arena, capacity, _NODE), heap.new_heap(arena, capacity)
    return Layer(
        table.new_table(arena, rules, capacity),
        nodes,
        frontier,
        take(arena, table.power_above(capacity), np.int32),
        take(arena, MOST_MOVES, np.int64),
        take(arena, 1, np.int64),
    )


@inline
def bytes_per_node(rules: Rules) -> int:
    """At most what a layer takes for each node of its capacity."""
    return table.bytes_per_node(rules) + _NODE_BYTES + 16


@inline
def trace(layer: Layer, node: int, line: Ints) -> tuple[int, int]:
    """Write the moves that led to a node, last first. Returns how many, and its seed."""
    moves = 0
    while layer.nodes[node].parent != ABSENT:
        line[moves] = notation_of(layer.nodes[node].move)
        moves, node = moves + 1, layer.nodes[node].parent
    return moves, node


@inline
def winner(layer: Layer) -> int:
    """A node that is won, or ABSENT."""
    return signed(layer.winner[0])


@inline
def most_home(rules: Rules, layer: Layer) -> int:
    """The first of the nodes that have most cards home."""
    best, states = 0, layer.table.states
    for node in range(table.size(layer.table)):
        if family.cards_left(rules, states[node]) < family.cards_left(rules, states[best]):
            best = node
    return best


@step
def clear(layer: Layer) -> None:
    _forget_turns(layer)
    table.clear(layer.table)
    heap.clear(layer.heap)
    layer.winner[0] = ABSENT


@inline
def plant(rules: Rules, judge: Judge, layer: Layer, seed: Bytes) -> bool:
    """Add a seed, unless it is known. Seeds are expanded first, whatever their value."""
    copy_state(seed, table.spare(layer.table))
    return _admit(rules, judge, layer, ABSENT, NO_MOVE)


@step
def explore(rules: Rules, judge: Judge, layer: Layer, expansions: int, share: int) -> int:
    """Expand up to so many nodes, `share` at most for an idea. Returns how many there were."""
    done = 0
    while done < expansions and _can_go_on(layer):
        node = heap.pop(layer.heap)
        if _take_turn(layer, node, share) or layer.nodes[node].parent == ABSENT:
            _expand(rules, judge, layer, node)
            done += 1
        else:
            layer.nodes[node].waits = True
    return done


@step
def reopen(rules: Rules, layer: Layer) -> bool:
    """Once every idea has had its share, give each another. Returns whether any node waited."""
    if not heap.is_empty(layer.heap):
        return False
    _forget_turns(layer)
    for node in range(table.size(layer.table)):
        entry = layer.nodes[node]
        if entry.waits:
            entry.waits = False
            heap.push(layer.heap, node, _promise(rules, entry.value, layer.table.states[node]))
    return not heap.is_empty(layer.heap)


@step
def split_ideas(rules: Rules, layer: Layer) -> None:
    """Before exits are chosen: count as one idea only those with the same cards home."""
    _forget_turns(layer)
    for node in range(table.size(layer.table)):
        layer.nodes[node].idea = _slot(layer, family.commitment(rules, layer.table.states[node]))


@step
def choose(layer: Layer, chosen: Ints, share: int) -> int:
    """Fill `chosen` with the best exits, `share` at most for an idea. Returns how many."""
    _forget_turns(layer)
    heap.clear(layer.heap)
    for node in range(table.size(layer.table)):
        if layer.nodes[node].is_exit:
            heap.push(layer.heap, node, layer.nodes[node].value)
    count = 0
    while count < len(chosen) and not heap.is_empty(layer.heap):
        node = heap.pop(layer.heap)
        if _take_turn(layer, node, share):
            chosen[count] = node
            count += 1
    return count


@inline
def leave(rules: Rules, state: Bytes, seed: Bytes) -> bool:
    """Write the seed that an exit gives to the next layer. Returns whether that took a draw."""
    if family.can_draw(rules, state):
        family.play(rules, state, DRAW, seed)
        return True
    copy_state(state, seed)
    return False


@step
def search_turn(
    rules: Rules, judge: Judge, layer: Layer, seed: Bytes, expansions: int, share: int
) -> None:
    """Search from one seed alone."""
    clear(layer)
    plant(rules, judge, layer, seed)
    explore(rules, judge, layer, expansions, share)


@inline
def _can_go_on(layer: Layer) -> bool:
    has_room = table.room(layer.table) >= MOST_MOVES
    return has_room and winner(layer) == ABSENT and not heap.is_empty(layer.heap)


@inline
def _expand(rules: Rules, judge: Judge, layer: Layer, node: int) -> None:
    state, may_draw = layer.table.states[node], False
    for choice in range(family.list_moves(rules, state, layer.moves)):
        move = layer.moves[choice]
        if move == DRAW:
            may_draw = True
        else:
            family.play(rules, state, move, table.spare(layer.table))
            _admit(rules, judge, layer, node, move)
    layer.nodes[node].is_exit = may_draw  # Not if a pruning rule calls for another move first.


@step
def _admit(rules: Rules, judge: Judge, layer: Layer, parent: int, move: int) -> bool:
    node, state = table.size(layer.table), table.spare(layer.table)
    if not table.add(layer.table):
        return False
    entry = layer.nodes[node]
    entry.parent, entry.move, entry.waits = parent, move, False
    entry.idea = _slot(layer, family.idea(rules, state))
    if not family.cards_left(rules, state):
        entry.value, entry.is_exit, layer.winner[0] = WON, True, node
        return True
    can_draw = family.can_draw(rules, state)
    entry.value = evaluate(rules, judge, state)
    entry.is_exit = can_draw or (parent != ABSENT and _gains(rules, layer, parent, state))
    if can_draw or not entry.is_exit:
        heap.push(
            layer.heap, node, WON if parent == ABSENT else _promise(rules, entry.value, state)
        )
    return True


@inline
def _gains(rules: Rules, layer: Layer, parent: int, state: Bytes) -> bool:
    return family.backlog(rules, state) < family.backlog(rules, layer.table.states[parent])


@inline
def _promise(rules: Rules, value: float, state: Bytes) -> float:
    """In the last layer of all there is no exit but the win, so cards home count for more."""
    is_last = not family.can_draw(rules, state) and not family.backlog(rules, state)
    return value - 2 * family.cards_left(rules, state) if is_last else value


@inline
def _slot(layer: Layer, idea: int) -> int:
    return table.mixed(idea) & len(layer.turns) - 1 if idea else ABSENT


@inline
def _take_turn(layer: Layer, node: int, share: int) -> bool:
    idea = layer.nodes[node].idea
    if idea == ABSENT:
        return True
    layer.turns[idea] += 1
    return signed(layer.turns[idea]) <= share


@inline
def _forget_turns(layer: Layer) -> None:
    for node in range(table.size(layer.table)):
        if layer.nodes[node].idea != ABSENT:
            layer.turns[layer.nodes[node].idea] = 0
