"""Playing with the mouse, from the home page to a win."""

import re

import pytest
from playwright.sync_api import expect

from almanac import solve
from almanac.rules import GAMES, Record, deal
from tests.browser.games import (
    DEAL_617,
    IN_ORDER,
    LONGEST_ACES_PILES,
    PLAIN,
    after,
    link,
    preferring,
    saved,
    stacked,
    then,
)
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted")

_ADVICE = (
    """() => [".hint-from", ".hint-to"].map((mark) => document.querySelector(mark)?.dataset.pile)"""
)
_COUNTING_SEARCHES = """const {postMessage} = Worker.prototype;
Worker.prototype.postMessage = function (message) {
    if (message.question) sessionStorage.searches = Number(sessionStorage.searches ?? 0) + 1;
    postMessage.call(this, message);
};"""
_MOST_HINTS = 400


def short_of_a_win(game, number, draws):
    """Return the record of a deal's solution, up to where this many of its draws are left."""
    moves = solve(deal(game, number)).moves
    draw_indices = [index for index, move in enumerate(moves) if move.is_draw]
    return Record.of(game, number, moves[: draw_indices[-draws]])


@both_fronts
def test_the_home_page_offers_every_game_and_shows_the_one_in_progress(visit):
    table = visit("/")
    expect(table.page.locator(".tile h2")).to_have_text([game.title for game in GAMES])
    expect(table.page.locator(".hardness").last).to_have_text("Nearly impossible")
    table.page.locator(".tiles").get_by_role("link", name="Leap Year").click()
    table.page.wait_for_url(re.compile(r"/leap-year/(#deal=)?\d+$"))
    position = deal("leap-year", table.deal_number()).play("d")
    table.ready().tap("stock")
    table.page.get_by_role("link", name="All games").click()
    expect(table.page.locator(".under-way")).to_have_text("In progress: 16 of 208 home")
    table.page.locator(".tiles").get_by_role("link", name="Leap Year").click()
    table.shows(position)


def test_following_the_hints_by_hand_wins_four_seasons(visit):
    record = short_of_a_win("four-seasons", 6, draws=3)
    table = visit("/four-seasons", stored=saved(record))
    for _ in range(_MOST_HINTS):
        table.keys("h")
        assert "sure to win" in table.page.locator(".basis").inner_text()
        source, target = table.page.evaluate(_ADVICE)
        if source == "stock":
            table.tap("stock")
        else:
            table.drag(source, target)
        if table.ending.count():
            break
    expect(table.ending).to_contain_text("You won")
    moves = table.saved_moves()
    assert after(Record.of("four-seasons", 6), moves).is_won
    assert any(not (move.is_draw or move.goes_home) for move in moves[len(record.moves) :])


def test_following_the_hints_a_turn_at_a_time_wins_quadrennial_on_one_search(visit):
    table = visit(
        "/quadrennial",
        stored=saved(short_of_a_win("quadrennial", 617, draws=4)),
        before=lambda page: page.add_init_script(_COUNTING_SEARCHES),
    )
    for turn in range(_MOST_HINTS):
        (table.reload() if turn == 2 else table).keys("h")
        table.page.locator(".basis").wait_for()
        table.keys("w")
        if table.ending.count():
            break
    assert turn >= 2, "the game was won before the reload"
    expect(table.ending).to_contain_text("With hints.")
    assert after(Record.of("quadrennial", 617), table.saved_moves()).is_won
    assert table.page.evaluate("sessionStorage.searches") == "1"


def test_a_drag_lights_the_legal_places_and_a_refusal_says_why(visit):
    table = visit(link(PLAIN))
    table.lift("3", table.point("2"))
    lit = table.page.locator(".lit").evaluate_all("(all) => all.map((pile) => pile.dataset.pile)")
    assert lit == ["1", "4", "f2"]
    table.page.mouse.up()
    expect(table.message).to_have_text(
        "The 7 of clubs cannot go on the 9 of hearts: the cross builds down by one."
    )
    table.drag("f1", "1")
    expect(table.message).to_have_text("A card never leaves a corner.")
    table.is_at_rest()
    table.drag("3", "f3")
    table.shows(after(PLAIN, "3-h"))


@both_fronts
def test_the_1883_rules_are_one_switch_away_and_move_runs(visit):
    table = visit(link(PLAIN))
    table.tap("stock")
    table.page.get_by_role("switch", name="1883 rules").click()
    older = Record.of("four-seasons-1883", PLAIN.deal)
    table.shows(older.opening())
    table.drag("3", "4")
    table.shows(after(older, "3-4"))
    table.drag("4", "2", depth=0)
    table.shows(after(older, "3-4 4-2x2"))
    table.page.mouse.click(*table.point("2", depth=1))
    table.shows(after(older, "3-4 4-2x2 2-3x2"))
    table.page.get_by_role("switch", name="1883 rules").click()
    table.shows(after(PLAIN, "d"))


def test_cards_go_to_and_between_particular_foundations(visit):
    record = stacked("quadrennial", "2H 3C")
    table = visit(link(record))
    table.drag("1", "f7")
    table.drag("f7", "f12")
    table.drag("2", "f1")
    expect(table.message).to_contain_text("foundations climb by one")
    table.tap("f16")
    table.shows(after(record, "1-f7 f7-f12 3-f16"))


def test_the_plaque_and_the_corners_say_what_is_wanted(visit):
    table = visit(link(then(PLAIN, "1-h d d")))
    expect(table.page.locator(".climb p")).to_have_text("Base 7")
    assert (
        " ".join(table.page.locator(".climb li").all_inner_texts()) == "7 8 9 10 J Q K A 2 3 4 5 6"
    )
    corners = table.page.locator(".corner").all_text_contents()
    assert corners == ["Spring9", "Summer7", "Autumn7", "Winter7"]
    expect(table.page.locator(".wants").first.locator(".suit-D")).to_be_visible()
    expect(table.pile("stock")).to_have_text("44")
    table.keys("d", "d")
    table.pile("w").focus()
    table.keys("s")
    expect(table.page.locator(".spread .unseen")).to_have_text(
        ["ace of diamonds", "ace of clubs", "2 of clubs", "6 of hearts"]
    )
    table.tap("stock")
    expect(table.page.locator(".spread li")).to_have_count(5)


def test_the_table_makes_room_for_a_spread_before_a_tap_can_come(visit):
    table = visit(link(then(PLAIN, "d d")))
    table.pile("w").focus()
    table.keys("s")
    expect(table.page.locator(".spread")).to_be_visible()  # The first spread waits for its script.
    table.keys("s")
    expect(table.page.locator(".spread")).to_be_hidden()
    stock, spread = table.pile("stock").evaluate("""(stock) => {
        dispatchEvent(new KeyboardEvent("keydown", {key: "s"}));
        const parts = [stock, document.querySelector(".spread")];
        return parts.map((part) => part.getBoundingClientRect().toJSON());
    }""")
    assert stock["bottom"] <= spread["top"]


def test_a_spread_pile_says_when_its_last_card_has_gone(visit):
    table = visit(link(PLAIN))
    table.pile("1").focus()
    table.keys("s")
    table.tap("1")
    expect(table.page.locator(".spread h2")).to_have_text("North: no cards")


def test_one_undo_takes_back_a_move_and_its_automatic_moves_for_good(visit):
    table = visit(link(IN_ORDER))
    table.tap("1", "2", "3")
    table.shows(after(IN_ORDER, "1-h 2-h 3-h 4-h 5-h"))
    table.press("Undo")
    table.shows(after(IN_ORDER, "1-h 2-h"))
    table.reload().shows(after(IN_ORDER, "1-h 2-h"))
    table.press("Undo", "Undo")
    table.shows(IN_ORDER.opening())
    expect(table.button("Undo")).to_be_disabled()
    table.press("Redo", "Redo", "Redo")
    table.shows(after(IN_ORDER, "1-h 2-h 3-h 4-h 5-h"))


def test_automatic_moves_can_be_turned_off(visit):
    table = visit(link(IN_ORDER))
    table.change_setting("Automatic moves")
    table.tap("1", "2", "3", "stock")
    table.shows(after(IN_ORDER, "1-h 2-h 3-h d"))


def test_undo_and_redo_cross_a_redeal_and_a_restart_keeps_the_order(visit):
    record = Record.of("acquaintance", 617, "d " * 24)
    positions = list(record.positions())
    assert [position.pass_number for position in positions[-2:]] == [2, 3]
    table = visit(link(record))
    table.keys("u")
    table.shows(positions[-2])
    table.keys("r")
    table.shows(positions[-1])
    table.press("New", "Restart this deal")
    table.shows(positions[0])
    table.keys("d")
    table.shows(positions[1])


def test_the_stock_shows_the_redeals_left_and_then_that_it_is_spent(visit):
    table = visit(link(LONGEST_ACES_PILES))
    expect(table.pile("stock")).to_have_text("Redeal 2 left")
    expect(table.page.locator(".plaque p")).to_have_text(["Cards left 192", "Pass 1 of 3 Par 2"])
    table.tap("stock")
    expect(table.page.locator(".plaque")).to_contain_text("2 of 3")
    table.open(link(Record.of("acquaintance", 617, "d " * 35)))
    expect(table.pile("stock")).to_have_text("Spent")
    table.tap("stock")
    expect(table.message).to_have_text("The stock is empty, and no redeal is left.")


def test_a_new_deal_and_a_deal_by_number(visit):
    table = visit("/four-seasons/1")
    table.press("New", "New deal")
    table.page.wait_for_url(re.compile(r"/four-seasons/(#deal=)?(?!1$)\d+$"))
    table.ready().shows(deal("four-seasons", table.deal_number()))
    table.press("New")
    table.dialog.get_by_label("Deal number").fill("0")
    table.press("Open")
    expect(table.dialog.locator(".failed")).to_contain_text("deal")
    table.dialog.get_by_label("Deal number").fill("#617")
    table.keys("Enter")
    table.shows(DEAL_617.opening())
    assert table.page.url == table.url_of("/four-seasons/617")


def test_taps_can_pick_up_and_put_down_instead_and_a_corner_still_pulls_a_card_in(visit):
    table = visit(link(PLAIN), stored=preferring(tapPlays=False))
    table.tap("3", "4")
    table.shows(after(PLAIN, "3-4"))
    table.tap("f1")
    table.shows(after(PLAIN, "3-4 1-h"))


@pytest.mark.parametrize("moving", [True, False])
def test_cards_glide_unless_motion_is_reduced(visit, moving):
    table = visit(link(LONGEST_ACES_PILES), moving=moving)
    gliding = """(name) => {
        [...document.querySelectorAll("button")].find((b) => b.textContent === name).click();
        return document.getAnimations().some(({effect}) => effect.target.matches(".card"));
    }"""
    for action in ("Redeal", "Undo"):
        table.is_at_rest()
        assert table.page.evaluate(gliding, action) == moving
    table.is_at_rest()
    table.shows(LONGEST_ACES_PILES.position())
