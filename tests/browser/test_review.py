"""The review: its lessons, trying them again, and what it remembers of a player's habits."""

import re

from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import Record
from tests.browser.games import (
    DEAL_617,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    after,
    link,
    saved,
    stacked,
    then,
)
from tests.browser.table import Gate, both_fronts

CARELESS = then(DEAL_617, "d d d d d")
"""Its fifth draw buries the 7♠, which fits home."""
TWO_SLIPS = Record.of("four-seasons", 111, "d d d d d")
"""Its second turn and its fifth are mistakes."""


def exercise(table):
    return table.page.locator(".exercise")


def card(table):
    return table.page.locator(".turn-card")


def test_the_review_opens_with_a_lesson_on_the_table_and_does_not_wait_for_hindsight(visit):
    table = visit(link(CARELESS), size=(1280, 720))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    expect(card(table)).to_contain_text(
        re.compile(r"^There was a better turn. It does not bury the 7 of spades")
    )
    expect(card(table).locator("dd")).to_have_text(
        ["Turn a card.", "Send the 7 of spades home. Turn a card."]
    )
    table.shows(after(DEAL_617, "d d d d"))
    expect(table.pile("w")).to_contain_class("hint-from")
    expect(table.page.locator(".caption")).to_have_text("Before move 5, in turn 5.")
    table.press("Show me")
    table.shows(after(DEAL_617, "d d d d w-h"))
    expect(table.page.locator(".summary")).to_have_text(re.compile(r"Score \d+ of 100\. The cards"))
    expect(table.page.locator(".turns li")).to_have_count(5)
    table.page.get_by_role("slider").fill("1")
    table.shows(after(DEAL_617, "d"))
    assert table.page.locator(".chart .slip").count() == 1
    table.keys("d", "Escape")
    table.shows(CARELESS.position())


def test_undoing_to_a_point_of_the_review_says_so_and_loses_no_move(visit):
    table = visit(link(CARELESS))
    Gate(table, "review")
    table.press("Menu", "Review this game", "Step back", "Undo to here")
    expect(table.message).to_have_text("Your later moves are taken back. Redo makes them again.")
    table.shows(after(DEAL_617, "d d d"))
    table.press("Redo", "Redo")
    table.shows(CARELESS.position())


def test_burying_a_card_that_fitted_is_never_called_sound(visit):
    table = visit(link(Record.of("four-seasons", 2, "d d")))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".turns li").last).to_contain_text(
        "The king of diamonds could have gone home. Burying it cost little this time."
    )


def test_on_a_small_phone_the_lesson_is_in_view_and_the_rest_in_reach(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS), size=(360, 640))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    expect(card(table)).to_be_in_viewport(ratio=1)
    expect(table.page.get_by_text("The score goes by what could be seen")).to_be_attached()
    table.page.locator(".turns button").first.click()
    expect(card(table)).to_have_text(re.compile("sound turn"))
    expect(card(table)).to_be_in_viewport(ratio=1)


@both_fronts
def test_a_turn_is_tried_again_and_played_on_and_the_review_is_as_it_was_left(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS))
    table.press("Menu", "Review this game", "Turn 2", "Try again")
    expect(exercise(table)).to_contain_text("Turn 2 again")
    table.keys("u", "d")
    expect(exercise(table)).to_contain_text("Not yet: there is a better turn. It ")
    table.shows(TWO_SLIPS.opening().play("d"))
    table.tap("w")
    table.keys("d")
    expect(exercise(table)).to_contain_text("Play on")
    table.keys("d", "d")
    table.eventually(lambda: table.piles()["stock"], 42)
    table.press("Back to the review")
    expect(table.button("Turn 2")).to_have_attribute("aria-pressed", "true")
    table.press("Back to the game")
    table.shows(TWO_SLIPS.position())
    assert table.ready().history() == ["Unfinished after 5 moves"]


def test_a_turn_that_is_tried_again_can_be_played_to_a_win_that_is_not_counted(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS))
    table.press("Menu", "Review this game", "Turn 2", "Try again")
    table.ready().tap("w")
    table.keys("d")
    expect(exercise(table)).to_contain_text("That is a good turn.")
    while "You won it" not in exercise(table).inner_text():
        table.keys("h")
        expect(table.message).to_contain_text("sure to win")
        table.keys("w")
    table.press("Back to the review", "Back to the game")
    assert table.statistics()["Won"] == "0"


def test_a_win_that_was_thrown_away_can_be_watched_and_is_no_task(visit):
    lost = then(stacked("acquaintance", "KS KC KH KD"), "d " * 35)
    table = visit(link(lost))
    table.press("Review")
    table.page.locator(".turns button").last.click()
    expect(card(table)).to_contain_text("every card had been seen")
    expect(card(table)).to_contain_text("moves, so it is only to watch.")
    expect(table.button("Try again")).to_have_count(0)
    table.press("Watch it")
    table.eventually(lambda: sum(len(table.piles()[f"f{n}"]) for n in "1234"), 52)


def test_a_game_lost_by_luck_names_the_card_on_a_phone(visit):
    games = ((n, *play_out(almanac.deal("four-seasons", n), "fair")) for n in range(1, 50))
    number, moves, _ = next(game for game in games if not game[2].is_won)
    table = visit(link(Record.of("four-seasons", number, moves)), size=(360, 640))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    remark = table.page.locator(".bad-luck")
    expect(remark).to_contain_text(re.compile(r"The unluckiest card was the \w+ of \w+, at move"))
    expect(remark).to_be_in_viewport(ratio=1)


def test_the_habit_that_is_missed_most_is_named_over_recent_games_and_leads_to_practice(visit):
    table = visit("/four-seasons", stored=saved(then(STUCK, "d")))
    table.eventually(lambda: '"missed":["' in "".join(table.stored("attempt").values()), True)
    table.open(link(TWO_SLIPS)).press("Menu", "Review this game")
    habit = table.page.locator(".habit")
    expect(habit).to_contain_text("In your last 2 games, the habit that you missed most often")
    name = re.search("“(.*)”", habit.inner_text())[1]
    table.press("Practise")
    expect(exercise(table)).to_contain_text(f"Practice: {name}")


def test_a_review_from_the_history_leads_back_to_the_game_that_was_left(visit):
    table = visit("/four-seasons", stored=saved(CARELESS))
    table.open(link(PLAIN))
    table.press("Statistics", "Review")
    table.page.locator(".summary").wait_for()
    table.keys("Escape")
    table.press("Go back")
    table.shows(PLAIN.opening())


def test_a_game_that_ends_gets_a_score_in_the_statistics_and_stays_unaided(visit):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN))
    table.keys("d")
    table.eventually(lambda: '"score":' in "".join(table.stored("attempt").values()), True)
    assert table.statistics()["Unaided"] == "1"
    table.press("Statistics")
    expect(table.dialog.get_by_role("img", name="Scores, oldest first")).to_be_visible()
