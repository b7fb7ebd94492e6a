"""The `almanac` command, serving a page whose scripts and styles are each in one file.

Fetching a hundred modules would be most of a browser test's cost. The tests that ask for the
`server` fixture still get the page just as it is shipped.
"""

import os
import shutil
import sys
from pathlib import Path

from almanac.articles.documents import STYLES
from almanac.cli import main
from almanac.server import pages
from almanac.site.tools import Tools

COMMAND = (sys.executable, "-m", "tests.browser.bundled")
SETTING = "ALMANAC_TEST_PAGE"


def copy_page(folder):
    """Write a bundled copy of the page, and return the environment that has `COMMAND` serve it."""
    shutil.copytree(pages.PAGE, folder)
    (folder / "all.css").write_bytes(b"".join((folder / name).read_bytes() for name in STYLES))
    (folder / "all.js").write_text('import "./appearance.js"; import "./main.js";')
    (folder / "all.js").write_bytes(Tools().bundle(folder / "all.js", folder / "unused.json"))
    return {SETTING: str(folder)}


if __name__ == "__main__":
    pages.PAGE = Path(os.environ[SETTING])
    pages.SERVER_LAYOUT = pages.SERVER_LAYOUT._replace(
        styles=lambda _: ["all.css"], playing=["all.js"]
    )
    main()
