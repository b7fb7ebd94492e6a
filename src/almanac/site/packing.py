"""Run by `packing.js`, inside Pyodide: only that Python can make the bytecode that it will load.

It writes two bundles. `library` has Almanac, its small data, and just those standard modules that
it imports. `weights` has the networks, which no move has to wait for. A bundle is a line of JSON,
which gives each file's size by its path, and then the files.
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

_PACKAGE = Path(worker.__file__).parents[1]
_HOME = "/library"
_DATA = ("deals/*.json", "engine/kernels.wasm")
_WEIGHTS = ("engine/weights/*.npz",)
_ENCODINGS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
_IMPORTED_LATE = ("heapq", "_colorize", *(f"encodings.utf_{name}" for name in _ENCODINGS))


def write_bundles(folder: str) -> None:
    _rehearse()
    Path(folder, "library").write_bytes(_bundle(dict(_modules()) | _data(_DATA)))
    Path(folder, "weights").write_bytes(_bundle(_data(_WEIGHTS)))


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
        if is_wanted and name != __name__ and module.__name__ == name:
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            source = module.__loader__.get_source(name)  # type: ignore[union-attr]
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
            yield f"{_HOME}/{path}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _data(patterns: tuple[str, ...]) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in _PACKAGE.glob(pattern))
    return {f"{_HOME}/almanac/{path.relative_to(_PACKAGE)}": path.read_bytes() for path in paths}


def _bundle(files: dict[str, bytes]) -> bytes:
    index = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
