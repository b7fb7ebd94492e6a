"""Workers to play deals on, and the pool of them on this machine."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, contextmanager, suppress
from ctypes import sizeof
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.shared_memory import SharedMemory
from pickle import PicklingError
from typing import Any, NamedTuple

from almanac import ctrl_c
from almanac.rules import AlmanacError
from almanac.survey import timeouts

_MOST_ON_WINDOWS = 60
"""loky allows no more there."""
UNSENDABLE = "the player cannot be sent to other processes: give jobs=1"


class WorkersLostError(AlmanacError):
    """A survey's workers or scheduler died, through no fault of its settings."""


class Workers(NamedTuple):
    """An executor, and what is needed to keep it busy."""

    executor: Executor
    size: Callable[[], int]
    """Returns how many batches it can run at once just now."""
    check: Callable[[], None] = lambda: None
    """Raises PlayerError if a player has timed out. Call it while waiting for results."""


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    """Yield a pool of `jobs` processes, or of one for each core, and kill them all on leaving.

    The pool is loky's, which accepts a function from a notebook, and never re-runs `__main__`.
    """
    import loky.backend.resource_tracker

    if os.name == "posix":  # See `ctrl_c.postponed`.
        resource_tracker.ensure_running()
        loky.backend.resource_tracker.ensure_running()
    size = pool_size(jobs)
    context = loky.backend.get_context("loky")
    try:
        with ExitStack() as stack:
            with ctrl_c.postponed():
                memory = SharedMemory(create=True, size=size * sizeof(timeouts.PlayerStatus))
                stack.callback(memory.unlink)
                stack.callback(memory.close)
                parent_pipe, _held_open = map(stack.enter_context, context.Pipe(duplex=False))
                shared = parent_pipe, memory.name, size, context.Lock()
                pool = loky.ProcessPoolExecutor(
                    size, context=context, initializer=_initialise_worker, initargs=shared
                )
                stack.callback(_shut_down, pool, set(threading.enumerate()))
                pool.submit(int)  # The first task starts the processes.
            read = partial((timeouts.PlayerStatus * size).from_buffer_copy, _buffer_of(memory))
            yield Workers(
                pool, lambda: size, timeouts.Watchdog(read, timeouts.SECONDS_PER_DEAL).check
            )
    except BrokenExecutor as error:
        remote_traceback = str(error.__cause__ or "").strip('"\n')
        cause = f" of {remote_traceback.splitlines()[-1]}" if remote_traceback else ""
        raise WorkersLostError(f"a worker process died{cause}") from None
    except PicklingError:
        raise AlmanacError(UNSENDABLE) from None


def _shut_down(pool: Any, earlier_threads: set[threading.Thread]) -> None:
    """Kill the workers, and let the thread that fed them release its semaphores.

    If Python exits while it does so, loky warns of a leak.
    """
    pool.shutdown(kill_workers=True)
    for thread in set(threading.enumerate()) - earlier_threads:
        if thread.name == "QueueFeederThread":
            thread.join(timeout=1)


def pool_size(jobs: int | None) -> int:
    """Return how many processes to start: `jobs`, or one a core, within the limit on Windows."""
    wanted = jobs or _usable_cores()
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def _usable_cores() -> int:
    """Return how many cores this process may run on."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _initialise_worker(parent_pipe: Connection, memory_name: str, size: int, lock: Any) -> None:
    """Set up a new worker process, and claim a status for it in the shared memory.

    The worker ignores Ctrl-C, prints only to standard error, and exits when its parent does.
    """
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr  # Which is not buffered, so a killed worker loses no prints.
    memory = SharedMemory(memory_name)
    threading.Thread(target=_exit_when_closed, args=(parent_pipe, memory), daemon=True).start()
    statuses = (timeouts.PlayerStatus * size).from_buffer(_buffer_of(memory))
    with lock:  # loky replaces a worker that grows too large, so a status may have been vacated.
        status = next(
            each for each in statuses if not each.process or not psutil.pid_exists(each.process)
        )
        status.process = os.getpid()
    timeouts.current_status.set(status)


def _buffer_of(memory: SharedMemory) -> memoryview:
    """Return the bytes of shared memory that is still open."""
    assert memory.buf is not None
    return memory.buf


def _exit_when_closed(parent_pipe: Connection, _kept_open: SharedMemory) -> None:
    """Exit when the parent's end of the pipe closes, as it does if the parent is killed."""
    with suppress(EOFError, OSError):
        parent_pipe.recv()
    os._exit(0)
