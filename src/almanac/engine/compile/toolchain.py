"""Whether native code can be made here. numba is installed only where it has wheels."""

from importlib.util import find_spec
from pathlib import Path

from almanac.rules import AlmanacError

SHIPPED = Path(__file__).parents[1] / "kernels.wasm"
"""The kernels as WebAssembly, which run wherever native code has not been compiled."""


def can_compile() -> bool:
    """Return whether numba is installed, so that native code can be made."""
    return find_spec("numba") is not None


def require_compiler() -> None:
    """Raise AlmanacError unless numba is installed."""
    if not can_compile():
        raise AlmanacError("this needs numba, which is not installed: not every system has it")
