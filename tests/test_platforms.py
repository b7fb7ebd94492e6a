"""What goes wrong only on some systems, tried here as nearly as it can be."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tests.commands import output
from tests.servers import ALMANAC, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's limits and locale")

COMPILER = """
import os, stat, sys, threading
from almanac.engine.compile import compiler
def start(thread):
    print("numpy" in sys.modules, stat.S_ISFIFO(os.fstat(0).st_mode), flush=True)
    os._exit(0)
threading.Thread.start = start
compiler.main(is_native=True)
"""


def output_of(*command, **settings):
    """Run a command, assert that it succeeds with no traceback, and return its output."""
    result = subprocess.run(command, capture_output=True, text=True, **settings)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr
    return result.stdout


def test_the_compiler_loads_numpy_before_it_waits_and_never_waits_on_standard_input():
    pytest.importorskip("numba")
    assert output_of(sys.executable, "-c", COMPILER, input="").split() == ["True", "False"]


@linux_only
def test_a_checkout_under_an_accented_name_starts_in_the_c_locale(tmp_path):
    root = tmp_path / "José"
    (root / "src").mkdir(parents=True)
    (root / "src" / "marker.py").touch()
    script = runpy.run_path(shutil.copy(ROOT / "run.py", root))
    venv.create(script["VENV"], symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": script["VENV"]}))
    (packages / "_editable_impl_almanac_solitaire.pth").write_text(str(root / "src"), "utf-8")
    script["point_at_sources"]()
    output_of(script["PYTHON"], "-c", "import marker", env={"LC_ALL": "C"})


@linux_only
def test_webassembly_runs_where_addresses_are_limited():
    limited = ["sh", "-c", 'ulimit -v 3000000 && exec "$@"', "sh", *ALMANAC]
    settings = os.environ | {"ALMANAC_KERNELS": "webassembly"}
    assert "Winnable" in output_of(*limited, "solve", "four-seasons", "617", env=settings)


def test_measuring_needs_no_program_on_the_path():
    call = "import almanac; print(almanac.measure('acquaintance', [1, 2], lambda _: None).played)"
    assert output_of(sys.executable, "-c", call, env=os.environ | {"PATH": ""}) == "2\n"


def test_with_musl_all_but_numba_is_installed(monkeypatch):
    requirements = runpy.run_path(str(ROOT / "run.py"))["requirements"]
    monkeypatch.setattr(sysconfig, "get_config_var", lambda _: "x86_64-pc-linux-musl")
    others, itself = requirements(("site",))
    names = " ".join(others)
    assert "wasmtime" in names
    assert "nodejs" in names
    assert "numba" not in names
    assert "--no-deps" in itself


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert output("--version").strip() == project["version"]
