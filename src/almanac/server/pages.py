"""The page and its files. Browsers keep them, but ask each time whether they have changed."""

import hashlib
import os
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.staticfiles import NotModifiedResponse
from starlette.types import Scope

from almanac.rules import AlmanacError, find_game
from almanac.service import answers

PAGE = Path(__file__).parents[1] / "page"

# Not left to `mimetypes`, which on Windows may call them plain text.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def add_pages(app: FastAPI) -> None:
    """The last routes to be added, since they take whatever addresses are left."""
    files = _PageFiles(directory=PAGE)

    async def page(request: Request) -> Response:
        """The page reads the address itself, and explains one that leads nowhere."""
        name, deal = request.path_params.get("name"), request.path_params.get("deal")
        try:
            proper = name and find_game(name).name
        except AlmanacError:
            return FileResponse(PAGE / "index.html", 404)
        if name == proper:
            return await files.get_response("index.html", request.scope)
        path = f"/{proper}/{quote(deal)}" if deal else f"/{proper}"
        return RedirectResponse(f"{path}?{request.url.query}".removesuffix("?"))

    async def catalogue(_: Request) -> Response:
        return JSONResponse(answers.page_catalogue() | {"practice": "/api/v1/practice"})

    app.add_route("/static/catalogue.json", catalogue, include_in_schema=False)
    app.mount("/static", files)
    for path in ("/", "/{name}", "/{name}/", "/{name}/{deal}"):
        app.add_route(path, page, include_in_schema=False)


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
    return f'"{hashlib.sha256(path.read_bytes()).hexdigest()[:20]}"'
