"""What the packed forms of both families share: the rules, and moves as integers.

A move is five bytes, lowest first: its source, its target, how many cards move, the lowest-lying
of them, and the card that it lands on. The last two let a move be found again in a position whose
piles lie in another order.
"""

from typing import NamedTuple

from almanac.kernels.machine.jit import Bytes, inline
from almanac.kernels.machine.simd import load, store

CHUNK = 32
"""A state's length in bytes is a multiple of this."""
MOST_MOVES = 256
"""No position has more: each of 51 cards has at most four piles to go to, and few go home."""

HOME, STOCK = 14, 15
DRAW = STOCK
NO_MOVE = -1

# How a search stands when it hands back control.
SEARCHING, FOUND, EXHAUSTED, FULL = range(4)

# The pruning rules, one bit each. Their arguments stand beside their code.
AUTOMATIC, NEARLY_SAFE, ONE_SPACE, USEFUL_LIFTS, LOWEST_RANK, LAST_OF_RANK = 1, 2, 4, 8, 16, 32
ALL_PRUNING = AUTOMATIC | NEARLY_SAFE | ONE_SPACE | USEFUL_LIFTS | LOWEST_RANK | LAST_OF_RANK
PLAYING_ON = ALL_PRUNING & ~LAST_OF_RANK
"""For a player, who goes on bringing cards home when the game cannot be won."""


class Rules(NamedTuple):
    """A row of the table of games, and the pruning rules in force."""

    is_cross: bool
    runs: bool
    piles: int
    passes: int
    pruning: int
    ignores_suits: bool = False
    """Whether this is not the game itself, but the relaxation of `suitless`."""


@inline
def prunes(rules: Rules, rule: int) -> bool:
    return rules.pruning & rule != 0


@inline
def make_move(source: int, target: int, count: int, card: int, support: int) -> int:
    return source | target << 8 | count << 16 | card << 24 | support << 32


@inline
def source_of(move: int) -> int:
    return move & 0xFF


@inline
def target_of(move: int) -> int:
    return move >> 8 & 0xFF


@inline
def card_of(move: int) -> int:
    return move >> 24 & 0xFF


@inline
def support_of(move: int) -> int:
    return move >> 32 & 0xFF


@inline
def notation_of(move: int) -> int:
    """The part of a move that its notation says: source, target and count."""
    return move & 0xFFFFFF


def places_of(move: int) -> tuple[int, int, int]:
    """A move's source, target and count, for Python."""
    return move & 0xFF, move >> 8 & 0xFF, move >> 16 & 0xFF


@inline
def copy_state(source: Bytes, target: Bytes) -> None:
    for start in range(0, len(source), CHUNK):
        store(target, start, load(source, start, CHUNK))
