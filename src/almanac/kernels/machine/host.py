"""This processor, as LLVM knows it. Importing this needs llvmlite, but not numba."""

from typing import Any

import llvmlite
import llvmlite.binding as llvm


def description() -> str:
    """Return the LLVM version, system and processor. Machines that agree can share code."""
    return f"{llvmlite.__version__} {llvm.get_process_triple()} {_processor()}"


def target_machine() -> Any:
    """Return LLVM's target machine for this processor, with all its features."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target, (name, features) = llvm.Target.from_triple(llvm.get_process_triple()), _processor()
    relocation = "static" if target.name.startswith("x86") else "default"  # As numba has it.
    return target.create_target_machine(name, features, opt=3, reloc=relocation, jit=True)


def load(object_file: bytes) -> Any:
    """Return an execution engine that holds the code, for as long as it is itself kept."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(object_file))
    engine.finalize_object()
    return engine


def _processor() -> tuple[str, str]:
    """Return this processor's name and its features, as LLVM writes them."""
    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list the features on every system.
        return llvm.get_host_cpu_name(), ""
