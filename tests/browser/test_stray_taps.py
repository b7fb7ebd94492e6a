"""A press acts on what it was aimed at, or on nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import stop_time
from tests.browser.fingers import PHONE, Fingers, double_tap, send_mouse
from tests.browser.games import (
    DEAL_617,
    FIVE_TO_FINISH,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    after,
    link,
    saved,
    stacked,
    then,
)
from tests.browser.searches import SearchGate

pytestmark = pytest.mark.usefixtures("unpainted")

_CHANGES = """async () => {
    document.querySelector(".moves").textContent = "1 Zug";
    await new Promise((resolve) => setTimeout(resolve, 700));
    return document.querySelector(".moves").textContent;
}"""
_SPREAD_NEW_DEAL = """() => document.styleSheets[0].insertRule(
    "#screen .ending .primary { position: fixed; inset: 0 }"
)"""
_DRAW_ON_RELEASE = """() => addEventListener(
    "pointerup", () => dispatchEvent(new KeyboardEvent("keydown", {key: "d"})), {once: true}
)"""


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_on_restart_only_restarts(visit):
    table = visit(link(PLAIN), size=(360, 640), hasty=True)
    table.keys("d")
    pile = table.pile("3").bounding_box()
    table.press("New")
    table.button("Restart this deal").evaluate(
        "(button, {x, y}) => Object.assign(button.style, "
        "{position: 'fixed', left: x + 'px', top: y + 'px', width: '50px', zIndex: 9})",
        pile,
    )
    double_tap(table, middle_of(table.button("Restart this deal")))
    table.has_moves(0)
    table.keys("u")
    table.shows(after(PLAIN, "d"))


def test_a_double_tap_on_a_game_only_opens_it(visit):
    table = visit(link(PLAIN), size=(360, 640), stored=saved(then(PLAIN, "d")), hasty=True)
    point = table.point("3")
    table.open("/")
    tile = table.page.locator(".tile").first
    table.page.evaluate("(by) => scrollBy(0, by)", middle_of(tile)[1] - point[1])
    double_tap(table, point)
    table.shows(after(PLAIN, "d"))
    table.page.wait_for_timeout(600)  # Any longer wait would do as well.
    table.tap("3")
    table.shows(after(PLAIN, "d 3-h"))


def test_a_double_tap_on_the_stock_draws_twice(visit):
    table = visit(link(PLAIN), hasty=True)
    double_tap(table, table.point("stock"))
    table.shows(after(PLAIN, "d d"))


def test_the_tap_that_wins_presses_nothing_on_the_win_card(visit):
    table = visit(link(ONE_TO_WIN), hasty=True, **PHONE)
    table.page.evaluate(_SPREAD_NEW_DEAL)
    table.page.touchscreen.tap(*table.point("stock"))
    table.shows(after(ONE_TO_WIN, "d w-h"))
    expect(table.ending).to_be_focused()
    expect(table.ending.locator(".primary")).to_have_css("pointer-events", "auto")
    table.page.touchscreen.tap(*table.point("3"))
    table.has_moves(0)


def test_a_button_that_comes_under_a_resting_finger_is_not_pressed(visit):
    table = visit(link(ONE_TO_WIN), hasty=True, **PHONE)
    table.page.evaluate(_SPREAD_NEW_DEAL)
    table.page.evaluate(_DRAW_ON_RELEASE)
    table.page.touchscreen.tap(3, 300)
    table.shows(after(ONE_TO_WIN, "d w-h"))
    expect(table.ending).to_be_focused()


@pytest.mark.parametrize("pile", ["stock", "f2"])
def test_a_swipe_is_no_tap(visit, pile):
    record = stacked("four-seasons", "7D 7S 9H 7C 8S KC")
    table = visit(link(record), **PHONE)
    Fingers(table).swipe(table.point(pile), 30)
    table.keys("d")
    table.shows(after(record, "d"))


def test_a_click_that_slides_within_the_stock_still_draws(visit):
    table = visit(link(PLAIN))
    x, y = table.point("stock")
    table.lift("stock", (x, y + 25))
    table.page.mouse.up()
    table.shows(after(PLAIN, "d"))


def test_the_win_card_is_not_there_until_the_celebration_has_been_seen(visit):
    table = visit(link(FIVE_TO_FINISH), moving=True, before=stop_time)
    table.keys("f")
    table.page.clock.run_for(2000)
    expect(table.page.locator(".celebration .card")).not_to_have_count(0)
    expect(table.ending).to_have_count(0)
    table.page.clock.run_for(3000)
    expect(table.ending).to_be_focused()


def test_a_button_that_comes_after_a_wait_takes_no_tap_at_first(visit):
    table = visit(link(DEAL_617), hasty=True)
    gate = SearchGate(table)
    table.page.evaluate("""() => new MutationObserver(() => {
        const button = document.querySelector(".actions button");
        if (button) window.atFirst ??= getComputedStyle(button).pointerEvents;
    }).observe(document.querySelector(".actions"), {childList: true})""")
    table.press("Hint")
    table.page.wait_for_timeout(500)  # Any longer wait would do as well.
    gate.open()
    table.press("Play it")
    assert table.page.evaluate("atFirst") == "none"
    expect(table.page.locator(".moves")).not_to_have_text("0 moves")


def test_a_covered_card_is_refused_and_the_top_one_stays(visit):
    record = then(DEAL_617, "d w-3 1-3 d d d")
    table = visit(link(record))
    depth = table.piles()["w"].index("AH")
    table.page.mouse.click(*table.point("w", depth))
    expect(table.message).to_contain_text("The ace of hearts is covered.")
    table.drag("w", "1", depth)
    table.shows(record.position())


@pytest.mark.parametrize("under", ["1", "Draw"])
def test_a_palm_is_ignored_while_a_pen_drags(visit, under):
    table = visit(link(PLAIN), has_touch=True)
    session = table.page.context.new_cdp_session(table.page)
    send_mouse(session, "mousePressed", table.point("3"), "pen")
    send_mouse(session, "mouseMoved", table.point("4"), "pen")
    table.page.touchscreen.tap(*middle_of(table.pile("1") if under == "1" else table.button(under)))
    send_mouse(session, "mouseReleased", table.point("4"), "pen")
    table.shows(after(PLAIN, "3-4"))


def test_the_news_of_a_loss_stays_closed_until_the_game_is_lost_anew(visit):
    table = visit(link(STUCK))
    table.press("Hint")
    table.button("Play it").wait_for()
    table.keys("d")
    table.ending.get_by_role("button", name="Close").click()
    table.drag("1", "2")
    table.shows(after(STUCK, "d 1-2"))
    expect(table.page.locator(".tray > *")).to_have_count(0)
    table.keys("u", "u", "r")
    expect(table.ending).to_contain_text("No way forward")


def test_what_the_browser_has_translated_is_left_alone_and_ranks_are_not_offered(visit):
    table = visit(link(PLAIN))
    table.keys("d")
    assert table.page.evaluate(_CHANGES) == "1 Zug"
    assert not table.page.locator(".climb li, .wants").evaluate_all(
        "(all) => all.some((e) => e.translate)"
    )


def test_the_switch_of_rules_keeps_the_focus(visit):
    table = visit(link(DEAL_617))
    table.page.get_by_role("switch").focus()
    table.keys("Space")
    table.page.wait_for_url("**/four-seasons-1883/617")
    expect(table.page.get_by_role("switch")).to_be_focused()


def test_at_a_redeal_the_button_says_so(visit):
    table = visit("/acquaintance/617#moves=" + ".".join("d" * 11))
    expect(table.page.locator(".tool.main:visible")).to_have_text("Redeal")
    table.keys("d")
    expect(table.page.locator(".tool.main:visible")).to_have_text("Deal")
