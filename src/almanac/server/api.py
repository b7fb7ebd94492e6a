"""The routes that need no search."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from almanac.deals.catalogue import Kind
from almanac.deals.practice import GAME
from almanac.server.bodies import EntryBody, RecordBody, ViewBody
from almanac.server.replaying import aside, with_request
from almanac.service import Data, answers, spoken

router = APIRouter()


@router.get("/games")
async def games() -> Data:
    """The games, and the limits on a request."""
    return answers.games()


@router.post("/view")
async def table(body: ViewBody) -> Response:
    """What to draw after the moves, and what each legal move leads to."""
    return await with_request(body, lambda request: JSONResponse(answers.view(request)))


@router.get("/deal/{game}")
async def new_deal(game: str, kind: Kind = "any") -> Data:
    """A random deal: any at all, a winnable one, or one of a grade."""
    return answers.new_deal(game, kind)


@router.get("/daily/{game}/{date}")
async def daily(game: str, date: str) -> Data:
    """The daily deal for a date, written YYYY-MM-DD."""
    return answers.daily(game, date)


@router.get("/practice")
async def practice(game: str = GAME) -> Data:
    """A game's practice positions."""
    return answers.practice_positions(game)


@router.post("/entering")
async def entering(body: EntryBody) -> Data:
    """Enter or correct a real card, and learn which are needed next."""
    return await with_request(body, answers.entering)


@router.post("/import", response_model=RecordBody, response_model_exclude_none=True)
async def import_text(
    request: Request, game: str | None = None, language: str | None = None
) -> Data:
    """Read a record, or a deck or deal number for the game, from text in any common encoding."""
    text = await request.body()
    return await aside(
        lambda: spoken(answers.import_text, {"text": text, "game": game, "language": language})
    )


@router.post("/export", response_class=PlainTextResponse)
async def export_text(body: RecordBody) -> str:
    """The record as a text file."""
    return await with_request(body, answers.export_text)
