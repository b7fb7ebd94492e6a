"""Run by `packing.js`, inside Pyodide: only that Python can make the bytecode that it will load.

The bundle that it writes has Almanac, and just those standard modules that are
imported. It is a line of JSON, which gives each file's size by its path, and then the files.
"""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

from almanac.site import worker

_ENCODINGS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
_IMPORTED_LATE = ("heapq", "_colorize", *(f"encodings.utf_{name}" for name in _ENCODINGS))
_STAND_INS = {
    "asyncio": "def get_event_loop(): ...\ndef ensure_future(): ...\nclass Future: ...",
    "pyodide.webloop": "def _initialize_event_loop(): ...",
}
"""Pyodide imports these for an event loop. The worker needs none, and starts an eighth sooner."""


def write_bundle(folder: str) -> None:
    _rehearse()
    Path(folder, "library").write_bytes(_bundle(dict(_modules())))


def _rehearse() -> None:
    """Import whatever is imported only when it is first needed."""
    for name in _IMPORTED_LATE:
        import_module(name)
    request = json.dumps({"game": "four-seasons", "deal": 617, "moves": ["d"]})
    *_, last = worker.messages("review", request)
    if "answer" not in json.loads(last):
        raise RuntimeError(last)


def _modules() -> Iterator[tuple[str, bytes]]:
    for name, module in sorted(sys.modules.items()):
        loader = getattr(module, "__loader__", None)
        is_wanted = isinstance(loader, zipimporter) or name.partition(".")[0] == "almanac"
        if is_wanted and name != __name__ and module.__name__ == name and "asyncio." not in name:
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            source = _STAND_INS.get(name) or loader.get_source(name)  # type: ignore[union-attr]
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
            yield f"{worker.HOME}/{path}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _bundle(files: dict[str, bytes]) -> bytes:
    index = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
