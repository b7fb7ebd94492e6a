"""The workers of a Dask cluster."""

import logging
import os
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, TypeVar

from almanac.rules import AlmanacError
from almanac.survey import timeouts
from almanac.survey.batches import SECONDS_BETWEEN_LOOKS
from almanac.survey.executors import Workers, WorkersLostError

T = TypeVar("T")

_SECONDS_TO_CONNECT = 15
_SECONDS_BETWEEN_COUNTS = 2
_SECONDS_TO_REPORT = 3
"""How long a worker whose player has overrun lives on, for its error to reach the survey."""


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    """Connect to a Dask scheduler, which plays again whatever a lost worker had in hand."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise AlmanacError("--scheduler needs the cluster extra: pip install distributed") from None
    for chatty in ("distributed", "tornado"):  # They log a traceback for each closed connection.
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AlmanacError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        try:
            executor = _WatchingExecutor(client.get_executor(pure=False))
            yield Workers(executor, _recent_width(client.nthreads))
        except ImportError as error:
            raise AlmanacError(
                f"a worker lacks this release of Almanac ({error}): "
                "install the same on every machine, and restart the workers"
            ) from None
        except KilledWorker:
            raise WorkersLostError("one batch of deals brought down worker after worker") from None
        except CancelledError:
            raise WorkersLostError(f"the scheduler at {scheduler} has gone") from None


class _WatchingExecutor(Executor):
    """Runs each call on a worker, under a watch for a player that overruns."""

    def __init__(self, dask: Executor) -> None:
        self._dask = dask

    def submit(self, function: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        def unpickle_and_call(pickled: bytes) -> Any:
            """Dask sends a nested function whole. A worker dies of a task that it cannot import."""
            try:
                call = pickle.loads(pickled)
            except AttributeError as error:
                raise ImportError(error) from None
            return call()

        call = partial(function, *arguments, **options)
        watched = partial(_run_watched, call, timeouts.SECONDS_A_DEAL)
        return self._dask.submit(unpickle_and_call, pickle.dumps(watched))


def _recent_width(threads_by_worker: Callable[[], dict[str, int]]) -> Callable[[], int]:
    """Workers come and go, so the scheduler is asked again, though not for every batch."""

    @lru_cache(maxsize=1)
    def width_at(_moment: float) -> int:
        try:
            return max(1, sum(threads_by_worker().values()))
        except OSError:
            raise CancelledError from None

    return lambda: width_at(time.monotonic() // _SECONDS_BETWEEN_COUNTS)


def _run_watched(function: Callable[[], T], seconds: float) -> T:
    """On a worker, call the function in another thread, and raise if its player overruns.

    A thread cannot be ended, so the worker then exits, and its nanny starts it again.
    """
    from distributed import get_worker

    status, result = timeouts.Status(), Future[T]()

    def run() -> None:
        timeouts.watched.set(status)
        try:
            result.set_result(function())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    watch = timeouts.Watch(lambda: [status], seconds)
    try:
        while not wait([result], SECONDS_BETWEEN_LOOKS).done:
            watch.check()
    except timeouts.PlayerError:
        if get_worker().nanny:
            threading.Timer(_SECONDS_TO_REPORT, os._exit, [1]).start()
        raise
    return result.result()
