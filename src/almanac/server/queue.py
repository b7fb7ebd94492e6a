"""The bounded queue in which searches wait for a free process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Self, TypeVar

from almanac.server.searcher import DIED, Job, Searcher, SearchError
from almanac.steps import Progress

T = TypeVar("T")

WAITING_PER_SEARCHER = 8
_LONGEST_PAUSE = 60

_log = logging.getLogger(__name__)


class BusyError(Exception):
    """The search was not made: the queue is full, the wait ran out, or its process failed."""


class SearchQueue:
    """Lends processes to searches in order of arrival, and replaces any process that fails."""

    def __init__(self, searchers: int, warm_up: Job[object]) -> None:
        self._searchers = searchers
        self._warm_up = warm_up
        # The last used is the next lent, since it remembers the line that a player is following.
        self._idle = asyncio.LifoQueue[Searcher]()
        self._failures: dict[Searcher, asyncio.Future[BaseException]] = {}
        self._lent: set[Searcher] = set()
        self._callers: set[asyncio.Timeout] = set()
        self._dismissed = False
        self.waiting = 0

    @property
    def ready(self) -> bool:
        """Whether any process has its kernels loaded."""
        return bool(self._failures)

    @property
    def running(self) -> int:
        """How many searches are under way."""
        return len(self._lent)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Self]:
        """Start the processes in the background, and end them afterwards."""
        keepers = [asyncio.create_task(self._keep()) for _ in range(self._searchers)]
        try:
            yield self
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.wait(keepers)

    async def run(self, job: Job[T], patience: float, progress: Progress | None = None) -> T:
        """Run a job if its turn comes within so many seconds. Cancelling drops or stops it."""
        if self._dismissed or self.waiting >= WAITING_PER_SEARCHER * self._searchers:
            raise BusyError
        try:
            async with asyncio.timeout(None) as caller:
                self._callers.add(caller)
                return await self._search(await self._borrow(patience), job, progress)
        except (TimeoutError, SearchError) as error:
            raise BusyError from error
        finally:
            self._callers.discard(caller)

    def dismiss(self) -> None:
        """Turn away every search, running, waiting or to come, so that the server can stop."""
        self._dismissed = True
        while self._callers:
            self._callers.pop().reschedule(0)

    async def _search(self, searcher: Searcher, job: Job[T], progress: Progress | None) -> T:
        self._lent.add(searcher)
        search = searcher.start(job, progress)
        search.add_done_callback(lambda _: self._take_back(searcher, search))
        try:
            return await asyncio.shield(search)
        finally:
            if not search.done():
                searcher.stop()

    async def _borrow(self, patience: float) -> Searcher:
        self.waiting += 1
        try:
            async with asyncio.timeout(patience):
                while (searcher := await self._idle.get()) not in self._failures:
                    pass  # It died while it was idle.
                return searcher
        finally:
            self.waiting -= 1

    def _take_back(self, searcher: Searcher, search: asyncio.Task[T]) -> None:
        self._lent.discard(searcher)
        if search.cancelled() or not (error := search.exception()):
            self._idle.put_nowait(searcher)
        elif searcher in self._failures:
            self._failures[searcher].set_result(error)

    async def _keep(self) -> None:
        """Keep one process in service, pausing longer each time that a new one fails to start."""
        pause = 1
        while True:
            try:
                with closing(Searcher()) as searcher:
                    await searcher.start(self._warm_up)
                    pause = 1
                    _log.error("Replacing a search process: %s", await self._lend_out(searcher))
            except (SearchError, OSError) as error:
                _log.error("A search process could not start: %s", error)
                pause = min(4 * pause, _LONGEST_PAUSE)
            await asyncio.sleep(pause)

    async def _lend_out(self, searcher: Searcher) -> object:
        """Offer the process to searches until one fails or it dies. Returns the reason."""
        failure = self._failures[searcher] = asyncio.get_running_loop().create_future()
        self._idle.put_nowait(searcher)
        try:
            await asyncio.wait((failure, searcher.ended), return_when=asyncio.FIRST_COMPLETED)
            return failure.result() if failure.done() else DIED
        finally:
            del self._failures[searcher]
