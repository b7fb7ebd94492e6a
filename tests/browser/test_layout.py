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
    saved,
    then,
)
from tests.browser.reviews import open_review

UPRIGHT = [(320, 568), (390, 844), (1080, 1920), (360, 640), (700, 760), (768, 1024)]
SIZES = [size for upright in UPRIGHT for size in (upright, upright[::-1])]
BASIS_PADDING = 12
MIRRORED_FROM = (360, 640)
CROWDED = {
    "cross": LONGEST_CROSS_PILE,
    "four decks": LONGEST_ACES_PILES,
    "one deck": Record.of("acquaintance", 617, "d " * 11),
}

unpainted = pytest.mark.usefixtures("unpainted")

_BOXES = """(selector) => {
    return [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility())
        .map((element) => [element.ariaLabel ?? element.className, element.getBoundingClientRect()])
        .map(([name, {left, top, right, bottom}]) => [name, left, top, right, bottom]);
}"""
_PILE_WIDTH_AND_OVERFLOW = """(selector) => {
    const panel = document.querySelector(selector);
    const pile = document.querySelector('[data-pile="1"]');
    return [pile.getBoundingClientRect().width, panel.scrollWidth - panel.clientWidth];
}"""


class Box(NamedTuple):
    """An element's name and its edges in the window."""

    name: str
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other):
        """Return whether the two boxes overlap by more than a pixel each way."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > 1 and down > 1


def boxes_of(table, selector):
    """Return the boxes of the visible elements that match."""
    return [Box(*box) for box in table.page.evaluate(_BOXES, selector)]


def in_each_font(table):
    """Set each of the browser's font sizes in turn, and yield it."""
    session = table.page.context.new_cdp_session(table.page)
    for font in (16, 24, 32):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        expect(table.page.locator("html")).to_have_css("font-size", f"{font}px")
        yield font


def assert_inside_and_apart(boxes, size, case):
    """Check that every box is within a window of this size, and that no two overlap."""
    width, height = size
    for box in boxes:
        assert -1 < box.left < box.right < width + 1, (size, case, box)
        assert -1 < box.top < box.bottom < height + 1, (size, case, box)
    assert [(a, b) for a, b in combinations(boxes, 2) if a.overlaps(b)] == [], (size, case)


def assert_tally_holds_its_words(table, size):
    boxes = boxes_of(table, ".tally, .tally :is(p, li)")
    for words in boxes[1:]:
        tally = boxes[0]
        assert tally.top - 1 < words.top < words.bottom < tally.bottom + 1, size
        assert tally.left - 1 < words.left < words.right < tally.right + 1, size


def assert_corner_labels_clear_of_cards(table, size):
    pairs = product(boxes_of(table, ".pile"), boxes_of(table, ".corner > *"))
    assert [(pile, label) for pile, label in pairs if pile.overlaps(label)] == [], size


@pytest.mark.parametrize("crowd", CROWDED)
@unpainted
def test_the_longest_piles_fit_every_screen(visit, crowd):
    table = visit(link(CROWDED[crowd]))
    for size in SIZES:
        if size == MIRRORED_FROM:
            table.change_setting("Left-handed")
        table.resize(size)
        boxes = boxes_of(table, ".pile, .spreader, .plaque, .corner, .tool, .heading > *, .strip")
        assert_inside_and_apart(boxes, size, crowd)
        assert_tally_holds_its_words(table, size)
        if crowd == "cross":
            assert_corner_labels_clear_of_cards(table, size)
        table.is_at_rest()


@unpainted
def test_the_widest_label_of_a_corner_keeps_clear_of_the_cards(visit):
    table = visit(link(TEN_WANTED))
    for size in SIZES:
        table.resize(size)
        assert_corner_labels_clear_of_cards(table, size)


@unpainted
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
@unpainted
def test_along_good_games_nearly_every_cross_can_be_read_whole(visit, game):
    sizes = pile_sizes(game, range(1_000_001, 1_000_007))
    table = visit(f"/{game}/1")
    for screen in [(360, 640), (640, 360), (390, 750), (844, 390), (768, 1024)]:
        assert legible_share(table, screen, sizes) >= 0.95, screen
    assert legible_share(table, (320, 568), sizes) >= 0.9
    assert legible_share(table, (1280, 720), sizes) == 1


@unpainted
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


@unpainted
def test_a_message_hides_nothing_even_at_four_times_the_zoom(visit):
    table = visit(link(FIVE_TO_FINISH), stored=preferring(liveStatus=True))
    table.keys("h")
    table.button("Play it").wait_for()
    for size in [(320, 256), (360, 640), (640, 360), (844, 390), (1280, 720)]:
        table.resize(size)
        felt, *others = boxes_of(table, ".felt, .strip > *, .tool")
        assert [box for box in others if box.overlaps(felt)] == [], size
        for selector in (".outlook", ".time", ".heading .toggle", ".tool.main:not([hidden])"):
            expect(table.page.locator(selector)).to_be_visible()
        expect(table.button("Finish")).to_be_visible()


@pytest.mark.parametrize("crowd", ["cross", "four decks"])
@unpainted
def test_panels_give_way_to_the_table_whatever_the_font(visit, crowd):
    def assert_playable(panel):
        parts = ".pile, .spreader, .plaque, .tool, .heading > *, .strip, .tray:has(*), .review"
        for font in in_each_font(table):
            for size in [(280, 560), (320, 568), (568, 320), (360, 640), (844, 390)]:
                table.resize(size)
                boxes = [box for box in boxes_of(table, parts) if box.bottom > box.top]
                assert_inside_and_apart(boxes, size, (panel, font))
                pile_width, panel_overflow = table.page.evaluate(_PILE_WIDTH_AND_OVERFLOW, panel)
                assert pile_width >= 30
                assert panel_overflow <= 1

    table = visit(link(CROWDED[crowd]), size=(280, 560))
    table.keys("h")
    table.button("Play it").wait_for()
    table.pile("3").focus()
    table.keys("s")
    assert_playable(".tray")
    table.keys("Escape")
    open_review(table).page.locator(".chart").wait_for()
    assert_playable(".review")


@unpainted
def test_the_home_page_never_scrolls_sideways_whatever_the_font(visit):
    table = visit("/", size=(280, 560), stored=saved(then(DEAL_617, "d")))
    for font in in_each_font(table):
        assert table.page.evaluate("document.documentElement.scrollWidth") == 280, font


@unpainted
def test_a_spread_cuts_no_word_off_a_hint(visit):
    record, stored = LONGEST_CROSS_PILE, preferring(largePrint=True)
    table = visit(link(record), size=(320, 568), stored=stored, locale="de")
    table.pile("3").focus()
    table.keys("h", "s")
    table.page.locator(".basis").wait_for()
    words, basis = boxes_of(table.laid_out(), ".message, .basis")
    assert table.page.locator(".spread").is_visible()
    assert basis.bottom - BASIS_PADDING <= words.bottom + 1


@unpainted
def test_on_a_large_screen_quadrennials_piles_take_the_felt(visit):
    table = visit("/quadrennial/617", size=(1440, 900))
    assert table.pile("1").bounding_box()["width"] >= 110
    assert table.resize((1024, 768)).pile("1").bounding_box()["width"] >= 76


@unpainted
def test_the_news_of_a_loss_covers_no_card_and_offers_the_same_deal(visit):
    table = visit(link(then(STUCK, "d")), size=(360, 640))
    expect(table.ending).to_contain_text("1 card of 52 got home")
    *piles, news = boxes_of(table.laid_out(), ".pile, .ending")
    assert not [pile for pile in piles if pile.overlaps(news)]
    table.press("Same deal again")
    table.shows(STUCK.opening())


def test_cards_look_the_same_whatever_the_theme_and_whatever_the_browser_forces(visit):
    def pictures():
        for scheme, is_forced in product(("light", "dark"), (False, True)):
            table.page.emulate_media(color_scheme=scheme)
            session.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
            yield table.page.screenshot(clip=inner)

    table = visit(link(PLAIN))
    session = table.page.context.new_cdp_session(table.page)
    box = table.pile("3").bounding_box()
    inner = {"x": box["x"] + 5, "y": box["y"] + 8, "width": 40, "height": 50}
    in_the_systems_theme = set(pictures())
    table.change_setting("Light")
    assert len({*in_the_systems_theme, *pictures()}) == 1


@unpainted
def test_high_contrast_keeps_the_wanted_cards_and_the_empty_places(visit):
    table = visit(link(then(PLAIN, "1-h")))
    table.page.emulate_media(forced_colors="active", color_scheme="dark")
    expect(table.page.locator(".wants").first).to_have_css("color", "rgb(189, 34, 45)")
    expect(table.page.locator(".wants").first).to_have_css("background-color", "rgb(251, 248, 238)")
    expect(table.pile("1").locator(".slot")).to_have_css("outline-style", "solid")


@unpainted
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


@unpainted
def test_the_theme_and_the_four_colours_are_kept(visit):
    table = visit(link(PLAIN))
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
