"""Lighthouse's four mobile scores for a game's page of the static site. It fetches Lighthouse.

python -m benchmarks.lighthouse [GAME]
"""

import json
import os
import sys

from playwright.sync_api import sync_playwright

from almanac.articles.owner import Owner
from almanac.site.builder import build
from tests.chromium import QUIET, find
from tests.hosts import hosting
from tests.page import node

LIGHTHOUSE = "lighthouse@13.8.0"
CATEGORIES = "performance,accessibility,best-practices,seo"


def main(game: str = "four-seasons") -> None:
    """Audit a game's page, and print each category's score with the audits that fell short."""
    with sync_playwright() as playwright:
        chromium = find(playwright)
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags = " ".join(["--headless", *QUIET, *as_root])
    with hosting({}) as host:
        host.publish(build(Owner(url=host.url)))
        options = ("--output=json", f"--only-categories={CATEGORIES}", f"--chrome-flags={flags}")
        arguments = ("--yes", LIGHTHOUSE, f"{host.url}{game}/", "--no-enable-error-reporting")
        report = json.loads(node.run("npx", *arguments, *options, CHROME_PATH=chromium))
    for category in report["categories"].values():
        audits = (report["audits"][each["id"]] for each in category["auditRefs"] if each["weight"])
        shortfalls = [
            f"[{audit['id']} {audit.get('displayValue', '')}]"
            for audit in audits
            if audit["score"] not in (1, None)
        ]
        print(f"{category['title']}: {100 * category['score']:.0f}", *shortfalls)


if __name__ == "__main__":
    main(*sys.argv[1:])
