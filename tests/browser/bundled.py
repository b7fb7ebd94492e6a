"""`almanac`, with its page's scripts and styles each in one file.

Most of what a browser test costs is fetching a hundred modules into a fresh profile. The tests that
ask for the `server` fixture still get the page just as it is shipped.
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
    shutil.copytree(pages.PAGE, folder)
    (folder / "all.css").write_bytes(b"".join((folder / name).read_bytes() for name in STYLES))
    (folder / "all.js").write_text('import "./appearance.js"; import "./main.js";')
    (folder / "all.js").write_bytes(Tools().bundle(folder / "all.js", folder / "unused.json"))
    return {SETTING: str(folder)}


if __name__ == "__main__":
    pages.PAGE = Path(os.environ[SETTING])
    pages.FRONT = pages.FRONT._replace(styles=lambda _: ["all.css"], playing=["all.js"])
    main()
