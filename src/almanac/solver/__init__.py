"""The solver, which sees every card. Importing this does not import numba; the first call does."""

from threading import Event

from almanac.rules import Position
from almanac.solver.budget import Budget, hint_nodes
from almanac.solver.solution import Solution, Verdict

__all__ = ["Solution", "Verdict", "hint_nodes", "solve"]


def solve(
    position: Position,
    nodes: int | None = None,
    seconds: float | None = None,
    *,
    megabytes: int | None = None,
    stop: Event | None = None,
) -> Solution:
    """Look for a win, or for proof that there is none.

    The search ends after so many `nodes` or `seconds`, whichever comes first, or soon after `stop`
    is set. With neither it has the hint's budget, a count of nodes, so its results repeat.
    `megabytes` caps the memory of the whole process, as far as the search is concerned.
    """
    budget = Budget.of(position.game, nodes, seconds, megabytes, stop)
    from almanac.solver.portfolio import search

    return search(position, budget)
