"""A child process that runs one search at a time.

Searches run apart from the server because the plain Python around the kernels holds the
interpreter's lock. In a thread it would delay other requests.

    to the child      a job, or _STOP for the job in hand
    from the child    ("progress", share) any number of times, then ("result", x) or ("error", text)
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
from almanac.steps import Progress

T = TypeVar("T")
Job = Callable[[threading.Event, Progress], T]
"""Must pickle. It is given an event that asks it to stop, and a way to report its progress."""

DIED = "the search process died"
_STOP = "stop"


class SearchError(Exception):
    """The job raised an exception, or its process died."""


class Searcher:
    """The server's end of one child process."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=_work, args=(childs_end,), daemon=True)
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
        """Hand over a job. Another may be started once the task is done."""
        self._send(job)
        return asyncio.create_task(self._result(progress))

    def stop(self) -> None:
        """Ask the job in hand to end early."""
        self._send(_STOP)

    def close(self) -> None:
        """End the process at once."""
        self._process.kill()
        self._process.join()
        self._reader.shutdown()
        self._pipe.close()

    def _send(self, message: object) -> None:
        with suppress(OSError):  # A dead child is found out, in one place, by reading from it.
            self._pipe.send(message)

    async def _result(self, progress: Progress | None) -> Any:
        while not self._pipe.closed:
            kind, value = await asyncio.wrap_future(self._reader.submit(self._receive))
            if kind == "result":
                return value
            if kind == "error":
                raise SearchError(value)
            if progress:
                progress(value)
        raise SearchError(DIED)

    def _receive(self) -> tuple[str, Any]:
        try:
            return cast(tuple[str, Any], self._pipe.recv())
        except (EOFError, OSError):
            return "error", DIED


_Jobs = queue.SimpleQueue[tuple[Job[object], threading.Event]]


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    jobs = _Jobs()
    threading.Thread(target=_listen, args=(pipe, jobs), daemon=True).start()
    while True:
        job, stop = jobs.get()
        try:
            pipe.send(("result", job(stop, lambda share: pipe.send(("progress", share)))))
        except Exception:
            pipe.send(("error", traceback.format_exc()))


def _listen(pipe: Connection, jobs: _Jobs) -> None:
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
