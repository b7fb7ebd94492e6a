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
from almanac.articles.documents import PAGE, SiteLayout
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE, HOME
from almanac.deals import practice
from almanac.languages import ENGLISH, catalogues, speaking
from almanac.rules import AlmanacError, find_game
from almanac.rules.errors import language_of

# Not left to `mimetypes`, which on Windows may call them plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PATHS = ("/", "/{name}", "/{name}/", "/{name}/{deal}")

SERVER_LAYOUT = SiteLayout(
    place_of=lambda name: "" if name == HOME else name,
    root_from=lambda _: "/",
    files=lambda name: f"static/{name}",
    styles=lambda _: documents.STYLES,
    playing=("appearance.js", "main.js"),
    reading=("guide-page.js",),
)


def add_pages(app: FastAPI) -> None:
    """Add the routes of the pages and their files. Call it last: they match any other address."""
    app.add_route("/static/catalogue.json", _catalogue, include_in_schema=False)
    app.mount("/static", _PageFiles(directory=PAGE))
    app.add_route("/sitemap.xml", _sitemap, include_in_schema=False)
    app.add_route("/NOTICE.txt", _notice, include_in_schema=False)
    for code in (*Owner().languages, ""):
        paths = [f"/{code}{path}" for path in ("", *_PATHS)] if code else _PATHS
        for path in paths:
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
        return _cacheable_response(request, _render_page(name or HOME, code, url), "text/html")
    try:
        game = find_game(name.rstrip(".,;:!)]"))
    except AlmanacError:
        return HTMLResponse(_render_page(HOME, code, url), 404)
    if name == game.name:
        return _cacheable_response(
            request, _render_page(game.standard.name, code, url), "text/html"
        )
    path = "/".join(filter(None, [code, game.name, quote(deal or "")]))
    return RedirectResponse(f"/{path}?{request.url.query}".removesuffix("?"))


async def _catalogue(request: Request) -> Response:
    """Return the page's catalogue, in the language that the query names."""
    language = language_of(request.query_params.get("language")) or ENGLISH
    return _cacheable_response(request, _catalogue_json(language), "application/json")


@cache
def _catalogue_json(language: str) -> str:
    """Return, as JSON, the catalogue and the page's words in a language."""
    addresses = {
        "practice": {game.name: f"/api/v1/practice?game={game}" for game in practice.games()},
        "words": {code: f"/static/catalogue.json?language={code}" for code in Owner().languages},
    }
    spoken = {"code": language, "words": catalogues.page_words(language)}
    with speaking(language):
        return json.dumps(documents.catalogue(Owner()) | addresses | {"spoken": spoken})


async def _sitemap(request: Request) -> Response:
    """Return the sitemap, with the address at which this request reached the server."""
    sitemap = documents.sitemap(Owner(url=str(request.base_url)), SERVER_LAYOUT)
    return _cacheable_response(request, sitemap, "application/xml")


async def _notice(request: Request) -> Response:
    """Return Almanac's licence."""
    return _cacheable_response(request, documents.licence_text(), "text/plain")


@lru_cache(maxsize=64)
def _render_page(name: str, code: str, url: str) -> str:
    """Return an article's page in a language, for a server that is reached at `url`."""
    return documents.page(name, Owner(url=url), SERVER_LAYOUT, code)


def _cacheable_response(request: Request, text: str, media_type: str) -> Response:
    """Return the text with an ETag, or status 304 if the client already has that version."""
    headers = {"Cache-Control": "no-cache", "ETag": _etag(text.encode())}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text, headers=headers, media_type=media_type)


class _PageFiles(StaticFiles):
    """Serves the page's static files, with ETags that are made from their contents."""

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        """Return a file with its ETag, or status 304 if the client already has that version."""
        path = Path(full_path)
        headers = {"Cache-Control": "no-cache", "ETag": _file_etag(path, stat_result.st_mtime_ns)}
        media_type = _MEDIA_TYPES.get(path.suffix)
        response = FileResponse(path, status_code, headers, media_type, stat_result=stat_result)
        del response.headers["Last-Modified"]
        is_same = self.is_not_modified(response.headers, Headers(scope=scope))
        return NotModifiedResponse(response.headers) if is_same else response


@lru_cache(maxsize=256)
def _file_etag(path: Path, _modified: int) -> str:
    """Return a file's ETag, which is cached until the file's time changes.

    It is made from the content, since installers may give every release the same file times.
    """
    return _etag(path.read_bytes())


def _etag(content: bytes) -> str:
    """Return a quoted hash of the content, for an ETag header."""
    return f'"{hashlib.sha256(content).hexdigest()[:20]}"'
