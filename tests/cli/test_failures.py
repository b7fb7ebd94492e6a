"""A command that is stopped, or whose disk is full, ends with one clear line."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import almanac
from almanac import ctrl_c
from almanac.site import tools
from tests.commands import complaint
from tests.servers import ALMANAC

FULL_DISK = Path("/dev/full")
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals and locales")

INTERRUPTED = """
import runpy, signal, sys
module, how = sys.argv[1:3]
del sys.argv[1:3]

def plainly():
    signal.raise_signal(signal.SIGINT)

def in_a_finaliser():
    type("Garbage", (), {"__del__": lambda _: plainly()})()

def disguised():
    try:
        plainly()
    except KeyboardInterrupt:
        raise ImportError from None

class Finder:
    def find_spec(name, *_):
        if name == module:
            globals()[how]()

sys.meta_path.insert(0, Finder)
runpy.run_module("almanac", run_name="__main__")
"""


@posix_only
@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("almanac.ctrl_c", "plainly"),
        ("typer", "in_a_finaliser"),
        ("almanac.site", "plainly"),
        ("almanac.site", "in_a_finaliser"),
        ("almanac.site", "disguised"),
    ],
)
def test_ctrl_c_during_an_import_stops_the_command(module, how, tmp_path):
    command = [sys.executable, "-c", INTERRUPTED, module, how, "site", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "almanac: stopped\n")


@posix_only
def test_a_child_that_is_starting_is_spared_ctrl_c_and_its_parent_gets_it_afterwards():
    child = [sys.executable, "-Sc", "import os, signal; os.kill(os.getpid(), signal.SIGINT)"]
    exit_codes = []

    def start_child():
        with ctrl_c.postponed():
            signal.raise_signal(signal.SIGINT)
            exit_codes.append(subprocess.call(child))

    with pytest.raises(KeyboardInterrupt):
        start_child()
    assert exit_codes == [0]


@posix_only
def test_a_french_review_on_a_terminal_of_ascii():
    settings = os.environ | {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    review = ["review", "auld-lang-syne", "1", "--moves=d d d", "--language=fr"]
    result = subprocess.run([*ALMANAC, *review], capture_output=True, env=settings)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.isascii()


def test_every_public_name_is_there_when_it_is_asked_for():
    assert all(hasattr(almanac, name) and name in dir(almanac) for name in almanac.__all__)
    assert not hasattr(almanac, "nothing")


@pytest.mark.skipif(not FULL_DISK.exists(), reason="uses a device of Linux")
def test_output_to_a_full_disk():
    settings = os.environ | {"PYTHONUNBUFFERED": ""}
    with FULL_DISK.open("w") as full:
        pipes = {"stdout": full, "stderr": subprocess.PIPE, "text": True}
        result = subprocess.run([*ALMANAC, "deal", "leap-year"], env=settings, **pipes)
    said = "almanac: cannot write the output: No space left on device\n"
    assert (result.returncode, result.stderr) == (2, said)


@pytest.fixture
def node(tmp_path, monkeypatch):
    """Stand in for Node and npm with a program that says some words and exits with a code."""

    def stand_in(words, code):
        script = f"import sys; print({words!r}, file=sys.stderr); sys.exit({code})"
        monkeypatch.setattr(tools, "_command", lambda _: [sys.executable, "-c", script])

    monkeypatch.setattr(tools, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return stand_in


def test_tools_that_were_installed_on_a_full_disk_are_not_trusted(node, tmp_path):
    node("npm warn tar TAR_ENTRY_ERROR ENOSPC: no space left on device, write", 0)
    (line,) = complaint("site", tmp_path / "public").splitlines()
    assert line.startswith(f"almanac: cannot write {tmp_path / 'cache'}")
    assert not [*tmp_path.glob("cache/*/installed")]


def test_a_tool_that_fails_is_not_quoted_in_minified_script(node, tmp_path):
    node(f"{'a=b;' * 500}\n   ^\nError: no such package\n    at main (x.js:1:9)", 1)
    said = complaint("site", tmp_path / "public")
    assert said == "almanac: npm install failed:\nError: no such package\n"


def test_packing_python_says_why_it_could_not_write(tmp_path):
    (tmp_path / "typing_extensions.py").mkdir()  # One of the first files that it writes.
    with pytest.raises(almanac.AlmanacError, match="IsADirectoryError"):
        tools.Tools().pack_python(tmp_path)
