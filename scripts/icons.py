"""Draw the static site's icons from the page's own.

python -m scripts.icons
"""

from playwright.sync_api import sync_playwright

from almanac.articles.documents import PAGE
from almanac.site.icons import SIZES
from tests.chromium import launch

# A launcher may cut the icon to any shape that holds its middle four fifths.
_SHEET = '<body style="margin: 0; padding: 10%; background: #2c5748">{}</body>'


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_SHEET.format((PAGE / "icons" / "icon.svg").read_text()))
            page.screenshot(path=PAGE / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
