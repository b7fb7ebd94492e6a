"""Remembering recent advice, so that a player who is following it is not sent another way.

A fresh search from the middle of a line might choose another line that leads back, or find none.
"""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from threading import Lock
from typing import Generic, TypeVar

from almanac.rules import Move, Position

Advice = TypeVar("Advice")
_MOST_POSITIONS = 4096


class Continuations(Generic[Advice]):
    """For each position part of the way along recent advice: the advice, and how far along."""

    def __init__(self) -> None:
        self._known: OrderedDict[tuple[Position, Hashable], tuple[Advice, int]] = OrderedDict()
        self._lock = Lock()

    def remember(
        self, start: Position, kind: Hashable, moves: Sequence[Move], advice: Advice
    ) -> None:
        position = start
        with self._lock:
            for played, move in enumerate(moves[:-1], 1):
                position = position.play(move)
                self._known[position, kind] = advice, played
                self._known.move_to_end((position, kind))
            while len(self._known) > _MOST_POSITIONS:
                self._known.popitem(last=False)

    def recall(self, position: Position, kind: Hashable) -> tuple[Advice, int] | None:
        with self._lock:
            return self._known.get((position, kind))
