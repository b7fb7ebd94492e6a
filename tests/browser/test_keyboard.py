"""Playing by keys, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import ONE_TO_WIN, PLAIN, after, link, preferring, stacked, then

pytestmark = pytest.mark.usefixtures("unpainted")

_REACHABLE_PILES = """() => {
    const found = new Set([document.querySelector("[data-pile=stock]")]);
    for (const pile of found) for (const way of ["Left", "Right", "Up", "Down"]) {
        pile.focus();
        pile.dispatchEvent(new KeyboardEvent("keydown", {key: `Arrow${way}`, bubbles: true}));
        found.add(document.activeElement);
    }
    return [...found].map((pile) => pile.dataset.pile);
}"""


def focused_pile(table):
    return table.page.evaluate("document.activeElement.dataset.pile")


def test_arrows_move_between_piles_as_they_lie(visit):
    table = visit(link(PLAIN))
    table.keys("ArrowLeft")
    assert focused_pile(table) == "stock"
    table.pile("3").focus()
    for way, pile in zip(
        ["Up", "Left", "Down", "Down", "Right"], ["1", "f1", "2", "f4", "5"], strict=True
    ):
        table.keys(f"Arrow{way}")
        assert focused_pile(table) == pile


@pytest.mark.parametrize("game", ["four-seasons", "quadrennial"])
def test_arrows_reach_every_pile(visit, game):
    table = visit(f"/{game}/617")
    for size in [(360, 640), (844, 390)]:
        assert set(table.resize(size).page.evaluate(_REACHABLE_PILES)) == set(table.piles()), size


def test_enter_plays_and_letters_deal_undo_redo_and_help(visit):
    table = visit(link(PLAIN))
    table.pile("1").focus()
    table.keys("Enter", "d", "D", "u", "Control+z", "r")
    table.shows(after(PLAIN, "1-h d"))
    table.keys("?")
    expect(table.page.locator("#article")).to_be_focused()
    table.keys("d", "Escape", "Control+y")
    table.shows(after(PLAIN, "1-h d d"))
    assert focused_pile(table) == "1"


def test_letter_keys_can_be_turned_off(visit):
    table = visit(link(PLAIN), stored=preferring(letterKeys=False))
    table.keys("d")
    table.tap("1")
    table.shows(after(PLAIN, "1-h"))


def test_space_picks_up_and_puts_down_a_run(visit):
    record = Record.of("four-seasons-1883", PLAIN.deal, "3-4 4-2x2")
    table = visit(link(record))
    table.pile("2").focus()
    table.keys("Space", "Escape")
    expect(table.spoken).to_have_text("Put back.")
    table.keys("Space", "Space")
    expect(table.spoken).to_have_text(
        "Holding the 8 of spades and 1 more. It can go to: Centre, East."
    )
    table.keys("ArrowRight", "ArrowRight", "Space")
    table.shows(after(record, "2-4x2"))


def test_a_screen_reader_hears_the_base_the_moves_and_the_piles(visit):
    table = visit(link(PLAIN))
    expect(table.spoken).to_contain_text("Base 7. 1 of 52 home. Stock: 46 cards.")
    table.button("North: 8 of diamonds, 1 card").dispatch_event("click")
    expect(table.spoken).to_have_text(
        "The 8 of diamonds from North to Spring. "
        "Spring: 8 of diamonds, 2 cards, wants the 9 of diamonds. North: empty."
    )
    expect(table.pile("f2")).to_have_accessible_name("Summer: empty, wants any 7")
    table.keys("d")
    expect(table.spoken).to_have_text("Turned the 6 of hearts. Stock: 45 cards.")
    table.keys("u")
    expect(table.spoken).to_have_text("Undone: Turned the 6 of hearts.")
    table.keys("t")
    expect(table.spoken).to_contain_text("West: 9 of hearts, 1 card. Centre: 7 of clubs, 1 card.")


def test_a_screen_reader_hears_the_passes_left(visit):
    table = visit(link(then(stacked("acquaintance", ""), "d " * 11)))
    expect(table.pile("stock")).to_have_accessible_name(
        "Stock: empty, redeal, pass 1 of 3, 2 redeals left, par 3"
    )
    table.keys("d")
    expect(table.spoken).to_contain_text("Redealt the 2 of spades, 3 of spades")
    expect(table.spoken).to_contain_text("Stock: 44 cards, pass 2 of 3, 1 redeal left, par 3.")


def test_a_win_takes_the_focus_and_undo_gives_it_back(visit):
    table = visit(link(ONE_TO_WIN))
    table.keys("d")
    expect(table.page.get_by_role("region", name="You won")).to_be_focused()
    table.keys("u")
    expect(table.pile("stock")).to_be_focused()
