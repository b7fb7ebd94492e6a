"""The static site's files, made from the page and the package as they are installed."""

import json
import zlib
from base64 import b64encode
from collections import ChainMap
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from almanac.articles import documents
from almanac.articles.documents import PAGE, Front, not_found
from almanac.articles.owner import Owner
from almanac.articles.texts import FOLDER, HOME, facts_of
from almanac.coach.review.turns import with_one_pass
from almanac.deals import practice
from almanac.languages import ENGLISH, catalogues, folders, packed_at, speaking
from almanac.rules import Game
from almanac.service import SEARCHES, answers
from almanac.site import hints, worker
from almanac.site.icons import icons_from
from almanac.site.notice import notice
from almanac.site.tools import HERE, Tools
from almanac.site.translating import sources_in

_PAPER = "#f3ecdb"
OPTIONAL = ("404.html", "sitemap.xml")
"""The owner's own files of these names are left in place."""


class _Assets:
    """Files that are named after their content, so that no cache can mix two builds."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.described: dict[str, dict[str, Any]] = {}

    def add(self, name: str, content: bytes, language: str = "") -> None:
        """One that is of some `language` is kept only by those who play in it."""
        digest, (stem, suffix) = sha256(content).hexdigest(), name.split(".")
        path = f"assets/{stem}-{digest[:12]}.{suffix}"
        self.files[path] = content
        self.described[name] = {"path": path, "size": len(content), "digest": digest}
        self.described[name] |= {"language": language} if language else {}

    @property
    def paths(self) -> dict[str, str]:
        return {name: asset["path"] for name, asset in self.described.items()}


def build(owner: Owner | None = None) -> dict[str, bytes]:
    """Each file by its path, in an order in which none names another that comes later."""
    owner, assets, previews = owner or Owner(), _Assets(), _Assets()
    for name, icon in icons_from(owner.icon).items():
        assets.add(name, icon)
    for game in owner.games:  # Only others fetch these, so they are not kept for offline play.
        previews.add(f"{game}.jpg", (PAGE / "previews" / f"{game}.jpg").read_bytes())
    for name, content in hints.files(owner.games).items():
        assets.add(name, content)
    weights = hints.pythons_weights(owner.games)
    courses = {
        game.name: _add_practice(assets, game)
        for game in practice.games()
        if {game, with_one_pass(game)} <= {*owner.games}
    }
    reasons = {code: _add_reasons(assets, code) for code in owner.languages if code != ENGLISH}
    tools = Tools()
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _add_python(assets, tools, folder)
        edition = _edition(assets, owner)

        def bundle(entry: Path, kind: str = "iife", /, **facts: object) -> bytes:
            facts = {"edition": edition, "assets": assets.described} | facts
            (folder / "build.json").write_text(json.dumps(facts))
            return tools.bundle(entry, folder / "build.json", kind)

        engine = HERE / "workers" / "engine.js"
        assets.add(
            "engine.js",
            bundle(engine, "esm", weights=weights, reasons=reasons, searches=[*SEARCHES]),
        )
        assets.add("page.css", bundle(_style_sheet(folder)))
        assets.add("reading.js", bundle(PAGE / "reading.js"))
        assets.add("searcher.js", bundle(PAGE / "hints" / "worker.js", "esm"))
        engines = hints.engines(owner.games, assets.described)
        for code in owner.languages:
            sources, words = sources_in(code, folder)
            with speaking(code):
                catalogue = documents.catalogue(owner) | {"practice": courses}
            facts = {"spoken": {"code": code, "words": words}, "engines": engines}
            script = bundle(sources / "site.js", catalogue=catalogue, sprites=_sprites(), **facts)
            assets.add(f"page-{code}.js", script, code)
        front = _front(assets.paths | previews.paths)
        pages, *others = (_pages(owner, front, code) for code in owner.languages)
        for code, own in zip(owner.languages[1:], others, strict=True):
            assets.add(f"pages-{code}.json", json.dumps(own, ensure_ascii=False).encode(), code)
        with speaking(owner.languages[0]):
            pages["manifest.json"], missing = _manifest(owner, assets.paths), not_found(owner)
        offline = bundle(HERE / "workers" / "offline.js", pages=pages)
    texts = dict(ChainMap(pages, *others))
    texts |= {"NOTICE.txt": notice(tools.pyodide_version), "404.html": missing}
    texts |= {"sitemap.xml": documents.sitemap(owner, front)} if owner.url else {}
    encoded = {path: text.encode() for path, text in texts.items()}
    return assets.files | previews.files | encoded | {"offline.js": offline}


def _add_python(assets: _Assets, tools: Tools, folder: Path) -> None:
    """Compressed here, since not every host would do it."""
    tools.pack_python(folder)
    parts = {"python.bin": tools.pyodide / "pyodide.asm.wasm", "library.bin": folder / "library"}
    for name, path in parts.items():
        assets.add(name, zlib.compress(path.read_bytes()))


def _add_practice(assets: _Assets, game: Game) -> str:
    """Gives the file's path."""
    name = f"practice-{game}.json"
    assets.add(name, json.dumps(answers.practice_positions(game.name)).encode())
    return assets.paths[name]


def _add_reasons(assets: _Assets, language: str) -> dict[str, str]:
    """What the engine says. It is named and placed as weights are."""
    name = f"reasons-{language}.bin"
    assets.add(name, json.dumps(catalogues.packed(language, ".py")).encode(), language)
    return {name: worker.path_of(packed_at(language))}


def _edition(assets: _Assets, owner: Owner) -> str:
    """It changes with anything that the site is made from."""
    digest = sha256(f"{assets.paths} {replace(owner, icon=None)}".encode())
    sources = (
        path for folder in (PAGE, HERE, FOLDER, *folders().values()) for path in folder.rglob("*.*")
    )
    for path in sorted(path for path in sources if path.suffix != ".pyc"):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _style_sheet(folder: Path) -> Path:
    imports = (f"@import {json.dumps((PAGE / name).as_posix())};" for name in documents.STYLES)
    (folder / "page.css").write_text("".join(imports))
    return folder / "page.css"


def _sprites() -> list[str]:
    return [path.read_text("utf-8") for path in sorted(PAGE.glob("art/*.svg"))]


def _front(paths: dict[str, str]) -> Front:
    digests = (sha256(script.encode()).digest() for script in documents.own_scripts().values())
    allowed = " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
    scripts = f"script-src 'self' 'wasm-unsafe-eval' {allowed}"
    return Front(
        path_of=lambda name: "" if name == HOME else f"{name}/",
        root_from=lambda path: "../" * path.count("/"),
        files=lambda name: paths[name.rpartition("/")[2]],
        styles=("page.css",),
        playing=(),
        reading=("reading.js",),
        in_language=lambda code: paths[f"page-{code}.js"],
        policy=f"default-src 'self'; {scripts}; base-uri 'none'; object-src 'none'",
    )


def _pages(owner: Owner, front: Front, language: str) -> dict[str, str]:
    with speaking(language):
        return {
            f"{documents.path_of(name, owner, front)}index.html": documents.page(name, owner, front)
            for name in reversed(documents.names_of(owner))
        }


def _manifest(owner: Owner, paths: dict[str, str]) -> str:
    """Only our own icon is known to have room around it for any shape of mask."""
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in (("any",) if owner.icon else ("any", "maskable"))
    ]
    fields = {
        "name": owner.name,
        "description": facts_of(str(owner.only_game or HOME))["description"],
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(fields, indent=1)
