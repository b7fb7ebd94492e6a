"""An entry's side of `interface`: reading what the engine asks, and writing the answer."""

from typing import NamedTuple

import numpy as np

from almanac.kernels.interface import LINE_AT, POSITION_AT, RULES_AT, Head, Rules
from almanac.kernels.machine.arena import Arena, array_at, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed, step, view

STOCK_PLACE, WASTE_PLACE, FIRST_PILE_PLACE = range(3)
_HEAD = np.dtype([(name, "f8" if name == "figure" else "i8") for name in Head._fields], align=True)
_USED_AT = 8 * Head._fields.index("used")


class Request(NamedTuple):
    head: Records
    rules: Rules
    position: Bytes
    arena: Arena
    """The first array taken from it is the line."""


@step
def read(block: int) -> Request:
    arena = Arena(block, array_at(block + _USED_AT, 1, np.int64))
    arena.used[0] = LINE_AT
    position = array_at(block + POSITION_AT, LINE_AT - POSITION_AT, np.uint8)
    return Request(array_at(block, 1, _HEAD), tuple_at(block + RULES_AT, Rules), position, arena)


@inline
def is_cramped(request: Request) -> bool:
    """Whether more has been taken from the arena than there is. If so, the head says how much."""
    head = request.head[0]
    size, head.size = signed(head.size), max(head.size, head.used)
    return signed(head.used) > size


@inline
def finish_line(request: Request, line: Ints, moves: int) -> None:
    """Answer with a line that has been written from its last move to its first."""
    for early in range(moves // 2):
        line[early], line[moves - 1 - early] = line[moves - 1 - early], line[early]
    request.head[0].moves = moves


@inline
def pass_of(position: Bytes) -> int:
    return signed(position[0])


@view
def cards_at(position: Bytes, place: int) -> Bytes:
    start = _start_of(position, place)
    return position[start + 1 : start + 1 + signed(position[start])]


@inline
def _start_of(position: Bytes, place: int) -> int:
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
