"""Check that the dependencies are as the README says. Both checks need a package index.

python -m scripts.wheels           playing and solving install from wheels on every system
python -m scripts.wheels lowest    the lowest declared versions pass the tests in KERNELS and FRONTS
"""

import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
FRONTS = ("tests/cli", "tests/server", "tests/service", "tests/survey/test_batches.py")
KERNELS = "tests/engine/test_signature.py"


class System(NamedTuple):
    """An operating system and processor, with the wheel tags that they accept."""

    sys_platform: str
    platform_machine: str
    tags: tuple[str, ...]


def _linux(machine: str) -> System:
    """Return a Linux with glibc on this processor."""
    kinds = ("manylinux1", "manylinux2014", *(f"manylinux_2_{n}" for n in range(17, 35)))
    return System("linux", machine, tuple(f"{kind}_{machine}" for kind in kinds))


SYSTEMS = (
    _linux("x86_64"),
    _linux("aarch64"),
    System("linux", "x86_64", ("musllinux_1_1_x86_64", "musllinux_1_2_x86_64")),
    System("darwin", "x86_64", ("macosx_13_0_x86_64",)),
    System("darwin", "arm64", ("macosx_14_0_arm64",)),
    System("win32", "AMD64", ("win_amd64",)),
    System("win32", "ARM64", ("win_arm64",)),
)


def declared() -> list[Requirement]:
    """Return the dependencies in `pyproject.toml`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return [Requirement(text) for text in project["dependencies"]]


def _applicable(requirements: list[Requirement], facts: dict[str, str]) -> list[Requirement]:
    """Return the requirements whose markers hold for these facts about a system."""
    return [each for each in requirements if not each.marker or each.marker.evaluate(facts)]


def can_install(system: System, python: str) -> bool:
    """Print and return whether pip finds wheels of the dependencies for a system and a Python.

    The markers are judged here, since pip judges them by its own Python, whatever `--platform`
    says.
    """
    facts = {
        "sys_platform": system.sys_platform,
        "platform_machine": system.platform_machine,
        "python_version": python,
    }
    needed = _applicable(declared(), facts)
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = _applicable([Requirement(line) for line in lines if not line.startswith("#")], facts)
    if is_musl := "musl" in system.tags[0]:  # As run.py installs it.
        needed = [each for each in needed if each.name not in ("llvmlite", "numba", "numpy")]
    target = [f"--python-version={python}", *(f"--platform={tag}" for tag in system.tags)]
    with TemporaryDirectory() as folder:
        pinned = Path(folder, "constraints.txt")
        pinned.write_text("".join(f"{each.name}{each.specifier}\n" for each in pins))
        trial = ["--dry-run", "--only-binary=:all:", f"--target={folder}", f"-c{pinned}"]
        trial += ["--ignore-requires-python"]  # That too it would judge by its own Python.
        names = [f"{each.name}{each.specifier}" for each in needed]
        command = [sys.executable, "-m", "pip", "install", *trial, *target, *names]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    kernels = "native" if any(each.name == "numba" for each in needed) else "WebAssembly only"
    outcome = result.stderr.strip().splitlines()[-1] if result.returncode else kernels
    name = f"{system.sys_platform} {system.platform_machine}{' musl' if is_musl else ''}"
    print(f"{name}, Python {python}: {outcome}")
    return result.returncode == 0


def check_wheels() -> bool:
    """Return whether the dependencies install from wheels on every system and Python."""
    with ThreadPoolExecutor(3) as threads:
        results = list(threads.map(lambda case: can_install(*case), product(SYSTEMS, PYTHONS)))
    return all(results)


def check_lowest() -> bool:
    """Install the lowest declared versions in a new environment, and return if the tests pass."""
    pins = [
        f"{each.name}=={bound.version}"
        for each in declared()
        for bound in each.specifier
        if bound.operator == ">="
    ]
    with TemporaryDirectory() as folder:
        builder = venv.EnvBuilder(with_pip=True)
        builder.create(folder)
        python = builder.ensure_directories(folder).env_exe
        tools = ("httpx", "hypothesis", "playwright", "pytest")
        subprocess.run([python, "-m", "pip", "install", "-qe", ROOT, *pins, *tools], check=True)
        return subprocess.call([python, "-m", "pytest", "-q", KERNELS, *FRONTS], cwd=ROOT) == 0


if __name__ == "__main__":
    sys.exit(not (check_lowest() if sys.argv[1:] == ["lowest"] else check_wheels()))
