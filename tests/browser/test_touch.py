"""Fingers and pens, with the browser's own touch input."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import PHONE, Fingers
from tests.browser.games import ONE_TO_WIN, PLAIN, after, link

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def table(visit):
    return visit(link(PLAIN), **PHONE)


@pytest.fixture
def fingers(table):
    return Fingers(table)


def test_a_drop_counts_by_overlap_though_the_finger_is_off_the_pile(table, fingers):
    east = table.pile("4").bounding_box()
    fingers.carry("3", (east["x"] + east["width"] + 8, east["y"] - 8))
    fingers.send("End")
    table.shows(after(PLAIN, "3-4"))
    table.is_at_rest()


def test_of_two_piles_under_a_card_the_legal_one_takes_it(table, fingers):
    (west, y), (centre, _) = table.point("2"), table.point("3")
    fingers.carry("4", (0.45 * west + 0.55 * centre, y))
    fingers.send("End")
    table.shows(after(PLAIN, "4-2"))


@pytest.mark.parametrize("mishap", ["cancelled", "second finger", "off screen"])
def test_an_interrupted_drag_puts_the_card_back(table, fingers, mishap):
    over = table.point("4")
    fingers.carry("3", over)
    expect(table.page.locator(".held")).to_have_attribute("data-card", "7C")
    if mishap == "second finger":
        fingers.send("Start", over, table.point("stock"))
    if mishap == "off screen":
        fingers.send("Move", (-80, 900))
    fingers.send("Cancel" if mishap == "cancelled" else "End")
    table.is_at_rest()
    fingers.tap("1")
    table.shows(after(PLAIN, "1-h"))


def test_a_shaky_tap_is_still_a_tap(table, fingers):
    x, y = table.point("1")
    fingers.carry("1", (x + 12, y + 12))
    fingers.send("End")
    table.shows(after(PLAIN, "1-h"))


def test_a_pen_drags(table, fingers):
    strokes = [("Pressed", "3"), ("Moved", "5"), ("Moved", "4"), ("Released", "4")]
    for kind, (x, y) in [(kind, table.point(pile)) for kind, pile in strokes]:
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen"}
        fingers.session.send("Input.dispatchMouseEvent", event)
    table.shows(after(PLAIN, "3-4"))


def test_fast_taps_alone_win_a_game_and_do_not_zoom_but_a_pinch_does(visit):
    ten_to_win = replace(ONE_TO_WIN, moves=ONE_TO_WIN.moves[:-18])
    table = visit(link(ten_to_win), moving=True, **PHONE)
    table.is_at_rest()
    fingers = Fingers(table)
    stock = table.point("stock")
    for _ in range(10):
        table.page.touchscreen.tap(*stock)
    expect(table.ending).to_contain_text("You won")
    table.has_moves(97)
    assert fingers.zoom() == 1

    table.press("Undo")
    x, y = table.point("3")
    fingers.send("Start", (x - 10, y), (x + 10, y))
    for spread in range(20, 140, 20):
        fingers.send("Move", (x - spread, y), (x + spread, y))
    fingers.send("End")
    table.eventually(lambda: fingers.zoom() > 1, True)


def test_a_card_gliding_past_does_not_catch_a_tap(visit):
    table = visit(link(PLAIN), moving=True, hasty=True, **PHONE)
    table.is_at_rest()
    fingers = Fingers(table)
    fingers.session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    fingers.tap(*["stock"] * 6)
    table.shows(after(PLAIN, "d " * 6))


def test_a_tap_counts_though_its_pile_is_redrawn_under_the_finger(table, fingers):
    fingers.send("Start", table.point("stock"))
    table.keys("d")
    table.shows(after(PLAIN, "d"))
    fingers.send("End")
    table.shows(after(PLAIN, "d d"))


def test_nothing_on_the_screen_allows_a_double_tap_to_zoom(table):
    actions = table.page.locator(".stage, .stage :not(svg *)").evaluate_all(
        "(all) => all.map((element) => getComputedStyle(element).touchAction)"
    )
    assert set(actions) == {"manipulation", "pinch-zoom"}
