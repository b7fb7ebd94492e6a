"""How functions are compiled, and where the machine code is cached.

numba notices a change only in the file of the function that it cached, and not in the functions
that this calls. So the cache lives in a folder named after a fingerprint of every kernel's source,
where a stale kernel cannot be found. The folder is the user's, so the install may be read-only.
"""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float32]
Records = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

signed = cast(Callable[[Any], int], np.int64)
"""Widen a byte before doing arithmetic on it: numba would make it unsigned, and then a float."""

# Without numba's runtime nothing can be allocated, and no array is reference-counted.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls."""
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = before


def step(function: Function) -> Function:
    """Compile a function that only kernels call. Calling it from Python would crash."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """Like `step`, for a function so small or so hot that it is always inlined."""
    options = {"no_cpython_wrapper": True, "forceinline": True, **_OPTIONS}
    return cast(Function, numba.njit(**options)(function))


def view(function: Function) -> Function:
    """Like `inline`, for a function that gives part of an array: no real call could return one."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def fingerprint(sources: Path) -> str:
    """A name for the machine code that these sources would compile to."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for source in sorted(sources.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path:
    """A folder for these kernels; a temporary one if the user's cache cannot be written."""
    with suppress(OSError, RuntimeError):
        folder = _cache_root() / "almanac" / fingerprint(Path(__file__).parents[1])
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    temporary = tempfile.mkdtemp(prefix="almanac-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    return Path(temporary)


def _cache_root() -> Path:
    for setting in ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "LOCALAPPDATA"):
        if folder := os.environ.get(setting):
            return Path(folder)
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
