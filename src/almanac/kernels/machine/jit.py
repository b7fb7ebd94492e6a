"""How a function is marked for compiling. Calling one from Python would crash."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import codegen
from numba.cpython import slicing
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float32]
Records = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

signed = cast(Callable[[Any], int], np.int64)
"""Widen a byte before doing arithmetic on it: numba would make it unsigned, and then a float."""

# Without numba's runtime nothing can be allocated, and no array is reference-counted.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}
_inlined: list[Any] = []


def kernel(function: Function) -> Function:
    """Mark a function to be compiled by numba."""
    return cast(Function, numba.njit(**_OPTIONS)(function))


def inline(function: Function) -> Function:
    """Mark a function to be compiled and always inlined, as suits a small or a hot one."""
    _inlined.append(compiled := kernel(function))
    return compiled


def view(function: Function) -> Function:
    """Mark a function that returns part of an array. It is inlined, as no call can return one."""
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def inlined_symbols() -> set[str]:
    """Return LLVM's names for the functions that are marked `inline`.

    They are inlined only once the program is linked. numba would inline them unoptimised.
    """
    compiled = (version for function in _inlined for version in function.overloads.values())
    return {version.fndesc.llvm_func_name for version in compiled}


def forbid_negative_indexes() -> None:
    """Spare each index the test of whether it counts from the end. numba has no option for this.

    With bounds checks on, a negative index is then a fault.
    """
    slicing.fix_index = lambda builder, index, size: index


def stop_at_llvm() -> None:
    """Have numba translate each function by itself, and neither link, optimise nor compile it.

    Nothing would use that work, which is most of the time. numba has no option for this, and no
    other user of it can work in this process afterwards.
    """
    codegen.JITCodeLibrary.finalize = lambda library: setattr(library, "_finalized", True)
    codegen.JITCodeLibrary._optimize_functions = lambda library, module: None
    codegen.JITCPUCodegen.set_env = lambda generator, name, environment: None


def translations(functions: Iterable[Any]) -> list[str]:
    """Return LLVM's code for these compiled functions and for all that they call, each once."""
    libraries = [function.library for function in functions]
    for library in libraries:
        libraries += [
            each for each in dict.fromkeys(library._linking_libraries) if each not in libraries
        ]
    return [library.get_llvm_str() for library in libraries]
