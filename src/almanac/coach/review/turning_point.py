"""Finding the last position of a game from which a win is known.

Every position before a winnable one is winnable, so a perfect solver would need only bisection.
Ours can run out of budget, most often early in a game, and each failure costs the whole budget. So
many glances, from the end backward, find roughly where the wins stop, and a few full searches then
push forward from there.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from almanac.rules import IllegalMoveError, Move, Position
from almanac.solver import Solution
from almanac.steps import Steps

Line = tuple[Move, ...]
Search = Callable[[Position], Steps[Solution]]

GLANCES = 32
_MOST_REPAIRS = 16
"""Each repair replays the line and may lengthen it, so after a few a new search is better."""


class TurningPoint(NamedTuple):
    """Positions are counted by the moves played before them."""

    last_winnable: int | None
    line: Line
    """A win from `last_winnable`."""
    lost_by: int | None
    """The first position that was proven lost."""


def turning_point(
    positions: Sequence[Position], moves: Sequence[Move], glance: Search, search: Search
) -> Steps[TurningPoint]:
    """`glance` and `search` are the solver with a small budget and with a full one."""
    known = _Knowledge(positions, moves)
    stride = ceil(len(positions) / GLANCES)
    for index in range(len(moves), -1, -stride):
        if (yield from known.wins(index, glance)):
            break
    yield from known.push_forward(glance)
    yield from known.push_forward(search)
    return TurningPoint(
        known.winnable if known.winnable >= 0 else None,
        known.line,
        known.lost if known.lost < len(positions) else None,
    )


class _Knowledge:
    """The positions up to `winnable` can be won, and those from `lost` on cannot."""

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move]) -> None:
        self._positions, self._moves = positions, moves
        self._last_visit = {position: index for index, position in enumerate(positions)}
        self.winnable, self.lost = -1, len(positions)
        self.line: Line = ()

    def wins(self, index: int, search: Search) -> Steps[bool]:
        """Search one position, and learn from the result."""
        solution = yield from search(self._positions[index])
        if solution.verdict == "unwinnable":
            self.lost = min(self.lost, index)
        elif solution.verdict == "winnable":
            self._follow(index, tuple(solution.moves))
        return solution.verdict == "winnable"

    def push_forward(self, search: Search) -> Steps[None]:
        """Advance in doubling steps and then by halves, until the very next position resists."""
        step, resisted = 1, self.lost
        while self.winnable + 1 < resisted:
            index = min(self.winnable + step, (self.winnable + resisted) // 2)
            if not (yield from self.wins(index, search)):
                resisted = index
                continue
            step *= 2
            if self.winnable >= resisted:  # The line carried us past it.
                resisted = self.lost

    def _follow(self, index: int, line: Line) -> None:
        """Carry a winning line along the player's moves, so that no harmless one is blamed."""
        for _ in range(_MOST_REPAIRS):
            stops = accumulate(line, Position.play, initial=self._positions[index])
            index, played = max((self._last_visit.get(stop, -1), n) for n, stop in enumerate(stops))
            self.winnable, self.line = index, line[played:]
            index += 1
            if index > len(self._moves) or (repaired := next(self._repairs(index), None)) is None:
                return
            line = repaired

    def _repairs(self, index: int) -> Iterator[Line]:
        """Wins after a move that the line makes later, or does not need, or that can be undone."""
        before, after = self._positions[index - 1 : index + 1]
        move, line = self._moves[index - 1], self.line
        later = line.index(move) if move in line else len(line)
        if _wins(after, shorter := line[:later] + line[later + 1 :]):
            yield shorter
        yield from ((back, *line) for back in after.legal_moves() if after.play(back) == before)


def _wins(position: Position, line: Line) -> bool:
    try:
        return position.play_all(line).is_won
    except IllegalMoveError:
        return False
