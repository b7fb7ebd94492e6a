"""The review of a game: where it was lost, what would have won, and how the chances ran."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from math import ceil
from typing import Any

from almanac.coach.turning_point import GLANCES, Search, TurningPoint, turning_point
from almanac.players import chance
from almanac.rules import Card, Game, Move, Position, Record
from almanac.solver import Solution, hint_nodes, solve

Progress = Callable[[float], None]

_MOST_CHANCES = 400
_SEARCH_SHARE = 0.8
"""The most progress that the searches may claim. The chances take the rest."""


@dataclass(frozen=True, slots=True)
class Review:
    """Positions are counted by the moves played before them, so the deal is position 0."""

    last_winnable: int | None
    """The last position with a known win, or None if not even the deal has one."""
    lost_by: int | None
    """The first position that was proven lost, if any was."""
    won: bool
    mistake: Move | None
    """The move that was played from `last_winnable`."""
    line: tuple[Move, ...]
    """A win from `last_winnable`. Its first move is the better one."""
    chances: tuple[float | None, ...]
    """The fair player's chance of winning from each position, where it has one."""

    @property
    def proven(self) -> bool:
        """Whether the position after `last_winnable` is proven lost."""
        return self.lost_by == (0 if self.last_winnable is None else self.last_winnable + 1)

    @property
    def summary(self) -> str:
        """The finding, in words that claim no more than is known."""
        if self.won:
            return "The game was won."
        if self.last_winnable is None and self.proven:
            return "This deal cannot be won, however it is played."
        if self.last_winnable is None:
            return f"No win was found for this deal, though there may be one.{self._proof()}"
        if self.mistake is None:
            return "The game can still be won."
        number = self.last_winnable + 1
        if self.proven:
            return f"Move {number} lost the game. Until then it could be won."
        doubt = "No win was found after it, though there may be one."
        return f"The game could be won until move {number}. {doubt}{self._proof()}"

    def to_dict(self) -> dict[str, Any]:
        """The review as plain data, with moves in notation."""
        return {
            "last_winnable": self.last_winnable,
            "proven": self.proven,
            "lost_by": self.lost_by,
            "won": self.won,
            "mistake": str(self.mistake) if self.mistake else None,
            "line": [str(move) for move in self.line],
            "chances": [None if value is None else round(value, 4) for value in self.chances],
            "summary": self.summary,
        }

    def _proof(self) -> str:
        return f" After move {self.lost_by} the game was certainly lost." if self.lost_by else ""


def review(
    game: str | Game,
    deal: int | str | Iterable[str | Card],
    moves: str | Iterable[str | Move] = (),
    *,
    progress: Progress | None = None,
) -> Review:
    """Review the moves played on a deal, which is a number or else the cards in dealing order.

    `progress` is called now and then with the share that is done, from 0 to 1.
    """
    return review_record(Record.of(game, deal, moves), threading.Event(), progress or _ignore)


def review_record(record: Record, stop: threading.Event, progress: Progress) -> Review:
    """Review a record. Setting `stop` ends the review early, with whatever is known by then."""
    positions = list(record.positions())
    searches = _Searches(hint_nodes(record.game), stop, progress)
    point = turning_point(positions, record.moves, searches.within(1 / GLANCES), searches.within(1))
    chances = _chances(positions, point, stop, lambda done: progress(searches.then(done)))
    last = point.last_winnable
    mistake = None if last is None or last == len(record.moves) else record.moves[last]
    progress(1.0)
    return Review(last, point.lost_by, positions[-1].is_won, mistake, point.line, chances)


class _Searches:
    """Makes searches that report progress. How many will be needed is not known beforehand."""

    def __init__(self, budget: int, stop: threading.Event, progress: Progress) -> None:
        self._budget, self._stop, self._progress = budget, stop, progress
        self._done = 0.0

    def within(self, share: float) -> Search:
        """The solver, with this share of the budget."""

        @cache
        def search(position: Position) -> Solution:
            solution = solve(position, nodes=ceil(share * self._budget), stop=self._stop)
            self._done += (_SEARCH_SHARE - self._done) * share / 2
            self._progress(self._done)
            return solution

        return search

    def then(self, share: float) -> float:
        """The whole review's progress, once this share of the work after the searches is done."""
        return self._done + (1 - self._done) * share


def _chances(
    positions: Sequence[Position], point: TurningPoint, stop: threading.Event, progress: Progress
) -> tuple[float | None, ...]:
    """A chance for each position, or in a very long game for evenly spaced ones."""
    uncertain = [position for position in dict.fromkeys(positions) if position.unseen]
    chosen = uncertain[:: len(uncertain) // _MOST_CHANCES + 1]
    estimates = {}
    for done, position in enumerate(takewhile(lambda _: not stop.is_set(), chosen)):
        if done % 5 == 0:
            progress(done / len(chosen))
        estimates[position] = chance(position)
    return tuple(
        estimates.get(position) if position.unseen else _certainty(index, point)
        for index, position in enumerate(positions)
    )


def _certainty(index: int, point: TurningPoint) -> float | None:
    """With every card seen there is no luck left, and the searches have given the answer."""
    if point.last_winnable is not None and index <= point.last_winnable:
        return 1.0
    return 0.0 if point.lost_by is not None and index >= point.lost_by else None


def _ignore(_: float) -> None:
    pass
