"""The only way into the kernels. Positions go in and moves come out; no workspace is seen outside.

The same kernels run as native code or as WebAssembly, node for node: `backends` chooses. Importing
this needs only the standard library, and loads neither.
"""

from almanac.engine.backends import compile_in_background
from almanac.engine.calls import (
    ExactDraw,
    Proof,
    Verdict,
    calibrated,
    draw_exactly,
    estimate,
    luck,
    planning,
    solving,
)
from almanac.engine.compile.toolchain import require_compiler
from almanac.engine.export import layout, network_file, network_names, network_path
from almanac.engine.families import SOLVER_NODES
from almanac.engine.networks import Network, fair_network, solver_network
from almanac.engine.tuning import HINT_MEMORY, effort_in, hint_nodes
from almanac.kernels.interface import (
    MOST_UNSEEN_IN_ENDING,
    NO_FURTHER,
    Effort,
    ProofLimits,
    SelfPlay,
)

__all__ = [
    "HINT_MEMORY",
    "MOST_UNSEEN_IN_ENDING",
    "NO_FURTHER",
    "SOLVER_NODES",
    "Effort",
    "ExactDraw",
    "Network",
    "Proof",
    "ProofLimits",
    "SelfPlay",
    "Verdict",
    "calibrated",
    "compile_in_background",
    "draw_exactly",
    "effort_in",
    "estimate",
    "fair_network",
    "hint_nodes",
    "layout",
    "luck",
    "network_file",
    "network_names",
    "network_path",
    "planning",
    "require_compiler",
    "solver_network",
    "solving",
]
