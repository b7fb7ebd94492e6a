"""The routes that need no search."""

from dataclasses import asdict
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from almanac.coach.catalogue import Kind, choose_deal, daily_deal, described_deal, grades, read_day
from almanac.rules import GAMES, Game, find_game
from almanac.rules.reading import MOST_BYTES, MOST_MOVES
from almanac.rules.record_text import read_any, write_record
from almanac.server.bodies import RecordBody, ViewBody
from almanac.server.replaying import aside, with_record
from almanac.service.recent import position_of
from almanac.service.view import view

router = APIRouter()


@router.get("/games")
async def games() -> dict[str, Any]:
    """The games, and the limits on a request."""
    limits = {"moves": MOST_MOVES, "bytes": MOST_BYTES}
    return {"games": [_described(game) for game in GAMES], "limits": limits}


@router.post("/view")
async def table(body: ViewBody) -> Response:
    """What to draw after the moves, and what each legal move leads to."""
    describe = partial(view, history=body.history, attempt=body.attempt)
    return await with_record(body, lambda record: JSONResponse(describe(record)))


@router.get("/deal/{game}")
async def new_deal(game: str, kind: Kind = "any") -> dict[str, Any]:
    """A random deal: any at all, a winnable one, or one of a grade."""
    return described_deal(find_game(game), choose_deal(game, kind))


@router.get("/daily/{game}/{date}")
async def daily(game: str, date: str) -> dict[str, Any]:
    """The daily deal for a date, written YYYY-MM-DD."""
    day = read_day(date)
    return {"game": find_game(game).name, "date": day, "deal": str(daily_deal(game, day))}


@router.post("/import", response_model_exclude_none=True)
async def import_text(request: Request, game: str | None = None) -> RecordBody:
    """Read a record, or a deck or deal number for the game, from text in any common encoding."""
    text = await request.body()
    return await aside(lambda: RecordBody.of(read_any(text, game or None)))


@router.post("/export", response_class=PlainTextResponse)
async def export_text(body: RecordBody) -> str:
    """The record as a text file."""
    await with_record(body, position_of)
    return await with_record(body, write_record)


def _described(game: Game) -> dict[str, Any]:
    return {**asdict(game), "grades": grades(game)}
