"""Where the work that grows with a request is done.

A usual game takes a millisecond or two to replay, and is quickest done on the spot: threads would
only take turns at the interpreter. Longer work goes to one thread beside the event loop, so that
however much of it arrives, other players' moves get their share.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from almanac.server.bodies import RecordBody
from almanac.service import Data, spoken
from almanac.service.recent import LONGEST_USUAL_GAME
from almanac.text.reading import check_length

T = TypeVar("T")

_side_thread = ThreadPoolExecutor(max_workers=1)


async def with_request(body: RecordBody, work: Callable[[Data], T]) -> T:
    """Do some work on the request."""
    request = body.model_dump()
    length = sum(len(request.get(name) or ()) for name in ("moves", "cards", "line"))
    if length <= LONGEST_USUAL_GAME and not request.get("lift"):
        return spoken(work, request)
    check_length(len(body.moves))
    return await aside(lambda: spoken(work, request))


async def aside(work: Callable[[], T]) -> T:
    """Do work that may be long."""
    return await asyncio.wrap_future(_side_thread.submit(work))
