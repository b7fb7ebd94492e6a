"""Which kernels answer, and how they are kept."""

import os
import subprocess
import sys

import pytest

from almanac.engine import backends
from almanac.engine.compile import native_cache
from almanac.engine.compile.toolchain import SHIPPED
from almanac.kernels.fingerprint import fingerprint
from almanac.rules import AlmanacError

SOLVE = """
import sys, almanac
from almanac.engine import backends
print(almanac.solve(almanac.deal("four-seasons", 617)).verdict, type(backends.best()).__name__)
print(*{"numba", "numpy"} & set(sys.modules))
"""


def python(code, **settings):
    settings = os.environ | {backends.SETTING: ""} | settings
    return subprocess.check_output([sys.executable, "-c", code], env=settings, text=True).split()


@pytest.fixture(scope="module")
def object_file():
    return native_cache.find_or_compile()


@pytest.fixture
def compiles(object_file, tmp_path, monkeypatch):
    """An empty cache, and a compiler that has its answer ready and notes each call."""
    calls = []
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(native_cache, "_compile", lambda: calls.append(1) or object_file)
    return calls


def test_the_shipped_webassembly_is_not_stale():
    is_fresh = fingerprint().encode() in SHIPPED.read_bytes()
    assert is_fresh, "the kernels have changed: run `python3 run.py kernels`"


def test_the_fingerprint_covers_every_folder(tmp_path):
    (tmp_path / "search").mkdir()
    (tmp_path / "search" / "callee.py").write_text("y = 1")
    before = fingerprint(tmp_path)
    (tmp_path / "search" / "callee.py").write_text("y = 2")
    assert fingerprint(tmp_path) != before


def test_the_first_solve_compiles_nothing(tmp_path):
    assert python(SOLVE, NUMBA_CACHE_DIR=str(tmp_path)) == ["winnable", "WebAssembly"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.usefixtures("compiles")
def test_native_code_is_used_once_it_is_there_and_needs_no_numba():
    native_cache.find_or_compile()
    assert python(SOLVE) == ["winnable", "Native"]


@pytest.mark.parametrize("kept", [0, 10, 5000, -1])
def test_a_file_that_was_cut_short_is_compiled_again(compiles, object_file, tmp_path, kept):
    native_cache.find_or_compile()
    (file,) = tmp_path.rglob("*.o")
    file.write_bytes(file.read_bytes()[:kept])
    assert python(SOLVE) == ["winnable", "WebAssembly"]
    assert native_cache.find_or_compile() == native_cache.find() == object_file
    assert len(compiles) == 2


@pytest.mark.usefixtures("compiles")
def test_a_cache_that_cannot_be_written_costs_only_time(object_file, tmp_path):
    (tmp_path / "almanac").write_text("a file, where the folder should be")
    assert native_cache.find_or_compile() == object_file


def test_a_process_changes_over_to_native_code_while_a_search_goes_on(object_file, tmp_path):
    (tmp_path / "ready.o").write_bytes(object_file)
    code = f"""
import pathlib, threading, almanac
from almanac.engine import backends
from almanac.engine.compile import native_cache
from almanac.solver import Budget, solving
native_cache._compile = pathlib.Path({str(tmp_path / "ready.o")!r}).read_bytes
position = almanac.deal("four-seasons", 232)
whole, steps = almanac.solve(position, 90_000), solving(position, Budget.of(position.game, 90_000))
for _ in range(12):
    next(steps)
backends.compile_in_background()
for thread in set(threading.enumerate()) - {{threading.main_thread()}}:
    thread.join()
print(almanac.steps.run(steps) == whole, type(backends.best()).__name__)
"""
    assert python(code, NUMBA_CACHE_DIR=str(tmp_path)) == ["True", "Native"]


def test_an_unknown_backend_is_refused():
    with pytest.raises(AlmanacError, match="ALMANAC_KERNELS is 'fast': give native or webassembly"):
        backends.load("fast")
