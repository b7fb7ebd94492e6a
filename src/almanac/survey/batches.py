"""Sharing deals among workers in batches, and gathering the results in the order of the deals.

A deal may take 100 microseconds or a minute, so batches are sized by the speed so far. Only a
window of them is submitted at a time, which keeps memory flat.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from itertools import islice
from typing import TypeVar

from almanac.survey.executors import Workers

T = TypeVar("T")

_SECONDS_PER_BATCH = 0.1
_LARGEST_BATCH = 250
POLL_SECONDS = 0.2
"""How often a wait for the oldest batch is broken, to check for timeouts and for new workers."""
_WINDOW_PER_WORKER = 32
"""How far the other workers can run ahead while the oldest batch is held up by a hard deal."""


def in_order(
    play: Callable[[int], T], deals: Iterable[int], workers: Workers
) -> Iterator[Sequence[T]]:
    """Call `play` on the workers for each deal, and yield batches of results in the deals' order.

    `play` must be picklable.
    """
    unsent = iter(deals)
    window: deque[Future[tuple[list[T], float]]] = deque()
    batch_size = 1
    sizer = _BatchSizer()
    while True:
        while len(window) < _WINDOW_PER_WORKER * workers.size() and (
            batch := list(islice(unsent, batch_size))
        ):
            window.append(workers.executor.submit(_play_batch, play, batch))
        if not window:
            return
        workers.check()
        if not wait([window[0]], POLL_SECONDS).done:
            continue
        results, seconds = window.popleft().result()
        batch_size = sizer.batch_size_after(len(results), seconds)
        yield results


class _BatchSizer:
    """Chooses batch sizes from a decaying average of the speed, so a slow start is forgotten."""

    _DECAY = 0.9

    def __init__(self) -> None:
        self._deals = 0.0
        self._seconds = _SECONDS_PER_BATCH

    def batch_size_after(self, deals: int, seconds: float) -> int:
        """Record that a batch of so many deals took so long, and return the next batch's size."""
        self._deals = self._DECAY * self._deals + deals
        self._seconds = self._DECAY * self._seconds + max(seconds, 1e-6)
        fitting = round(_SECONDS_PER_BATCH * self._deals / self._seconds)
        return max(1, min(fitting, _LARGEST_BATCH))


def _play_batch(play: Callable[[int], T], deals: list[int]) -> tuple[list[T], float]:
    """Return the result of `play` for each deal, and the seconds that they took together."""
    start = time.perf_counter()
    return [play(deal) for deal in deals], time.perf_counter() - start
