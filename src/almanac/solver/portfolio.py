"""Sharing one budget between a search for wins and the searches for proofs."""

import time
from collections.abc import Sequence

from almanac import engine
from almanac.play.lines import play_with_automatic, settle
from almanac.rules import Move, Position
from almanac.solver.budget import Budget, hint_nodes
from almanac.solver.searches import Proof, Search, WideningBeam
from almanac.solver.solution import Solution
from almanac.steps import Steps

_SHORTEST_TURN, _LONGEST_TURN = 2_000, 20_000
_STEP = 4_000
"""In nodes, like the turns. The clock, the driver and Ctrl-C are heeded between steps."""
_HEAD_START = 16_000
_EARLY = 24
"""With so many cards in the stock of a cross game, a proof takes millions of nodes."""


def solving(position: Position, budget: Budget) -> Steps[Solution]:
    """Solve the position within the budget."""
    position.require_every_card()
    automatic, position = settle(position)
    if position.is_won:
        return Solution("winnable", tuple(automatic))
    found = yield from taking_turns(
        _searches(position, budget), budget, _head_start(position, budget)
    )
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


def _head_start(position: Position, budget: Budget) -> int:
    """Most deals fall to a narrow beam, and need not pay for the proofs' tables."""
    if position.game.family == "cross" and len(position.stock) >= _EARLY:
        return 7 * min(budget.nodes, hint_nodes(position.game)) // 8
    return min(_HEAD_START, budget.nodes // 8)


def taking_turns(
    searches: Sequence[Search], budget: Budget, head_start: int = 0
) -> Steps[Solution]:
    """Run whichever search is furthest behind, until one has a verdict or the budget is spent.

    The first search has the nodes of the head start to itself. A winning line is as the search
    found it: long, and without its automatic moves.
    """
    deadline = time.monotonic() + budget.seconds
    search, goal = searches[0], 0
    while not (yield None) and time.monotonic() < deadline:
        if search.nodes >= goal or search.is_resting:
            if (turn := _next_turn(searches, budget.nodes, head_start)) is None:
                break
            search, goal = turn
        search.advance(min(goal - search.nodes, _STEP))
        if search.verdict != "unknown":
            break
    return Solution(search.verdict, tuple(search.line), sum(each.nodes for each in searches))


def _next_turn(
    searches: Sequence[Search], most_nodes: int, head_start: int
) -> tuple[Search, int] | None:
    """A search, and the count of its nodes at which its turn ends."""
    spent = sum(search.nodes for search in searches)
    running = [search for search in searches if not search.is_over]
    if not running or spent >= most_nodes:
        return None
    entitled = running if spent >= head_start else running[:1]
    search = min(entitled, key=lambda search: search.nodes / search.share)
    turn = min(max(spent // 8, _SHORTEST_TURN), _LONGEST_TURN, most_nodes - spent)
    return search, search.nodes + turn


def _checked_line(position: Position, line: Sequence[Move]) -> list[Move]:
    moves, end = play_with_automatic(position, engine.shortened(position, line))
    if not end.is_won:
        raise RuntimeError(f"the search found a line that does not win {position!r}")
    return moves
