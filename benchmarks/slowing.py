"""Slowing Chromium's pages, workers and all.

Its own throttle leaves workers at full speed. So its processes are stopped and continued many times
a second, which needs Linux or macOS.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

_RUNNING_SECONDS = 0.004
"""How long a renderer runs between two suspensions."""


def renderers() -> list[psutil.Process]:
    """Return the renderer processes of the browsers that this process has started."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):  # It has just ended.
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


def _apply_to_each(act: Callable[[psutil.Process], None], processes: list[psutil.Process]) -> None:
    """Call a function on each process, passing over any that has ended."""
    for process in processes:
        with suppress(psutil.Error):
            act(process)


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Within the context, slow every renderer so many times, by suspending it again and again."""
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            processes = renderers()
            for _ in range(10):
                _apply_to_each(psutil.Process.suspend, processes)
                time.sleep((times - 1) * _RUNNING_SECONDS)
                _apply_to_each(psutil.Process.resume, processes)
                time.sleep(_RUNNING_SECONDS)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
