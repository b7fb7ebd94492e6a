"""An entry's side of `interface`: reading what the engine asks, and writing the answer."""

from typing import NamedTuple

import numpy as np

from almanac.kernels.interface import (
    NEEDS_MEMORY,
    POSITION_AT,
    RULES_AT,
    SEARCHING,
    WORKSPACE_AT,
    Head,
    Rules,
)
from almanac.kernels.machine.arena import Arena, array_at, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed, view

STOCK_PLACE, WASTE_PLACE, FIRST_PILE_PLACE = range(3)
_HEAD = np.dtype(
    [(name, "f8" if kind is float else "i8") for name, kind in Head.__annotations__.items()],
    align=True,
)
_USED_AT = 8 * Head._fields.index("used")


class Request(NamedTuple):
    """The parts of a block: its head, the rules, the position, and the memory to work in."""

    head: Records
    rules: Rules
    position: Bytes
    arena: Arena
    """Its arrays are zeros until the entry has started, and keep their contents from then on."""


@kernel
def read(block: int) -> Request:
    """Return the request at this address, with its arena reset to the start of the workspace."""
    heads = array_at(block, 1, _HEAD)
    head = heads[0]
    if not head.dirty:
        head.dirty = head.size
    head.used = WORKSPACE_AT
    used = array_at(block + _USED_AT, 1, np.int64)
    arena = Arena(block, used, 0 if head.is_started else head.dirty)
    position = array_at(block + POSITION_AT, WORKSPACE_AT - POSITION_AT, np.uint8)
    return Request(heads, tuple_at(block + RULES_AT, Rules), position, arena)


@inline
def arena_from(request: Request, start: int, is_new: bool) -> Arena:
    """Return an arena that starts at this offset. For new work its arrays are cleared."""
    request.head[0].used = start
    return Arena(request.arena.address, request.arena.used, request.head[0].dirty if is_new else 0)


@inline
def needs_memory(request: Request) -> bool:
    """Return whether the arena has outgrown the block. If so, write the size needed."""
    head = request.head[0]
    if head.used > head.size:
        head.size = head.used
        return True
    head.dirty = max(head.dirty, head.used)
    return False


@inline
def start(request: Request) -> bool:
    """Mark the entry as started. Returns whether this is its first call with room to work."""
    is_first = not request.head[0].is_started
    request.head[0].is_started = 1
    return is_first


@inline
def is_paused(outcome: int) -> bool:
    """Return whether the outcome asks for another call."""
    return outcome in (SEARCHING, NEEDS_MEMORY)


@inline
def answer(request: Request, line: Ints, moves: int) -> None:
    """Point the head at the answer, which is the first so many moves of a line in the block."""
    request.head[0].line = signed(line.ctypes.data) - request.arena.address
    request.head[0].moves = moves


@inline
def pass_of(position: Bytes) -> int:
    """Return the number of the position's pass, from 1."""
    return signed(position[0])


@view
def cards_at(position: Bytes, place: int) -> Bytes:
    """Return the cards of one place of the position, such as STOCK_PLACE."""
    start = _start_of(position, place)
    return position[start + 1 : start + 1 + signed(position[start])]


@inline
def unseen_in(position: Bytes) -> int:
    """Return how many of the position's cards have never been face up."""
    return len(cards_at(position, STOCK_PLACE)) if pass_of(position) == 1 else 0


@inline
def sort_unseen(position: Bytes) -> None:
    """Sort the cards that have not been seen, so that their order cannot affect a plan."""
    stock = cards_at(position, STOCK_PLACE)
    for end in range(unseen_in(position)):
        index = end
        while index and _sorting_key(stock[index]) < _sorting_key(stock[index - 1]):
            stock[index - 1], stock[index] = stock[index], stock[index - 1]
            index -= 1


@inline
def _sorting_key(card: int) -> int:
    """Return the key that sorts cards as an `Observation` does: by rank, and then suit letter."""
    return 4 * rank_of(card) + -suit_of(card) % 4


@inline
def _start_of(position: Bytes, place: int) -> int:
    """Return the offset in the position of a place's count, which its cards follow."""
    start = 1
    for _ in range(place):
        start += 1 + signed(position[start])
    return start


@inline
def rank_of(card: int) -> int:
    return signed(card) >> 2


@inline
def suit_of(card: int) -> int:
    return signed(card) & 3
