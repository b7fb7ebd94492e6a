"""A wheel, and an install straight from git, each work away from the checkout.

The new environments borrow their dependencies from this one, so the tests need no network.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.servers import ROOT, serving

PACKAGE = ROOT / "src" / "almanac"


def run(*words, cwd=None):
    """Run a command that must succeed, and return its standard output."""
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def files_in(folder):
    """Return the relative paths of the files beneath a folder, leaving out bytecode."""
    files = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in files if path.is_file()}


def build_wheel(folder):
    """Build a wheel by way of a source distribution, which checks both, and return its path."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def make_repository(folder):
    """Commit the working files to a new git repository, and return its URL for pip."""
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (("init", "-q"), ("add", "."), ("commit", "-q", "--no-gpg-sign", "-m", "Test")):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("make_source", [build_wheel, make_repository], ids=["wheel", "git"])
def test_an_install_works_away_from_the_checkout(make_source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # run.py points it at the checkout.
    home = {"base": tmp_path / "venv", "platbase": tmp_path / "venv"}
    scripts = Path(sysconfig.get_path("scripts", "venv", home))
    packages = Path(sysconfig.get_path("purelib", "venv", home))
    venv.create(home["base"], symlinks=os.name == "posix")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    run(scripts / "python", "-m", "pip", "install", *options, make_source(tmp_path / "source"))
    shutil.rmtree(tmp_path / "source", ignore_errors=True)

    assert files_in(packages / "almanac") == files_in(PACKAGE)
    location = run(
        scripts / "python", "-c", "import almanac; print(almanac.__file__)", cwd=tmp_path
    )
    assert Path(location.strip()).is_relative_to(packages)
    cold = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with serving(command=[scripts / "almanac"], cwd=tmp_path, env=cold) as server:
        assert "How to play Four Seasons" in server.client.get("/four-seasons").text
        assert "MIT License" in server.client.get("/NOTICE.txt").text
        deal = server.client.get("/api/v1/deal/four-seasons?kind=winnable").json()
        hint = server.client.post("/api/v1/hint", json=deal).json()
        assert hint["sure"], "the shipped WebAssembly answers while the native code compiles"
