"""Where a survey runs: in processes on this machine, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from pickle import PicklingError
from typing import NamedTuple

from almanac.rules import AlmanacError

_SECONDS_TO_CONNECT = 15
_SECONDS_BETWEEN_COUNTS = 2
_MOST_ON_WINDOWS = 61
"""Python's pool refuses more there."""


class WorkersLostError(Exception):
    """The survey cannot go on, through no fault of its settings."""


class Workers(NamedTuple):
    """An executor, and how many batches it can run at once just now."""

    executor: Executor
    width: Callable[[], int]


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    """So many processes, or one for each core. They are ended on leaving, in mid-deal or not."""
    width = pool_width(jobs)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(width, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield Workers(pool, lambda: width)
    except BrokenExecutor:
        raise WorkersLostError("a worker process died") from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        pool.shutdown()


@contextmanager
def workers_for_functions(jobs: int | None = None) -> Iterator[Workers]:
    """Python's own pool cannot be sent a function from a notebook, and runs a script again."""
    import loky

    width = pool_width(jobs)
    pool = loky.ProcessPoolExecutor(width)
    try:
        yield Workers(pool, lambda: width)
    except BrokenExecutor as error:
        raise AlmanacError(f"a worker process died: {error}") from None
    except PicklingError:
        raise AlmanacError("the player cannot be sent to other processes: give jobs=1") from None
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def cluster_workers(scheduler: str) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which plays again whatever a lost worker had in hand."""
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
            yield Workers(client.get_executor(pure=False), _recent_width(client.nthreads))
        except KilledWorker:
            raise WorkersLostError("one batch of deals brought down worker after worker") from None
        except CancelledError:
            raise WorkersLostError(f"the scheduler at {scheduler} has gone") from None


def pool_width(jobs: int | None) -> int:
    wanted = jobs or _cores()
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def _recent_width(threads_by_worker: Callable[[], dict[str, int]]) -> Callable[[], int]:
    """Workers come and go, so the scheduler is asked again, though not for every batch."""

    @lru_cache(maxsize=1)
    def width_at(_moment: float) -> int:
        try:
            return max(1, sum(threads_by_worker().values()))
        except OSError:
            raise CancelledError from None

    return lambda: width_at(time.monotonic() // _SECONDS_BETWEEN_COUNTS)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _follow_parent() -> None:
    """Leave Ctrl-C and standard output to the parent, and end with it even if it is killed."""
    with suppress(OSError):
        os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
