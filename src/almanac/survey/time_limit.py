"""Stopping somebody's code when its time is up, even if it catches every exception."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_RINGS_APART, _GRACE = 0.1, 5
"""In seconds."""


class OutOfTime(BaseException):
    """Not an Exception, which is more often caught."""


@contextmanager
def time_limit(seconds: float) -> Iterator[Callable[[], None]]:
    """Gives a check to call at times. Only a main thread is interrupted, and not on Windows."""
    deadline, owner = time.monotonic() + seconds, sys._getframe(2)

    def check() -> None:
        if time.monotonic() > deadline:
            raise OutOfTime

    def ring(_: int, frame: FrameType | None) -> None:
        """The next line of each frame raises too, and that is the `except:` which caught this."""
        if time.monotonic() > deadline + _GRACE and _is_a_worker():
            print(f"almanac: the player never ended: it took over {seconds} s", file=sys.stderr)
            os._exit(1)
        if frame is None or frame.f_globals is globals() or frame is owner:
            return
        sys.settrace(lambda *_: None)
        while frame and frame is not owner:
            frame.f_trace, frame = _raise_at_a_line, frame.f_back
        raise OutOfTime

    if (
        not hasattr(signal, "setitimer")
        or threading.current_thread() is not threading.main_thread()
    ):
        yield check
        return
    handler, tracer = signal.signal(signal.SIGALRM, ring), sys.gettrace()
    signal.setitimer(signal.ITIMER_REAL, seconds, _RINGS_APART)
    try:
        yield check
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
        if time.monotonic() > deadline:
            sys.settrace(tracer)


def _raise_at_a_line(_: FrameType, event: str, __: object) -> None:
    if event == "line":
        raise OutOfTime


def _is_a_worker() -> bool:
    from multiprocessing import parent_process  # `import almanac` need not wait for it.

    return parent_process() is not None
