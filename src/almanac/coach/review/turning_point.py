"""Finding the last position of a game from which a win is known.

Every position before a winnable one is winnable, so a perfect solver would need only bisection.
Ours can run out of budget, most often early in a game, and each failure costs the whole budget. So
many quick searches, from the end backward, find roughly where the wins stop, and a few full
searches then push forward from there.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from almanac.rules import IllegalMoveError, Move, Position
from almanac.solver import Solution
from almanac.steps import Steps

Line = tuple[Move, ...]
Solver = Callable[[Position], Steps[Solution]]

QUICK_SEARCHES = 32
_MOST_REPAIRS = 16
"""Each repair replays the line and may lengthen it, so after a few a new search is better."""


class TurningPoint(NamedTuple):
    """Where a game stopped being winnable. A position is counted by the moves played before it."""

    last_winnable: int | None
    line: Line
    """A win from `last_winnable`."""
    lost_by: int | None
    """The first position that was proven lost."""


def finding_turning_point(
    positions: Sequence[Position], moves: Sequence[Move], quick: Solver, full: Solver
) -> Steps[TurningPoint]:
    """Return a game's turning point, given the solver with a small budget and with a full one."""
    bounds = _Bounds(positions, moves)
    stride = ceil(len(positions) / QUICK_SEARCHES)
    for index in range(len(moves), -1, -stride):
        if (yield from bounds.probing(index, quick)):
            break
    yield from bounds.pushing_forward(quick)
    yield from bounds.pushing_forward(full)
    return TurningPoint(
        bounds.winnable if bounds.winnable >= 0 else None,
        bounds.line,
        bounds.lost if bounds.lost < len(positions) else None,
    )


class _Bounds:
    """What is known so far: positions up to `winnable` can be won, and from `lost` on cannot."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self._positions = positions
        self._moves = moves
        self._last_visit = {position: index for index, position in enumerate(positions)}
        self.winnable = -1
        self.lost = len(positions)
        self.line: Line = ()

    def probing(self, index: int, solver: Solver) -> Steps[bool]:
        """Solve one position, tighten the bounds by the result, and return whether it was a win."""
        solution = yield from solver(self._positions[index])
        if solution.verdict == "unwinnable":
            self.lost = min(self.lost, index)
        elif solution.verdict == "winnable":
            self._carry_win_forward(index, tuple(solution.moves))
        return solution.verdict == "winnable"

    def pushing_forward(self, solver: Solver) -> Steps[None]:
        """Raise `winnable` until the solver finds no win from the very next position.

        It advances in doubling steps, and by bisection once a search has failed.
        """
        step = 1
        failed = self.lost
        while self.winnable + 1 < failed:
            index = min(self.winnable + step, (self.winnable + failed) // 2)
            if not (yield from self.probing(index, solver)):
                failed = index
                continue
            step *= 2
            if self.winnable >= failed:  # The winning line led past it.
                failed = self.lost

    def _carry_win_forward(self, index: int, line: Line) -> None:
        """Raise `winnable` as far along the game as this win from `index` can be adapted.

        That needs no search, and keeps a harmless move from being blamed.
        """
        for _ in range(_MOST_REPAIRS):
            self.winnable, played = self._last_meeting(index, line)
            self.line = line[played:]
            index = self.winnable + 1
            if index > len(self._moves):
                return
            repaired = next(self._repaired_lines(index), None)
            if repaired is None:
                return
            line = repaired

    def _last_meeting(self, index: int, line: Line) -> tuple[int, int]:
        """Return the game's last position that a line from `index` passes, and its moves to it."""
        passed = accumulate(line, Position.play, initial=self._positions[index])
        return max((self._last_visit.get(each, -1), played) for played, each in enumerate(passed))

    def _repaired_lines(self, index: int) -> Iterator[Line]:
        """Yield wins from position `index`, made out of the known win from the position before.

        One exists if the known line makes the player's move later or does not need it, or if that
        move can be undone.
        """
        before, after = self._positions[index - 1 : index + 1]
        move = self._moves[index - 1]
        shorter = list(self.line)
        if move in shorter:
            shorter.remove(move)
        if _line_wins(after, shorter):
            yield tuple(shorter)
        for back in after.legal_moves():
            if after.play(back) == before:
                yield (back, *self.line)


def _line_wins(position: Position, line: Sequence[Move]) -> bool:
    """Return whether the moves are legal from the position, and win the game."""
    try:
        return position.play_all(line).is_won
    except IllegalMoveError:
        return False
