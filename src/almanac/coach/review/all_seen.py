"""Judging the moves that were made once every card had been seen.

There are no odds then: a win is sure, lost or not known. The baseline is the fair player's own
line, and only what has been proven is blamed.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from almanac.coach.review.turns import Turn
from almanac.languages import t, tn
from almanac.players import fair
from almanac.rules import Move, Observation, Position
from almanac.solver import Budget, Solution, hint_nodes, solving
from almanac.steps import Steps

_NODES = 40_000
"""The first budget of each question to the solver. Most need far fewer."""


class _LastWin(NamedTuple):
    """The last position of the player's from which a win is known."""

    kept: int
    """How many of the player's moves led there."""
    line: tuple[Move, ...]
    is_proven: bool
    """Whether the next position surely has no such win."""


def judging_all_seen(
    positions: Sequence[Position], moves: Sequence[Move], start: int
) -> Steps[Turn]:
    """Judge, as one turn, moves that were made with every card seen.

    `positions` are those before, between and after them, and `start` is the index of the first.
    """
    first = positions[0]
    last = positions[-1]
    sure = Turn(start, start + len(moves), 1.0, 1.0, 1.0, is_exact=True, verdict="winnable")
    if last.is_won and last.pass_number == first.pass_number:
        return sure
    plan = yield from fair.planning(Observation(first))
    if last.is_won:
        return (yield from _counting_needless_passes(sure, positions, moves, plan))
    if plan.verdict != "winnable":
        is_proven = plan.verdict == "unwinnable"
        return Turn(start, sure.end, 0.0, 0.0, 0.0, is_exact=is_proven, verdict=plan.verdict)
    verdict = (
        (yield from _solving_within(last, fair.SOLVER_NODES)).verdict if moves else plan.verdict
    )
    if verdict != "unwinnable":
        return replace(sure, is_exact=verdict == "winnable")
    win = yield from _finding_last_win(positions, plan.moves)
    if win.is_proven:
        reason = t(
            "It wins: every card had been seen, and the game could be won until move {move}.",
            move=start + win.kept + 1,
        )
    else:
        reason = t(
            "It wins: every card had been seen, "
            "and the game could be won at least until move {move}.",
            move=start + win.kept + 1,
        )
    better = (*moves[: win.kept], *win.line)
    return replace(sure, played=0.0, better=better, reason=reason)


def _counting_needless_passes(
    turn: Turn, positions: Sequence[Position], moves: Sequence[Move], plan: fair.Plan
) -> Steps[Turn]:
    """Return the turn of a won game, with the passes that the fair player's line would save."""
    passes = positions[0].play_all(plan.moves).pass_number
    saved = positions[-1].pass_number - passes
    if plan.verdict != "winnable" or saved <= 0:
        return turn
    shorter = replace(positions[0].game, passes=passes)
    in_time = [replace(each, game=shorter) for each in positions if each.pass_number <= passes]
    win = yield from _finding_last_win(in_time, plan.moves)
    fewer = tn("It wins with one redeal fewer.", "It wins with {count} redeals fewer.", saved)
    parting = t(
        "It parts from your game at move {move}, by when every card had been seen.",
        move=turn.start + win.kept + 1,
    )
    better = (*moves[: win.kept], *win.line)
    return replace(turn, passes=saved, better=better, reason=f"{fewer} {parting}")


def _finding_last_win(positions: Sequence[Position], line: tuple[Move, ...]) -> Steps[_LastWin]:
    """Find by bisection the last of the positions with a known win.

    `line` wins from the first position, and no such win may follow the last.
    """
    kept = 0
    failed = len(positions)
    is_proven = True
    while kept + 1 < failed:
        middle = (kept + failed) // 2
        solution = yield from _solving_within(positions[middle], _NODES)
        if solution.verdict == "unknown":
            solution = yield from _solving_within(positions[middle], hint_nodes(positions[0].game))
        if solution.verdict == "winnable":
            kept = middle
            line = solution.moves
        else:
            failed = middle
            is_proven = solution.verdict == "unwinnable"
    return _LastWin(kept, line, is_proven)


def _solving_within(position: Position, nodes: int) -> Steps[Solution]:
    """Solve the position within so many nodes."""
    return solving(position, Budget.of(position.game, nodes))
