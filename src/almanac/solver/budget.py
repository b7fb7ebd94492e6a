"""How long a search may go on, and in how much memory."""

import math
from dataclasses import dataclass
from numbers import Real

from almanac.engine import HINT_MEMORY, hint_nodes
from almanac.rules import AlmanacError, Game
from almanac.rules.errors import quoted

_PROGRAM_MEGABYTES = 176
"""Set aside for Python, the kernels and what runs them."""
_LEAST_MEGABYTES, _LONG_MEGABYTES = 192, 1024
_HINT_MEGABYTES = _PROGRAM_MEGABYTES + HINT_MEMORY // 10**6
_ENDLESS = 2**62


@dataclass(frozen=True, slots=True)
class Budget:
    """The limits of one search."""

    nodes: int
    seconds: float
    memory: int
    """The bytes that its searches together may take."""

    @staticmethod
    def of(
        game: Game,
        nodes: int | None = None,
        seconds: float | None = None,
        megabytes: int | None = None,
    ) -> "Budget":
        """Check a caller's limits, and fill in those not given."""
        _check("nodes", nodes, 0)
        _check("seconds", seconds, 0)
        _check("megabytes", megabytes, _LEAST_MEGABYTES)
        if nodes is None:
            nodes = hint_nodes(game) if seconds is None else _ENDLESS
        if megabytes is None:
            is_short = nodes <= hint_nodes(game) or (seconds is not None and seconds <= 1)
            megabytes = _HINT_MEGABYTES if is_short else _LONG_MEGABYTES
        memory = int(min(megabytes, 2**17) - _PROGRAM_MEGABYTES) * 10**6
        return Budget(int(min(nodes, _ENDLESS)), math.inf if seconds is None else seconds, memory)


def _check(name: str, value: float | None, least: int) -> None:
    """Raise AlmanacError unless the named limit is None, or a number of at least `least`."""
    if value is not None and not (isinstance(value, Real) and value >= least):
        raise AlmanacError(f"{name} must be a number, {least} or more, and not {quoted(value)}")
