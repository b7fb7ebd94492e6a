"""Play or test Almanac from a checkout, with nothing installed but Python.

    python3 run.py            play in the browser
    python3 run.py test       run the tests; further arguments go to pytest
    python3 run.py site DIR   write the game as a static site, for any file host
    python3 run.py check      run the linters and type checkers
    python3 run.py release    check the installs, the benchmarks and the dependencies
    python3 run.py prepare    install and compile what the checks and the tests need
    python3 run.py kernels    make the shipped WebAssembly again, after a change to the kernels
    python3 run.py solve ...  anything else goes to the `almanac` command

Whatever is needed is installed in .venv, beside this file, on first use.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
OLDEST_PYTHON = (3, 11)
COMPILE = "from almanac.engine import backends; backends.load('native')"
IN_PARALLEL = (f"--numprocesses={min(os.cpu_count() or 1, 4)}", "--dist=worksteal")


def main(arguments: list[str]) -> None:
    """Run the command that the arguments name. The module's docstring lists the commands."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Almanac needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    # Later Pythons skip a .pth file that is hidden, as iCloud makes those in .venv.
    os.environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(ROOT / "src"), os.getenv("PYTHONPATH")])
    )
    # Nothing is installed with its bytecode, so each process would otherwise compile it again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        test(arguments[1:])
    elif arguments == ["check"]:
        check()
    elif arguments == ["release"]:
        check_release()
    elif arguments == ["prepare"]:
        prepare()
    elif arguments == ["kernels"]:
        install("kernels")
        exec_module("almanac.engine.compile.compiler")
    else:
        install(*(["site"] if arguments[:1] == ["site"] else []))
        exec_module("almanac", *arguments)


def test(arguments: list[str]) -> None:
    """Install what the tests need and run pytest: with no arguments, on the whole suite."""
    with nullcontext() if arguments else compiling_kernels():
        install("test")
        install_browsers()
    os.chdir(ROOT)
    exec_module("pytest", *(arguments or IN_PARALLEL))


def prepare() -> None:
    """Install and compile what the checks and the tests need, so that both can then run at once."""
    with compiling_kernels():
        install_checks()
        install_browsers()


@contextmanager
def compiling_kernels() -> Iterator[None]:
    """Compile the native kernels during the block, and wait for them, so that no test has to.

    The tests use two builds, of which one checks every array's bounds.
    """
    install()
    print("Loading the native kernels, which the first run compiles.", file=sys.stderr)
    command = [str(PYTHON), "-c", COMPILE]
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    with subprocess.Popen(command), subprocess.Popen(command, env=checked):
        yield


def install_browsers() -> None:
    """Install Chromium if there is none, and Firefox and WebKit if the environment asks."""
    run(PYTHON, "-m", "tests.chromium")
    if os.environ.get("ALMANAC_EVERY_BROWSER"):
        run(PYTHON, "-m", "tests.browser.other_browsers")


def install_checks() -> None:
    """Install the linters and the type checkers, and the tests' packages, which they look into."""
    install("checks", "test")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"  # For its Node.
    run(BIN / "npm", "install", "--no-audit", "--no-fund", "--no-package-lock")


def check() -> None:
    """Run the linters and the type checkers, and exit at the first that fails."""
    install_checks()
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "lint-imports")
    run(BIN / "npm", "run", "check")


def check_release() -> None:
    """Run the checks that are too slow for every change, and exit at the first that fails.

    They install the package, run each benchmark at a tiny size, audit the site with Lighthouse, run
    the store's model at length, and try the dependencies for other systems and at their lowest
    versions. They need PyPI and npm.
    """
    with compiling_kernels():
        install("test")
        install_browsers()
    run(PYTHON, "-m", "pytest", "tests/release")
    run(PYTHON, "-m", "scripts.wheels")
    run(PYTHON, "-m", "scripts.wheels", "lowest")


def install(*extras: str) -> None:
    """Install Almanac and these extras in .venv, unless they are there and up to date."""
    stamps = [VENV / f"almanac-{part}.stamp" for part in ("core", *extras)]
    wanted = fingerprint()
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Setting up {VENV}. This takes a minute, once.", file=sys.stderr)
    if not (PYTHON.exists() and shutil.which("pip", path=BIN)):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    point_at_sources()
    options = ("--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt")
    for words in requirements(extras):
        # Most of the modules are never imported, so their bytecode can wait.
        run(PYTHON, "-m", "pip", "install", "--no-compile", *options, *words)
    point_at_sources()
    for stamp in stamps:
        stamp.write_text(wanted)


def requirements(extras: tuple[str, ...]) -> list[list[str]]:
    """Return the arguments of each `pip install` that is needed for Almanac and these extras.

    With musl, as on Alpine, numba has no wheels and is left out.
    """
    if "musl" not in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        return [["--editable", f".[{','.join(extras)}]" if extras else "."]]
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + [
        each for extra in extras for each in project["optional-dependencies"][extra]
    ]
    others = [
        each for each in wanted if not each.startswith(("almanac", "llvmlite", "numba", "numpy"))
    ]
    return [others, ["--no-deps", "--editable", "."]]


def point_at_sources() -> None:
    """Rewrite the editable install's .pth file to name `src` by a relative path.

    Python 3.11 reads that file in the locale's encoding, and would fail on an accented folder.
    """
    for file in VENV.glob(f"{PACKAGES}/*almanac*.pth"):
        file.write_text(os.path.relpath(ROOT / "src", file.parent))


def fingerprint() -> str:
    """Return a digest that changes when the dependencies do, or when the checkout moves."""
    lists = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"".join([os.fsencode(ROOT), *lists])).hexdigest()


def run(*command: str | Path) -> None:
    """Run a command in the checkout with its output on standard error, and exit if it fails."""
    words = [str(word) for word in command]
    if subprocess.call(words, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(words)}")


def exec_module(module: str, *arguments: str) -> None:
    """Replace this process with `python -m MODULE` in .venv, so that Ctrl-C goes to that."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    child = subprocess.Popen(command)  # Windows has no true exec.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


if __name__ == "__main__":
    main(sys.argv[1:])
