"""Every game is kept in the history, and all that the page says of a game agrees.

What the history holds is tested under Node, in `tests/page/store-*.test.js`.
"""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from almanac import daily_deal
from almanac.rules import Record
from tests.browser.clocks import fixing_date, stop_time
from tests.browser.games import (
    DEAL_617,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    after,
    attempt,
    link,
    saved,
    then,
)

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

NOON = "2028-02-29T12:00:00Z"


def after_draws(count):
    """Return the position of deal 617 after this many draws."""
    return after(DEAL_617, "d " * count)


def test_an_export_from_another_browser_carries_the_table_on(visit):
    backup = visit("/", stored=saved(then(DEAL_617, "d " * 17))).export()
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d d")))
    table.restore(backup).shows(after_draws(17))


def test_a_backup_that_went_another_way_says_so_and_is_offered_under_new(visit):
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d")))
    table.keys("d")
    saves = [*saved(then(DEAL_617, "d w-3")).values()]
    backup = {"format": "almanac-backup", "version": 1, "saves": saves, "results": []}
    table.offer_backup(json.dumps(backup).encode())
    expect(table.dialog).to_contain_text("It went another way in 1 game of yours.")
    table.keys("Escape")
    table.shows(after_draws(2))
    table.ready().press("New", "Deal 617, unfinished with 1 home")
    table.shows(after(DEAL_617, "d w-3"))


def test_a_finished_game_is_archived_and_can_be_replayed_and_reviewed(visit):
    table = visit(link(DEAL_617))
    table.keys("d", "d")
    table.shows(after_draws(2))
    table.press("New", "New deal")
    table.eventually(table.journals, [])
    table.reload().press("Statistics", "Replay")
    expect(table.page.locator(".caption")).to_contain_text("Move 2 of 2")
    table.shows(after_draws(2))
    table.press("Statistics", "Review")
    expect(table.page.get_by_role("slider")).to_have_attribute("max", "2")
    table.keys("Escape", "u")
    table.tap("w")
    assert table.history() == ["Unfinished after 2 moves", "Given up after 2 moves"]


def test_a_restart_can_be_taken_back(visit):
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d d d")))
    table.press("New", "Restart this deal")
    table.shows(DEAL_617.opening())
    table.press("Take it back")
    table.shows(after_draws(3))
    expect(table.page.get_by_role("timer")).to_have_text("1:05")


def test_watching_counts_as_a_hint_on_the_win_card_and_in_the_statistics(visit):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN))
    table.press("Menu", "Watch it played")
    table.button("Step forward").wait_for()
    table.reload().keys("d")
    expect(table.ending.locator("p").first).to_have_text("With hints.")
    assert table.history() == ["Won in 1:05, with hints"]


def test_a_shared_position_does_not_take_the_place_of_the_players_own_game(visit):
    table = visit(link(then(PLAIN, "1-h")), stored=saved(then(PLAIN, "d")))
    for is_on in (True, False):
        table.ready().page.get_by_role("switch", name="1883 rules").click()
        expect(table.page.get_by_role("switch", name="1883 rules")).to_be_checked(checked=is_on)
        table.page.wait_for_url(re.compile("1883/" if is_on else "seasons/"))
    table.shows(after(PLAIN, "1-h"))
    table.page.get_by_role("link", name="All games").click()
    expect(table.page.locator(".under-way")).to_have_text("In progress: 1 of 52 home")
    table.page.locator('.tile a[href="/four-seasons"]').click()
    table.shows(after(PLAIN, "d"))
    table.ready().press("New", "Your own deck, from a shared position, unfinished with 2 home")
    table.shows(after(PLAIN, "1-h"))


def test_the_home_page_knows_a_game_that_is_stuck_and_the_game_last_played(visit):
    later = attempt("2", Record.of("leap-year", 1, "d"))
    stuck = attempt("1", then(STUCK, "d"), line={"state": "stuck", "home": 1})
    table = visit("/", stored=stuck | later)
    expect(table.page.locator(".under-way").first).to_have_text("No way forward: 1 of 52 home")
    table.press("Statistics")
    expect(table.dialog.get_by_label("Game")).to_have_value("leap-year")


def test_a_past_daily_is_still_that_days_after_the_other_rules_and_back(visit):
    table = visit("/", before=fixing_date(NOON), timezone_id="UTC")
    table.press("Daily deals of Four Seasons", "3 February")
    number = daily_deal("four-seasons", date(2028, 2, 3))
    for name in (f"Deal {number}", "Daily deal, 3 February"):
        table.ready().page.get_by_role("switch", name="1883 rules").click()
        expect(table.page.locator(".title p")).to_have_text(name)
    table.ready().keys("d")
    table.press("Statistics")
    expect(table.dialog).to_contain_text("the daily of 3 February")


def test_a_page_left_open_past_midnight_turns_to_the_new_day(visit):
    table = visit("/", timezone_id="UTC", before=lambda page: stop_time(page, NOON))
    table.press("Daily deals of Four Seasons")
    table.page.clock.fast_forward("13:00:00")
    expect(table.button("1 March")).to_have_attribute("aria-current", "date")
    expect(table.page.locator(".today")).to_contain_text("Wednesday 1 March")


def test_what_was_typed_survives_a_tap_outside_and_escape(visit):
    table = visit(link(DEAL_617))
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    box = field.bounding_box()
    mouse = table.page.mouse
    mouse.move(box["x"] + 30, box["y"] + 10)
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    field.fill("7D 8S")
    mouse.click(5, 5)
    expect(field).to_be_visible()
    table.keys("Escape")
    table.press("New", "Your own deck, or a record")
    expect(field).to_have_value("7D 8S")
