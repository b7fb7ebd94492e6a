"""The page and its files. Browsers keep them, but ask each time whether they have changed."""

import hashlib
import json
import os
from functools import cache, lru_cache, partial
from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.staticfiles import NotModifiedResponse
from starlette.types import Scope

from almanac.articles import documents
from almanac.articles.documents import PAGE, Front
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE, HOME
from almanac.deals import practice
from almanac.languages import ENGLISH, catalogues, speaking
from almanac.rules import AlmanacError, find_game
from almanac.rules.errors import language_of

# Not left to `mimetypes`, which on Windows may call them plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PATHS = ("/", "/{name}", "/{name}/", "/{name}/{deal}")

FRONT = Front(
    place_of=lambda name: "" if name == HOME else name,
    root_from=lambda _: "/",
    files=lambda name: f"static/{name}",
    styles=lambda _: documents.STYLES,
    playing=("appearance.js", "main.js"),
    reading=("guide-page.js",),
)


def add_pages(app: FastAPI) -> None:
    """The last routes to be added, since they take whatever addresses are left."""
    app.add_route("/static/catalogue.json", _catalogue, include_in_schema=False)
    app.mount("/static", _PageFiles(directory=PAGE))
    app.add_route("/sitemap.xml", _sitemap, include_in_schema=False)
    app.add_route("/NOTICE.txt", _notice, include_in_schema=False)
    for code in (*Owner().languages, ""):
        prefix = f"/{code}" * bool(code)
        for path in (*[prefix] * bool(code), *(prefix + each for each in _PATHS)):
            app.add_route(path, partial(_page, code), include_in_schema=False)


async def _page(code: str, request: Request) -> Response:
    """Return the page at an address that has this language's code, or none.

    A game's other names are redirected to its proper one, and a game with house rules has its
    standard game's page. An unknown game gets the home page with status 404, whose script explains.
    """
    name = request.path_params.get("name")
    deal = request.path_params.get("deal")
    url = str(request.base_url)
    if not name or (name == GUIDE and not deal):
        return _revalidated(request, _document(name or HOME, code, url), "text/html")
    try:
        game = find_game(name.rstrip(".,;:!)]"))
    except AlmanacError:
        return HTMLResponse(_document(HOME, code, url), 404)
    if name == game.name:
        return _revalidated(request, _document(game.standard.name, code, url), "text/html")
    path = "/".join(filter(None, [code, game.name, quote(deal or "")]))
    return RedirectResponse(f"/{path}?{request.url.query}".removesuffix("?"))


async def _catalogue(request: Request) -> Response:
    language = language_of(request.query_params.get("language")) or ENGLISH
    return _revalidated(request, _catalogue_in(language), "application/json")


@cache
def _catalogue_in(language: str) -> str:
    addresses = {
        "practice": {game.name: f"/api/v1/practice?game={game}" for game in practice.games()},
        "words": {code: f"/static/catalogue.json?language={code}" for code in Owner().languages},
    }
    spoken = {"code": language, "words": catalogues.page_words(language)}
    with speaking(language):
        return json.dumps(documents.catalogue(Owner()) | addresses | {"spoken": spoken})


async def _sitemap(request: Request) -> Response:
    sitemap = documents.sitemap(Owner(url=str(request.base_url)), FRONT)
    return _revalidated(request, sitemap, "application/xml")


async def _notice(request: Request) -> Response:
    return _revalidated(request, documents.own_licence(), "text/plain")


@lru_cache(maxsize=64)
def _document(name: str, code: str, url: str) -> str:
    return documents.page(name, Owner(url=url), FRONT, code)


def _revalidated(request: Request, text: str, media_type: str) -> Response:
    headers = {"Cache-Control": "no-cache", "ETag": _tag_of(text.encode())}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text, headers=headers, media_type=media_type)


class _PageFiles(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path = Path(full_path)
        headers = {"Cache-Control": "no-cache", "ETag": _tag(path, stat_result.st_mtime_ns)}
        media_type = _MEDIA_TYPES.get(path.suffix)
        response = FileResponse(path, status_code, headers, media_type, stat_result=stat_result)
        del response.headers["Last-Modified"]
        is_same = self.is_not_modified(response.headers, Headers(scope=scope))
        return NotModifiedResponse(response.headers) if is_same else response


@lru_cache(maxsize=256)
def _tag(path: Path, _modified: int) -> str:
    """Made from the content, since installers may give every release the same file times."""
    return _tag_of(path.read_bytes())


def _tag_of(content: bytes) -> str:
    return f'"{hashlib.sha256(content).hexdigest()[:20]}"'
