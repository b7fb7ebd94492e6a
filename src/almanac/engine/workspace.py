"""One call of an entry, with the block of memory in which it is worked on."""

from typing import NamedTuple

from almanac.engine.backends.blocks import Backend
from almanac.engine.encoding import MOVE, layout_of, packed
from almanac.kernels.interface import (
    FAULT,
    NEEDS_MEMORY,
    POSITION_AT,
    RULES_AT,
    SETTINGS_AT,
    WORKSPACE_AT,
    Head,
    Rules,
)

_HEAD = layout_of(Head)


class EntryCall(NamedTuple):
    """Which entry to call, and with what, apart from the position and the weights."""

    entry: str
    rules: Rules
    settings: bytes = b""
    sighted: bool = False
    solver_sighted: bool = False
    memory: int = 0
    """The bytes that the settings allow to searches."""
    wants_any_win: bool = False


class Workspace:
    """A block that holds one call of an entry, which can be run a step at a time.

    Each of the weights is a network, or the address of one that the caller holds in native memory.
    """

    def __init__(
        self,
        backend: Backend,
        call: EntryCall,
        position: bytes = b"",
        weights: bytes | int = 0,
        solver_weights: bytes | int = 0,
    ) -> None:
        networks = weights, solver_weights
        block = backend.block([each for each in networks if isinstance(each, bytes)], call.memory)
        block.grow(max(WORKSPACE_AT, POSITION_AT + len(position)))
        copies = iter(block.networks)
        player, solver = (each if isinstance(each, int) else next(copies) for each in networks)
        block.write(request(call, block.size, player, solver) + position)
        self._entry = call.entry
        self._block = block
        self.head = Head(block.size)

    def run(self, nodes: int = 0) -> int:
        """Call the entry, with as much more memory as it asks for, and give its outcome."""
        while True:
            outcome = self._block.call(self._entry, nodes)
            if outcome == FAULT:
                raise IndexError(f"the kernel {self._entry} reached outside an array")
            self.head = Head(*_HEAD.unpack(self._block.read(0, _HEAD.size)))
            if outcome != NEEDS_MEMORY:
                return outcome
            self._block.grow(self.head.size)

    def line(self) -> bytes:
        """Return the bytes of the line with which the entry answered."""
        return self._block.read(self.head.line, self.head.moves * MOVE.size)


def request(call: EntryCall, size: int = 0, weights: int = 0, solver_weights: int = 0) -> bytes:
    """Return a block's bytes up to its position."""
    head = Head(
        size, weights, call.sighted, solver_weights, call.solver_sighted, call.wants_any_win
    )
    return (
        packed(head).ljust(RULES_AT, b"\0")
        + packed(call.rules).ljust(SETTINGS_AT - RULES_AT, b"\0")
        + call.settings.ljust(POSITION_AT - SETTINGS_AT, b"\0")
    )
