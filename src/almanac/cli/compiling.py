"""Compiling the native kernels during a long command, so that the next command is quicker."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from almanac import engine

_SECONDS_BEFORE_COMPILING = 3
"""Earlier than the workers would start compiling, since their work is lost when they exit."""


@contextmanager
def compiling_meanwhile() -> Iterator[None]:
    """Start compiling the kernels if the block takes long, and wait for that after the block."""
    started: list[threading.Thread | None] = []
    timer = threading.Timer(
        _SECONDS_BEFORE_COMPILING, lambda: started.append(engine.compile_in_background())
    )
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
    for compiling in filter(None, started):
        if compiling.is_alive():
            sys.stdout.flush()
            print("Compiling, once, for quicker searches. Ctrl-C skips it.", file=sys.stderr)
        with suppress(KeyboardInterrupt):
            compiling.join()
