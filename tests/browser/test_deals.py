"""Deals by kind, and the daily deal."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

import almanac
from almanac.deals.catalogue import grade_of
from almanac.players import play_out
from almanac.rules import Record, find_game
from almanac.rules.cards import DECK
from tests.browser.clocks import fixing_date
from tests.browser.games import ONE_TO_WIN, saved
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted")

LEAP_DAY = "2028-02-29T22:30:00-08:00"
"""It is already March in Greenwich."""


def won_on(*days):
    """Return the storage entry of a win that counts as the daily deal of all these days."""
    result = {"version": 1, "game": "four-seasons", "deal": "9", "playedAt": 1, "days": days}
    result |= {"win": {"at": 1, "elapsed": 1, "moves": 1}, "undid": False, "hinted": False}
    return {"result:four-seasons:9": result}


def test_only_the_grades_that_a_game_has_are_offered_and_the_choice_is_kept(visit, client):
    game = "auld-lang-syne"
    games = client.get("/api/v1/games").json()["games"]
    (grades,) = [info["grades"] for info in games if info["name"] == game]
    table = visit(f"/{game}/1")
    table.press("New")
    kinds = [kind.capitalize() for kind in ["any", "winnable", *grades]]
    expect(table.dialog.locator(".choice label")).to_have_text(kinds)
    table.dialog.get_by_label(kinds[-1]).check()
    table.press("New deal")
    table.page.wait_for_url(lambda url: not url.endswith("/1"))
    number = int(table.deal_number())
    assert grade_of(find_game(game), number) == grades[-1]
    table.shows(almanac.deal(game, number))
    table.reload().press("New")
    expect(table.dialog.get_by_label(kinds[-1])).to_be_checked()


def test_a_slip_in_a_long_typed_deck_is_scrolled_into_view(visit):
    table = visit("/four-seasons/1", size=(360, 640))
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_role("textbox")
    for line, slip in [(1, "XX"), (6, "YY"), (11, "ZZ")]:
        rows = [[*map(str, DECK[start : start + 4])] for start in range(0, 52, 4)]
        rows[line][1] = slip
        field.fill("\n".join(map(" ".join, rows)))
        field.evaluate("(field, line) => field.scrollTo(0, line < 6 ? 999 : 0)", line)
        table.press("Play")
        expect(table.dialog.locator(".failed")).to_contain_text(slip)
        top, shown, whole = field.evaluate("(e) => [e.scrollTop, e.clientHeight, e.scrollHeight]")
        assert top <= whole * line / len(rows) <= top + shown - whole / len(rows)


@both_fronts
def test_the_calendar_plays_today_and_past_days_by_the_players_own_date(visit, client):
    table = visit("/", before=fixing_date(LEAP_DAY), timezone_id="America/Los_Angeles")
    title = table.page.locator(".title p")
    table.press("Daily deals of Quadrennial")
    expect(table.button("Next month")).to_be_disabled()
    for buttons, day, name in [
        (["Play today’s deal"], "2028-02-29", "29 February"),
        (["Daily deals", "Previous month", "3 January"], "2028-01-03", "3 January"),
    ]:
        table.press(*buttons)
        number = client.get(f"/api/v1/daily/quadrennial/{day}").json()["deal"]
        table.shows(Record.of("quadrennial", number).opening())
        expect(title).to_have_text(f"Daily deal, {name}")
    table.reload()
    expect(title).to_have_text("Daily deal, 3 January")


def test_winning_the_daily_deal_marks_its_day_and_lengthens_the_streak(visit):
    stored = saved(ONE_TO_WIN, day="2028-02-29") | won_on("2028-02-25", "2028-02-27", "2028-02-28")
    table = visit(
        "/four-seasons",
        stored=stored,
        before=fixing_date(LEAP_DAY),
        timezone_id="America/Los_Angeles",
    )
    table.press("Daily deals")
    expect(table.dialog.locator("dd")).to_have_text(["3", "2"])
    table.press("Close", "Draw")
    expect(table.ending.locator(".figures div").last).to_have_text("Daily streak3")
    table.press("Daily deals")
    expect(table.dialog.locator("dd")).to_have_text(["4", "3"])
    expect(table.button("29 February, won")).to_have_attribute("aria-current", "date")


def test_a_daily_win_counts_after_going_back(visit):
    number = almanac.daily_deal("acquaintance", date(2028, 2, 29))
    table = visit("/", before=fixing_date(LEAP_DAY), timezone_id="America/Los_Angeles")
    table.press("Daily deals of Acquaintance", "Play today’s deal")
    table.page.wait_for_url(f"**/{number}")
    table.ready().press("Daily deals", "28 February")
    expect(table.page.locator(".title p")).to_have_text("Daily deal, 28 February")
    table.page.go_back()
    expect(table.page.locator(".title p")).to_have_text("Daily deal, 29 February")
    table.ready().play(play_out(almanac.deal("acquaintance", number), "fair")[0])
    expect(table.ending.locator(".figures div").last).to_have_text("Daily streak1")
    table.press("Share your result")
    expect(table.ending.get_by_label("Your result")).to_have_value(re.compile(r"Score: \d+ of 100"))
