"""What the engine needs of a backend: memory, and calls on it."""

from collections.abc import Sequence
from typing import Protocol


class Block(Protocol):
    """Memory that starts on a cache line, and may hold anything. Dropping it gives it back."""

    size: int
    networks: list[int]
    """The addresses at which kernels that are called on this block find their networks."""

    def grow(self, size: int) -> None:
        """Add zeros, to make at least this size. Raises MemoryError if there are no more."""

    def write(self, data: bytes) -> None:
        """Overwrite the first bytes."""

    def read(self, start: int, size: int) -> bytes: ...

    def call(self, entry: str, nodes: int) -> int: ...


class Backend(Protocol):
    """Compiled kernels. Different blocks may be used by different threads."""

    most_memory: int
    """The bytes that the solver can be given."""

    def block(self, networks: Sequence[bytes], memory: int) -> Block:
        """A block of any size, which will grow by no more than a plan's arrays and `memory`."""
