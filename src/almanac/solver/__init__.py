"""The solver, which sees every card."""

from almanac import engine
from almanac.engine import Verdict, hint_nodes
from almanac.rules import AlmanacError, Position, Record
from almanac.rules.record import position_of
from almanac.solver.budget import Budget
from almanac.solver.solution import Solution
from almanac.steps import Steps, Stop, run

__all__ = ["Budget", "Solution", "Verdict", "hint_nodes", "solve", "solving"]


def solve(
    position: Position | Record,
    nodes: int | None = None,
    seconds: float | None = None,
    *,
    megabytes: int | None = None,
    stop: Stop | None = None,
    fewest_passes: bool = True,
) -> Solution:
    """Look for a win, or for proof that there is none.

    The search ends after so many `nodes` or `seconds`, whichever comes first, or soon after the
    event `stop` is set. With neither it has the hint's budget, a count of nodes, so its results
    repeat. `megabytes` caps the memory of the whole process, as far as the search is concerned.

    In a game with redeals, the rest of the budget goes on finding a win in fewer passes. With
    `fewest_passes=False` the first win is returned: the verdict is the same, and comes sooner.
    """
    position = position_of(position)
    budget = Budget.of(position.game, nodes, seconds, megabytes)
    try:
        return run(solving(position, budget, fewest_passes), stop)
    except (MemoryError, OSError) as error:
        raise AlmanacError("the search was refused its memory: give fewer megabytes") from error


def solving(position: Position, budget: Budget, fewest_passes: bool = False) -> Steps[Solution]:
    """Solve the position within the budget. Unless asked for the fewest passes, any win will do."""
    position.require_every_card()
    answer = yield from engine.solving(
        position, budget.nodes, budget.seconds, budget.memory, fewest_passes
    )
    return Solution(answer.verdict, answer.moves, answer.nodes)
