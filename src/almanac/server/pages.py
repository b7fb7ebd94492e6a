"""The page and its files. Browsers keep them, but ask each time whether they have changed."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from almanac.rules import AlmanacError, find_game

PAGE = Path(__file__).parents[1] / "page"

# Not left to `mimetypes`, which on Windows may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_READING = ["GET", "HEAD"]

router = APIRouter(include_in_schema=False)


class _File(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str
    """Made from the content, since installers may give every release the same file times."""


@router.api_route("/", methods=_READING)
async def home(request: Request) -> Response:
    return _send(request, PAGE / "index.html")


@router.api_route("/static/{name:path}", methods=_READING)
async def static(request: Request, name: str) -> Response:
    if name not in _names():
        _names.cache_clear()  # The page has no build step, so a new file needs no restart.
    if name not in _names():
        raise HTTPException(404)
    return _send(request, PAGE / name)


@router.api_route("/{name}", methods=_READING)
@router.api_route("/{name}/{deal}", methods=_READING)
async def table(request: Request, name: str) -> Response:
    """The page reads the address itself, and explains one that leads nowhere."""
    try:
        game = find_game(name)
    except AlmanacError:
        return _send(request, PAGE / "index.html", status=404)
    if name == game.name:
        return _send(request, PAGE / "index.html")
    deal = request.path_params.get("deal")
    path = f"/{game}/{quote(deal)}" if deal else f"/{game}"
    return RedirectResponse(f"{path}?{request.url.query}".removesuffix("?"))


@lru_cache(maxsize=1)
def _names() -> frozenset[str]:
    """Only a name on this list is ever joined to a path."""
    files = (path for path in PAGE.rglob("*") if path.suffix in _MEDIA_TYPES)
    return frozenset(path.relative_to(PAGE).as_posix() for path in files)


@lru_cache(maxsize=256)
def _load(path: Path, _modified: int) -> _File:
    plain = path.read_bytes()
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
    return _File(plain, gzip.compress(plain, mtime=0), tag)


def _send(request: Request, path: Path, status: int = 200) -> Response:
    try:
        file = _load(path, path.stat().st_mtime_ns)
    except FileNotFoundError:
        raise HTTPException(404) from None
    headers = {"Cache-Control": "no-cache", "ETag": file.tag, "Vary": "Accept-Encoding"}
    if status == 200 and file.tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, status, headers, _MEDIA_TYPES[path.suffix])
    headers["Content-Encoding"] = "gzip"
    return Response(file.compressed, status, headers, _MEDIA_TYPES[path.suffix])
