"""Measuring another process's memory, with no special rights."""

import psutil


def memory_of(process: psutil.Process) -> int:
    """Return the bytes that the process holds in memory, or 0 if it has ended.

    On Linux this leaves out what it shares with other processes. Elsewhere it is the whole resident
    set, which is larger: on macOS, asking for the unshared part needs root, and may hang.
    """
    try:
        return int(process.memory_full_info().uss if psutil.LINUX else process.memory_info().rss)
    except psutil.NoSuchProcess:
        return 0
