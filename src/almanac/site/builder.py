"""The static site's files, made from the page and the package as they are installed."""

import json
import re
import zlib
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from almanac.rules import GAMES, Game
from almanac.service import SEARCHES, answers
from almanac.service.questions import weights_for
from almanac.site import documents, worker
from almanac.site.documents import PAGE
from almanac.site.tools import HERE, Tools

_ICONS = (PAGE / "icon.svg", *sorted((HERE / "icons").glob("*.png")))


class _Assets:
    """Files that are named after their content, so that no cache can mix two builds."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.described: dict[str, dict[str, Any]] = {}

    def add(self, name: str, content: bytes) -> None:
        digest, (stem, suffix) = sha256(content).hexdigest(), name.split(".")
        path = f"assets/{stem}-{digest[:12]}.{suffix}"
        self.files[path] = content
        self.described[name] = {"path": path, "size": len(content), "digest": digest}

    @property
    def paths(self) -> dict[str, str]:
        return {name: asset["path"] for name, asset in self.described.items()}


def build() -> dict[str, bytes]:
    """Each file by its path, in an order in which none names another that comes later."""
    tools, assets = Tools(), _Assets()
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _add_python(assets, tools, folder)
        weights = {game.name: _add_weights(assets, game) for game in GAMES}
        assets.add("practice.json", json.dumps(answers.practice_positions()).encode())
        for icon in _ICONS:
            assets.add(icon.name, icon.read_bytes())
        edition = _edition(assets)

        def bundle(entry: Path, kind: str = "iife", /, **facts: object) -> bytes:
            facts |= {"edition": edition, "assets": assets.described}
            (folder / "build.json").write_text(json.dumps(facts))
            return tools.bundle(entry, folder / "build.json", kind)

        engine = HERE / "workers" / "engine.js"
        assets.add("engine.js", bundle(engine, "esm", weights=weights, searches=[*SEARCHES]))
        assets.add("page.css", bundle(_style_sheet(folder)))
        assets.add("page.js", bundle(PAGE / "site.js", "iife", **_page_facts()))
        pages = _pages(assets.paths)
        offline = bundle(HERE / "workers" / "offline.js", pages=pages)
    notice = documents.notice(tools.pyodide_version)
    texts = {path: text.encode() for path, text in (pages | {"NOTICE.txt": notice}).items()}
    return assets.files | texts | {"offline.js": offline}


def _add_python(assets: _Assets, tools: Tools, folder: Path) -> None:
    """Compressed here, since not every host would do it."""
    tools.pack_python(folder)
    parts = {"python.bin": tools.pyodide / "pyodide.asm.wasm", "library.bin": folder / "library"}
    for name, path in parts.items():
        assets.add(name, zlib.compress(path.read_bytes()))


def _add_weights(assets: _Assets, game: Game) -> dict[str, str]:
    """Gives each asset's name, with the path at which the worker is to put it."""
    files = {f"weights-{path.stem.replace('.', '-')}.bin": path for path in weights_for(game)}
    for name, path in files.items():
        assets.add(name, path.read_bytes())
    return {name: worker.path_of(path) for name, path in files.items()}


def _edition(assets: _Assets) -> str:
    """It changes with anything that the site is made from."""
    digest = sha256(json.dumps(assets.paths).encode())
    for path in sorted([*PAGE.rglob("*.*"), *HERE.glob("*.py"), *HERE.glob("workers/*")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _style_sheet(folder: Path) -> Path:
    names = re.findall(r'"stylesheet" href="/static/(.+)"', documents.served_page())
    imports = (f"@import {json.dumps((PAGE / name).as_posix())};" for name in names)
    (folder / "page.css").write_text("".join(imports))
    return folder / "page.css"


def _page_facts() -> dict[str, object]:
    """What the served page asks for before it shows anything."""
    sprites = [path.read_text("utf-8") for path in sorted(PAGE.glob("art/*.svg"))]
    return {"catalogue": answers.page_catalogue(), "sprites": sprites}


def _pages(assets: dict[str, str]) -> dict[str, str]:
    games = {f"{game}/index.html": documents.page("../", assets) for game in GAMES}
    return games | {
        "index.html": documents.page("", assets),
        "manifest.json": documents.manifest(assets),
    }
