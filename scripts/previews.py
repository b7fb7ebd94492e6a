"""Take the picture that a shared link to each game shows.

python -m scripts.previews
"""

from playwright.sync_api import sync_playwright

import almanac
from almanac.articles.documents import PAGE
from almanac.players import play_out
from tests.chromium import launch
from tests.servers import serving

DEAL = 97
# Only the felt, since the site's name is its owner's.
_FELT = ".felt { position: fixed !important; inset: 0; z-index: 9; border-radius: 0 !important }"


def main() -> None:
    """Save a screenshot of each game in mid-play, in the page's `previews` folder."""
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in almanac.GAMES:
            moves = play_out(almanac.deal(game, DEAL), "simple")[0]
            shown = ".".join(map(str, moves[: min(47, len(moves) // 2)]))
            page = browser.new_page(
                viewport={"width": 1200, "height": 630}, reduced_motion="reduce", bypass_csp=True
            )
            page.goto(f"{server.url}/{game}/{DEAL}#moves={shown}")
            page.locator(".stage").wait_for()
            page.add_style_tag(content=_FELT)
            page.wait_for_timeout(300)
            page.screenshot(path=PAGE / "previews" / f"{game}.jpg", quality=62)


if __name__ == "__main__":
    main()
