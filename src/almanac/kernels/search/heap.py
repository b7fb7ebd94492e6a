"""A binary heap of nodes, greatest priority first, and among equals the earliest node."""

from typing import NamedTuple

import numpy as np

from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Ints, inline, signed

_NODE_BITS = 0xFFFFFFFF
_RESOLUTION = 1 << 16


class Heap(NamedTuple):
    """A priority queue of nodes."""

    entries: Ints
    """Each has a fixed-point priority in its high 32 bits, and a node's complement in the low."""
    size: Ints


@inline
def new_heap(arena: Arena, capacity: int) -> Heap:
    """Return an empty heap with room for so many nodes."""
    return Heap(take_uncleared(arena, capacity, np.int64), take(arena, 1, np.int64))


@inline
def is_empty(heap: Heap) -> bool:
    return signed(heap.size[0]) == 0


@inline
def clear(heap: Heap) -> None:
    heap.size[0] = 0


@inline
def push(heap: Heap, node: int, priority: float) -> None:
    """Add a node to the heap with this priority."""
    entry = int(priority * _RESOLUTION) << 32 | _NODE_BITS - node
    place = heap.size[0]
    heap.size[0] += 1
    while place and heap.entries[place - 1 >> 1] < entry:
        heap.entries[place] = heap.entries[place - 1 >> 1]
        place = place - 1 >> 1
    heap.entries[place] = entry


@inline
def pop(heap: Heap) -> int:
    """Remove and return the node with the greatest priority. The heap must not be empty."""
    entries = heap.entries
    heap.size[0] -= 1
    best = entries[0]
    entry = entries[heap.size[0]]
    size = heap.size[0]
    place = 0
    child = 1
    while child < size:
        child += entries[child + 1] > entries[child]
        if entries[child] <= entry:
            break
        entries[place] = entries[child]
        place = child
        child = 2 * child + 1
    entries[place] = entry
    return signed(_NODE_BITS - (best & _NODE_BITS))
