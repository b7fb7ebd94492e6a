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
from almanac.survey.batches import POLL_SECONDS
from almanac.survey.executors import Workers, WorkersLostError

T = TypeVar("T")

_SECONDS_TO_CONNECT = 15
_SECONDS_BETWEEN_COUNTS = 2
_SECONDS_TO_REPORT = 3
"""How long a worker whose player has timed out lives on, for its error to reach the survey."""


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    """Connect to the Dask scheduler at this address, and yield its workers.

    Dask plays again whatever a lost worker was given. Raises WorkersLostError if the cluster fails.
    """
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise AlmanacError("--scheduler needs the cluster extra: pip install distributed") from None
    for logger in ("distributed", "tornado"):  # They log a traceback for each closed connection.
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        client = Client(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AlmanacError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from None
    with client:
        try:
            executor = _TimeLimitedExecutor(client.get_executor(pure=False))
            yield Workers(executor, _cached_thread_count(client.nthreads))
        except ImportError as error:
            raise AlmanacError(
                f"a worker lacks this release of Almanac ({error}): "
                "install the same on every machine, and restart the workers"
            ) from None
        except KilledWorker:
            raise WorkersLostError("one batch of deals brought down worker after worker") from None
        except CancelledError:
            raise WorkersLostError(f"the scheduler at {scheduler} has gone") from None


class _TimeLimitedExecutor(Executor):
    """An executor that runs each call on a Dask worker, with the time limit on a player's deals."""

    def __init__(self, dask: Executor) -> None:
        self._dask = dask

    def submit(self, function: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        """Send a call to the cluster, to be run under the time limit, and return its future."""

        def unpickle_and_call(pickled: bytes) -> Any:
            """Unpickle a function and call it, raising ImportError if this worker lacks its code.

            This function is nested so that Dask sends it whole: a worker dies of a task that it
            cannot import.
            """
            try:
                call = pickle.loads(pickled)
            except AttributeError as error:
                raise ImportError(error) from None
            return call()

        call = partial(function, *arguments, **options)
        limited = partial(_run_with_time_limit, call, timeouts.SECONDS_PER_DEAL)
        return self._dask.submit(unpickle_and_call, pickle.dumps(limited))


def _cached_thread_count(threads_by_worker: Callable[[], dict[str, int]]) -> Callable[[], int]:
    """Return a function that counts the cluster's threads, and caches that for a few seconds."""

    @lru_cache(maxsize=1)
    def count_at(_moment: float) -> int:
        """Return the cluster's threads, at least 1. The argument only keys the cache."""
        try:
            return max(1, sum(threads_by_worker().values()))
        except OSError:
            raise CancelledError from None

    return lambda: count_at(time.monotonic() // _SECONDS_BETWEEN_COUNTS)


def _run_with_time_limit(function: Callable[[], T], seconds: float) -> T:
    """Call the function in another thread, and raise PlayerError if one deal takes too long.

    This runs on a worker. A thread cannot be ended, so the worker then exits, and its nanny starts
    it again.
    """
    from distributed import get_worker

    status = timeouts.PlayerStatus()
    result = Future[T]()

    def run() -> None:
        """Call the function, and put its result or its exception in the future."""
        timeouts.current_status.set(status)
        try:
            result.set_result(function())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    watchdog = timeouts.Watchdog(lambda: [status], seconds)
    try:
        while not wait([result], POLL_SECONDS).done:
            watchdog.check()
    except timeouts.PlayerError:
        if get_worker().nanny:
            threading.Timer(_SECONDS_TO_REPORT, os._exit, [1]).start()
        raise
    return result.result()
