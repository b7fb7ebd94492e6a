"""The routes that search: hint, status and review. A search ends when its client goes away."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.requests import ClientDisconnect

from almanac.coach.hints import rule_of_thumb
from almanac.server import jobs
from almanac.server.bodies import HintBody, RecordBody
from almanac.server.errors import BUSY
from almanac.server.replaying import with_record
from almanac.server.searcher import Job
from almanac.server.searches import BusyError, Searches
from almanac.service.recent import position_of

T = TypeVar("T")
Answer = dict[str, Any]

STREAM = "application/x-ndjson"

# Seconds that a search may wait for its turn. A review outwaits the first compile.
_BRIEF_PATIENCE, _LONG_PATIENCE = 5, 300

router = APIRouter()


@router.post("/hint")
async def hint(body: HintBody, request: Request) -> Answer:
    """What to do next. While starting up or overloaded, the labelled rule of thumb."""
    position = await with_record(body, position_of)
    try:
        return await _promptly(request, partial(jobs.hint, position, body.fair))
    except BusyError:
        return (await run_in_threadpool(rule_of_thumb, position)).to_dict()


@router.post("/status")
async def status(body: RecordBody, request: Request) -> Answer:
    """Whether the game can still be won, and the line that wins it."""
    position = await with_record(body, position_of)
    try:
        return await _promptly(request, partial(jobs.status, position))
    except BusyError:
        return {"verdict": "unknown", "moves": [], "busy": True}


@router.post("/review")
async def review(body: RecordBody, request: Request) -> Response:
    """Where the game was lost. With `Accept: application/x-ndjson`, progress comes first."""
    await with_record(body, position_of)  # A bad record must not take a place in the queue.
    job = await with_record(body, lambda record: partial(jobs.review, record))
    if STREAM in request.headers.get("accept", ""):
        lines = (json.dumps(event) + "\n" async for event in _events(_searches(request), job))
        return StreamingResponse(lines, media_type=STREAM, headers={"X-Accel-Buffering": "no"})
    search = _searches(request).run(job, _LONG_PATIENCE)
    return JSONResponse(await _while_connected(request, search))


def _searches(request: Request) -> Searches:
    searches: Searches = request.app.state.searches
    return searches


async def _promptly(request: Request, job: Job[T]) -> T:
    if not _searches(request).ready:
        raise BusyError
    return await _while_connected(request, _searches(request).run(job, _BRIEF_PATIENCE))


async def _while_connected(request: Request, work: Awaitable[T]) -> T:
    """Once the body has been read, the only message left to receive is that the client has gone."""
    working, gone = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


async def _events(searches: Searches, job: Job[Answer]) -> AsyncIterator[Answer]:
    shares: asyncio.Queue[float | None] = asyncio.Queue()
    shares.put_nowait(0.0)
    search = asyncio.create_task(searches.run(job, _LONG_PATIENCE, shares.put_nowait))
    search.add_done_callback(lambda _: shares.put_nowait(None))
    try:
        while (share := await shares.get()) is not None:
            yield {"progress": round(share, 3)}
        yield {"review": search.result()}
    except BusyError:
        yield {"error": BUSY}
    finally:
        search.cancel()
