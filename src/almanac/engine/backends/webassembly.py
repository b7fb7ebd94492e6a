"""The kernels as WebAssembly, whatever runs it.

Each block has an instance to itself, whose memory holds networks and then the block. Instances are
used again, since a browser takes back their memory only when it pleases.
"""

import weakref
from collections.abc import Callable, Sequence
from math import ceil
from typing import Protocol

from almanac.kernels.interface import CACHE_LINE

_PAGE = 1 << 16
_LARGEST_KEPT = 96 * 10**6
"""An instance that has grown past what a hint needs is dropped, so that its memory is freed."""


class Instance(Protocol):
    """One instance of the module, with a memory of its own."""

    def size(self) -> int:
        """Return the size of the instance's memory, in bytes."""

    def grow(self, pages: int) -> None:
        """Add so many pages to the instance's memory, or raise MemoryError."""

    def write(self, address: int, data: bytes) -> None:
        """Copy bytes into the instance's memory at an address."""

    def read(self, address: int, size: int) -> bytes:
        """Return so many bytes of the instance's memory, from an address."""

    def call(self, entry: str, address: int, nodes: int) -> int:
        """Call an entry on the block at this address, and return its outcome."""


class WebAssembly:
    """The `Backend` that runs the kernels as WebAssembly."""

    most_memory = 4 * 10**9
    """Addresses have 32 bits."""

    def __init__(self, new_instance: Callable[[], Instance]) -> None:
        self._new_instance = new_instance
        self._idle: list[_Memory] = []

    def block(self, networks: Sequence[bytes], memory: int) -> "_Block":
        """Return a block in an idle instance or a new one, with these networks copied in."""
        try:
            idle = self._idle.pop()
        except IndexError:
            idle = _Memory(self._new_instance())
        block = _Block(idle, [*map(idle.address_of, networks)])
        weakref.finalize(block, self._take_back, idle)
        return block

    def _take_back(self, memory: "_Memory") -> None:
        """Keep a dropped block's instance for the next block, unless it has grown large."""
        if memory.end <= _LARGEST_KEPT:
            self._idle.append(memory)


class _Memory:
    """The part of an instance's memory that the module itself does not use."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance
        self.free = self.end = instance.size()
        self._networks: dict[bytes, int] = {}

    def reach(self, address: int) -> None:
        """Grow until the memory ends at this address or later."""
        if (pages := ceil((address - self.end) / _PAGE)) > 0:
            self.instance.grow(pages)
            self.end += pages * _PAGE

    def address_of(self, weights: bytes) -> int:
        """Return where a network lies. It is copied in the first time, and then stays."""
        if weights not in self._networks:
            self.reach(self.free + len(weights))
            self.instance.write(self.free, weights)
            self._networks[weights] = self.free
            self.free += CACHE_LINE * ceil(len(weights) / CACHE_LINE)
        return self._networks[weights]


class _Block:
    """A `Block` that takes the rest of an instance's memory."""

    def __init__(self, memory: _Memory, networks: list[int]) -> None:
        self._memory = memory
        self.networks = networks
        self._instance = memory.instance
        self._address = memory.free
        self.size = memory.end - memory.free

    def grow(self, size: int) -> None:
        self._memory.reach(self._address + size)
        self.size = self._memory.end - self._address

    def write(self, data: bytes) -> None:
        self._instance.write(self._address, data)

    def read(self, start: int, size: int) -> bytes:
        return self._instance.read(self._address + start, size)

    def call(self, entry: str, nodes: int) -> int:
        return self._instance.call(entry, self._address, nodes)
