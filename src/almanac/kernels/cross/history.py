"""A history heuristic: later beams avoid burying the cards on which earlier beams were stuck.

Each card has a penalty, which grows when a failed beam leaves it in the waste. A later beam marks a
position down by the penalties of its waste, and so tries harder to play those cards as they come.
"""

from almanac.kernels.cross.state import CARDS, WASTE, top, under
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed

_UNIT = 1 << 16
"""Penalties are in fixed point: a penalty of this size takes 1 from a value."""


@inline
def penalty(state: Bytes, history: Ints) -> float:
    """Return the sum of the penalties of the cards in the state's waste."""
    total = 0
    card = top(state, WASTE)
    while card < CARDS:
        total += signed(history[card])
        card = under(state, card)
    return total / _UNIT


@inline
def update(dead_ends: Bytes, count: int, weight: float, history: Ints) -> None:
    """Halve each card's penalty, and add `weight` times the share of dead ends that bury it."""
    for card in range(CARDS):
        history[card] //= 2
    for index in range(count):
        card = top(dead_ends[index], WASTE)
        while card < CARDS:
            history[card] += int(weight * _UNIT) // count
            card = under(dead_ends[index], card)
