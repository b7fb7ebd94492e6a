"""What the engine needs of a backend: memory, and calls on it."""

from collections.abc import Sequence
from typing import Protocol


class Block(Protocol):
    """Memory for one call of the kernels. It starts on a cache line, and is freed when dropped."""

    size: int
    networks: list[int]
    """The addresses at which kernels that are called on this block find their networks."""

    def grow(self, size: int) -> None:
        """Add zeros until the block has at least this size, or raise MemoryError."""

    def write(self, data: bytes) -> None:
        """Overwrite the block's first bytes."""

    def read(self, start: int, size: int) -> bytes:
        """Return so many of the block's bytes, from an offset."""

    def call(self, entry: str, nodes: int) -> int:
        """Call an entry on this block with a count of nodes, and return its outcome."""


class Backend(Protocol):
    """Compiled kernels. Different blocks may be used by different threads."""

    most_memory: int
    """The bytes that the solver can be given."""

    def block(self, networks: Sequence[bytes], memory: int) -> Block:
        """Return a block with these networks, which may grow by a plan's arrays and `memory`."""
