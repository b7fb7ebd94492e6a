"""Slowing Chromium's pages, workers and all.

Its own throttle leaves workers at full speed. So its processes are stopped and continued many times
a second, which needs Linux or macOS.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

_TURN = 0.004


def renderers() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    with suppress(psutil.Error):
        return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return []


@contextmanager
def slowed(times: int) -> Iterator[None]:
    done = threading.Event()

    def throttle() -> None:
        while not done.is_set():
            processes = renderers()
            for _ in range(10):
                for act, seconds in (("suspend", (times - 1) * _TURN), ("resume", _TURN)):
                    for process in processes:
                        with suppress(psutil.Error):
                            getattr(process, act)()
                    time.sleep(seconds)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
