"""A new player's first minute, and the deal of the day."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

import almanac
from almanac.deals import todays
from almanac.deals.catalogue import grade_of
from almanac.players import play_out
from almanac.rules import GAMES, Record, find_game
from tests.browser.clocks import fixing_date
from tests.browser.games import preferring, saved
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted")

FIRST_DAY = date(2026, 1, 1)


def at_noon_of(day):
    """Return a function that fixes a page's date at noon of a day."""
    return fixing_date(f"{day}T12:00")


def game_of(day):
    """Return the game whose daily deal is the deal of this day."""
    return GAMES[int(todays.among(GAMES)[(day - FIRST_DAY).days])]


@both_fronts
def test_a_first_deal_is_easy_and_its_one_line_goes_at_the_first_move(visit):
    table = visit("/four-seasons", size=(360, 640))
    first = table.deal_number()
    assert grade_of(find_game("four-seasons"), int(first)) == "easy"
    expect(table.message).to_contain_text("Build each corner up in suit")
    table.press("First lesson")
    expect(table.page.locator(".exercise")).to_contain_text("Lesson 1")
    table.page.go_back()
    expect(table.message).to_contain_text("Build each corner up in suit")
    assert table.deal_number() == first
    table.press("Draw")
    expect(table.message).to_be_empty()
    expect(table.open("/quadrennial").message).to_be_empty()


def test_a_win_of_the_days_deal_continues_a_streak_begun_in_another_game(visit):
    days = (FIRST_DAY + timedelta(n) for n in range(400, 500))
    day = next(day for day in days if game_of(day).name == "acquaintance")
    yesterday = day - timedelta(1)
    number = almanac.daily_deal("acquaintance", day)
    *moves, last = play_out(almanac.deal("acquaintance", number), "fair")[0]
    stored = saved(Record.of("acquaintance", number, moves)) | daily_won("leap-year", yesterday)
    table = visit("/", stored=stored | preferring(automatic=False), before=at_noon_of(day))
    card = table.page.locator(".today")
    expect(card).to_contain_text("Today: Acquaintance")
    expect(card).to_contain_text("Daily streak: 1 day")
    table.press("Go on")
    table.ready().play([last])
    expect(table.ending.locator("dd").last).to_have_text("2")
    table.page.get_by_role("link", name="All games").click()
    expect(card).to_contain_text("You won it.")
    expect(card).to_contain_text("Daily streak: 2 days")


def daily_won(game, day):
    """Return the storage entry of a win of a game's daily deal."""
    win = {"at": 1, "elapsed": 1, "moves": 1, "undid": False, "hinted": False, "restarted": False}
    attempt = {"version": 3, "id": "w", "game": game, "deal": str(almanac.daily_deal(game, day))}
    attempt |= {"counts": True, "days": [str(day)], "lines": [], "wins": [win], "playedAt": 1}
    return {"attempt:w": attempt | {"undid": False, "hinted": False}}


def test_a_calendar_marks_the_days_that_only_the_solver_has_won(visit):
    game = find_game("leap-year")
    days = [date(2027, 3, n) for n in range(1, 32)]
    table = visit("/leap-year/1", before=at_noon_of(days[-1]))
    table.press("Daily deals")
    hard = [
        str(day.day)
        for day in days
        if grade_of(game, almanac.daily_deal(game, day)) == "hard" and game_of(day) != game
    ]
    assert hard
    expect(table.dialog.get_by_role("button", name="won only by the solver")).to_have_text(hard)
