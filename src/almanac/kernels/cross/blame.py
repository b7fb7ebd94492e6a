"""What one beam's failure tells the next: the cards that it left stuck in the waste take the blame.

A later beam marks a position down for the blame of each card in its waste. So it tries harder to
play those cards as they come, and lets others be buried in their place.
"""

from almanac.kernels.cross.state import CARDS, WASTE, top, under
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed

_UNIT = 1 << 16
"""Blame is a whole number for each card. So much of it takes 1 from a value."""


@inline
def of_waste(state: Bytes, blame: Ints) -> float:
    total, card = 0, top(state, WASTE)
    while card < CARDS:
        total, card = total + signed(blame[card]), under(state, card)
    return total / _UNIT


@inline
def assign(dead_ends: Bytes, count: int, weight: float, blame: Ints) -> None:
    """Halve the old blame, and blame each card by the share of the dead ends that bury it."""
    for card in range(CARDS):
        blame[card] //= 2
    for index in range(count):
        card = top(dead_ends[index], WASTE)
        while card < CARDS:
            blame[card] += int(weight * _UNIT) // count
            card = under(dead_ends[index], card)
