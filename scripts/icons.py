"""Draw the static site's icons from the page's own.

python -m scripts.icons
"""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from almanac.articles.documents import PAGE
from almanac.site.icons import SIZES
from tests.chromium import launch

# A launcher may cut the icon to any shape that holds its middle four fifths.
_SHEET = '<body style="margin: 0; padding: 10%; background: #2c5748">{}</body>'


def main() -> None:
    """Draw the SVG icon in Chromium, and save it as a PNG of each size."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(_SHEET.format((PAGE / "icons" / "icon.svg").read_text()))
            picture = Image.open(BytesIO(page.screenshot()))
            # It has a few flat colours, so a palette holds it in half the bytes.
            picture.quantize(256).save(PAGE / "icons" / f"icon-{size}.png", optimize=True)


if __name__ == "__main__":
    main()
