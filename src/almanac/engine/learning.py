"""The kernels' side of training: self-play and study, on arrays that the caller holds.

These run only as native code.
"""

from math import ceil
from typing import NamedTuple

from almanac.engine.backends import native
from almanac.engine.encoding import position_bytes, rules_of, words
from almanac.engine.workspace import Task, Workspace
from almanac.kernels.interface import (
    CACHE_LINE,
    EDGE,
    FOUND,
    MOST_TURNS,
    NARROW,
    OUTPUT,
    OUTPUT_BIAS,
    PLAYING_ON,
    STAGE_ROWS,
    STEPS,
    WIDE,
    Lessons,
    Study,
    Style,
    Whims,
)
from almanac.rules import AlmanacError, Game, Position, deal

__all__ = [
    "CACHE_LINE",
    "EDGE",
    "MOST_TURNS",
    "NARROW",
    "OUTPUT",
    "OUTPUT_BIAS",
    "STAGE_ROWS",
    "STEPS",
    "WIDE",
    "Learner",
    "Lessons",
    "Study",
    "Whims",
]


class Learner:
    """A network in training, whose floats lie at the address `weights`."""

    def __init__(self, game: Game, sighted: bool, weights: int) -> None:
        opening = deal(game, 1)
        draws = game.passes * ceil((game.size - opening.home) / len(opening.dealt_to))
        if draws + game.size - opening.home > MOST_TURNS:
            raise AlmanacError(f"{game.title} is too long to train: give it fewer passes")
        self._rules, self._sighted, self._weights = rules_of(game, PLAYING_ON), sighted, weights
        self._kernels = native.compiled()

    def play(
        self, position: Position, lessons: Lessons, whims: Whims, style: Style
    ) -> tuple[bool, int]:
        """Play to the end, with a lesson for each turn. Gives whether it won, and the turns."""
        game = self._workspace("play_game", (lessons, whims, style), position_bytes(position))
        return game.run() == FOUND, int(game.head.figure)

    def study(self, lessons: Lessons, study: Study) -> None:
        self._workspace("study", (lessons, study)).run()

    def _workspace(
        self, entry: str, settings: tuple[NamedTuple, ...], position: bytes = b""
    ) -> Workspace:
        task = Task(entry, self._rules, b"".join(map(words, settings)), self._sighted)
        return Workspace(self._kernels, task, position, self._weights)
