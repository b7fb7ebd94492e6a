"""A limit on the size of every request, and security headers on every response."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from almanac.text.reading import MOST_BYTES

_POLICY = (
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    "object-src 'none'",
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class SecurityMiddleware:
    """ASGI middleware that limits each request's size, and adds security headers to responses."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            receive = _limit_body(scope, receive)
            send = _add_headers(send)
        await self._app(scope, receive, send)


def _limit_body(scope: Scope, receive: Receive) -> Receive:
    """Wrap `receive` to refuse, with 413, a body that is declared or turns out to be too long."""
    declared = int(Headers(scope=scope).get("content-length", 0))
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        _check_size(declared)
        message = await receive()
        received += len(message.get("body", b""))
        _check_size(received)
        return message

    return receive_within_limit


def _check_size(size: int) -> None:
    """Raise an HTTP 413 error if a body of so many bytes is over the limit."""
    if size > MOST_BYTES:
        raise HTTPException(413, f"the request is too large: the limit is {MOST_BYTES // 1024} KB")


def _add_headers(send: Send) -> Send:
    """Wrap `send` to give a response each of the security headers that it does not set itself."""

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers
