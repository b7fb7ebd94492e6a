"""The statistics as they are shown, and the clock.

What counts as played and won is tested under Node, in `tests/page/store-counting.test.js`.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.clocks import stop_time
from tests.browser.games import DEAL_617, ONE_TO_WIN, STUCK, link, saved, then

pytestmark = pytest.mark.usefixtures("unpainted")

_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_win_is_shown_in_every_figure_and_its_card_deals_anew(visit, stopped_game_clock):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN))
    table.press("Draw")
    expect(table.ending).to_contain_text("With no hints and no undo")
    table.ending.get_by_role("button", name="New deal").click()
    table.has_moves(0)
    assert table.statistics() == {
        "Played": "1",
        "Won": "1",
        "Win rate": "100%",
        "Unaided": "1",
        "Streak": "1",
        "Best streak": "1",
        "Best time": "1:05",
        "Fewest moves": "97",
    }


def test_open_statistics_follow_a_win_in_another_tab(visit):
    table = visit("/", stored=saved(ONE_TO_WIN))
    table.press("Statistics")
    expect(table.dialog.get_by_role("listitem")).to_contain_text("Unfinished")
    table.second_tab("/four-seasons").press("Draw")
    expect(table.dialog.get_by_role("listitem")).to_contain_text("Won in")
    expect(table.dialog.locator("dd").nth(1)).to_have_text("1")


def test_a_win_is_recorded_before_it_is_animated(visit):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN), moving=True)
    stored_as_the_cards_set_off = table.pile("stock").evaluate(
        "(stock) => { stock.click(); return Object.values(localStorage).join(); }"
    )
    assert '"wins":[{' in stored_as_the_cards_set_off
    expect(table.page.locator(".celebration .card").first).to_be_visible()
    assert table.reload().statistics()["Won"] == "1"


def test_new_warns_of_a_loss_only_in_a_game_that_is_begun_and_the_history_links_to_it(visit):
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d")))
    table.press("New")
    expect(table.dialog).to_contain_text("counts as a loss")
    table.press("New deal")
    table.has_moves(0)
    table.ready().press("New")
    expect(table.dialog).not_to_contain_text("counts as a loss")
    table.keys("Escape")
    table.press("Statistics")
    table.dialog.get_by_role("listitem").filter(has_text="Given up").get_by_role("link").click()
    table.page.wait_for_url("**/617")
    table.shows(DEAL_617.opening())


def test_wins_with_undo_or_hints_are_marked(visit):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN))
    table.press("Undo", "Redo", "Hint", "Play it", "Statistics")
    expect(table.dialog.get_by_role("listitem")).to_contain_text("with hints and undo")


def test_a_win_from_a_shared_position_says_that_it_is_not_counted(visit):
    table = visit(link(ONE_TO_WIN))
    table.press("Draw")
    expect(table.ending).to_contain_text("not counted")


def test_the_clock_stands_while_there_is_no_way_forward(visit):
    table = visit(link(STUCK), before=stop_time)
    table.keys("d")
    table.ending.wait_for()
    table.page.clock.run_for(60_000)
    table.keys("u")
    table.page.clock.run_for(5_400)
    expect(table.page.get_by_role("timer")).to_have_text("0:05")


def test_the_clock_runs_whenever_moves_are_made_and_stops_while_hidden(visit):
    table = visit(link(DEAL_617), before=stop_time)

    def time_after(seconds):
        table.page.clock.run_for(seconds * 1000 + 10)
        return table.page.get_by_role("timer").inner_text()

    assert time_after(5) == "0:00"
    table.keys("d")
    assert time_after(7) in ("0:06", "0:07")  # The face is redrawn four times a second.
    table.page.evaluate(_SET_HIDDEN, True)
    assert time_after(60) == "0:07"
    table.keys("d")
    time_after(3)
    table.page.evaluate(_SET_HIDDEN, True)
    table.page.evaluate(_SET_HIDDEN, False)
    time_after(2)
    assert table.reload().page.get_by_role("timer").inner_text() == "0:12"
