"""The routes that need no search.

Those that replay a record are plain functions, which FastAPI runs in threads, so that a very long
record does not hold up the requests behind it.
"""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from almanac.rules import GAMES, Game
from almanac.rules.reading import MOST_BYTES, MOST_MOVES
from almanac.rules.record_text import read_any, write_record
from almanac.server.bodies import RecordBody, ViewBody
from almanac.server.view import view

router = APIRouter()


@router.get("/games")
async def games() -> dict[str, Any]:
    """The games, and the limits on a request."""
    limits = {"moves": MOST_MOVES, "bytes": MOST_BYTES}
    return {"games": [_described(game) for game in GAMES], "limits": limits}


@router.post("/view")
def table(body: ViewBody) -> Response:
    """What to draw after the moves, and what each legal move leads to."""
    return JSONResponse(view(body.record(), history=body.history, attempt=body.attempt))


async def _raw_body(request: Request) -> bytes:
    return await request.body()


@router.post("/import", response_model_exclude_none=True)
def import_text(text: Annotated[bytes, Depends(_raw_body)], game: str | None = None) -> RecordBody:
    """Read a record, or a deck or deal number for the game, from text in any common encoding."""
    return RecordBody.of(read_any(text, game or None))


@router.post("/export", response_class=PlainTextResponse)
def export_text(body: RecordBody) -> str:
    """The record as a text file."""
    record = body.record()
    record.position()
    return write_record(record)


def _described(game: Game) -> dict[str, Any]:
    return {**asdict(game), "grades": []}
