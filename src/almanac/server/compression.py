"""Starlette's compression, for the clients that really accept it."""

import re

from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

_DECLINED = re.compile(r"gzip\s*;\s*q\s*=\s*0(\.0*)?\s*(,|$)", re.IGNORECASE)


class Compression(GZipMiddleware):
    """Middleware that compresses responses with gzip, unless the client sends `gzip;q=0`.

    Starlette looks only for the word, and would compress for that client too.
    """

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = MutableHeaders(scope=scope)
            if _DECLINED.search(headers.get("Accept-Encoding", "")):
                del headers["Accept-Encoding"]
        await super().__call__(scope, receive, send)
