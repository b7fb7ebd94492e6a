"""The kernels' side of training: self-play and gradient steps, on arrays that the caller holds.

These run only as native code.
"""

from math import ceil
from typing import NamedTuple

from almanac.engine.backends import native
from almanac.engine.encoding import packed, position_bytes, rules_of
from almanac.engine.workspace import EntryCall, Workspace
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
    WEIGHT_SCALE,
    WIDE,
    Examples,
    Exploration,
    GradientStep,
    SelfPlay,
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
    "WEIGHT_SCALE",
    "WIDE",
    "Examples",
    "Exploration",
    "GradientStep",
    "Learner",
]


class Learner:
    """A network in training, whose floats lie at the address `weights`."""

    def __init__(self, game: Game, sighted: bool, weights: int) -> None:
        opening = deal(game, 1)
        draws = game.passes * ceil((game.size - opening.home) / len(opening.dealt_to))
        if draws + game.size - opening.home > MOST_TURNS:
            raise AlmanacError(f"{game.title} is too long to train: give it fewer passes")
        self._rules = rules_of(game, PLAYING_ON)
        self._sighted = sighted
        self._weights = weights
        self._kernels = native.compiled()

    def play(
        self, position: Position, examples: Examples, explores: Exploration, style: SelfPlay
    ) -> tuple[bool, int]:
        """Play a game of self-play, and write an example for each turn.

        Returns whether it was won, and the number of turns.
        """
        game = self._workspace("play_game", (examples, explores, style), position_bytes(position))
        return game.run() == FOUND, int(game.head.figure)

    def learn_batch(self, examples: Examples, step: GradientStep) -> None:
        """Take one step of gradient descent on a batch of the examples."""
        self._workspace("learn_batch", (examples, step)).run()

    def _workspace(
        self, entry: str, settings: tuple[NamedTuple, ...], position: bytes = b""
    ) -> Workspace:
        """Return a workspace for one of training's entries, with these settings."""
        call = EntryCall(entry, self._rules, b"".join(map(packed, settings)), self._sighted)
        return Workspace(self._kernels, call, position, self._weights)
