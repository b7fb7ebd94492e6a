"""Compiling the kernels for this machine, and keeping the result in the user's cache.

The folder is named after the kernels' sources, and the file after the processor, so stale code is
never found. A file starts with a digest of the rest, and one that does not is compiled again.
"""

import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from almanac import ctrl_c
from almanac.engine.compile.toolchain import require_compiler
from almanac.kernels.fingerprint import fingerprint
from almanac.rules import AlmanacError

_DIGEST_BYTES = sha256().digest_size


def find() -> bytes | None:
    """Return the cached object file for these kernels and this processor, or None."""
    with suppress(OSError):
        if _folder().is_dir():  # Without it, `_path` would load LLVM for nothing.
            kept = _path().read_bytes()
            digest = kept[:_DIGEST_BYTES]
            object_file = kept[_DIGEST_BYTES:]
            return object_file if sha256(object_file).digest() == digest else None
    return None


def find_or_compile() -> bytes:
    """Return the cached object file, after compiling and caching it if need be.

    Of several processes, one compiles and the others wait. With no cache to write, each compiles.
    """
    from filelock import FileLock

    require_compiler()
    path = _path()
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(path.with_suffix(".lock")))
        if object_file := find():
            return object_file
        object_file = _compile()
        with suppress(OSError):
            path.write_bytes(sha256(object_file).digest() + object_file)
        return object_file


def _folder() -> Path:
    """Return the cache's folder for the kernels' present sources."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    root = Path(chosen, "almanac") if chosen else user_cache_path("almanac", appauthor=False)
    return root / fingerprint()


def _path() -> Path:
    """Return the cache's file for this processor, with or without bounds checks."""
    from almanac.kernels.machine import host

    build = f"{host.description()} {os.environ.get('NUMBA_BOUNDSCHECK')}"
    return _folder() / f"{sha256(build.encode()).hexdigest()[:16]}.o"


def _compile() -> bytes:
    """Compile the native kernels in a child process, and return the object file.

    The child takes the compiler's memory with it, and ends if this process does.
    """
    command = [sys.executable, "-P", "-m", "almanac.engine.compile.compiler", "native"]
    pipe = subprocess.PIPE
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with ctrl_c.postponed():
        compiler = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=settings)
    with compiler:
        assert compiler.stdout
        object_file = compiler.stdout.read()
    if not object_file:
        raise AlmanacError("the native kernels could not be compiled")
    return object_file
