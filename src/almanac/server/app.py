"""The application, put together from its routes."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from almanac.rules import AlmanacError
from almanac.rules.errors import quoted
from almanac.server import api, jobs, pages, search_api
from almanac.server.assets import HintAssets
from almanac.server.compression import Compression
from almanac.server.errors import add_error_handlers
from almanac.server.queue import SearchQueue
from almanac.server.security import SecurityMiddleware

API = "/api/v1"

_SEARCHERS_SETTING = "ALMANAC_SEARCHERS"
_USUAL_SEARCHERS = 2
"""So that a hint need not wait for a review."""


def create_app() -> FastAPI:
    """Make the ASGI application. Its search processes start and end with it."""
    searches = SearchQueue(_searcher_count(), jobs.warm_up)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        """Keep the search processes running for as long as the application does."""
        async with searches.open():
            yield

    app = FastAPI(
        title="Almanac",
        version=version("almanac-solitaire"),
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # FastAPI's documentation pages load scripts from another origin.
        redoc_url=None,
    )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> dict[str, Any]:
        """Report that the server is up, whether it is `ready` to search, and its load."""
        load = {"running": searches.running, "waiting": searches.waiting}
        return {"status": "ok", "ready": searches.ready, "searches": load}

    app.state.searches = searches
    app.include_router(api.router, prefix=API)
    app.include_router(search_api.router, prefix=API)
    app.include_router(HintAssets(searches).router)
    pages.add_pages(app)
    add_error_handlers(app)
    app.add_middleware(Compression, minimum_size=200, compresslevel=6)
    app.add_middleware(SecurityMiddleware)
    return app


def _searcher_count() -> int:
    """Return how many search processes to start, from the environment or by default."""
    setting = os.environ.get(_SEARCHERS_SETTING) or str(_USUAL_SEARCHERS)
    if not (setting.isdecimal() and int(setting) > 0):
        raise AlmanacError(f"{_SEARCHERS_SETTING} is {quoted(setting)}: give a number from 1 up")
    return int(setting)
