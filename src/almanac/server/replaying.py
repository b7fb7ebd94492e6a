"""Where the work that grows with a request is done.

A usual game takes a millisecond or two to replay, and is quickest done on the spot: threads would
only take turns at the interpreter. Longer work goes to one thread beside the event loop, so that
however much of it arrives, other players' moves get their share.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from almanac.rules.reading import check_length
from almanac.server.bodies import RecordBody
from almanac.service import Data
from almanac.service.recent import LONGEST_USUAL_GAME

T = TypeVar("T")

_side_thread = ThreadPoolExecutor(max_workers=1)


async def with_request(body: RecordBody, work: Callable[[Data], T]) -> T:
    """Do some work on the request."""
    is_short = len(body.moves) + len(body.cards or ()) <= LONGEST_USUAL_GAME
    if is_short and not getattr(body, "lift", None):
        return work(body.model_dump())
    check_length(len(body.moves))
    return await aside(lambda: work(body.model_dump()))


async def aside(work: Callable[[], T]) -> T:
    """Do work that may be long."""
    return await asyncio.wrap_future(_side_thread.submit(work))
