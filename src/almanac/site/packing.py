"""Run by `packing.js`, inside Pyodide: only that Python can make the bytecode that it will load.

The bundle that it writes has Almanac, Beautiful Soup's decoder, and just those standard modules
that are imported. It is a line of JSON, which gives each file's size by its path, and then the
files.
"""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

from almanac.site import worker
from almanac.text.reading import decoded

_ENCODINGS = ("utf_16_be", "utf_16_le", "utf_32_be", "utf_32_le", "cp1252", "latin_1")
_IMPORTED_LATE = ("heapq", "_colorize", *(f"encodings.{name}" for name in _ENCODINGS))
_STAND_INS = {
    "asyncio": "def get_event_loop(): ...\ndef ensure_future(): ...\nclass Future: ...",
    "pyodide.webloop": "def _initialize_event_loop(): ...",
}
"""Pyodide imports these for an event loop. The worker needs none, and starts an eighth sooner."""
_ONLY_FOR_ASYNCIO = ("asyncio.", "concurrent", "selectors", "socket", "ssl", "subprocess")
_DECODER_STAND_INS = {
    "bs4/__init__.py": "",
    "bs4/_typing.py": "_Encoding = _Encodings = object",
    "html/__init__.py": "",
    "html/entities.py": "codepoint2name = html5 = {}",
    "typing_extensions.py": "from typing import Literal",
}
"""Of Beautiful Soup, the worker needs only `bs4.dammit`. These stand in for what that imports."""


def write_bundle(folder: str) -> None:
    """Write `library` into the folder, which must hold a copy of `bs4/dammit.py`."""
    for name, source in _DECODER_STAND_INS.items():
        Path(folder, name).parent.mkdir(exist_ok=True)
        Path(folder, name).write_text(source)
    sys.path.insert(0, folder)
    _import_everything_needed()
    Path(folder, "library").write_bytes(_join_files(dict(_compiled_modules())))


def _import_everything_needed() -> None:
    """Decode a text and review a game, so that modules which are imported late are loaded too."""
    for name in _IMPORTED_LATE:
        import_module(name)
    if decoded("Réussite".encode("cp1252")) != "Réussite":
        raise RuntimeError("this release of Beautiful Soup needs more than its stand-ins")
    request = json.dumps({"game": "four-seasons", "deal": 617, "moves": ["d"]})
    *_, last = worker.messages("review", request)
    if "answer" not in json.loads(last):
        raise RuntimeError(last)


def _compiled_modules() -> Iterator[tuple[str, bytes]]:
    """Yield the worker's path and the bytecode of each loaded module that the bundle needs."""
    for name, module in sorted(sys.modules.items()):
        loader = getattr(module, "__loader__", None)
        is_wanted = isinstance(loader, zipimporter | SourceFileLoader)
        is_wanted &= not name.startswith(_ONLY_FOR_ASYNCIO)
        if is_wanted and name != __name__ and module.__name__ == name:
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            source = _STAND_INS.get(name) or loader.get_source(name)  # type: ignore[union-attr]
            code = compile(source, f"{path}.py", "exec", dont_inherit=True, optimize=2)
            yield f"{worker.HOME}/{path}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _join_files(files: dict[str, bytes]) -> bytes:
    """Return the bundle: a line of JSON with each file's size by its path, and then the files."""
    index = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([index.encode(), b"\n", *files.values()])
