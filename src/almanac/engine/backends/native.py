"""The kernels as native code."""

import ctypes
import mmap
from functools import cache, lru_cache

from almanac.engine.compile import native_cache
from almanac.kernels.interface import CACHE_LINE

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32)
_LARGE = 1 << 20
_PRIVATE = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}


class Native:
    most_memory = 2**62

    def __init__(self, object_file: bytes) -> None:
        from almanac.kernels.machine import host

        code = host.load(object_file)
        self.entry = cache(lambda name: _ENTRY(code.get_function_address(name)))

    def block(self, size: int, weights: bytes) -> "_Block":
        return _Block(self, _Zeros(size), _aligned_copy(weights))


def cached() -> Native | None:
    """The kernels, if they have been compiled."""
    object_file = native_cache.find()
    return Native(object_file) if object_file else None


@cache
def compiled() -> Native:
    """The kernels, after compiling them if need be."""
    return Native(native_cache.find_or_compile())


class _Zeros:
    """Memory that starts on a cache line.

    A large piece comes straight from the system. Most searches touch little of their tables, and
    the allocator would clear all of a block that it reuses, and keep it afterwards.
    """

    def __init__(self, size: int) -> None:
        size += CACHE_LINE
        self._memory = mmap.mmap(-1, size, **_PRIVATE) if size >= _LARGE else bytearray(size)
        start = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        self.address = start + -start % CACHE_LINE


@lru_cache(maxsize=16)
def _aligned_copy(weights: bytes) -> _Zeros:
    copy = _Zeros(len(weights))
    ctypes.memmove(copy.address, weights, len(weights))
    return copy


class _Block:
    def __init__(self, code: Native, memory: _Zeros, weights: _Zeros) -> None:
        self._code, self._memory, self._weights = code, memory, weights
        self.weights = weights.address

    def write(self, data: bytes) -> None:
        ctypes.memmove(self._memory.address, data, len(data))

    def read(self, start: int, size: int) -> bytes:
        return ctypes.string_at(self._memory.address + start, size)

    def call(self, entry: str, nodes: int) -> int:
        return int(self._code.entry(entry)(self._memory.address, nodes))
