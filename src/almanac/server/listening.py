"""Taking a port, and running the application on it."""

import errno
import signal
import socket
import sys
from contextlib import suppress
from typing import cast

import uvicorn
from fastapi import FastAPI

from almanac.rules import AlmanacError

USUAL_PORT = 8365
_PORTS_TRIED = 20
_SECONDS_TO_FINISH = 3
_SWITCH_INTERVAL = 0.0005
"""Seconds. After each read or write, a request may wait this long for the interpreter's lock."""


def listen(host: str, port: int | None) -> socket.socket:
    """Return a socket that listens on the port, or with none on the usual or the next free one."""
    ports = [port] if port is not None else [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            return _disable_nagle(socket.create_server((host, candidate), family=family))
        except OSError as error:
            reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        except TypeError:
            reason = "that is not a host name"
    raise AlmanacError(f"cannot listen on {host}, port {ports[0]}: {reason}")


def _disable_nagle(listener: socket.socket) -> socket.socket:
    """Set TCP_NODELAY on a socket, and return it.

    Otherwise each answer's body waits some 40 ms for its headers to be acknowledged.
    """
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """Return the URL at which a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM, then give requests under way a moment to finish."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    sys.setswitchinterval(_SWITCH_INTERVAL)
    # Once it has shut down, uvicorn raises the signal again. Either one is a normal way to stop.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _Server(config).run([listener])


class _Server(uvicorn.Server):
    """A uvicorn server that does not wait for searches when it stops."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Reject every search, and then shut down. uvicorn would otherwise wait for them."""
        cast(FastAPI, self.config.app).state.searches.reject_all()
        await super().shutdown(sockets)
