"""The site's HTML, its manifest, and the notice of others' software."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

PAGE = Path(__file__).parents[1] / "page"
_PAPER = "#f3ecdb"

_HEAD = """
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <script>{watchman}</script>
    <link rel="icon" href="{root}{icon}" type="image/svg+xml">
    <link rel="apple-touch-icon" href="{root}{touch_icon}">
    <link rel="manifest" href="{root}manifest.json">
    <link rel="stylesheet" href="{root}{styles}">
    <script defer src="{root}{script}"></script>
  </head>"""


def served_page() -> str:
    return (PAGE / "index.html").read_text("utf-8")


def page(root: str, assets: dict[str, str]) -> str:
    """The served page, naming the site's files in place of the server's. `root` leads to them."""
    watchman = (PAGE / "watchman.js").read_text("utf-8")
    digest = b64encode(sha256(watchman.encode()).digest()).decode()
    scripts = f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{digest}'"
    head = _HEAD.format(
        policy=f"default-src 'self'; {scripts}; base-uri 'none'; object-src 'none'",
        watchman=watchman,
        root=root,
        icon=assets["icon.svg"],
        touch_icon=assets["icon-192.png"],
        styles=assets["page.css"],
        script=assets["page.js"],
    )
    return re.sub(r'\n.*"/static/.*', "", served_page()).replace("\n  </head>", head)


def manifest(assets: dict[str, str]) -> str:
    icons = [
        {"src": assets[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": "Almanac",
        "description": "Four Seasons, Quadrennial and their kin: solitaire with honest hints.",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(fields, indent=1)


def notice(pyodide_version: str) -> str:
    return f"""Almanac is under the MIT licence. This site also holds, in assets/:

Pyodide {pyodide_version}, under the Mozilla Public License 2.0. Its source, with the
licences of all that it is built from, is at
https://github.com/pyodide/pyodide/tree/{pyodide_version}

Python and part of its standard library, copyright the Python Software Foundation, under the
licence at https://docs.python.org/3/license.html
"""
