"""What the packed forms of both families share: moves as integers, and copying.

A move is five bytes, lowest first: its source, its target, how many cards move, the lowest-lying
of them, and the card that it lands on. The last two let a move be found again in a position whose
piles lie in another order.
"""

from almanac.kernels.interface import STOCK, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed
from almanac.kernels.machine.simd import load, store

CHUNK = 32
"""A state's length in bytes is a multiple of this."""

DRAW = STOCK
NO_MOVE = -1


@inline
def has_flag(rules: Rules, flag: int) -> bool:
    """Return whether a rule that is on or off, such as RUNS, is on."""
    return rules.flags & flag != 0


@inline
def prunes(rules: Rules, rule: int) -> bool:
    """Return whether this pruning rule, such as AUTOMATIC, is in force."""
    return rules.pruning & rule != 0


@inline
def with_pruning(rules: Rules, pruning: int) -> Rules:
    """Return the same game, with these pruning rules in force."""
    is_cross, flags, decks, piles, passes, learned, _, ignores_suits = rules
    return Rules(is_cross, flags, decks, piles, passes, learned, signed(pruning), ignores_suits)


@inline
def with_passes(rules: Rules, passes: int) -> Rules:
    """Return the same game, to be won within so many passes."""
    is_cross, flags, decks, piles, _, learned, pruning, ignores_suits = rules
    return Rules(is_cross, flags, decks, piles, signed(passes), learned, pruning, ignores_suits)


@inline
def make_move(source: int, target: int, count: int, card: int, support: int) -> int:
    """Return a move packed into one integer. `support` is the card that it lands on."""
    return source | target << 8 | count << 16 | card << 24 | support << 32


@inline
def source_of(move: int) -> int:
    """Return the place that a move takes its cards from."""
    return move & 0xFF


@inline
def target_of(move: int) -> int:
    """Return the place that a move puts its cards on."""
    return move >> 8 & 0xFF


@inline
def card_of(move: int) -> int:
    """Return the lowest-lying of the cards that a move takes."""
    return move >> 24 & 0xFF


@inline
def support_of(move: int) -> int:
    """Return the card that a move lands on, or the floor of an empty place."""
    return move >> 32 & 0xFF


@inline
def notation_of(move: int) -> int:
    """Return the part of a move that its notation says: source, target and count."""
    return move & 0xFFFFFF


@inline
def reverse(line: Ints, moves: int) -> int:
    """Reverse the first so many moves of a line in place, and return that count."""
    for early in range(moves // 2):
        line[early], line[moves - 1 - early] = line[moves - 1 - early], line[early]
    return moves


@inline
def copy_state(source: Bytes, target: Bytes) -> None:
    """Copy one packed state over another."""
    for start in range(0, len(source), CHUNK):
        store(target, start, load(source, start, CHUNK))


@inline
def rounded_up(number: int, unit: int) -> int:
    """Return the least multiple of `unit` that is not less than `number`."""
    return (number + unit - 1) // unit * unit
