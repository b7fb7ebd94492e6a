"""Sharing one budget between a search for wins and the searches for proofs."""

import time
from collections.abc import Sequence
from functools import cache

from almanac.kernels import family, translate, weights_file
from almanac.kernels.search.shorten import shorten
from almanac.rules import GAMES, Move, Position, deal
from almanac.solver.budget import Budget
from almanac.solver.searches import Exhaustive, Search, WideningBeam
from almanac.solver.solution import Solution

_SHORTEST_TURN, _LONGEST_TURN = 2_000, 20_000
"""In nodes. The clock, the stop signal and Ctrl-C are heeded between turns."""
_HEAD_START = 16_000
"""The first search has so many nodes to itself, or an eighth of a small budget: most deals fall to
a narrow beam, and need not pay for the proofs' tables."""


def search(position: Position, budget: Budget) -> Solution:
    """Solve the position within the budget."""
    automatic, position = translate.settle(position)
    if position.is_won:
        return Solution("winnable", tuple(automatic))
    warm_up()  # So that loading the kernels is not charged to the budget's seconds.
    searches = _searches(position, budget)
    decider = take_turns(searches, budget)
    nodes = sum(search.nodes for search in searches)
    if decider is None or decider.verdict != "winnable":
        return Solution("unknown" if decider is None else decider.verdict, (), nodes)
    return Solution("winnable", (*automatic, *_checked_line(position, decider.line)), nodes)


@cache
def warm_up() -> None:
    """Run each kernel once."""
    position = deal(GAMES[0], 1)
    for each in _searches(position, Budget.of(position.game, nodes=1)):
        each.advance(1)
    shorten(family.rules_of(position.game), family.pack(position), [])


def _searches(position: Position, budget: Budget) -> list[Search]:
    rules, state = family.rules_of(position.game), family.pack(position)
    judge = weights_file.solver_model(position.game).judge()
    proofs = [each for each in (rules, family.relaxation(rules)) if each]
    memory = budget.memory // (1 + len(proofs))
    return [
        WideningBeam(rules, judge, state, memory),
        *(Exhaustive(each, state, memory, budget.nodes) for each in proofs),
    ]


def take_turns(searches: Sequence[Search], budget: Budget) -> Search | None:
    """Run whichever search is furthest behind, until one has a verdict or the budget is spent."""
    deadline, head_start = time.monotonic() + budget.seconds, min(_HEAD_START, budget.nodes // 8)
    while time.monotonic() < deadline and not (budget.stop and budget.stop.is_set()):
        spent = sum(search.nodes for search in searches)
        running = [search for search in searches if not search.is_over]
        if not running or spent >= budget.nodes:
            break
        entitled = running if spent >= head_start else running[:1]
        search = min(entitled, key=lambda search: search.nodes / search.share)
        search.advance(min(max(spent // 8, _SHORTEST_TURN), _LONGEST_TURN, budget.nodes - spent))
        if search.verdict != "unknown":
            return search
    return None


def _checked_line(position: Position, line: list[int]) -> list[Move]:
    line = shorten(family.rules_of(position.game), family.pack(position), line)
    moves, end = translate.play_with_automatic(position, translate.unpack_line(position, line))
    if not end.is_won:
        raise RuntimeError(f"the search found a line that does not win {position!r}")
    return moves
