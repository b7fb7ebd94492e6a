"""The application, put together from its routes."""

from typing import Any

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from almanac.server import api, pages
from almanac.server.errors import explain_errors
from almanac.server.guard import Guard

API = "/api/v1"


def create_app(searchers: int = 2) -> FastAPI:
    app = FastAPI(title="Almanac", openapi_url=f"{API}/openapi.json", docs_url=None, redoc_url=None)

    @app.api_route("/healthz", methods=["GET", "HEAD"], include_in_schema=False)
    async def health() -> dict[str, Any]:
        return {"status": "ok", "ready": True}

    app.include_router(api.router, prefix=API)
    app.include_router(pages.router)
    explain_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Guard)
    return app
