"""Arrays for the kernels' workspaces."""

import mmap
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

_CACHE_LINE = 64
_LARGE = 1 << 20
_PRIVATE = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """An array that starts on a cache line, so that no load has to straddle two.

    A large one comes straight from the system. Most searches touch little of their tables, and the
    allocator would clear all of a block that it reuses, and keep it afterwards.
    """
    size = prod(shape) * np.dtype(dtype).itemsize
    if size >= _LARGE:
        return np.frombuffer(mmap.mmap(-1, size, **_PRIVATE), dtype).reshape(shape)
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(dtype).reshape(shape)
