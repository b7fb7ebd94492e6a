"""WebAssembly outside a browser."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial
from typing import cast

import wasmtime

from almanac.engine.backends.webassembly import Instance


class _LeftAtExit:
    """A mixin that skips closing one of wasmtime's objects while Python is exiting.

    wasmtime's own finaliser prints a traceback if Python has already torn its library down.
    """

    close: Callable[..., None]

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():
            self.close()


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


def instances(code: bytes) -> Callable[[], Instance]:
    """Compile a WebAssembly module, and return a function that makes instances of it."""
    config = wasmtime.Config()
    # By default wasmtime reserves 4 GB of address space for each instance, to save bounds checks.
    if _has_few_addresses():
        config.memory_reservation = config.memory_reservation_for_growth = 0
    engine = _Engine(config)
    return partial(_Instance, engine, _Module(engine, code))


def _has_few_addresses() -> bool:
    """Return whether the process's address space is limited, as by `ulimit -v`."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class _Instance:
    """An `Instance` that wasmtime runs."""

    def __init__(self, engine: wasmtime.Engine, module: wasmtime.Module) -> None:
        self._store = _Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])

    def size(self) -> int:
        return self._memory.data_len(self._store)

    def grow(self, pages: int) -> None:
        try:
            self._memory.grow(self._store, pages)
        except wasmtime.WasmtimeError as error:
            raise MemoryError from error

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(self._at(address), data, len(data))

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(self._at(address), size)

    def call(self, entry: str, address: int, nodes: int) -> int:
        return cast(int, cast(wasmtime.Func, self._exports[entry])(self._store, address, nodes))

    def _at(self, address: int) -> int:
        """Return where an address of the instance's memory lies in this process."""
        return ctypes.addressof(self._memory.data_ptr(self._store).contents) + address
