"""axe-core against WCAG 2.2 AA, on every screen: a light phone and a dark desktop."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from almanac.rules import Record
from tests.browser.games import LONGEST_ACES_PILES, ONE_TO_WIN, STUCK, link, preferring, saved, then

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
WHOLE_PAGE = "html"
OPEN_DIALOG = "dialog[open]"
_VIOLATIONS = "async ([scope, options]) => (await axe.run(scope, options)).violations"
_EMPTY = "(ids) => ids.forEach((id) => document.getElementById(id).replaceChildren())"
DIALOGS = [
    ["Menu"],
    ["New"],
    ["New", "House rules"],
    ["New", "Your own deck, or a record"],
    ["Menu", "Daily deals"],
    ["Menu", "Statistics"],
    ["Menu", "Cards not yet seen"],
    ["Menu", "Share or save this game"],
    ["Menu", "Settings"],
    ["Menu", "Lessons and practice"],
]

pytestmark = pytest.mark.parametrize(
    "device",
    [
        {"size": (320, 568), "color_scheme": "light"},
        {"size": (1280, 800), "color_scheme": "dark"},
    ],
    ids=["light phone", "dark desktop"],
)


def assert_accessible(table, scope=WHOLE_PAGE):
    """Check that axe finds no violation in the element that a selector matches."""
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(Axe().axe_script)
    options = {"runOnly": TAGS, "resultTypes": ["violations"]}
    violations = table.page.evaluate(_VIOLATIONS, [scope, options])
    assert [(rule["id"], node["html"]) for rule in violations for node in rule["nodes"]] == []


def leave_out_what_play_does_not_change(table):
    """Empty the article and the store of drawings, which `test_the_articles` checks.

    They are most of a page, and axe measures every element, even those outside its scope.
    """
    table.page.evaluate(_EMPTY, ["article", "sprites"])


def test_the_home_page_the_dialogs_and_a_win(visit, device):
    table = visit("/", stored=saved(ONE_TO_WIN) | {"result:damaged": "{"}, **device)
    assert_accessible(table)
    table.page.locator(".tiles").get_by_role("link", name="Four Seasons", exact=True).click()
    table.press("Draw")
    table.ending.wait_for()
    leave_out_what_play_does_not_change(table)
    assert_accessible(table)
    for buttons in DIALOGS:
        table.press(*buttons)
        assert_accessible(table, OPEN_DIALOG)
        table.keys("Escape")


def test_the_cross_with_a_hint_a_loss_and_its_review(visit, device):
    table = visit(link(STUCK), stored=preferring(liveStatus=True), **device)
    table.page.get_by_text("Cannot be won").first.wait_for()
    leave_out_what_play_does_not_change(table)
    assert_accessible(table)
    table.press("Hint")
    table.button("Play it").wait_for()
    assert_accessible(table)
    table.press("Spread Waste")
    assert_accessible(table)
    table.keys("Escape", "d")
    table.ending.wait_for()
    assert_accessible(table)
    table.press("Review")
    table.page.locator(".chart").wait_for()
    assert_accessible(table)
    table.press("Step back", "Step back", "Step back", "What if")
    table.page.locator(".chances .figures").wait_for()
    assert_accessible(table)


def test_the_articles(visit, device):
    table = visit(link(STUCK), **device)
    table.keys("?")
    assert_accessible(table)
    table.page.goto(table.url_of("/how-to-win"))
    assert_accessible(table)


def test_the_aces_games_and_a_solution(visit, device):
    table = visit(link(LONGEST_ACES_PILES), **device)
    assert_accessible(table)
    table.open(link(then(Record.of("acquaintance", 617), "d")))
    leave_out_what_play_does_not_change(table)
    table.press("Menu", "Watch it played", "Pause")
    assert_accessible(table)
