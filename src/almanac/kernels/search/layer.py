"""Best-first search of one layer: what can be done before the next draw.

From some *roots*, the best states are expanded by every move but the draw. An *exit* is a state
from which the game may go on to the next layer: any state while there are draws, and after that
one with a smaller backlog than its root. Left alone, such a search fills up with rearrangements of
one bucket, so each bucket has only a share of the expansions and of the exits that are chosen.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, NO_MOVE, copy_state, notation_of
from almanac.kernels.interface import MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator, evaluate
from almanac.kernels.search import heap, table
from almanac.kernels.search.table import ABSENT

WON = 1000.0
"""The value of a won state, above any that the network gives."""
_NODE = np.dtype(
    [
        ("move", "i8"),
        ("parent", "i4"),
        ("bucket", "i4"),
        ("value", "f4"),
        ("is_exit", "?"),
        ("waits", "?"),
    ],
    align=True,
)
_NODE_BYTES = _NODE.itemsize


class Layer(NamedTuple):
    """The workspace of one best-first search between two draws."""

    table: table.Table
    nodes: Records
    heap: heap.Heap
    bucket_counts: Ints
    """How often each bucket has had a turn, by its hash. A collision only costs some variety."""
    moves: Ints
    winner: Ints


@inline
def new_layer(arena: Arena, rules: Rules, capacity: int) -> Layer:
    """Return a layer with room for so many nodes. It must be cleared before its first use."""
    capacity += MOST_MOVES
    nodes = take_uncleared(arena, capacity, _NODE)
    frontier = heap.new_heap(arena, capacity)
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
    """Return the most memory that a layer takes for each node of its capacity."""
    return table.bytes_per_node(rules) + _NODE_BYTES + 16


@inline
def trace(layer: Layer, node: int, line: Ints) -> tuple[int, int]:
    """Write the moves that led to a node, last first. Returns how many, and its root."""
    moves = 0
    while layer.nodes[node].parent != ABSENT:
        line[moves] = notation_of(layer.nodes[node].move)
        moves += 1
        node = layer.nodes[node].parent
    return moves, node


@inline
def winner(layer: Layer) -> int:
    """Return a node that is won, or ABSENT."""
    return signed(layer.winner[0])


@inline
def most_home(rules: Rules, layer: Layer) -> int:
    """Return the first of the nodes that have most cards home."""
    best = 0
    states = layer.table.states
    for node in range(table.size(layer.table)):
        if family.cards_left(rules, states[node]) < family.cards_left(rules, states[best]):
            best = node
    return best


@kernel
def clear(layer: Layer) -> None:
    """Forget all the layer's nodes."""
    _reset_bucket_counts(layer)
    table.clear(layer.table)
    heap.clear(layer.heap)
    layer.winner[0] = ABSENT


@inline
def add_root(rules: Rules, evaluator: Evaluator, layer: Layer, root: Bytes) -> bool:
    """Add a state to start from, and return whether it is new. Roots are expanded first."""
    copy_state(root, table.spare(layer.table))
    return _add_node(rules, evaluator, layer, ABSENT, NO_MOVE)


@kernel
def explore(rules: Rules, evaluator: Evaluator, layer: Layer, expansions: int, share: int) -> int:
    """Expand up to so many nodes, `share` at most for a bucket. Returns how many there were."""
    done = 0
    while done < expansions and _can_go_on(layer):
        node = heap.pop(layer.heap)
        if _charge_bucket(layer, node, share) or layer.nodes[node].parent == ABSENT:
            _expand(rules, evaluator, layer, node)
            done += 1
        else:
            layer.nodes[node].waits = True
    return done


@kernel
def reopen(rules: Rules, layer: Layer) -> bool:
    """Give each bucket a new share of expansions, if all have used theirs.

    Returns whether any node was waiting for that.
    """
    if not heap.is_empty(layer.heap):
        return False
    _reset_bucket_counts(layer)
    for node in range(table.size(layer.table)):
        entry = layer.nodes[node]
        if entry.waits:
            entry.waits = False
            heap.push(layer.heap, node, _priority(rules, entry.value, layer.table.states[node]))
    return not heap.is_empty(layer.heap)


@kernel
def refine_buckets(rules: Rules, layer: Layer) -> None:
    """Put each node in its fine bucket, so that exits with other cards home count apart."""
    _reset_bucket_counts(layer)
    for node in range(table.size(layer.table)):
        layer.nodes[node].bucket = _bucket_index(
            layer, family.fine_bucket(rules, layer.table.states[node])
        )


@kernel
def choose(layer: Layer, chosen: Ints, share: int) -> int:
    """Fill `chosen` with the best exits, `share` at most for a bucket. Returns how many."""
    _reset_bucket_counts(layer)
    heap.clear(layer.heap)
    for node in range(table.size(layer.table)):
        if layer.nodes[node].is_exit:
            heap.push(layer.heap, node, layer.nodes[node].value)
    count = 0
    while count < len(chosen) and not heap.is_empty(layer.heap):
        node = heap.pop(layer.heap)
        if _charge_bucket(layer, node, share):
            chosen[count] = node
            count += 1
    return count


@inline
def write_next_root(rules: Rules, state: Bytes, root: Bytes) -> bool:
    """Write the root that an exit gives to the next layer. Returns whether that took a draw."""
    if family.can_draw(rules, state):
        family.play(rules, state, DRAW, root)
        return True
    copy_state(state, root)
    return False


@kernel
def search_turn(
    rules: Rules, evaluator: Evaluator, layer: Layer, root: Bytes, expansions: int, share: int
) -> None:
    """Clear the layer, and search it from this one root for up to so many expansions."""
    clear(layer)
    add_root(rules, evaluator, layer, root)
    explore(rules, evaluator, layer, expansions, share)


@inline
def _can_go_on(layer: Layer) -> bool:
    """Return whether the layer has room, no win yet, and a node to expand."""
    has_room = table.room(layer.table) >= MOST_MOVES
    return has_room and winner(layer) == ABSENT and not heap.is_empty(layer.heap)


@inline
def _expand(rules: Rules, evaluator: Evaluator, layer: Layer, node: int) -> None:
    """Add each child of the node but that of the draw, and note whether the node is an exit."""
    state = layer.table.states[node]
    may_draw = False
    for choice in range(family.list_moves(rules, state, layer.moves)):
        move = layer.moves[choice]
        if move == DRAW:
            may_draw = True
        else:
            family.play(rules, state, move, table.spare(layer.table))
            _add_node(rules, evaluator, layer, node, move)
    layer.nodes[node].is_exit = may_draw  # Not if a pruning rule calls for another move first.


@kernel
def _add_node(rules: Rules, evaluator: Evaluator, layer: Layer, parent: int, move: int) -> bool:
    """Evaluate and queue the table's spare state as a new node. Return False if it is known."""
    node = table.size(layer.table)
    state = table.spare(layer.table)
    if not table.add(layer.table):
        return False
    entry = layer.nodes[node]
    entry.parent = parent
    entry.move = move
    entry.waits = False
    entry.bucket = _bucket_index(layer, family.bucket(rules, state))
    if not family.cards_left(rules, state):
        entry.value = WON
        entry.is_exit = True
        layer.winner[0] = node
        return True
    can_draw = family.can_draw(rules, state)
    entry.value = evaluate(rules, evaluator, state)
    entry.is_exit = can_draw or (parent != ABSENT and _reduces_backlog(rules, layer, parent, state))
    if can_draw or not entry.is_exit:
        heap.push(
            layer.heap, node, WON if parent == ABSENT else _priority(rules, entry.value, state)
        )
    return True


@inline
def _reduces_backlog(rules: Rules, layer: Layer, parent: int, state: Bytes) -> bool:
    """Return whether the state has a smaller backlog than its parent."""
    return family.backlog(rules, state) < family.backlog(rules, layer.table.states[parent])


@inline
def _priority(rules: Rules, value: float, state: Bytes) -> float:
    """Return the priority with which a state of this value waits to be expanded.

    In the last layer of all there is no exit but the win, so cards home count for more.
    """
    is_last = not family.can_draw(rules, state) and not family.backlog(rules, state)
    return value - 2 * family.cards_left(rules, state) if is_last else value


@inline
def _bucket_index(layer: Layer, bucket: int) -> int:
    """Return where a bucket's count is kept, or ABSENT for a state with no bucket."""
    return table.mixed(bucket) & len(layer.bucket_counts) - 1 if bucket else ABSENT


@inline
def _charge_bucket(layer: Layer, node: int, share: int) -> bool:
    """Count the node against its bucket, and return whether that is within the share."""
    bucket = layer.nodes[node].bucket
    if bucket == ABSENT:
        return True
    layer.bucket_counts[bucket] += 1
    return signed(layer.bucket_counts[bucket]) <= share


@inline
def _reset_bucket_counts(layer: Layer) -> None:
    """Set the count of each bucket that has a node back to zero."""
    for node in range(table.size(layer.table)):
        if layer.nodes[node].bucket != ABSENT:
            layer.bucket_counts[layer.nodes[node].bucket] = 0
