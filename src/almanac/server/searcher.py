"""A child process that runs one search at a time.

Searches run apart from the server because the plain Python around the kernels holds the
interpreter's lock. In a thread it would delay other requests.

    to the child      a job, or _STOP for the job in hand
    from the child    ("progress", share) any number of times, and then ("result", x),
                      or ("refusal", text) for an AlmanacError, or ("error", text) for any other
"""

import asyncio
import multiprocessing
import os
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

from almanac import ctrl_c
from almanac.rules import AlmanacError
from almanac.steps import Progress

T = TypeVar("T")
Job = Callable[[threading.Event, Progress], T]
"""A picklable function of an event that asks it to stop, and a callback for its progress."""

DIED = "the search process died"
_STOP = "stop"


class JobError(Exception):
    """The job raised an unexpected exception, or its process died."""


class Searcher:
    """A child process that runs jobs, as the server controls it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=_run_jobs, args=(childs_end,), daemon=True)
        if os.name == "posix":
            resource_tracker.ensure_running()
        with ctrl_c.postponed():
            self._process.start()
        childs_end.close()
        self._reader = ThreadPoolExecutor(max_workers=2)
        death: Future[Any] = self._reader.submit(wait, [self._process.sentinel])
        self.ended = asyncio.wrap_future(death)
        """Done as soon as the process has died, even if it was idle."""

    def start(self, job: Job[T], progress: Progress | None = None) -> asyncio.Task[T]:
        """Send a job to the process, and return a task for its result. Run one job at a time."""
        self._send(job)
        return asyncio.create_task(self._await_result(progress))

    def stop(self) -> None:
        """Ask the running job to end early."""
        self._send(_STOP)

    def close(self) -> None:
        """End the process at once."""
        self._process.kill()
        self._process.join()
        self._reader.shutdown()
        self._pipe.close()

    def _send(self, message: object) -> None:
        """Send a message to the child, and ignore a failure to do so."""
        with suppress(OSError):  # A dead child is found out, in one place, by reading from it.
            self._pipe.send(message)

    async def _await_result(self, progress: Progress | None) -> Any:
        """Pass on the job's progress, and return its result.

        Raises AlmanacError if the job refused its input, and JobError if it failed otherwise.
        """
        while not self._pipe.closed:
            kind, value = await asyncio.wrap_future(self._reader.submit(self._receive))
            if kind == "result":
                return value
            if kind == "refusal":
                raise AlmanacError(value)
            if kind == "error":
                raise JobError(value)
            if progress:
                progress(value)
        raise JobError(DIED)

    def _receive(self) -> tuple[str, Any]:
        """Block until the child's next message and return it, or an error if the child has died."""
        try:
            return cast(tuple[str, Any], self._pipe.recv())
        except (EOFError, OSError):
            return "error", DIED


_Jobs = queue.SimpleQueue[tuple[Job[object], threading.Event]]


def _run_jobs(pipe: Connection) -> None:
    """In the child, run each job that arrives, and send back its progress and its result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    jobs = _Jobs()
    threading.Thread(target=_receive_jobs, args=(pipe, jobs), daemon=True).start()
    while True:
        job, stop = jobs.get()
        try:
            pipe.send(("result", job(stop, lambda share: pipe.send(("progress", share)))))
        except AlmanacError as error:
            pipe.send(("refusal", str(error)))
        except Exception:
            pipe.send(("error", traceback.format_exc()))


def _receive_jobs(pipe: Connection, jobs: _Jobs) -> None:
    """In the child, queue each job and pass on requests to stop. Exit when the pipe closes."""
    stop = threading.Event()
    try:
        while True:
            message = pipe.recv()
            if message == _STOP:
                stop.set()
            else:
                stop = threading.Event()
                jobs.put((message, stop))
    finally:
        os._exit(0)  # The server has gone, even if it was killed outright.
