"""Everything is in view, on every screen, whichever way it is held."""

from itertools import combinations, product
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.fans import legible_share, pile_sizes
from tests.browser.games import (
    DEAL_617,
    FIVE_TO_FINISH,
    LONGEST_ACES_PILES,
    LONGEST_CROSS_PILE,
    PLAIN,
    STUCK,
    TEN_WANTED,
    after,
    link,
    preferring,
    then,
)

UPRIGHT = [(320, 568), (390, 844), (1080, 1920), (360, 640), (700, 760), (768, 1024)]
SIZES = [size for upright in UPRIGHT for size in (upright, upright[::-1])]
BASIS_PADDING = 12
MIRRORED_FROM = (360, 640)
CROWDED = {
    "cross": LONGEST_CROSS_PILE,
    "four decks": LONGEST_ACES_PILES,
    "one deck": Record.of("acquaintance", 617, "d " * 11),
}

_BOXES = """async (selector) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility())
        .map((element) => [element.ariaLabel ?? element.className, element.getBoundingClientRect()])
        .map(([name, {left, top, right, bottom}]) => [name, left, top, right, bottom]);
}"""


class Part(NamedTuple):
    name: str
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 1 and min(self.bottom, other.bottom) - max(self.top, other.top) > 1


def assert_inside_and_apart(boxes, width, height, case):
    parts, where = [Part(*box) for box in boxes], (width, height, case)
    for part in parts:
        assert -1 < part.left < part.right < width + 1, (where, part)
        assert -1 < part.top < part.bottom < height + 1, (where, part)
    assert [(a, b) for a, b in combinations(parts, 2) if a.meets(b)] == [], where


def assert_tally_holds_its_words(table, size):
    boxes = [Part(*box) for box in table.page.evaluate(_BOXES, ".tally, .tally :is(p, li)")]
    for part in boxes[1:]:
        assert boxes[0].top - 1 < part.top < part.bottom < boxes[0].bottom + 1, size
        assert boxes[0].left - 1 < part.left < part.right < boxes[0].right + 1, size


@pytest.mark.parametrize("crowd", CROWDED)
def test_the_longest_piles_fit_every_screen(visit, crowd):
    table = visit(link(CROWDED[crowd]))
    for width, height in SIZES:
        if (width, height) == MIRRORED_FROM:
            table.change_setting("Left-handed")
        table.page.set_viewport_size({"width": width, "height": height})
        boxes = table.page.evaluate(
            _BOXES, ".pile, .spreader, .plaque, .corner, .tool, .heading > *, .strip"
        )
        assert_inside_and_apart(boxes, width, height, crowd)
        assert_tally_holds_its_words(table, (width, height))
        table.is_at_rest()


@pytest.mark.parametrize("record", [TEN_WANTED, LONGEST_CROSS_PILE], ids=["a ten", "small cards"])
def test_a_corners_label_keeps_clear_of_the_cards(visit, record):
    table = visit(link(record))
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        piles, marks = (
            [Part(*box) for box in table.page.evaluate(_BOXES, selector)]
            for selector in (".pile", ".corner > *")
        )
        assert [pair for pair in product(piles, marks) if Part.meets(*pair)] == [], (width, height)


def test_an_upright_phone_has_a_true_cross_that_fans_downward(visit):
    table = visit(link(then(PLAIN, "3-4 d w-3")), size=(360, 640))
    box = {name: table.pile(name).bounding_box() for name in table.piles()}
    rows = [["f1", "1", "f2"], ["2", "3", "4"], ["f4", "5", "f3"]]
    lefts = [[box[name]["x"] for name in row] for row in rows]
    tops = [sorted({box[name]["y"] for name in row}) for row in rows]
    assert lefts == [sorted(lefts[0])] * 3
    assert tops[0] < tops[1] < tops[2]
    assert list(map(len, tops)) == [1, 1, 1]
    assert box["4"]["width"] == box["f1"]["width"]
    assert box["4"]["height"] > box["f1"]["height"]


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
@pytest.mark.lengthy
def test_along_good_games_nearly_every_cross_can_be_read_whole(visit, game):
    sizes = pile_sizes(game, range(1_000_001, 1_000_013))
    table = visit(f"/{game}/1")
    for width, height in [(360, 640), (640, 360), (390, 750), (844, 390), (768, 1024)]:
        assert legible_share(table, (width, height), sizes) >= 0.95, (width, height)
    assert legible_share(table, (320, 568), sizes) >= 0.9
    assert legible_share(table, (1280, 720), sizes) == 1


def test_any_card_of_the_longest_pile_can_be_picked_on_the_smallest_screen(visit):
    record = Record.of("four-seasons-1883", LONGEST_CROSS_PILE.deal, LONGEST_CROSS_PILE.moves)
    table = visit(link(then(record, "1-h")), size=(320, 568))
    table.page.mouse.click(*table.point("3", depth=9))
    expect(table.page.locator(".spread li")).to_have_count(47)
    table.page.locator(".spread").get_by_role("button", name="9 of spades").click()
    table.tap("1")
    table.shows(after(record, "1-h 3-1x30"))
    table.keys("Escape")
    expect(table.page.locator(".spread")).to_have_count(0)


@pytest.mark.parametrize(
    "size", [(320, 256), (360, 640), (640, 360), (844, 390), (1280, 720)], ids=str
)
def test_a_message_hides_nothing_even_at_four_times_the_zoom(visit, size):
    table = visit(link(FIVE_TO_FINISH), size=size, stored=preferring(liveStatus=True))
    table.keys("h")
    table.button("Play it").wait_for()
    for selector in (".outlook", ".time", ".heading .toggle", ".tool.main:not([hidden])"):
        expect(table.page.locator(selector)).to_be_visible()
    expect(table.button("Finish")).to_be_visible()
    felt, *others = (Part(*box) for box in table.page.evaluate(_BOXES, ".felt, .strip > *, .tool"))
    assert not [part for part in others if part.meets(felt)]


@pytest.mark.parametrize("crowd", ["cross", "four decks"])
def test_panels_give_way_to_the_table_whatever_the_font(visit, crowd):
    def in_each_font():
        for font in (16, 24, 32):
            session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            expect(table.page.locator("html")).to_have_css("font-size", f"{font}px")
            yield font

    def assert_playable(panel):
        sizes = [(280, 560), (320, 568), (568, 320), (360, 640), (844, 390)]
        for width, height in (size for _ in in_each_font() for size in sizes):
            table.page.set_viewport_size({"width": width, "height": height})
            parts = ".pile, .spreader, .plaque, .tool, .heading > *, .strip, .tray:has(*), .review"
            boxes = [box for box in table.page.evaluate(_BOXES, parts) if box[4] > box[2]]
            assert_inside_and_apart(boxes, width, height, panel)
            assert table.pile("1").bounding_box()["width"] >= 30
            assert table.page.locator(panel).evaluate("(e) => e.scrollWidth <= e.clientWidth + 1")

    table = visit(link(CROWDED[crowd]), size=(280, 560))
    session = table.page.context.new_cdp_session(table.page)
    table.keys("h")
    table.button("Play it").wait_for()
    table.pile("3").focus()
    table.keys("s")
    assert_playable(".tray")
    table.keys("Escape")
    table.press("Menu", "Review this game")
    table.page.locator(".chart").wait_for()
    assert_playable(".review")
    table.open("/").page.set_viewport_size({"width": 280, "height": 560})
    for font in in_each_font():
        assert table.page.evaluate("document.documentElement.scrollWidth") == 280, font


def test_a_spread_cuts_no_word_off_a_hint(visit):
    record, stored = LONGEST_CROSS_PILE, preferring(largePrint=True)
    table = visit(link(record), size=(320, 568), stored=stored, locale="de")
    table.pile("3").focus()
    table.keys("h", "s")
    table.page.locator(".basis").wait_for()
    words, basis = (Part(*box) for box in table.page.evaluate(_BOXES, ".message, .basis"))
    assert table.page.locator(".spread").is_visible()
    assert basis.bottom - BASIS_PADDING <= words.bottom + 1


@pytest.mark.parametrize(("size", "least"), [((1440, 900), 110), ((1024, 768), 76)], ids=str)
def test_on_a_large_screen_quadrennials_piles_take_the_felt(visit, size, least):
    assert visit("/quadrennial/617", size=size).pile("1").bounding_box()["width"] >= least


def test_the_news_of_a_loss_covers_no_card_and_offers_the_same_deal(visit):
    table = visit(link(then(STUCK, "d")), size=(360, 640))
    expect(table.ending).to_contain_text("1 card of 52 got home")
    *piles, news = (Part(*box) for box in table.page.evaluate(_BOXES, ".pile, .ending"))
    assert not [pile for pile in piles if pile.meets(news)]
    table.press("Same deal again")
    table.shows(STUCK.opening())


def test_cards_look_the_same_whatever_the_theme_and_whatever_the_browser_forces(visit):
    looks = set()
    for theme, scheme, forced in product(("system", "light"), ("light", "dark"), (False, True)):
        table = visit(link(PLAIN), stored=preferring(theme=theme), color_scheme=scheme)
        session = table.page.context.new_cdp_session(table.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
        box = table.pile("3").bounding_box()
        inner = {"x": box["x"] + 5, "y": box["y"] + 8, "width": 40, "height": 50}
        looks.add(table.page.screenshot(clip=inner))
    assert len(looks) == 1


def test_high_contrast_keeps_the_wanted_cards_and_the_empty_places(visit):
    table = visit(link(then(PLAIN, "1-h")), forced_colors="active", color_scheme="dark")
    expect(table.page.locator(".wants").first).to_have_css("color", "rgb(189, 34, 45)")
    expect(table.page.locator(".wants").first).to_have_css("background-color", "rgb(251, 248, 238)")
    expect(table.pile("1").locator(".slot")).to_have_css("outline-style", "solid")


def test_left_handed_puts_the_stock_and_deal_under_the_other_thumb(visit):
    table = visit(link(DEAL_617), size=(360, 640))

    def on_the_right():
        return [
            part.bounding_box()["x"] > 180 for part in (table.pile("stock"), table.button("Draw"))
        ]

    assert on_the_right() == [True, True]
    assert table.button("Draw").bounding_box()["y"] > 560
    table.change_setting("Left-handed")
    assert on_the_right() == [False, False]


def test_the_theme_and_the_four_colours_are_kept(visit):
    table = visit("/quadrennial/617", color_scheme="light")
    looks = """() => ({
        paper: getComputedStyle(document.documentElement).backgroundColor,
        inks: new Set([...document.querySelectorAll("[data-card] .face")]
            .map((face) => getComputedStyle(face).color)).size,
    })"""
    before = table.page.evaluate(looks)
    table.change_setting("Dark")
    table.change_setting("Four-colour deck")
    changed = table.reload().page.evaluate(looks)
    assert (before["inks"], changed["inks"]) == (2, 4)
    assert changed["paper"] != before["paper"]
