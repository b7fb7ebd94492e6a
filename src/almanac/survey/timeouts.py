"""Noticing that somebody's player has taken too long over a deal.

A player can catch any exception, or hang in compiled code, so it is never asked to stop. It keeps
its deal and moves in a `Status`, which a `Watch` reads from outside. The watch's owner then ends
the process.
"""

import ctypes
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from almanac.rules import AlmanacError, Move

SECONDS_A_DEAL: float = 60
_SHORTEST_GAP, _LONGEST_GAP = 0.1, 2
"""Seconds between looks. A longer gap means that the survey was suspended or asleep."""
_DEAL_BYTES, _MOVES_BYTES = 128, 864
"""So that a status takes a kilobyte. It holds about 250 moves."""


class PlayerError(AlmanacError):
    """A player raised an error, played an illegal move, or did not end."""

    @staticmethod
    def about(deal: str, what: str, moves: str, has_more: bool) -> "PlayerError":
        """Return an error that says what the player did, with its deal and its first moves."""
        told = (moves.strip() or "none") + " …" * has_more
        return PlayerError(f"on {deal} the player {what}\nmoves: {told}")


class Status(ctypes.Structure):
    """What one worker's player is doing. It may lie in memory that the parent shares."""

    _fields_ = (
        ("process", ctypes.c_int64),
        ("deals_begun", ctypes.c_int64),
        ("has_more_moves", ctypes.c_bool),
        ("deal", ctypes.c_char * _DEAL_BYTES),  # Empty between deals.
        ("moves", ctypes.c_char * _MOVES_BYTES),
    )

    has_more_moves: bool
    moves: bytes

    def add(self, move: Move) -> None:
        moves = self.moves + f" {move}".encode()
        self.has_more_moves |= len(moves) > _MOVES_BYTES
        if not self.has_more_moves:
            self.moves = moves


watched: ContextVar[Status] = ContextVar("watched")
"""The status of this thread, if a watch reads it."""


@contextmanager
def playing(deal: str) -> Iterator[Status]:
    """Mark this thread as busy with the deal so named, and give the status to add its moves to."""
    status = watched.get(None) or Status()
    status.deals_begun += 1
    status.has_more_moves, status.moves = False, b""
    status.deal = deal.encode()[-_DEAL_BYTES:]
    try:
        yield status
    finally:
        status.deal = b""


class Watch:
    """Times the deals of some workers."""

    def __init__(self, read: Callable[[], Iterable[Status]], seconds: float) -> None:
        """`read` returns each worker's status as it now is, always in the same order."""
        self._read, self._seconds = read, seconds
        self._last_look = time.monotonic()
        self._spent: dict[tuple[int, int], float] = {}
        """Seconds, by a worker's index and its count of deals."""

    def check(self) -> None:
        """Raise PlayerError if a deal has overrun. Call this at least once a second."""
        elapsed = time.monotonic() - self._last_look
        if elapsed < _SHORTEST_GAP:
            return
        self._last_look += elapsed
        counted = min(elapsed, _LONGEST_GAP)
        busy = {(i, each.deals_begun): each for i, each in enumerate(self._read()) if each.deal}
        self._spent = {key: self._spent[key] + counted if key in self._spent else 0 for key in busy}
        for key, status in busy.items():
            if self._spent[key] > self._seconds:
                what = f"never ended: it took over {self._seconds} s"
                deal, moves = status.deal.decode(), status.moves.decode()
                raise PlayerError.about(deal, what, moves, status.has_more_moves)
