"""One hint, one line and one button; the tutor; and watching a game played."""

import re

import pytest
from playwright.sync_api import expect

import almanac
from almanac.service.requests import as_request
from tests.browser.clocks import stop_time
from tests.browser.games import (
    DEAL_617,
    FIVE_TO_FINISH,
    PLAIN,
    after,
    link,
    preferring,
    stacked,
    then,
)
from tests.browser.searches import SearchGate
from tests.browser.table import Gate

pytestmark = pytest.mark.usefixtures("unpainted")


def give_hint(table, moves, **solver_found):
    """Ask for a hint, and answer with these moves as a rule of thumb. Return the `SearchGate`."""
    searches = SearchGate(table)
    table.keys("h")
    searches.give_rule_of_thumb(moves, **solver_found)
    return searches


def test_the_rest_of_the_turn_and_the_other_kind_of_hint_are_a_tap_away(visit):
    record = then(DEAL_617, "d d d d")
    table = visit(link(record))
    table.press("Hint", "Looks ahead, sure to win", "Get a fair hint")
    expect(table.message).to_contain_text("Fair hint,")
    expect(table.page.locator(".tray > *")).to_have_count(0)
    expect(table.page.locator(".strip .button")).to_have_text(["Play it"])
    table.page.locator(".basis").click()
    expect(table.dialog.locator("li")).to_have_text(["Send the 7 of spades home.", "Turn a card."])
    expect(table.dialog).to_contain_text("It does not bury the 7 of spades.")
    table.press("Play the turn")
    table.shows(after(record, "w-h d"))
    table.keys("u")
    table.shows(record.position())


def test_a_run_is_one_step_and_the_plan_goes_on_by_whichever_way_it_was_moved(visit):
    record = stacked("four-seasons", "AD 9H 8S 7C TS KC", "2-1 3-1")
    table = visit(link(record))
    give_hint(table, "1-3 1-2 3-2 1-4 2-1 2-4 1-4 d")
    expect(table.message).to_contain_text(
        "Move the 9 of hearts and its run onto the 10 of spades. That opens a space."
    )
    table.drag("1", "4", depth=0)
    table.keys("h")
    expect(table.message).to_have_text(re.compile(r"^Turn a card\. That .+ Rule of thumb$"))


def test_a_long_shuffle_is_one_step_with_its_goal(visit):
    record = stacked("four-seasons", "AD 9H 8S 7C QS KC 8D", "2-1 3-1 d")
    table = visit(link(record))
    give_hint(table, "1-2 1-3 4-5 w-1 d")
    expect(table.message).to_contain_text("to make a place for the 8 of diamonds: 4 moves.")
    table.press("Play it")
    table.shows(after(record, "1-2 1-3 4-5 w-1"))
    expect(table.message).to_contain_text("Turn a card.")


def test_a_rule_of_thumb_from_a_solver_short_of_memory_says_so_and_does_not_stick(visit):
    table = visit(link(PLAIN))
    hints = give_hint(table, "1-h d", isCutShort=True)
    table.press("Rule of thumb")
    expect(table.dialog).to_contain_text("The solver had no room")
    hints.open()
    table.keys("Escape", "h")
    expect(table.message).to_contain_text("sure to win")


def test_p_plays_only_a_hint_that_is_on_show(visit):
    table = visit(link(PLAIN))
    table.press("Hint")
    table.button("Play it").wait_for()
    table.tap("5")
    expect(table.message).to_contain_text("nowhere to go")
    table.keys("p", "d")
    table.shows(after(PLAIN, "d"))


def test_a_line_that_is_called_winning_and_does_not_win_is_not_offered(visit):
    table = visit(link(PLAIN))
    searches = SearchGate(table)
    table.keys("h")
    searches.answer(searches.next(), "1-h d", verdict="winnable")
    expect(table.message).to_have_text("The engine failed: its line does not win.")


def test_a_kept_line_goes_on_in_another_language_with_its_reasons(visit):
    table = visit(link(DEAL_617))
    table.press("Hint", "Play it")
    table.open("/de/four-seasons/617")
    SearchGate(table)
    table.keys("h")
    record = then(DEAL_617, table.saved_moves())
    almanac.hint(DEAL_617, language="de")
    expect(table.message).to_contain_text(almanac.hint(record, language="de").reason)


def open_with_tutor(visit, record):
    """Open a game with the tutor on. Time is stopped, since the tutor gives up on a slow answer."""
    return visit(link(record), stored=preferring(tutor=True), before=stop_time)


def test_the_tutor_speaks_before_a_costly_draw_and_counts_as_a_hint(visit):
    table = open_with_tutor(visit, DEAL_617)
    gate = Gate(table, "turn")  # A draw that came after the warning would go ahead.
    table.keys(*"d" * 8)
    gate.open()
    expect(table.message).to_contain_text("Tutor: this turn would cost")
    table.shows(after(DEAL_617, "d d d d"))
    expect(table.page.locator(".named").first).to_be_visible()
    table.press("Show me")
    table.shows(after(DEAL_617, "d d d d w-h"))
    table.page.get_by_role("button", name=re.compile(r"Your table \d+% to win")).click()
    table.shows(after(DEAL_617, "d d d d"))
    table.press("Play it that way", "Play it", "Undo")
    table.keys("Escape")
    table.has_moves(4)
    assert '"hinted":true' in "".join(table.stored("attempt").values())


@pytest.mark.parametrize("size", [(1440, 900), (840, 540)])
def test_a_long_warning_fits_its_row_numbers_the_piles_and_moves_no_button(visit, size):
    table = visit("/fr/leap-year/617", stored=preferring(tutor=True), before=stop_time, size=size)
    button = table.button("Donner")
    place = button.bounding_box()
    gate = Gate(table, "turn")
    table.keys(*"d" * 8)
    gate.open()
    expect(table.message).to_contain_text("Donnez de nouveau pour continuer.")
    message, strip = (each.bounding_box() for each in (table.message, table.page.locator(".strip")))
    assert 64 < message["height"] <= strip["height"]
    assert message["y"] + message["height"] <= size[1]
    assert button.bounding_box() == place
    number = "(place) => getComputedStyle(place, '::before').content"
    assert "1" in table.page.locator(".pile-place").first.evaluate(number)


def test_a_second_draw_goes_ahead_against_the_tutor(visit):
    table = open_with_tutor(visit, then(DEAL_617, "d d d d"))
    table.keys("d")
    expect(table.message).to_contain_text("Tutor:")
    table.keys("d")
    table.shows(after(DEAL_617, "d d d d d"))


def test_the_tutor_never_warns_against_a_hint(visit, client):
    record = then(DEAL_617, "d d d d")
    assert client.post("/api/v1/turn", json=as_request(record)).json()["cost"] > 0.1
    table = open_with_tutor(visit, record)
    give_hint(table, "d").open()
    expect(table.message).to_contain_text("Turn a card.")
    table.keys("d")
    table.shows(after(record, "d"))


def test_one_item_watches_either_the_solution_or_the_fair_player(visit):
    table = visit(link(FIVE_TO_FINISH), before=stop_time)
    table.press("Menu", "Watch it played", "Watch the fair player", "Pause", "Step forward")
    expect(table.page.locator(".caption")).to_have_text(
        re.compile(r"Move 1 of \d+\. .+\. That \w.+\.")
    )
    table.keys("Escape")
    table.shows(FIVE_TO_FINISH.position())
