"""What the engine needs of a backend: memory, and calls on it."""

from collections.abc import Hashable
from typing import Protocol


class Block(Protocol):
    """Zeros that start on a cache line. They are given back when the block is dropped."""

    weights: int
    """The address at which kernels that are called on this block find their network."""

    def write(self, data: bytes) -> None:
        """Overwrite the first bytes."""

    def read(self, start: int, size: int) -> bytes: ...

    def call(self, entry: str, nodes: int) -> int: ...


class Backend(Hashable, Protocol):
    """Compiled kernels. Different blocks may be used by different threads."""

    most_memory: int
    """The bytes that one search can be given."""

    def block(self, size: int, weights: bytes) -> Block: ...
