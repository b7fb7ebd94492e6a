"""Sharing one budget between a search for wins and the searches for proofs."""

import time
from collections.abc import Sequence

from almanac import engine
from almanac.rules import Move, Position
from almanac.rules.lines import play_with_automatic, settle
from almanac.solver.budget import Budget
from almanac.solver.searches import Proof, Search, WideningBeam
from almanac.solver.solution import Solution
from almanac.steps import Steps

_SHORTEST_TURN, _LONGEST_TURN = 2_000, 20_000
_STEP = 4_000
"""In nodes, like the turns. The clock, the driver and Ctrl-C are heeded between steps."""
_HEAD_START = 16_000
"""The first search has so many nodes to itself, or an eighth of a small budget: most deals fall to
a narrow beam, and need not pay for the proofs' tables."""


def solving(position: Position, budget: Budget) -> Steps[Solution]:
    """Solve the position within the budget."""
    position.require_every_card("the solver")
    automatic, position = settle(position)
    if position.is_won:
        return Solution("winnable", tuple(automatic))
    found = yield from taking_turns(_searches(position, budget), budget)
    if found.verdict != "winnable":
        return found
    return Solution("winnable", (*automatic, *_checked_line(position, found.moves)), found.nodes)


def _searches(position: Position, budget: Budget) -> list[Search]:
    rules = engine.rules_of(position.game)
    proofs = [each for each in (rules, engine.relaxation(rules)) if each]
    memory = min(budget.memory // (1 + len(proofs)), engine.most_memory())
    return [
        WideningBeam(position, memory),
        *(Proof(position, each, engine.Room(memory, budget.nodes + 1)) for each in proofs),
    ]


def taking_turns(searches: Sequence[Search], budget: Budget) -> Steps[Solution]:
    """Run whichever search is furthest behind, until one has a verdict or the budget is spent.

    A winning line is as the search found it: long, and without its automatic moves.
    """
    deadline = time.monotonic() + budget.seconds
    search, goal = searches[0], 0
    while not (yield None) and time.monotonic() < deadline:
        if search.nodes >= goal or search.is_resting:
            if (turn := _next_turn(searches, budget.nodes)) is None:
                break
            search, goal = turn
        search.advance(min(goal - search.nodes, _STEP))
        if search.verdict != "unknown":
            break
    return Solution(search.verdict, tuple(search.line), sum(each.nodes for each in searches))


def _next_turn(searches: Sequence[Search], most_nodes: int) -> tuple[Search, int] | None:
    """A search, and the count of its nodes at which its turn ends."""
    spent = sum(search.nodes for search in searches)
    running = [search for search in searches if not search.is_over]
    if not running or spent >= most_nodes:
        return None
    entitled = running if spent >= min(_HEAD_START, most_nodes // 8) else running[:1]
    search = min(entitled, key=lambda search: search.nodes / search.share)
    turn = min(max(spent // 8, _SHORTEST_TURN), _LONGEST_TURN, most_nodes - spent)
    return search, search.nodes + turn


def _checked_line(position: Position, line: Sequence[Move]) -> list[Move]:
    moves, end = play_with_automatic(position, engine.shortened(position, line))
    if not end.is_won:
        raise RuntimeError(f"the search found a line that does not win {position!r}")
    return moves
