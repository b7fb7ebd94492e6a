"""The kernels as WebAssembly, whatever runs it.

Each block has an instance to itself, whose memory holds a network and then the block. Instances are
used again, since a browser takes back their memory only when it pleases.
"""

import weakref
from collections.abc import Callable
from math import ceil
from typing import Protocol

from almanac.kernels.interface import CACHE_LINE

_PAGE = 1 << 16
_LARGEST_KEPT = 64 * 10**6
"""An instance that has grown past what a hint needs is dropped, so that its memory is freed."""


class Instance(Protocol):
    """One instance of the module, with a memory of its own."""

    def size(self) -> int: ...

    def grow(self, pages: int) -> None:
        """Raises MemoryError if there is no more."""

    def write(self, address: int, data: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def clear(self, address: int, size: int) -> None: ...

    def call(self, entry: str, address: int, nodes: int) -> int: ...


class WebAssembly:
    most_memory = 3 * 10**9
    """Addresses have 32 bits."""

    def __init__(self, new_instance: Callable[[], Instance]) -> None:
        self._new_instance = new_instance
        self._idle: list[_Memory] = []

    def block(self, size: int, weights: bytes) -> "_Block":
        try:
            memory = self._idle.pop()
        except IndexError:
            memory = _Memory(self._new_instance())
        block = _Block(memory.instance, memory.start, memory.prepare(size, weights))
        if memory.end <= _LARGEST_KEPT:
            weakref.finalize(block, self._idle.append, memory)
        return block


class _Memory:
    """The part of an instance's memory that the module itself does not use."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.start = self.end = instance.size()
        self._weights = b""

    def prepare(self, size: int, weights: bytes) -> int:
        """Hold these weights, if any, and after them so many zeros. Returns where those start."""
        address = self.start + CACHE_LINE * ceil(len(weights or self._weights) / CACHE_LINE)
        used = min(address + size, self.end) - address
        if (pages := ceil((address + size - self.end) / _PAGE)) > 0:
            self.instance.grow(pages)
            self.end += pages * _PAGE
        if weights and weights is not self._weights:
            self.instance.write(self.start, weights)
            self._weights = weights
        self.instance.clear(address, max(used, 0))
        return address


class _Block:
    def __init__(self, instance: Instance, weights: int, address: int) -> None:
        self._instance, self.weights, self._address = instance, weights, address

    def write(self, data: bytes) -> None:
        self._instance.write(self._address, data)

    def read(self, start: int, size: int) -> bytes:
        return self._instance.read(self._address + start, size)

    def call(self, entry: str, nodes: int) -> int:
        return self._instance.call(entry, self._address, nodes)
