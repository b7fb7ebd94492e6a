"""Everything is in view, on every screen, whichever way it is held."""

from itertools import combinations
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import DEAL_617, LONGEST_ACES_PILES, LONGEST_CROSS_PILE, link

UPRIGHT = [(320, 568), (390, 844), (1080, 1920), (360, 640), (700, 760), (768, 1024)]
SIZES = [size for upright in UPRIGHT for size in (upright, upright[::-1])]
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


@pytest.mark.parametrize("crowd", CROWDED)
def test_the_longest_piles_fit_every_screen(visit, crowd):
    table = visit(link(CROWDED[crowd]))
    for width, height in SIZES:
        if (width, height) == MIRRORED_FROM:
            table.change_setting("Left-handed")
        table.page.set_viewport_size({"width": width, "height": height})
        boxes = table.page.evaluate(_BOXES, ".pile, .plaque, .corner, .tool, .heading > *, .strip")
        parts = [Part(*box) for box in boxes]
        for part in parts:
            assert -1 < part.left < part.right < width + 1, (width, height, part)
            assert -1 < part.top < part.bottom < height + 1, (width, height, part)
        assert [(a, b) for a, b in combinations(parts, 2) if a.meets(b)] == [], (width, height)
        table.is_at_rest()


def test_an_upright_phone_has_the_stock_above_a_true_cross_that_fans_downward(visit):
    table = visit(link(LONGEST_CROSS_PILE), size=(360, 640))
    box = {name: table.pile(name).bounding_box() for name in table.piles()}
    rows = [["f1", "1", "f2"], ["2", "3", "4"], ["f4", "5", "f3"]]
    lefts = [[box[name]["x"] for name in row] for row in rows]
    tops = [sorted({box[name]["y"] for name in row}) for row in rows]
    assert lefts == [sorted(lefts[0])] * 3
    assert [box["stock"]["y"]] < tops[0] < tops[1] < tops[2]
    assert list(map(len, tops)) == [1, 1, 1]
    assert table.page.locator(".plaque").bounding_box()["y"] == box["stock"]["y"]
    assert box["3"]["width"] == box["f1"]["width"]
    assert box["3"]["height"] > box["f1"]["height"]
    table.press("Spread Centre")
    expect(table.dialog.get_by_role("listitem")).to_have_count(47)


def test_left_handed_puts_the_stock_and_deal_under_the_other_thumb(visit):
    table = visit(link(DEAL_617), size=(360, 640))

    def on_the_right():
        return [
            part.bounding_box()["x"] > 180 for part in (table.pile("stock"), table.button("Deal"))
        ]

    assert on_the_right() == [True, True]
    assert table.button("Deal").bounding_box()["y"] > 560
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
