"""What the solver has found out."""

from dataclasses import dataclass
from typing import Any

from almanac.engine import Verdict
from almanac.rules import Move


@dataclass(frozen=True, slots=True)
class Solution:
    """Winnable means a replayed line, unwinnable a finished exhaustive search."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """The winning line, automatic moves included; empty for any other verdict."""
    nodes: int = 0
    """How many positions were searched."""

    def to_dict(self) -> dict[str, Any]:
        """Return the solution as plain data, with moves in notation."""
        return {"verdict": self.verdict, "moves": list(map(str, self.moves)), "nodes": self.nodes}
