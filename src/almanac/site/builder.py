"""The static site's files, made from the page and the package as they are installed."""

import json
import zlib
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import canonicalize

from almanac.articles import documents, signposts
from almanac.articles.documents import PAGE, Front
from almanac.articles.owner import Owner
from almanac.articles.texts import FOLDER, HOME, facts_of
from almanac.deals import practice
from almanac.engine.compile.toolchain import SHIPPED
from almanac.languages import ENGLISH, catalogues, folders, packed_at, speaking
from almanac.rules import Game
from almanac.service import SEARCHES, answers
from almanac.site import hints, worker
from almanac.site.assets import Assets
from almanac.site.icons import icons_from
from almanac.site.notice import notice
from almanac.site.tools import HERE, Tools
from almanac.site.translating import page_translations

_PAPER = "#f3ecdb"
_IN_EVERY_PAGE = ("language-choice", "watchman", "start")
"""The scripts that a page with a table has in itself."""
_LATER_STYLES = tuple(
    f"styles/{name}.css" for name in ("home", "ending", "coach", "what-if", "dialogs")
)
"""They are loaded after the table. The home page has its own at once."""
_FOLDERS = Front(
    place_of=lambda name: "" if name == HOME else f"{name}/",
    root_from=lambda path: "../" * path.count("/"),
    files=str,
    styles=lambda name: ("page.css", "home.css") if name == HOME else ("page.css",),
    playing=(),
    reading=("guide-page.js",),
)
"""Where a static site has its pages. A build adds where it has its files."""


class _Bundler:
    """Bundles the scripts of one build, each with the facts that it imports as `almanac-build`."""

    def __init__(self, tools: Tools, folder: Path, edition: str) -> None:
        self.tools, self.folder, self.edition = tools, folder, edition

    def whole(self, entry: Path, kind: str = "iife", /, **facts: object) -> bytes:
        return self.tools.bundle(entry, self._written(facts), kind)

    def split(
        self, entry: Path, name: str, translations: dict[str, list[str]], /, **facts: object
    ) -> tuple[str, dict[str, str]]:
        """Bundle a script in parts. Return the first part's name, and each part's text by name."""
        path = self.folder / "translations.json"
        path.write_text(json.dumps(translations))
        return self.tools.split(entry, self._written(facts), name, path)

    def _written(self, facts: dict[str, object]) -> Path:
        (self.folder / "build.json").write_text(json.dumps({"edition": self.edition} | facts))
        return self.folder / "build.json"


def build(owner: Owner | None = None) -> dict[str, bytes]:
    """Each file by its path, in an order in which none names another that comes later."""
    owner, assets, previews, tools = owner or Owner(), Assets(), Assets(), Tools()
    for name, icon in icons_from(owner.icon).items():
        assets.add(name, icon)
    for game in owner.games:  # Only others fetch these, so they are not kept for offline play.
        previews.add(f"{game}.jpg", (PAGE / "previews" / f"{game}.jpg").read_bytes())
    for name, content in hints.files(owner.games).items():
        assets.add(name, content, "hints")
    courses = {
        game.name: _add_practice(assets, game) for game in practice.games() if game in owner.games
    }
    with TemporaryDirectory() as folder:
        _add_python(assets, tools, Path(folder))
        bundler = _Bundler(tools, Path(folder), _edition(assets, owner))
        _add_workers(assets, bundler, owner)
        _add_styles(assets, bundler)
        _add_later_facts(assets, owner)
        assets.add("guide-page.js", bundler.whole(PAGE / "guide-page.js"))
        for code in owner.languages:
            _add_page_scripts(assets, bundler, owner, code, courses)
        front = _front(assets.paths | previews.paths, bundler)
        texts: dict[str, str] = {}
        for code in owner.languages:
            pages = _pages(owner, front, code)
            content = json.dumps(pages, ensure_ascii=False).encode()
            assets.add(f"pages-{code}.json", content, language=code)
            texts |= pages
        absent = signposts.for_absent_pages(owner, front)
        held = _pages(owner, front, "")
        held["manifest.json"] = _manifest(owner, assets.paths)
        service_worker = bundler.whole(
            HERE / "workers" / "offline.js",
            assets=assets.described,
            weights=hints.pythons_weights(owner.games),
            languages=owner.languages,
            pages=held,
            signposts=absent,
            offlinePage=signposts.offline(owner, front),
        )
    texts |= absent | held | {"NOTICE.txt": notice(tools.pyodide_version)}
    texts["404.html"] = signposts.not_found(owner, front)
    texts |= {"sitemap.xml": documents.sitemap(owner, front)} if owner.url else {}
    encoded = {path: text.encode() for path, text in texts.items()}
    return assets.files | previews.files | encoded | {"offline.js": service_worker}


def optional_paths(owner: Owner | None = None) -> list[str]:
    """Return the paths at which a file of the owner's own is left in place of ours."""
    absent = signposts.absent_addresses(owner or Owner())
    pages = (f"{_FOLDERS.path_of(name, code)}index.html" for code, name in absent)
    return ["404.html", "sitemap.xml", *pages]


def _add_workers(assets: Assets, bundler: _Bundler, owner: Owner) -> None:
    """Add the scripts of the hints' worker and of Python's."""
    reasons = {code: _add_reasons(assets, code) for code in owner.languages if code != ENGLISH}
    python = bundler.whole(
        HERE / "workers" / "engine.js",
        "esm",
        assets=assets.described,
        weights=hints.pythons_weights(owner.games),
        reasons=reasons,
        kernelsPath=worker.path_of(SHIPPED),
        searches=[*SEARCHES],
    )
    assets.add("engine.js", python, "python")
    assets.add("searcher.js", bundler.whole(PAGE / "hints" / "worker.js", "esm"), "hints")


def _add_later_facts(assets: Assets, owner: Owner) -> None:
    """Add what the first move does without: every game's known deals, and the workers' files."""
    facts = {
        "deals": documents.catalogue(owner)["deals"],
        "engines": hints.engines(owner.games, assets.described),
    }
    assets.add("later.json", json.dumps(facts, separators=(",", ":")).encode())


def _add_page_scripts(
    assets: Assets, bundler: _Bundler, owner: Owner, code: str, courses: dict[str, str]
) -> None:
    """Add one language's first script, as `page-CODE.js`, and the parts that it loads later."""
    translations = page_translations(code)
    with speaking(code):
        catalogue = documents.catalogue(owner) | {"practice": courses, "deals": {}}
    first, scripts = bundler.split(
        PAGE / "site.js",
        f"page-{code}",
        translations.inlined,
        catalogue=catalogue,
        sprites=_sprites(),
        spoken={"code": code, "words": translations.looked_up},
        later={"styles": assets.paths["later.css"], "facts": assets.paths["later.json"]},
    )
    for file, text in scripts.items():
        name = f"page-{code}.js" if file == first else file
        assets.add(name, text.encode(), language=code, file=file)


def _add_python(assets: Assets, tools: Tools, folder: Path) -> None:
    """Compressed here, since not every host would do it."""
    decoder = resources.files("bs4") / "dammit.py"
    (folder / "bs4").mkdir()
    (folder / "bs4" / "dammit.py").write_bytes(decoder.read_bytes())
    tools.pack_python(folder)
    parts = {"python.bin": tools.pyodide / "pyodide.asm.wasm", "library.bin": folder / "library"}
    for name, path in parts.items():
        assets.add(name, zlib.compress(path.read_bytes(), 9), "python")


def _add_practice(assets: Assets, game: Game) -> str:
    """Gives the file's path."""
    name = f"practice-{game}.json"
    assets.add(name, json.dumps(answers.practice_positions(game.name)).encode())
    return assets.paths[name]


def _add_reasons(assets: Assets, language: str) -> dict[str, str]:
    """What the engine says. It is named and placed as weights are."""
    name = f"reasons-{language}.bin"
    assets.add(name, json.dumps(catalogues.packed(language, ".py")).encode(), "python", language)
    return {name: worker.path_of(packed_at(language))}


def _edition(assets: Assets, owner: Owner) -> str:
    """It changes with anything that the site is made from."""
    digest = sha256(f"{assets.paths} {replace(owner, icon=None)}".encode())
    sources = (
        path for folder in (PAGE, HERE, FOLDER, *folders().values()) for path in folder.rglob("*.*")
    )
    for path in sorted(path for path in sources if path.suffix != ".pyc"):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _add_styles(assets: Assets, bundler: _Bundler) -> None:
    first = [name for name in documents.STYLES if name not in _LATER_STYLES]
    sheets = {"page.css": first, "home.css": _LATER_STYLES[:1], "later.css": _LATER_STYLES}
    for sheet, names in sheets.items():
        imports = (f"@import {json.dumps((PAGE / name).as_posix())};" for name in names)
        (bundler.folder / sheet).write_text("".join(imports))
        assets.add(sheet, bundler.whole(bundler.folder / sheet))


def _sprites() -> list[str]:
    """Return the drawings without their comments and indentation."""
    sheets = (
        canonicalize(from_file=path, strip_text=True) for path in sorted(PAGE.glob("art/*.svg"))
    )
    return [sheet.replace("></path>", "/>").replace("></use>", "/>") for sheet in sheets]


def _front(paths: dict[str, str], bundler: _Bundler) -> Front:
    inline = {
        name: bundler.whole(PAGE / f"{name}.js", kind).decode().strip()
        for names, kind in [
            (("language-choice", "watchman"), "iife"),
            (("start", "signpost"), "esm"),
        ]
        for name in names
    }
    digests = (sha256(inline[name].encode()).digest() for name in _IN_EVERY_PAGE)
    allowed = " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
    policy = (
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval' {allowed}",
        "img-src 'self' data:",
        "base-uri 'none'",
        "object-src 'none'",
    )
    return _FOLDERS._replace(
        files=lambda name: paths[name.rpartition("/")[2]],
        in_language=lambda code: paths[f"page-{code}.js"],
        policy="; ".join(policy),
        inline=inline,
        edition=bundler.edition,
    )


def _pages(owner: Owner, front: Front, code: str) -> dict[str, str]:
    """Return, by path, the pages beneath a language's code, or with "" those that have none."""
    return {
        f"{front.path_of(name, code)}index.html": documents.page(name, owner, front, code)
        for name in reversed(documents.names_of(owner))
    }


def _manifest(owner: Owner, paths: dict[str, str]) -> str:
    """Only our own icon is known to have room around it for any shape of mask."""
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in (("any",) if owner.icon else ("any", "maskable"))
    ]
    with speaking(owner.languages[0]):
        description = facts_of(str(owner.only_game or HOME))["description"]
    fields = {
        "name": owner.name,
        "description": description,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(fields, indent=1)
