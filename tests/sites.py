"""Builds of the static site other than the usual one."""

import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

import almanac
from almanac.articles.owner import Owner
from almanac.rules import find_game
from almanac.site.builder import build
from tests.servers import ALMANAC

NAME = "Rain & <b>Shine</b> *{{ 7 }}*"


def owners(folder):
    Image.new("RGB", (300, 300), "#123456").save(icon := folder / "a.png")
    games = (find_game("quadrennial"),)
    url, contact = "https://example.org/p/", "mailto:a@example.org"
    return build(Owner(NAME, url, games, contact, icon, "winter", ("fr", "en")))


def later(folder):
    package = shutil.copytree(Path(almanac.__file__).parent, folder / "almanac")
    changes = {
        "page/coach/whole-hint.js": (b"Looks ahead,", b"Later page,"),
        "site/worker.py": (b"json.dumps(message)", b"json.dumps(message).replace('617', '716')"),
    }
    for name, (old, new) in changes.items():
        text = (package / name).read_bytes()
        assert old in text
        (package / name).write_bytes(text.replace(old, new))
    (folder / "site.toml").write_text('languages = ["en"]')
    settings = os.environ | {"PYTHONPATH": str(folder)}
    command = [*ALMANAC, "site", "site", "--config", "site.toml"]
    subprocess.run(command, cwd=folder, env=settings, check=True)
    files = (path for path in (folder / "site").rglob("*") if path.is_file())
    return {path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in files}
