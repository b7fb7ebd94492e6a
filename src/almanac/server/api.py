"""The routes that need no search. Those that replay a record are run off the event loop."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse

from almanac.deals.catalogue import Kind
from almanac.deals.practice import GAME
from almanac.server.bodies import EntryBody, RecordBody, ViewBody
from almanac.service import Data, answers, call_in_language, views

router = APIRouter()


@router.get("/games")
async def games() -> Data:
    """Return the games, and the limits on a request."""
    return answers.games()


@router.post("/view")
def table(body: ViewBody) -> Response:
    """Return what to draw after the moves, and what each legal move leads to."""
    return JSONResponse(call_in_language(views.answer, body.model_dump()))


@router.get("/deal/{game}")
async def new_deal(game: str, kind: Kind = "any") -> Data:
    """Return a random deal: any at all, a winnable one, or one of a grade."""
    return answers.new_deal(game, kind)


@router.get("/daily/{game}/{date}")
async def daily(game: str, date: str) -> Data:
    """Return the daily deal for a date, written YYYY-MM-DD."""
    return answers.daily(game, date)


@router.get("/practice")
async def practice(game: str = GAME) -> Data:
    """Return a game's practice positions."""
    return answers.practice_positions(game)


@router.post("/entering")
def entering(body: EntryBody) -> Data:
    """Enter or correct a real card, and return which cards are needed next."""
    return call_in_language(answers.entering, body.model_dump())


@router.post("/import", response_model=RecordBody, response_model_exclude_none=True)
async def import_text(
    request: Request, game: str | None = None, language: str | None = None
) -> Data:
    """Read a record, or a deck or deal number for the game, from text in any common encoding."""
    asked = {"text": await request.body(), "game": game, "language": language}
    return await run_in_threadpool(call_in_language, answers.import_text, asked)


@router.post("/export", response_class=PlainTextResponse)
def export_text(body: RecordBody) -> str:
    """Return the record as a text file."""
    return call_in_language(answers.export_text, body.model_dump())
