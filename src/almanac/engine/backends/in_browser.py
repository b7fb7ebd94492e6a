"""WebAssembly under Pyodide, which lends us the browser's own."""

from collections.abc import Callable
from functools import partial
from typing import Any

import js

from almanac.engine.backends.webassembly import Instance


def instances(code: bytes) -> Callable[[], Instance]:
    """Compile a WebAssembly module, and return a function that makes instances of it."""
    copy = js.Uint8Array.new(len(code))
    copy.assign(code)
    return partial(_Instance, js.WebAssembly.Module.new(copy))


class _Instance:
    """An `Instance` that the browser runs."""

    def __init__(self, module: Any) -> None:
        self._exports = js.WebAssembly.Instance.new(module).exports
        self._bytes = js.Uint8Array.new(self._exports.memory.buffer)

    def size(self) -> int:
        return len(self._bytes)

    def grow(self, pages: int) -> None:
        try:
            self._exports.memory.grow(pages)
        except Exception as error:  # A RangeError of JavaScript's.
            raise MemoryError from error
        self._bytes = js.Uint8Array.new(self._exports.memory.buffer)

    def write(self, address: int, data: bytes) -> None:
        self._bytes.subarray(address, address + len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._bytes.subarray(address, address + size).to_bytes())

    def call(self, entry: str, address: int, nodes: int) -> int:
        return int(getattr(self._exports, entry)(address, nodes))
