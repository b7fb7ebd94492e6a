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
    """The survey cannot go on, through no fault of its settings."""


class Workers(NamedTuple):
    """An executor, and what is needed to keep it busy."""

    executor: Executor
    width: Callable[[], int]
    """Returns how many batches it can run at once just now."""
    check: Callable[[], None] = lambda: None
    """Raises PlayerError if a player has overrun. Call it while waiting for results."""


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    """Start so many processes, or one for each core. Leaving ends them, in mid-deal or not.

    The pool is loky's, which can be sent a function from a notebook, and runs no script again.
    """
    import loky.backend.resource_tracker

    if os.name == "posix":  # See `ctrl_c.postponed`.
        resource_tracker.ensure_running()
        loky.backend.resource_tracker.ensure_running()
    width, context = pool_width(jobs), loky.backend.get_context("loky")
    try:
        with ExitStack() as stack:
            with ctrl_c.postponed():
                memory = SharedMemory(create=True, size=width * sizeof(timeouts.Status))
                stack.callback(memory.unlink)
                stack.callback(memory.close)
                lifeline, _held_open = map(stack.enter_context, context.Pipe(duplex=False))
                shared = lifeline, memory.name, width, context.Lock()
                pool = loky.ProcessPoolExecutor(
                    width, context=context, initializer=_prepare, initargs=shared
                )
                stack.callback(_shut_down, pool, set(threading.enumerate()))
                pool.submit(int)  # The first task starts the processes.
            read = partial((timeouts.Status * width).from_buffer_copy, _buffer_of(memory))
            yield Workers(pool, lambda: width, timeouts.Watch(read, timeouts.SECONDS_A_DEAL).check)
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


def pool_width(jobs: int | None) -> int:
    wanted = jobs or _cores()
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _prepare(lifeline: Connection, memory_name: str, width: int, lock: Any) -> None:
    """Set up a worker: Ctrl-C and standard output are the parent's, and it ends with the parent."""
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr  # Which is not buffered, so a killed worker loses no prints.
    memory = SharedMemory(memory_name)
    threading.Thread(target=_exit_when_closed, args=(lifeline, memory), daemon=True).start()
    statuses = (timeouts.Status * width).from_buffer(_buffer_of(memory))
    with lock:  # loky replaces a worker that grows too large, so a status may have been vacated.
        status = next(
            each for each in statuses if not each.process or not psutil.pid_exists(each.process)
        )
        status.process = os.getpid()
    timeouts.watched.set(status)


def _buffer_of(memory: SharedMemory) -> memoryview:
    assert memory.buf is not None
    return memory.buf


def _exit_when_closed(lifeline: Connection, _kept_open: SharedMemory) -> None:
    """Exit when the parent's end of the pipe closes, as it does if the parent is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
