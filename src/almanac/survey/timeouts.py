"""Noticing that a custom player has taken too long over a deal.

A player can catch any exception, or hang in compiled code, so it is never asked to stop. Its deal
and moves are kept in a `PlayerStatus`, which a `Watchdog` reads from outside. The watchdog's owner
then ends the process.
"""

import ctypes
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from almanac.rules import AlmanacError, Move

SECONDS_PER_DEAL: float = 60
_SHORTEST_INTERVAL = 0.1
_LONGEST_INTERVAL = 2
"""Seconds between checks. A longer interval means that the survey was suspended or asleep."""
_DEAL_BYTES = 128
_MOVES_BYTES = 864
"""Room for about 250 moves, so that a status takes a kilobyte."""


class PlayerError(AlmanacError):
    """A player raised an error, played an illegal move, or did not end."""

    @staticmethod
    def about(deal: str, what: str, moves: str, has_more: bool) -> "PlayerError":
        """Return an error that says what the player did, with its deal and its first moves."""
        shown = (moves.strip() or "none") + " …" * has_more
        return PlayerError(f"on {deal} the player {what}\nmoves: {shown}")


class PlayerStatus(ctypes.Structure):
    """The deal and the moves of one worker's player, which may lie in shared memory."""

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
        """Append a move to `moves`, or set `has_more_moves` if there is no room for it."""
        moves = self.moves + f" {move}".encode()
        self.has_more_moves |= len(moves) > _MOVES_BYTES
        if not self.has_more_moves:
            self.moves = moves


current_status: ContextVar[PlayerStatus] = ContextVar("current_status")
"""The status that this thread's player reports to, if a watchdog reads one."""


@contextmanager
def reporting_deal(deal: str) -> Iterator[PlayerStatus]:
    """Mark this thread as playing the named deal, and yield the status to add its moves to."""
    status = current_status.get(None) or PlayerStatus()
    status.deals_begun += 1
    status.has_more_moves = False
    status.moves = b""
    status.deal = deal.encode()[-_DEAL_BYTES:]
    try:
        yield status
    finally:
        status.deal = b""


class Watchdog:
    """Measures how long each worker has spent on its present deal, and enforces a time limit."""

    def __init__(self, read: Callable[[], Iterable[PlayerStatus]], seconds: float) -> None:
        """Allow so many seconds a deal. `read` returns the workers' statuses, in one order."""
        self._read = read
        self._seconds = seconds
        self._last_check = time.monotonic()
        self._spent: dict[tuple[int, int], float] = {}
        """Seconds, by a worker's index and its count of deals."""

    def check(self) -> None:
        """Raise PlayerError if a deal has passed the time limit. Call it at least once a second."""
        elapsed = time.monotonic() - self._last_check
        if elapsed < _SHORTEST_INTERVAL:
            return
        self._last_check += elapsed
        counted = min(elapsed, _LONGEST_INTERVAL)
        busy = {(i, each.deals_begun): each for i, each in enumerate(self._read()) if each.deal}
        self._spent = {key: self._spent[key] + counted if key in self._spent else 0 for key in busy}
        for key, status in busy.items():
            if self._spent[key] > self._seconds:
                what = f"never ended: it took over {self._seconds} s"
                deal = status.deal.decode()
                moves = status.moves.decode()
                raise PlayerError.about(deal, what, moves, status.has_more_moves)
