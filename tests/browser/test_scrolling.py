"""The page scrolls like any other, but for a table that is wholly in view."""

import pytest

from tests.browser.fingers import PHONE, Fingers
from tests.browser.games import ONE_TO_WIN, PLAIN, after, link, then
from tests.browser.table import Table

pytestmark = pytest.mark.usefixtures("unpainted")

_SCROLL = """(to) => new Promise((resolve) => {
    addEventListener("scroll", () => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    scrollTo(0, to);
})"""


def scroll_position(page):
    return page.evaluate("scrollY")


def open_in_frame(visit, host, address, above=0, **options):
    """Open a long page with the game in a frame, `above` pixels down. Return both as tables."""
    table = visit(None, service_workers="block", **options)
    host.files["/blog.html"] = (
        '<meta name="viewport" content="width=device-width">'
        f'<body style="margin: 0; padding: {above}px 0 3000px">'
        f'<iframe width="100%" height="640" frameborder="0" src="{table.url_of(address)}"></iframe>'
    ).encode()
    table.page.goto(f"{host.origin}/blog.html")
    return table, Table(table.page.frames[1]).ready()


@pytest.mark.parametrize("start", ["stock", "5", "felt"])
def test_a_swipe_on_a_table_that_is_partly_off_screen_scrolls_to_the_top(visit, start):
    table = visit(link(PLAIN), **PHONE)
    fingers = Fingers(table)
    table.page.evaluate(_SCROLL, 80)
    fingers.swipe((3, 200) if start == "felt" else table.point(start), 150)
    table.eventually(lambda: scroll_position(table.page), 0)
    table.is_at_rest()
    fingers.carry("3", table.point("4"))
    fingers.send("End")
    table.shows(after(PLAIN, "3-4"))


def test_while_the_whole_table_shows_its_cards_drag_and_its_felt_scrolls_back(visit):
    table = visit(link(PLAIN), **PHONE)
    fingers = Fingers(table)
    table.page.evaluate(_SCROLL, 20)
    fingers.carry("3", table.point("f1"))
    table.page.locator(".held").wait_for()
    fingers.send("End")
    assert scroll_position(table.page) == 20
    fingers.swipe((3, 200), 150)
    table.eventually(lambda: scroll_position(table.page), 0)


def test_a_touch_that_stops_the_page_from_scrolling_plays_no_card(visit):
    table = visit(link(PLAIN), hasty=True, **PHONE)
    fingers = Fingers(table)
    table.page.evaluate(_SCROLL, 20)
    point = table.point("stock")
    just_after = table.page.evaluate("dispatchEvent(new Event('scroll')) && Date.now()") / 1000
    touch = {"type": "touchStart", "touchPoints": [{"x": point[0], "y": point[1]}]}
    fingers.session.send("Input.dispatchTouchEvent", touch | {"timestamp": just_after})
    fingers.send("End")
    table.keys("d")
    table.shows(after(PLAIN, "d"))


def test_the_wheel_over_a_framed_game_goes_on_to_scroll_the_hosts_page(visit, host):
    outer, _ = open_in_frame(visit, host, link(PLAIN), above=200)
    outer.page.evaluate(_SCROLL, 200)
    outer.page.mouse.move(400, 300)
    outer.page.mouse.wheel(0, -300)
    outer.eventually(lambda: scroll_position(outer.page), 0)


def test_a_finger_on_a_framed_games_felt_scrolls_the_host_and_on_a_card_drags(visit, host):
    outer, game = open_in_frame(visit, host, link(PLAIN), above=100, **PHONE)
    fingers = Fingers(outer)
    outer.page.evaluate(_SCROLL, 100)
    fingers.swipe(game.point("3"), 60)
    assert scroll_position(outer.page) == 100
    fingers.swipe((3, 200), 150)
    outer.eventually(lambda: scroll_position(outer.page), 0)


def test_a_framed_game_that_opens_won_leaves_the_hosts_page_where_it_is(visit, host):
    outer, game = open_in_frame(visit, host, link(then(ONE_TO_WIN, "d w-h")), above=2000)
    game.ending.wait_for()
    assert outer.page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
