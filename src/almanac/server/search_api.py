"""The routes that search. A search ends when its client goes away."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.requests import ClientDisconnect

from almanac import service
from almanac.server import jobs
from almanac.server.bodies import HintBody, RecordBody
from almanac.server.errors import BUSY
from almanac.server.queue import BusyError, SearchQueue
from almanac.server.replaying import with_request
from almanac.server.searcher import Job
from almanac.service import Data

STREAM = "application/x-ndjson"

# Seconds that a search may wait for its turn.
_BRIEF_PATIENCE, _FAIR_PATIENCE, _LONG_PATIENCE = 5, 60, 300
_LONGEST_SILENCE = 15

router = APIRouter()


@router.post("/hint")
async def hint(body: HintBody, request: Request) -> Data:
    """What to do next. Under overload, the labelled rule of thumb."""
    try:
        return await _searched(request, await _job("hint", body), _BRIEF_PATIENCE)
    except BusyError:
        return await run_in_threadpool(service.rule_of_thumb, dict(body))


@router.post("/status")
async def status(body: RecordBody, request: Request) -> Data:
    """Whether the game can still be won, and the line that wins it."""
    try:
        return await _searched(request, await _job("status", body), _BRIEF_PATIENCE)
    except BusyError:
        return {"verdict": "unknown", "moves": [], "busy": True}


@router.post("/review")
async def review(body: RecordBody, request: Request) -> Response:
    """Where the game was lost. With `Accept: application/x-ndjson`, progress comes first."""
    job = await _job("review", body)
    if STREAM in request.headers.get("accept", ""):
        lines = (json.dumps(event) + "\n" async for event in _events(_searches(request), job))
        return StreamingResponse(lines, media_type=STREAM, headers={"X-Accel-Buffering": "no"})
    return JSONResponse(await _searched(request, job, _LONG_PATIENCE))


@router.post("/judge")
async def judge(body: RecordBody, request: Request) -> Data:
    """Each turn's cost and luck, without waiting for the review's hindsight."""
    return await _searched(request, await _job("judge", body), _FAIR_PATIENCE)


@router.post("/turn")
async def turn(body: RecordBody, request: Request) -> Data:
    """What the turn under way would cost, if it ended with a draw now."""
    await with_request(body, service.check_turn)
    return await _searched(request, await _job("turn", body), _BRIEF_PATIENCE)


@router.post("/demonstration")
async def demonstration(body: RecordBody, request: Request) -> Data:
    """The rest of the game as the fair player plays it, with its reasons."""
    return await _searched(request, await _job("demonstration", body), _FAIR_PATIENCE)


async def _job(question: str, body: RecordBody) -> Job[Data]:
    await with_request(body, service.check)  # A bad record must not take a place in the queue.
    return partial(jobs.search, question, dict(body))


def _searches(request: Request) -> SearchQueue:
    searches: SearchQueue = request.app.state.searches
    return searches


async def _searched(request: Request, job: Job[Data], patience: float) -> Data:
    """Once the body has been read, the only message left to receive is that the client has gone."""
    working = asyncio.ensure_future(_searches(request).run(job, patience))
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


async def _events(searches: SearchQueue, job: Job[Data]) -> AsyncIterator[Data]:
    shares: asyncio.Queue[float | None] = asyncio.Queue()
    search = asyncio.create_task(searches.run(job, _LONG_PATIENCE, shares.put_nowait))
    search.add_done_callback(lambda _: shares.put_nowait(None))
    try:
        share: float | None = 0.0
        while share is not None:
            yield {"progress": round(share, 3)}
            with suppress(TimeoutError):  # It is said again, so that a wait is not taken for death.
                share = await asyncio.wait_for(shares.get(), _LONGEST_SILENCE)
        yield {"review": search.result()}
    except BusyError:
        yield {"error": BUSY}
    finally:
        search.cancel()
