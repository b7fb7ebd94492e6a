"""Timing a piece of work."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    """Call `work`, and return the seconds that it took by the wall clock."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
