"""Choosing between native code and WebAssembly, which give the same answers.

The WebAssembly is shipped, so it answers at once. Native code is quicker, and is used wherever it
has been compiled. A process that searches much has it compiled meanwhile, and then changes over.
"""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from almanac.engine.backends import webassembly
from almanac.engine.backends.blocks import Backend
from almanac.engine.compile.toolchain import SHIPPED, can_compile
from almanac.rules import AlmanacError
from almanac.rules.errors import quoted

SETTING = "ALMANAC_KERNELS"
KINDS = ("native", "webassembly")
_SECONDS_BEFORE_COMPILING = 5

_backends: list[Backend] = []
"""Each is quicker than the one before it."""
_seconds_searched = 0.0


def best() -> Backend:
    """Return the backend for a search that starts now."""
    if not _backends:
        _backends.insert(0, _first())
    return _backends[-1]


@cache
def compile_in_background() -> threading.Thread | None:
    """Start compiling the native code in a thread, if it is missing and can be made.

    Returns that thread, or None. Searches change over to the native code once it is ready.
    """
    is_missing = isinstance(best(), webassembly.WebAssembly) and not os.environ.get(SETTING)
    if not (is_missing and can_compile()):
        return None
    compiling = threading.Thread(target=_change_over, daemon=True)
    compiling.start()
    return compiling


@contextmanager
def timed() -> Iterator[None]:
    """Time a search, and start compiling native code once the process has searched for long."""
    global _seconds_searched
    start = time.monotonic()
    yield
    _seconds_searched += time.monotonic() - start
    if _seconds_searched > _SECONDS_BEFORE_COMPILING:
        compile_in_background()


def load(kind: str) -> Backend:
    """Return a backend of one of the KINDS. Native code is compiled first, if need be."""
    if kind not in KINDS:
        raise AlmanacError(f"{SETTING} is {quoted(kind)}: give {' or '.join(KINDS)}")
    if kind == "native":
        from almanac.engine.backends import native

        return native.compiled()
    if sys.platform == "emscripten":
        from almanac.engine.backends.in_browser import instances
    else:
        from almanac.engine.backends.in_wasmtime import instances
    return webassembly.WebAssembly(instances(SHIPPED.read_bytes()))


def _first() -> Backend:
    """Return the backend to start with: the one asked for, cached native code, or WebAssembly."""
    wanted = os.environ.get(SETTING)
    if not wanted and can_compile():
        from almanac.engine.backends import native

        if found := native.cached():
            return found
    return load(wanted or "webassembly")


def _change_over() -> None:
    """Compile the native code and use it from now on, or else say why that failed."""
    try:
        _backends.append(load("native"))
    except (AlmanacError, OSError) as error:
        print(f"almanac: {error}. Searches go on as WebAssembly.", file=sys.stderr)
