"""Several moves in one gesture, and gestures that should make only one."""

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.clocks import stop_time
from tests.browser.fingers import double_tap
from tests.browser.games import ONE_TO_WIN, PLAIN, after, link, preferring, stacked, then

pytestmark = pytest.mark.usefixtures("unpainted")

RUN = stacked("four-seasons", "AD 9H 8S 7C TS KC 3H", "2-1 3-1")
"""North has 9♥ 8♠ 7♣, and east the 10♠. West and the centre are spaces."""
MOVED = then(RUN, "1-2 1-3 1-4 3-4 2-4")
BURIED = stacked("four-seasons", "7D 8D 7S 6C QS KC", "2-1 3-1")
"""The 8♦ fits Spring, but lies under the 7♠ and the 6♣."""


def test_a_run_is_dragged_whole_recorded_singly_and_undone_at_once(visit):
    table = visit(link(RUN), moving=True)
    table.is_at_rest()
    table.lift("1", table.point("4"), depth=0)
    expect(table.pile("4")).to_contain_class("lit")
    table.page.mouse.up()
    table.shows(MOVED.position())
    table.has_moves(len(MOVED.moves))
    table.is_at_rest()
    table.reload().keys("u")
    table.shows(RUN.position())


def test_the_single_moves_are_shown_and_a_press_skips_to_their_end(visit):
    table = visit(link(RUN), moving=True)
    table.is_at_rest()
    stop_time(table.page)
    table.drag("1", "4", depth=0)
    table.has_moves(len(MOVED.moves))
    assert table.piles()["1"] == ["9H", "8S"]
    table.tap("stock")
    table.shows(after(MOVED, "d"))


def test_a_tap_digs_out_a_card_that_fits_home(visit):
    table = visit(link(BURIED))
    table.page.mouse.click(*table.point("1", depth=0))
    table.shows(after(BURIED, "1-2 1-3 1-h"))


def test_keys_move_a_run_and_dig(visit):
    table = visit(link(RUN))
    table.pile("1").focus()
    table.keys("Space", "Space", "Space")
    expect(table.spoken).to_have_text(
        "Holding the 9 of hearts and 2 more. It can go to: East, West, Centre."
    )
    table.keys("ArrowDown", "ArrowRight", "Space")
    table.shows(MOVED.position())
    table.open(link(BURIED)).shows(BURIED.position())
    table.ready().pile("1").focus()
    table.keys("Space", "Space", "Space", "Enter")
    table.shows(after(BURIED, "1-2 1-3 1-h"))


def test_with_the_setting_off_a_pile_gives_only_its_top_card(visit):
    table = visit(link(RUN), stored=preferring(wholeRuns=False))
    table.drag("1", "2", depth=0)
    expect(table.message).to_contain_text("Only the top card can be moved.")
    table.drag("1", "2")
    table.shows(after(RUN, "1-2"))


def test_a_run_is_lifted_by_its_lowest_card_on_a_phone(visit):
    moves = "5-h d d w-5 d w-4 d d d w-1 w-1 w-3 d w-2 4-2x2 d w-2 d d w-2 d d"
    record = Record.of("four-seasons-1883", 17, moves)
    table = visit(link(record), size=(390, 720))
    table.drag("2", "4", depth=0)
    table.shows(after(record, "2-4x6"))


def test_play_all_that_fit_is_one_step_and_never_automatic(visit):
    record = stacked("quadrennial", "4H 3H 2H KD 2S KS KC 5C")
    table = visit(link(record))
    playable = table.page.locator(".playable")
    table.eventually(
        lambda: playable.evaluate_all("(all) => all.map((p) => p.dataset.pile)"), ["3", "5"]
    )
    expect(table.page.locator(".plaque .wanted")).to_have_text(["2"])
    table.press("Play all that fit")
    table.shows(after(record, "3-h 5-h 2-h 1-h 8-h"))
    expect(table.page.locator(".plaque .wanted")).to_have_text(["2", "3", "6"])
    expect(table.button("Play all that fit")).to_be_disabled()
    table.keys("u")
    table.shows(record.opening())


def test_a_finished_foundation_looks_it(visit):
    ranks = " ".join(f"{rank}H" for rank in "23456789TJQK")
    table = visit(link(stacked("acquaintance", ranks, "1-h 2-h 3-h 4-h d " * 3)))
    expect(table.page.locator(".finished")).to_have_accessible_name(
        "Foundation 1: king of hearts, 13 cards, complete"
    )


def test_a_double_click_plays_one_card_except_on_the_stock(visit):
    record = stacked("four-seasons", "7D 2S 2H 2C QS KC 9D 8D")
    table = visit(link(record))
    for pile in ("stock", "w"):
        double_tap(table, table.point(pile))
    table.keys("d")
    table.shows(after(record, "d d w-h d"))


def test_a_held_key_draws_once(visit):
    table = visit(link(PLAIN))
    for key, focus in [("d", "1"), ("Enter", "stock")]:
        table.pile(focus).focus()
        for _ in range(5):
            table.page.keyboard.down(key)
        table.page.keyboard.up(key)
    table.tap("1")
    table.shows(after(PLAIN, "d d 1-h"))


def test_letter_keys_follow_their_place_on_a_layout_with_no_latin_letters(visit):
    table = visit(link(PLAIN))
    presses = [
        ("в", "KeyD", False),
        ("δ", "KeyD", False),
        ("ي", "KeyD", False),
        ("я", "KeyZ", True),
    ]
    for key, code, control in presses:
        table.page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": control})
    table.page.dispatch_event("body", "keydown", {"key": "e", "code": "KeyD"})  # Dvorak's own E.
    table.tap("1")
    table.shows(after(PLAIN, "d d 1-h"))


def test_escape_closes_the_win_card(visit):
    table = visit(link(then(ONE_TO_WIN, "d w-h")))
    table.ending.wait_for()
    table.keys("Escape")
    expect(table.ending).to_have_count(0)
