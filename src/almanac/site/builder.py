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
from almanac.articles.documents import PAGE, SiteLayout
from almanac.articles.owner import Owner
from almanac.articles.texts import FOLDER, HOME, front_matter_of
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
_INLINE_SCRIPTS = {"language-choice": "iife", "watchdog": "iife", "start": "esm", "signpost": "esm"}
"""The scripts that are written into the HTML itself, each with the format it is bundled in."""
_TABLE_PAGE_SCRIPTS = ("language-choice", "watchdog", "start")
"""The inline scripts of a page with a table, which the security policy allows by their digests."""
_LATER_STYLES = tuple(
    f"styles/{name}.css" for name in ("home", "tray", "ending", "coach", "what-if", "dialogs")
)
"""The sheets that are loaded after the table. The home page loads the first at once."""
_BASE_LAYOUT = SiteLayout(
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
        self.tools = tools
        self.folder = folder
        self.edition = edition

    def bundle(self, entry: Path, kind: str = "iife", /, **facts: object) -> bytes:
        """Return one minified script or style sheet, with all that its entry imports."""
        return self.tools.bundle(entry, self._write_facts(facts), kind)

    def split(
        self, entry: Path, name: str, translations: dict[str, list[str]], /, **facts: object
    ) -> tuple[str, dict[str, str]]:
        """Bundle a script in parts. Return the first part's name, and each part's text by name."""
        path = self.folder / "translations.json"
        path.write_text(json.dumps(translations))
        return self.tools.split(entry, self._write_facts(facts), name, path)

    def _write_facts(self, facts: dict[str, object]) -> Path:
        """Write the JSON that a script imports as `almanac-build`, and return its path."""
        (self.folder / "build.json").write_text(json.dumps({"edition": self.edition} | facts))
        return self.folder / "build.json"


def build(owner: Owner | None = None) -> dict[str, bytes]:
    """Build the static site in memory, and return each file's content by its path.

    The files are in an order in which none refers to a later one.
    """
    owner = owner or Owner()
    assets = Assets()
    previews = Assets()
    tools = Tools()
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
        assets.add("guide-page.js", bundler.bundle(PAGE / "guide-page.js"))
        for code in owner.languages:
            _add_page_scripts(assets, bundler, owner, code, courses)
        layout = _site_layout(assets.paths | previews.paths, bundler)
        texts: dict[str, str] = {}
        for code in owner.languages:
            pages = _pages(owner, layout, code)
            content = json.dumps(pages, ensure_ascii=False).encode()
            assets.add(f"pages-{code}.json", content, language=code)
            texts |= pages
        absent = signposts.for_absent_pages(owner, layout)
        unprefixed = _pages(owner, layout, "")
        unprefixed["manifest.json"] = _manifest(owner, assets.paths)
        service_worker = bundler.bundle(
            HERE / "workers" / "offline.js",
            assets=assets.described,
            weights=hints.pythons_weights(owner.games),
            languages=owner.languages,
            pages=unprefixed,
            signposts=absent,
            offlinePage=signposts.offline(owner, layout),
        )
    texts |= absent | unprefixed | {"NOTICE.txt": notice(tools.pyodide_version)}
    texts["404.html"] = signposts.not_found(owner, layout)
    if owner.url:
        texts["sitemap.xml"] = documents.sitemap(owner, layout)
    encoded = {path: text.encode() for path, text in texts.items()}
    return assets.files | previews.files | encoded | {"offline.js": service_worker}


def optional_paths(owner: Owner | None = None) -> list[str]:
    """Return the paths at which a file of the owner's own is left in place of ours."""
    absent = signposts.absent_addresses(owner or Owner())
    pages = (f"{_BASE_LAYOUT.path_of(name, code)}index.html" for code, name in absent)
    return ["404.html", "sitemap.xml", *pages]


def _add_workers(assets: Assets, bundler: _Bundler, owner: Owner) -> None:
    """Add the scripts of two web workers: the one for hints, and the one that runs Python."""
    reasons = {
        code: _add_engine_messages(assets, code) for code in owner.languages if code != ENGLISH
    }
    python = bundler.bundle(
        HERE / "workers" / "engine.js",
        "esm",
        assets=assets.described,
        weights=hints.pythons_weights(owner.games),
        reasons=reasons,
        kernelsPath=worker.path_of(SHIPPED),
        searches=[*SEARCHES],
    )
    assets.add("engine.js", python, "python")
    assets.add("searcher.js", bundler.bundle(PAGE / "hints" / "worker.js", "esm"), "hints")


def _add_later_facts(assets: Assets, owner: Owner) -> None:
    """Add `later.json`: the known deals and workers' files, which the first move does not need."""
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
    """Add Pyodide's interpreter and the bundle of Python modules, compressed with zlib."""
    decoder = resources.files("bs4") / "dammit.py"
    (folder / "bs4").mkdir()
    (folder / "bs4" / "dammit.py").write_bytes(decoder.read_bytes())
    tools.pack_python(folder)
    parts = {"python.bin": tools.pyodide / "pyodide.asm.wasm", "library.bin": folder / "library"}
    for name, path in parts.items():
        assets.add(name, zlib.compress(path.read_bytes(), 9), "python")


def _add_practice(assets: Assets, game: Game) -> str:
    """Add a game's practice positions as JSON, and return that file's path."""
    name = f"practice-{game}.json"
    assets.add(name, json.dumps(answers.practice_positions(game.name)).encode())
    return assets.paths[name]


def _add_engine_messages(assets: Assets, language: str) -> dict[str, str]:
    """Add the translations of Python's messages. Return the asset's name with its worker path."""
    name = f"reasons-{language}.bin"
    assets.add(name, json.dumps(catalogues.packed(language, ".py")).encode(), "python", language)
    return {name: worker.path_of(packed_at(language))}


def _edition(assets: Assets, owner: Owner) -> str:
    """Return a short hash that names this build, and changes with anything that it is made from."""
    digest = sha256(f"{assets.paths} {replace(owner, icon=None)}".encode())
    sources = (
        path for folder in (PAGE, HERE, FOLDER, *folders().values()) for path in folder.rglob("*.*")
    )
    for path in sorted(path for path in sources if path.suffix != ".pyc"):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _add_styles(assets: Assets, bundler: _Bundler) -> None:
    """Add three style sheets: the table's, the home page's, and the one that is loaded later."""
    first = [name for name in documents.STYLES if name not in _LATER_STYLES]
    sheets = {"page.css": first, "home.css": _LATER_STYLES[:1], "later.css": _LATER_STYLES}
    for sheet, names in sheets.items():
        imports = (f"@import {json.dumps((PAGE / name).as_posix())};" for name in names)
        (bundler.folder / sheet).write_text("".join(imports))
        assets.add(sheet, bundler.bundle(bundler.folder / sheet))


def _sprites() -> list[str]:
    """Return the cards' SVG drawings, without their comments and indentation."""
    sheets = (
        canonicalize(from_file=path, strip_text=True) for path in sorted(PAGE.glob("art/*.svg"))
    )
    return [sheet.replace("></path>", "/>").replace("></use>", "/>") for sheet in sheets]


def _site_layout(paths: dict[str, str], bundler: _Bundler) -> SiteLayout:
    """Return the static site's layout, with its assets' paths, inline scripts and policy."""
    inline = {
        name: bundler.bundle(PAGE / f"{name}.js", kind).decode().strip()
        for name, kind in _INLINE_SCRIPTS.items()
    }
    digests = (sha256(inline[name].encode()).digest() for name in _TABLE_PAGE_SCRIPTS)
    allowed = " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
    policy = (
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval' {allowed}",
        "img-src 'self' data:",
        "base-uri 'none'",
        "object-src 'none'",
    )
    return _BASE_LAYOUT._replace(
        files=lambda name: paths[name.rpartition("/")[2]],
        in_language=lambda code: paths[f"page-{code}.js"],
        policy="; ".join(policy),
        inline=inline,
        edition=bundler.edition,
    )


def _pages(owner: Owner, layout: SiteLayout, code: str) -> dict[str, str]:
    """Return, by path, the pages beneath a language's code, or with "" those that have none."""
    return {
        f"{layout.path_of(name, code)}index.html": documents.page(name, owner, layout, code)
        for name in reversed(documents.article_names(owner))
    }


def _manifest(owner: Owner, paths: dict[str, str]) -> str:
    """Return the web app manifest, as JSON.

    Only Almanac's own icon is marked as maskable, since only it is known to have room around it.
    """
    icons = [
        {"src": paths[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in (("any",) if owner.icon else ("any", "maskable"))
    ]
    with speaking(owner.languages[0]):
        description = front_matter_of(str(owner.only_game or HOME))["description"]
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
