"""From entries to one piece of machine code, for this processor or as WebAssembly.

numba must have been imported with NUMBA_OPT=0. Its optimiser would bake this machine's layout of
memory into the code, and ours sees the whole program at once.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import llvmlite.binding as llvm
from numba import int64

from almanac.kernels import entries as playing
from almanac.kernels.fingerprint import fingerprint
from almanac.kernels.interface import FAULT
from almanac.kernels.machine import jit
from almanac.kernels.training import entries as training

_WASM = "wasm32-unknown-unknown"
_WASM_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"

# numba's functions return a status, and take places for their result and for an exception.
_WRAPPER = """
declare i32 @"{inner}"(ptr, ptr, i64, i64)

define i32 @{name}(ptr %block, i32 %nodes) {{
    %result = alloca i64
    %exception = alloca ptr
    %address = ptrtoint ptr %block to i64
    %count = zext i32 %nodes to i64
    %status = call i32 @"{inner}"(ptr %result, ptr %exception, i64 %address, i64 %count)
    %wide = load i64, ptr %result
    %outcome = trunc i64 %wide to i32
    %is_sound = icmp eq i32 %status, 0
    %answer = select i1 %is_sound, i32 %outcome, i32 {fault}
    ret i32 %answer
}}
"""


def native(machine: Any) -> bytes:
    """Return an object file with every entry."""
    return _compiled(_entries(playing) | _entries(training), machine, is_compact=False)


def webassembly() -> bytes:
    """Return a WebAssembly module that exports its memory and the entries that play needs."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(_WASM)
    machine = target.create_target_machine(features=_WASM_FEATURES, opt=3, codemodel="default")
    entries = _entries(playing)
    with TemporaryDirectory() as folder:
        loose = Path(folder, "kernels.o")
        linked = Path(folder, "kernels.wasm")
        loose.write_bytes(_compiled(entries, machine, is_compact=True))
        options = ["--no-entry", "--strip-all", *(f"--export={name}" for name in entries)]
        linker = [sys.executable, "-m", "ziglang", "wasm-ld", *options]
        subprocess.run([*linker, str(loose), "-o", str(linked)], check=True)
        return linked.read_bytes() + _custom_section(b"sources", fingerprint().encode())


def _entries(module: ModuleType) -> dict[str, Any]:
    """Return a module's entries by their names."""
    return {name: getattr(module, name) for name in module.__all__}


def _compiled(entries: dict[str, Any], machine: Any, is_compact: bool) -> bytes:
    """Return an object file with these entries, optimised as one program for the machine.

    Compact code has no loop unrolled or vectorised. In WebAssembly it is no slower.
    """
    jit.stop_at_llvm()
    jit.forbid_negative_indexes()
    for entry in entries.values():
        entry.compile((int64, int64))
    compiled = {name: entry.overloads[int64, int64] for name, entry in entries.items()}
    wrappers = [
        _WRAPPER.format(name=name, inner=function.fndesc.llvm_func_name, fault=FAULT)
        for name, function in compiled.items()
    ]
    program = _for_machine("", machine)
    for code in (*wrappers, *jit.translations(compiled.values())):
        program.link_in(_for_machine(code, machine))
    for symbol in (*program.functions, *program.global_variables):
        if not symbol.is_declaration and symbol.name not in entries:
            symbol.linkage = "internal"
    inlined = jit.inlined_symbols()
    for function in program.functions:
        if function.name in inlined:
            function.add_function_attribute("alwaysinline")
    options = llvm.create_pipeline_tuning_options(3)
    if is_compact:
        options.loop_unrolling = options.loop_interleaving = options.loop_vectorization = False
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(program, builder)
    return bytes(machine.emit_object(program))


def _for_machine(code: str, machine: Any) -> Any:
    """Return LLVM's text as a module with the machine's target and layout of data."""
    module = llvm.parse_assembly(code)
    module.triple = machine.triple
    module.data_layout = str(machine.target_data)
    return module


def _custom_section(name: bytes, content: bytes) -> bytes:
    """Return a WebAssembly custom section. Its name and content must total under 127 bytes."""
    return bytes([0, 1 + len(name) + len(content), len(name)]) + name + content
