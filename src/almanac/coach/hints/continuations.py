"""Remembering recent advice, so that a player who is following it is not sent another way.

A fresh search from the middle of a line might choose another line that leads back, or find none.
"""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from almanac.coach.cache import RecentCache
from almanac.rules import Move, Position

Advice = TypeVar("Advice")
_MOST_POSITIONS = 4096


class Continuations(Generic[Advice]):
    """Recent advice, found by any position part of the way along its moves."""

    def __init__(self) -> None:
        self._cache = RecentCache[tuple[Advice, int]](_MOST_POSITIONS)

    def remember(
        self, start: Position, kind: Hashable, moves: Sequence[Move], advice: Advice
    ) -> None:
        """Store the advice under each position between its first move and its last."""
        position = start
        for played, move in enumerate(moves[:-1], 1):
            position = position.play(move)
            self._cache.put((position, kind), (advice, played))

    def recall(self, position: Position, kind: Hashable) -> tuple[Advice, int] | None:
        """Return advice of this kind that passes the position, and how many moves into it."""
        return self._cache.get((position, kind))
