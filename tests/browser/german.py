"""Steps in German that are taken both on a server and on the static site."""

from playwright.sync_api import expect

from tests.browser.games import DEAL_617
from tests.servers import ROOT


def assert_takes_a_deck_in_german(table):
    """Type deal 617 with German letters and one card's name, and check that it is dealt."""
    letters = (ROOT / "tests/inputs/german-letters.txt").read_text("utf-8")
    table.press("Neu", "Eigene Karten oder ein Protokoll")
    table.dialog.locator("textarea").fill(letters.replace("K♥", "Herz König"))
    table.press("Spielen")
    expect(table.page.locator(".title p")).to_have_text("Eigene Karten")
    table.shows(DEAL_617.opening())
