"""Files for surveys, and for players of one's own."""

import importlib
import os
import sys

import pytest

from almanac.survey import custom_players


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.jsonl"


@pytest.fixture
def write_module(tmp_path, monkeypatch):
    """Gives a function that writes an importable file. The process forgets them all afterwards."""
    names = set()

    def write(path, text):
        file = tmp_path / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        os.utime(file, (10**9, 10**9))  # As after edits within a second, which fool the bytecode.
        names.add(path.partition("/")[0].removesuffix(".py"))
        importlib.invalidate_caches()

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    yield write
    custom_players.modules_loaded_with.cache_clear()
    for name in [name for name in sys.modules if name.partition(".")[0] in names]:
        del sys.modules[name]
    for finder in [each for each in sys.meta_path if type(each).__name__ == "_PlayerModules"]:
        sys.meta_path.remove(finder)
        type(finder)._active = None
