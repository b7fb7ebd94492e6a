"""Where a request's record is replayed."""

from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from almanac.rules import Record
from almanac.server.bodies import RecordBody

T = TypeVar("T")

_LONGEST_USUAL_GAME = 600


async def with_record(body: RecordBody, work: Callable[[Record], T]) -> T:
    """Do work that grows with the record.

    A usual game takes a millisecond or two, and is quickest done on the spot: threads would only
    take turns at the interpreter. A very long one gets a thread, so that others need not wait.
    """
    if len(body.moves) + len(body.cards or ()) <= _LONGEST_USUAL_GAME:
        return work(body.record())
    return await run_in_threadpool(lambda: work(body.record()))
