"""Builds of the static site other than the usual one.

Packing Python and running terser are most of a build's work, and the usual build tests both. So
these take their Python from it, and have their scripts minified by esbuild alone.
"""

import os
import zlib
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from almanac.articles.owner import Owner
from almanac.rules import find_game
from almanac.site import builder
from almanac.site.tools import Tools
from tests.commands import output

NAME = "Rain & <b>Shine</b> *{{ 7 }}*"
LATER_BASIS = "Later page,"
"""What the later build's hints say in place of "Looks ahead,"."""
LATER_HEADING = "ALMANAC RECORD"
"""How the later build's Python begins a record."""
_WITHOUT_TERSER = Path(__file__).parent / "page" / "site" / "without-terser.js"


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
    with _cheap_builds(_python_of(usual_site)):
        return builder.build(owner)


def build_later_site(usual_site, folder):
    """Return what `almanac site` writes, in English, with a changed page and Python."""
    python = _python_of(usual_site)
    # Bytecode can be edited so long as its strings keep their lengths.
    library = zlib.decompress(python["library"]).replace(b"Almanac record", LATER_HEADING.encode())
    python["library"] = zlib.compress(library, 1)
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
    with _cheap_builds(python), patch.object(Tools, "split", split_and_reword):
        output("site", site, "--config", config)
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}


def _python_of(site):
    """Return a site's two compressed files of Python, by their names."""
    files = {path.rpartition("-")[0]: file for path, file in site.items()}
    return {name: files[f"assets/{name}"] for name in ("python", "library")}


@contextmanager
def _cheap_builds(python):
    """Have a build take these files of Python in place of its own, and leave out terser."""

    def add_python(assets, *_):
        for name, content in python.items():
            assets.add(f"{name}.bin", content, "python")

    options = f"{os.environ.get('NODE_OPTIONS', '')} --import={_WITHOUT_TERSER.as_uri()}"
    with (
        patch.object(builder, "_add_python", add_python),
        patch.dict(os.environ, NODE_OPTIONS=options),
    ):
        yield
