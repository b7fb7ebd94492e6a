"""Builds of the static site other than the usual one.

Each takes its packed Python from the usual build, since packing that is a third of a build's work.
"""

import zlib
from unittest.mock import patch

from almanac.articles.owner import Owner
from almanac.rules import find_game
from almanac.site.builder import build
from almanac.site.tools import Tools
from tests.commands import output

NAME = "Rain & <b>Shine</b> *{{ 7 }}*"
LATER_BASIS = "Later page,"
"""What the later build's hints say in place of "Looks ahead,"."""
LATER_HEADING = "ALMANAC RECORD"
"""How the later build's Python begins a record."""


def build_owners_site(usual_site, folder):
    """Return the files of a site with Quadrennial alone, and every owner's choice made."""
    from PIL import Image  # The check of the lowest versions loads this module without Pillow.

    icon = folder / "a.png"
    Image.new("RGB", (300, 300), "#123456").save(icon)
    owner = Owner(
        name=NAME,
        url="https://example.org/p/",
        games=(find_game("quadrennial"),),
        contact="mailto:a@example.org",
        icon=icon,
        look="winter",
        languages=("fr", "en"),
    )
    with _packing(_library_of(usual_site)):
        return build(owner)


def build_later_site(usual_site, folder):
    """Return what `almanac site` writes, in English, with a changed page and Python."""
    # Bytecode can be edited so long as its strings keep their lengths.
    library = _library_of(usual_site).replace(b"Almanac record", LATER_HEADING.encode())
    split = Tools.split

    def split_and_reword(*arguments):
        first, scripts = split(*arguments)
        reworded = {
            name: text.replace("Looks ahead,", LATER_BASIS) for name, text in scripts.items()
        }
        return first, reworded

    config = folder / "site.toml"
    config.write_text('languages = ["en"]')
    site = folder / "site"
    with _packing(library), patch.object(Tools, "split", split_and_reword):
        output("site", site, "--config", config)
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def _library_of(site):
    """Return a site's packed Python library, uncompressed."""
    (packed,) = (file for path, file in site.items() if path.startswith("assets/library-"))
    return zlib.decompress(packed)


def _packing(library):
    """Return a context in which a build takes this library, and packs none of its own."""
    return patch.object(Tools, "pack_python", lambda _, out: (out / "library").write_bytes(library))
