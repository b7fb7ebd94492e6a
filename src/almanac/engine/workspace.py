"""One request to an entry, with the memory in which it is worked on."""

from functools import lru_cache
from typing import NamedTuple

from almanac.engine.backends.blocks import Backend, Block
from almanac.engine.encoding import MOVE, layout_of, words
from almanac.kernels.interface import (
    FAULT,
    LINE_AT,
    POSITION_AT,
    RULES_AT,
    SETTINGS_AT,
    Head,
    Rules,
)

_HEAD = layout_of(Head)


class Task(NamedTuple):
    """All that decides how much memory an entry needs."""

    entry: str
    rules: Rules
    settings: bytes = b""
    sighted: bool = False


class Workspace:
    """`weights` is a network, or the address of one that the caller holds in native memory."""

    def __init__(
        self,
        backend: Backend,
        task: Task,
        position: bytes = b"",
        line: bytes = b"",
        weights: bytes | int = b"",
    ) -> None:
        size = _size_needed(backend, task)
        self._entry = task.entry
        self._block = backend.block(size, b"" if isinstance(weights, int) else weights)
        address = weights if isinstance(weights, int) else self._block.weights
        self.head = Head(size, address, task.sighted)
        self._block.write(_request(self.head, task, position) + line)

    def run(self, nodes: int = 0) -> int:
        """Call the entry, and give its outcome."""
        outcome = self._block.call(self._entry, nodes)
        if outcome == FAULT:
            raise IndexError(f"the kernel {self._entry} reached outside an array")
        self.head = _head_of(self._block)
        return outcome

    def line(self) -> bytes:
        return self._block.read(LINE_AT, self.head.moves * MOVE.size)


@lru_cache(maxsize=512)
def _size_needed(backend: Backend, task: Task) -> int:
    """Given too little, an entry does nothing but say how much it needs."""
    block = backend.block(LINE_AT, b"")
    block.write(_request(Head(LINE_AT, 0, task.sighted), task, b""))
    block.call(task.entry, 0)
    return _head_of(block).size


def _request(head: Head, task: Task, position: bytes) -> bytes:
    parts = {0: words(head), RULES_AT: words(task.rules), SETTINGS_AT: task.settings}
    request = bytearray(LINE_AT)
    for start, part in (*parts.items(), (POSITION_AT, position)):
        request[start : start + len(part)] = part
    return bytes(request)


def _head_of(block: Block) -> Head:
    return Head(*_HEAD.unpack(block.read(0, _HEAD.size)))
