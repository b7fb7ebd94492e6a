"""The program that compiles the kernels.

    python -m almanac.engine.compile.compiler           make the shipped WebAssembly again
    python -m almanac.engine.compile.compiler native    write native code to standard output

The second is the engine's, and ends as soon as its standard input is closed.
"""

import os
import signal
import sys
import threading

from almanac.engine.compile.toolchain import SHIPPED


def main(is_native: bool) -> None:
    """Compile the kernels: native code to standard output, or else the shipped WebAssembly."""
    if is_native:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.
    os.environ["NUMBA_OPT"] = "0"
    from almanac.kernels import linking
    from almanac.kernels.machine import host

    if is_native:  # Only now that numpy is loaded: see `_input_aside`.
        threading.Thread(target=_end_with, args=(_input_aside(),), daemon=True).start()
        object_file = linking.native(host.target_machine())
        host.load(object_file)  # What LLVM cannot load ends the process, so let it be this one.
        sys.stdout.buffer.write(object_file)
        sys.stdout.buffer.flush()
    else:
        SHIPPED.write_bytes(linking.webassembly())
        print(SHIPPED)


def _input_aside() -> int:
    """Move standard input to a new file descriptor, and return that.

    On Windows, loading a library such as numpy's hangs while standard input is being read.
    """
    aside = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return aside


def _end_with(pipe: int) -> None:
    """Wait until the parent closes this pipe, and then end the process."""
    os.read(pipe, 1)
    os._exit(1)


if __name__ == "__main__":
    main(is_native=sys.argv[1:] == ["native"])
