"""The routes that search. A search ends when its client goes away."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.requests import ClientDisconnect

from almanac.rules import AlmanacError
from almanac.server import jobs
from almanac.server.bodies import ExerciseBody, HintBody, RecordBody
from almanac.server.errors import BUSY
from almanac.server.queue import BusyError, SearchQueue
from almanac.server.searcher import Job
from almanac.service import SEARCHES, Data, SearchOperation, call_in_language

STREAM = "application/x-ndjson"

_PATIENCE = {"brief": 5, "medium": 60, "long": 300}
"""Seconds that a search may wait for its turn."""
_LONGEST_SILENCE = 15
_BODIES = {"hint": HintBody, "exercise": ExerciseBody}

router = APIRouter()


def _add_route(name: str, search: SearchOperation) -> None:
    """Add the POST route for a search, which checks the request and then queues it."""

    async def route(body: RecordBody, request: Request) -> Any:
        """Return the search's answer, a stream of its progress, or under overload its fallback."""
        # A bad record must not take a place in the queue.
        await run_in_threadpool(call_in_language, search.check, dict(body))
        job = partial(jobs.search, name, dict(body))
        if search.patience == "long" and STREAM in request.headers.get("accept", ""):
            events = _progress_events(_queue_of(request), name, job)
            lines = (json.dumps(event) + "\n" async for event in events)
            return StreamingResponse(lines, media_type=STREAM, headers={"X-Accel-Buffering": "no"})
        try:
            return JSONResponse(
                await _run_unless_client_leaves(request, job, _PATIENCE[search.patience])
            )
        except BusyError:
            if not search.fallback:
                raise
            return await run_in_threadpool(call_in_language, search.fallback, dict(body))

    route.__annotations__["body"] = _BODIES.get(name, RecordBody)
    router.post(f"/{name}", name=name, description=search.steps.__doc__, response_model=Data)(route)


for _name, _search in SEARCHES.items():
    _add_route(_name, _search)


def _queue_of(request: Request) -> SearchQueue:
    """Return the search queue of the application that is serving this request."""
    searches: SearchQueue = request.app.state.searches
    return searches


async def _run_unless_client_leaves(request: Request, job: Job[Data], patience: float) -> Data:
    """Run a job and return its result, or stop it and raise ClientDisconnect if the client goes.

    Once the body has been read, a disconnection is the only message left to receive.
    """
    working = asyncio.ensure_future(_queue_of(request).run(job, patience))
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


async def _progress_events(searches: SearchQueue, name: str, job: Job[Data]) -> AsyncIterator[Data]:
    """Run a job, and yield its progress and then its result under `name`, or else an error."""
    shares: asyncio.Queue[float | None] = asyncio.Queue()
    search = asyncio.create_task(searches.run(job, _PATIENCE["long"], shares.put_nowait))
    search.add_done_callback(lambda _: shares.put_nowait(None))
    try:
        share: float | None = 0.0
        while share is not None:
            yield {"progress": round(share, 3)}
            # Repeating the progress shows the client that the connection is still alive.
            with suppress(TimeoutError):
                share = await asyncio.wait_for(shares.get(), _LONGEST_SILENCE)
        yield {name: search.result()}
    except BusyError:
        yield {"error": BUSY, "busy": True}
    except AlmanacError as error:
        yield {"error": str(error)}
    finally:
        search.cancel()
