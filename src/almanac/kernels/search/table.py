"""A transposition table: an exact set of states, in which the whole key decides membership.

A new state is built in place, in `spare(table)`, and `add` keeps it if it was not there before.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.interface import Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed, view
from almanac.kernels.machine.simd import word_at

ABSENT = -1
_NODE_BITS = 0xFFFFFFFF
_MIXER = 0x2545F4914F6CDD1D


class Table(NamedTuple):
    """A set of states. Each is known by its node, which is its index in `states`."""

    states: Bytes
    entries: Ints
    """Open addressing. An entry is 0 if free, or a hash with node + 1 as its low 32 bits."""
    size: Ints
    key_bytes: int
    hash_mask: int


@inline
def new_table(arena: Arena, rules: Rules, capacity: int, hash_mask: int = -1) -> Table:
    """Return an empty table with room for so many states, with its arrays from the arena."""
    states = take_uncleared(arena, (capacity + 1, family.state_bytes(rules)), np.uint8)
    entries = take(arena, power_above(capacity * 4 // 3), np.int64)
    return Table(
        states, entries, take(arena, 1, np.int64), family.key_bytes(rules), signed(hash_mask)
    )


@inline
def bytes_per_node(rules: Rules) -> int:
    """Return the most memory that a table takes for each node of its capacity."""
    return family.state_bytes(rules) + 22


@inline
def power_above(number: int) -> int:
    """Return the least power of two that is greater than the number."""
    power = 1
    while power <= number:
        power *= 2
    return power


@inline
def size(table: Table) -> int:
    """Return how many states the table holds."""
    return signed(table.size[0])


@inline
def room(table: Table) -> int:
    """Return how many more states the table can hold."""
    return len(table.states) - 1 - size(table)


@view
def spare(table: Table) -> Bytes:
    """Return the place in which to build the next state, before `add` is called."""
    state: Bytes = table.states[size(table)]
    return state


@inline
def mixed(bits: int) -> int:
    """Return a 64-bit hash of an integer."""
    bits *= _MIXER
    return bits ^ (bits >> 32 & _NODE_BITS)


@inline
def _hash(table: Table, state: Bytes) -> int:
    """Return the hash of a state's key."""
    code = 0
    for start in range(0, table.key_bytes, 8):
        code = mixed(code + word_at(state, start))
    return mixed(code) & table.hash_mask


@inline
def same(table: Table, one: Bytes, other: Bytes) -> bool:
    """Return whether two states have the same key."""
    difference = 0
    for start in range(0, table.key_bytes, 8):
        difference |= word_at(one, start) ^ word_at(other, start)
    return difference == 0


@inline
def _node(entry: int) -> int:
    """Return the node that an entry names, or ABSENT for a free entry."""
    return (entry & _NODE_BITS) - 1


@inline
def _probe(table: Table, state: Bytes, code: int) -> int:
    """Return where the state is among the entries, or where it would go."""
    place = code & len(table.entries) - 1
    while table.entries[place]:
        entry = table.entries[place]
        if (entry ^ code) >> 32 == 0 and same(table, state, table.states[_node(entry)]):
            break
        place = place + 1 & len(table.entries) - 1
    return place


@inline
def find(table: Table, state: Bytes) -> int:
    """Return the state's node, or ABSENT."""
    return _node(table.entries[_probe(table, state, _hash(table, state))])


@inline
def add(table: Table) -> bool:
    """Keep the spare state as the next node, and return True, unless the table has it already.

    There must be room for it.
    """
    code = _hash(table, spare(table))
    place = _probe(table, spare(table), code)
    if table.entries[place]:
        return False
    table.size[0] += 1
    table.entries[place] = code & ~_NODE_BITS | size(table)
    return True


@inline
def clear(table: Table) -> None:
    """Forget every node. A table that is nearly empty is unwound, which is quicker than wiping."""
    if 64 * size(table) > len(table.entries):
        for place in range(len(table.entries)):
            table.entries[place] = 0
    else:
        for node in range(size(table) - 1, -1, -1):
            state = table.states[node]
            table.entries[_probe(table, state, _hash(table, state))] = 0
    table.size[0] = 0
