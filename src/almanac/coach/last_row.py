"""The chance of winning by dealing the last row before the redeals, which no network can value.

It is found by a short search in each order of the row, since wins come far sooner than proofs.
"""

from dataclasses import replace
from itertools import permutations

from almanac.rules import DRAW, Position
from almanac.solver import Budget, solving
from almanac.steps import Steps

_NODES_FOR_AN_ORDER = 60_000


def solving_each_order(table: Position) -> Steps[float]:
    """Return the share of the stock's orders in which a short search wins after the draw."""
    orders = list(permutations(table.stock))
    wins = 0
    for stock in orders:
        wins += yield from finding_win(replace(table, stock=stock))
    return wins / len(orders)


def finding_win(table: Position) -> Steps[bool]:
    """Return whether a short search finds a win after drawing from this table."""
    budget = Budget.of(table.game, _NODES_FOR_AN_ORDER)
    return (yield from solving(table.play(DRAW), budget)).verdict == "winnable"
