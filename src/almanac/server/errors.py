"""The error responses. Each is {"error": "what is wrong"}, and a fault in a text may add `span`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from almanac.rules import AlmanacError
from almanac.server.queue import BusyError
from almanac.service import answers

BUSY = "the server is busy with other searches: try again in a moment"
_CLIENT_GONE = 499  # Nobody reads it, but proxies use this status in their logs.
_PLAINER = {404: "there is nothing at this address", 405: "this address takes another method"}


def add_error_handlers(app: FastAPI) -> None:
    """Make the application answer each kind of error with its status and a JSON message."""

    @app.exception_handler(AlmanacError)
    async def bad_input(_: Request, error: AlmanacError) -> JSONResponse:
        """Answer 400 for input that the rules or the readers refuse."""
        return JSONResponse(answers.refusal(error), 400)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        """Answer 422 for a request whose fields are missing or of the wrong type."""
        return JSONResponse({"error": _describe_first_fault(error)}, 422)

    @app.exception_handler(HTTPException)
    async def http_error(_: Request, error: HTTPException) -> JSONResponse:
        """Answer an HTTP error, such as 404, with its own status and a plain message."""
        message = _PLAINER.get(error.status_code, error.detail)
        return JSONResponse({"error": message}, error.status_code, error.headers)

    @app.exception_handler(BusyError)
    async def busy(_: Request, error: BusyError) -> JSONResponse:
        """Answer 429, with a time to try again, when there is no room to search."""
        return JSONResponse({"error": BUSY}, 429, {"Retry-After": "5"})

    @app.exception_handler(ClientDisconnect)
    async def client_gone(_: Request, error: ClientDisconnect) -> JSONResponse:
        """Answer a request whose client has disconnected, for the logs alone."""
        return JSONResponse({"error": "the client went away"}, _CLIENT_GONE)


def _describe_first_fault(error: RequestValidationError) -> str:
    """Return a plain message for the first thing that is wrong with a request's shape."""
    fault = error.errors()[0]
    _, *place = fault["loc"]
    if fault["type"] == "json_invalid":
        return f"the body is not valid JSON, at character {place[0]}"
    if not place:
        return "the body must be a JSON object, sent with 'Content-Type: application/json'"
    name = str(place[0]) + "".join(f"[{part}]" for part in place[1:] if isinstance(part, int))
    return f"{name}: {fault['msg'][:1].lower()}{fault['msg'][1:]}"
