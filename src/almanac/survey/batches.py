"""Sharing deals among workers in batches, and gathering the results in the order of the deals.

A deal may take 100 microseconds or a minute, so batches are sized by the pace so far. Only a
window of them is in hand at a time, which keeps memory flat.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from itertools import islice
from typing import TypeVar

from almanac.survey.executors import Workers

T = TypeVar("T")

_SECONDS_A_BATCH = 0.1
_LARGEST_BATCH = 250
SECONDS_BETWEEN_LOOKS = 0.2
"""While the oldest batch is held up, a player may overrun, or workers join who need batches."""
_WINDOW_PER_WORKER = 32
"""How far the other workers can run ahead while the oldest batch is held up by a hard deal."""


def in_order(
    play: Callable[[int], T], deals: Iterable[int], workers: Workers
) -> Iterator[Sequence[T]]:
    """The result of `play` for each deal, a batch at a time. `play` must pickle."""
    unsent = iter(deals)
    window: deque[Future[tuple[list[T], float]]] = deque()
    batch_size = 1
    pace = _Pace()
    while True:
        while len(window) < _WINDOW_PER_WORKER * workers.width() and (
            batch := list(islice(unsent, batch_size))
        ):
            window.append(workers.executor.submit(_play_batch, play, batch))
        if not window:
            return
        workers.check()
        if not wait([window[0]], SECONDS_BETWEEN_LOOKS).done:
            continue
        results, seconds = window.popleft().result()
        batch_size = pace.batch_size_after(len(results), seconds)
        yield results


class _Pace:
    """Deals a second, with old batches fading, so that a slow start is forgotten."""

    _MEMORY = 0.9

    def __init__(self) -> None:
        self._deals = 0.0
        self._seconds = _SECONDS_A_BATCH

    def batch_size_after(self, deals: int, seconds: float) -> int:
        self._deals = self._MEMORY * self._deals + deals
        self._seconds = self._MEMORY * self._seconds + max(seconds, 1e-6)
        fitting = round(_SECONDS_A_BATCH * self._deals / self._seconds)
        return max(1, min(fitting, _LARGEST_BATCH))


def _play_batch(play: Callable[[int], T], deals: list[int]) -> tuple[list[T], float]:
    start = time.perf_counter()
    return [play(deal) for deal in deals], time.perf_counter() - start
