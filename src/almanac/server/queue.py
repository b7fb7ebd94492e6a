"""The bounded queue in which searches wait for a free process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Self, TypeVar

from almanac.rules import AlmanacError
from almanac.server.searcher import DIED, Job, JobError, Searcher
from almanac.steps import Progress

T = TypeVar("T")

WAITING_PER_SEARCHER = 8
_LONGEST_PAUSE = 60

_log = logging.getLogger(__name__)


class BusyError(Exception):
    """The search was not made: the queue is full, the wait ran out, or its process failed."""


class SearchQueue:
    """Runs jobs on a pool of processes in order of arrival, and replaces any process that fails."""

    def __init__(self, searchers: int, warm_up: Job[object]) -> None:
        self._searchers = searchers
        self._warm_up = warm_up
        # The last used is used next, since it remembers the line that a player is following.
        self._idle = asyncio.LifoQueue[Searcher]()
        self._failures: dict[Searcher, asyncio.Future[BaseException]] = {}
        """For each process in service, a future that gets the error if one of its jobs crashes."""
        self._busy: set[Searcher] = set()
        self._callers: set[asyncio.Timeout] = set()
        self._is_rejecting = False
        self.waiting = 0

    @property
    def ready(self) -> bool:
        """Whether any process has its kernels loaded."""
        return bool(self._failures)

    @property
    def running(self) -> int:
        """How many searches are under way."""
        return len(self._busy)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Self]:
        """Start the processes in the background, and end them afterwards."""
        supervisors = [
            asyncio.create_task(self._supervise_process()) for _ in range(self._searchers)
        ]
        try:
            yield self
        finally:
            for supervisor in supervisors:
                supervisor.cancel()
            await asyncio.wait(supervisors)

    async def run(self, job: Job[T], patience: float, progress: Progress | None = None) -> T:
        """Run a job on the next free process, and return its result. Cancelling stops the job.

        Raises BusyError if the queue is full, if no process is free within `patience` seconds, or
        if the job or its process fails. A job's own AlmanacError is raised as it is.
        """
        if self._is_rejecting or self.waiting >= WAITING_PER_SEARCHER * self._searchers:
            raise BusyError
        try:
            async with asyncio.timeout(None) as caller:
                self._callers.add(caller)
                return await self._run_on(await self._acquire(patience), job, progress)
        except (TimeoutError, JobError) as error:
            raise BusyError from error
        finally:
            self._callers.discard(caller)

    def reject_all(self) -> None:
        """Fail every search, running, waiting or to come, so that the server can stop."""
        self._is_rejecting = True
        while self._callers:
            self._callers.pop().reschedule(0)

    async def _run_on(self, searcher: Searcher, job: Job[T], progress: Progress | None) -> T:
        """Run a job on this process, and ask it to stop if the caller is cancelled."""
        self._busy.add(searcher)
        search = searcher.start(job, progress)
        search.add_done_callback(lambda _: self._release(searcher, search))
        try:
            return await asyncio.shield(search)
        finally:
            if not search.done():
                searcher.stop()

    async def _acquire(self, patience: float) -> Searcher:
        """Return the next live, idle process. Raises TimeoutError after so many seconds."""
        self.waiting += 1
        try:
            async with asyncio.timeout(patience):
                while (searcher := await self._idle.get()) not in self._failures:
                    pass  # It died while it was idle.
                return searcher
        finally:
            self.waiting -= 1

    def _release(self, searcher: Searcher, search: asyncio.Task[T]) -> None:
        """Make a process idle again after its job, or mark it as failed if the job crashed."""
        self._busy.discard(searcher)
        error = None if search.cancelled() else search.exception()
        if error is None or isinstance(error, AlmanacError):
            self._idle.put_nowait(searcher)
        elif searcher in self._failures:
            self._failures[searcher].set_result(error)

    async def _supervise_process(self) -> None:
        """Keep one process in service, pausing longer each time that a new one fails to start."""
        pause = 1
        while True:
            try:
                with closing(Searcher()) as searcher:
                    await searcher.start(self._warm_up)
                    pause = 1
                    _log.error(
                        "Replacing a search process: %s", await self._serve_until_failure(searcher)
                    )
            except (AlmanacError, JobError, OSError) as error:
                _log.error("A search process could not start: %s", error)
                pause = min(4 * pause, _LONGEST_PAUSE)
            await asyncio.sleep(pause)

    async def _serve_until_failure(self, searcher: Searcher) -> object:
        """Offer the process to jobs until one fails or it dies, and then return the reason."""
        failure = self._failures[searcher] = asyncio.get_running_loop().create_future()
        self._idle.put_nowait(searcher)
        try:
            await asyncio.wait((failure, searcher.ended), return_when=asyncio.FIRST_COMPLETED)
            return failure.result() if failure.done() else DIED
        finally:
            del self._failures[searcher]
