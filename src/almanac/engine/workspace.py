"""One request to an entry, with the memory in which it is worked on."""

from typing import NamedTuple

from almanac.engine.backends.blocks import Backend
from almanac.engine.encoding import MOVE, layout_of, words
from almanac.kernels.interface import (
    CRAMPED,
    FAULT,
    POSITION_AT,
    RULES_AT,
    SETTINGS_AT,
    WORKSPACE_AT,
    Head,
    Rules,
)

_HEAD = layout_of(Head)


class Task(NamedTuple):
    """What an entry is asked, apart from the position and the weights."""

    entry: str
    rules: Rules
    settings: bytes = b""
    sighted: bool = False
    solver_sighted: bool = False
    memory: int = 0
    """The bytes that the settings allow to searches."""
    wants_any_win: bool = False


class Workspace:
    """`weights` is a network, or the address of one that the caller holds in native memory."""

    def __init__(
        self,
        backend: Backend,
        task: Task,
        position: bytes = b"",
        weights: bytes | int = 0,
        solver_weights: bytes | int = 0,
    ) -> None:
        networks = weights, solver_weights
        block = backend.block([each for each in networks if isinstance(each, bytes)], task.memory)
        block.grow(max(WORKSPACE_AT, POSITION_AT + len(position)))
        copies = iter(block.networks)
        player, solver = (each if isinstance(each, int) else next(copies) for each in networks)
        block.write(request(task, block.size, player, solver) + position)
        self._entry, self._block = task.entry, block
        self.head = Head(block.size)

    def run(self, nodes: int = 0) -> int:
        """Call the entry, with as much more memory as it asks for, and give its outcome."""
        while True:
            outcome = self._block.call(self._entry, nodes)
            if outcome == FAULT:
                raise IndexError(f"the kernel {self._entry} reached outside an array")
            self.head = Head(*_HEAD.unpack(self._block.read(0, _HEAD.size)))
            if outcome != CRAMPED:
                return outcome
            self._block.grow(self.head.size)

    def line(self) -> bytes:
        return self._block.read(self.head.line, self.head.moves * MOVE.size)


def request(task: Task, size: int = 0, weights: int = 0, solver_weights: int = 0) -> bytes:
    """A block's bytes up to its position."""
    head = Head(
        size, weights, task.sighted, solver_weights, task.solver_sighted, task.wants_any_win
    )
    return (
        words(head).ljust(RULES_AT, b"\0")
        + words(task.rules).ljust(SETTINGS_AT - RULES_AT, b"\0")
        + task.settings.ljust(POSITION_AT - SETTINGS_AT, b"\0")
    )
