"""The kernels as native code."""

import ctypes
import mmap
import weakref
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache

from almanac.engine.compile import native_cache

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32)
_PRIVATE = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
_SPARE = 32 * 10**6
"""The bytes of address space that a block reserves beyond the memory of its searches."""
_USUAL = 112 * 10**6
"""A block asks for at least so many bytes, so that its pages can be used again for a hint."""
_LARGEST_KEPT = 8 * 10**6
"""A block up to this size is used again, which saves the system from clearing its pages."""


class Native:
    """The `Backend` that runs the kernels as native code, loaded from an object file."""

    most_memory = 2**62

    def __init__(self, object_file: bytes) -> None:
        from almanac.kernels.machine import host

        code = host.load(object_file)
        self.entry = cache(lambda name: _ENTRY(code.get_function_address(name)))
        self._idle: list[_Pages] = []

    def block(self, networks: Sequence[bytes], memory: int) -> "_Block":
        """Return a block with these networks, and addresses for searches of so many bytes."""
        pages = self._pages(memory + _SPARE)
        block = _Block(self, pages, [*map(_copy_of, networks)])
        weakref.finalize(block, self._take_back, pages)
        return block

    def _take_back(self, pages: "_Pages") -> None:
        """Keep a dropped block's pages for the next block, if few of them were used."""
        if pages.used <= _LARGEST_KEPT and pages.reserved == _USUAL:
            self._idle.append(pages)

    def _pages(self, size: int) -> "_Pages":
        """Return pages of at least this size: idle ones if there are any, or else new ones."""
        if size <= _USUAL:
            with suppress(IndexError):
                return self._idle.pop()
        return _as_many_as_possible(max(size, _USUAL))


def cached() -> Native | None:
    """Return the kernels, if they have been compiled."""
    object_file = native_cache.find()
    return Native(object_file) if object_file else None


@cache
def compiled() -> Native:
    """Return the kernels, after compiling them if need be."""
    return Native(native_cache.find_or_compile())


class _Pages:
    """An anonymous mapping of memory. It reads as zeros, and takes real memory once written."""

    def __init__(self, size: int) -> None:
        self._memory = mmap.mmap(-1, size, **_PRIVATE)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        self.reserved = size
        self.used = 0


def _as_many_as_possible(size: int) -> _Pages:
    """Return pages of this size, or the most that the system will grant.

    Most searches use little of what they may, so a refusal matters only if they get there.
    """
    while size > _SPARE:
        with suppress(OSError):
            return _Pages(size)
        size = size * 3 // 4
    return _Pages(size)


@lru_cache(maxsize=16)
def _copy_of(weights: bytes) -> _Pages:
    """Return a page-aligned copy of a network's weights, which blocks share."""
    copy = _Pages(len(weights))
    ctypes.memmove(copy.address, weights, len(weights))
    return copy


class _Block:
    """A `Block` in this process's own memory."""

    def __init__(self, code: Native, memory: _Pages, networks: list[_Pages]) -> None:
        self._code = code
        self._memory = memory
        self._copies = networks
        self.size = memory.used
        self.networks = [copy.address for copy in networks]

    def grow(self, size: int) -> None:
        if size > self._memory.reserved:
            raise MemoryError
        self.size = self._memory.used = max(size, self.size)

    def write(self, data: bytes) -> None:
        ctypes.memmove(self._memory.address, data, len(data))

    def read(self, start: int, size: int) -> bytes:
        return ctypes.string_at(self._memory.address + start, size)

    def call(self, entry: str, nodes: int) -> int:
        return int(self._code.entry(entry)(self._memory.address, nodes))
