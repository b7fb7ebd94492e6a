"""Take the README's screenshots.

python -m scripts.screenshots
"""

from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, sync_playwright

import almanac
from almanac.players import play_out
from tests.chromium import launch
from tests.servers import serving

IMAGES = Path(__file__).parents[1] / "docs" / "images"
GAME = "four-seasons"
DEAL = 97
MOVES = 47


def take_screenshot(
    browser: Browser, url: str, name: str, size: tuple[int, int], theme: Literal["light", "dark"]
) -> None:
    """Save a picture of a game in mid-play, with a hint, at this size and in this theme."""
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=2 if size[0] < size[1] else 1,
        color_scheme=theme,
        reduced_motion="reduce",
    )
    moves, _ = play_out(almanac.deal(GAME, DEAL), "simple")
    page.clock.install()
    page.goto(f"{url}/{GAME}/{DEAL}#moves={'.'.join(map(str, moves[:MOVES]))}")
    page.locator(".stage").wait_for()
    page.clock.fast_forward("02:14")
    page.keyboard.press("h")
    page.get_by_role("button", name="Play it").wait_for()
    page.screenshot(path=IMAGES / f"{name}.png")


def main() -> None:
    """Save the desktop's and the phone's screenshots in `docs/images`."""
    IMAGES.mkdir(exist_ok=True)
    with serving() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        take_screenshot(browser, server.url, "desktop", (1440, 900), "light")
        take_screenshot(browser, server.url, "phone", (390, 780), "dark")


if __name__ == "__main__":
    main()
