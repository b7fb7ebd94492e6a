"""The one door to the kernels. Positions go in and moves come out; no workspace is seen outside.

The same kernels run as native code or as WebAssembly, node for node: `backends` chooses. Importing
this needs only the standard library, and loads neither.
"""

from almanac.engine.backends import hasten, most_memory
from almanac.engine.calls import Beam, Exhaustive, beam_bytes, best_turn, shortened
from almanac.engine.compile.toolchain import require_compiler
from almanac.engine.encoding import relaxation, rules_of
from almanac.engine.networks import Network, fair_network, is_trained, solver_network
from almanac.kernels.interface import (
    EXHAUSTED,
    FOUND,
    NO_FURTHER,
    SEARCHING,
    Effort,
    Room,
    Rules,
    Shape,
    Style,
)

__all__ = [
    "EXHAUSTED",
    "FOUND",
    "NO_FURTHER",
    "SEARCHING",
    "Beam",
    "Effort",
    "Exhaustive",
    "Network",
    "Room",
    "Rules",
    "Shape",
    "Style",
    "beam_bytes",
    "best_turn",
    "fair_network",
    "hasten",
    "is_trained",
    "most_memory",
    "relaxation",
    "require_compiler",
    "rules_of",
    "shortened",
    "solver_network",
]
