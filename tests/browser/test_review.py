"""The review: the turns that mattered and why, its figures, and a player's habits."""

import re

import pytest
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import Record
from almanac.service.requests import as_request
from tests.browser.clocks import stop_time
from tests.browser.games import (
    CARELESS,
    DEAL_617,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    TWO_SLIPS,
    after,
    link,
    saved,
    stacked,
    then,
)
from tests.browser.reviews import hold_back_searches, open_review

pytestmark = pytest.mark.usefixtures("unpainted")


def turn_card(table):
    """Locate the panel that describes the chosen turn."""
    return table.page.locator(".turn-card")


def judgement_of(client, record):
    """Return the server's judgement of a record."""
    return client.post("/api/v1/judge", json=as_request(record)).json()


def named_cards(table):
    """Return the cards that are lit because a reason names them."""
    return set(table.page.locator(".named").evaluate_all("(all) => all.map((e) => e.dataset.card)"))


def table_button(table, name):
    """Locate the button that switches to the player's table or to the better one."""
    return table.page.get_by_role("button", name=name)


def test_the_review_opens_on_the_worst_turn_says_why_and_switches_tables(visit, client):
    turn = judgement_of(client, CARELESS)["turns"][4]
    fix = turn["fix"]
    table = open_review(visit(link(CARELESS), size=(1280, 720)))
    expect(turn_card(table)).to_contain_text(f"The turn cost {round(100 * turn['cost'])} points.")
    expect(turn_card(table).locator(".why")).to_have_text(fix["why"])
    assert fix["why_cards"]
    assert named_cards(table) == set(fix["why_cards"])
    expect(turn_card(table).locator("dd")).to_have_text(
        ["Turn a card.", "Send the 7 of spades home. Turn a card."]
    )
    table.shows(after(DEAL_617, "d d d d"))
    expect(table.pile("w")).to_contain_class("hint-from")
    expect(table_button(table, "Your table")).to_contain_text(f"{turn['played']:.0%} to win")
    expect(table_button(table, "Better table")).to_contain_text(f"{fix['chance']:.0%} to win")
    table_button(table, "Better table").click()
    table.shows(after(DEAL_617, "d d d d w-h"))
    expect(table_button(table, "Better table")).to_have_attribute("aria-pressed", "true")
    table.page.get_by_role("slider").fill("1")
    table.page.get_by_role("slider").press("ArrowRight")
    table.shows(after(DEAL_617, "d d"))
    expect(table_button(table, "Better table")).to_have_attribute("aria-pressed", "false")
    assert not named_cards(table)
    table.keys("Escape")
    table.shows(CARELESS.position())


def test_where_the_coach_has_no_words_it_says_so_and_shows_the_turn(visit, client):
    judgement = judgement_of(client, CARELESS)
    judgement["turns"][4]["fix"] |= {"why": "", "why_cards": [], "why_piles": []}
    table = visit(link(CARELESS))
    table.page.route("**/api/v1/judge", lambda route: route.fulfill(json=judgement))
    open_review(table)
    expect(turn_card(table)).to_contain_text("The coach cannot put the reason in words")
    table.press("Show me")
    table.shows(after(DEAL_617, "d d d d w-h"))


def test_the_worst_turn_is_first_and_the_sound_ones_are_shown_on_request(visit, client):
    record = Record.of("four-seasons", 111, "d " * 12)
    judgement = judgement_of(client, record)
    worst = max(range(12), key=lambda n: judgement["turns"][n]["cost"])
    table = open_review(visit(link(record)))
    first = table.page.locator(".key-turns button").first
    expect(first).to_have_text(f"Turn {worst + 1}")
    expect(first).to_have_attribute("aria-pressed", "true")
    rows = table.page.locator(".turns").get_by_role("button")
    expect(rows).to_have_count(0)
    table.page.get_by_text("Every turn").click()
    expect(rows).to_have_count(12)
    expect(rows.nth(worst)).to_contain_text(f"{worst + 1}. The turn cost")


def test_a_won_game_opens_on_its_best_turn(visit, client):
    games = ((n, *play_out(almanac.deal("leap-year", n), "fair")) for n in range(1, 50))
    number, moves, _ = next(game for game in games if game[2].is_won)
    record = Record.of("leap-year", number, moves)
    judgement = judgement_of(client, record)
    table = visit(link(record))
    hold_back_searches(table)
    table.press("Review")
    expect(turn_card(table)).to_contain_text(f"Turn {judgement['best_turn'] + 1} was your best")
    table.shows(list(record.positions())[judgement["turns"][judgement["best_turn"]]["start"]])


def test_there_is_no_score_where_nothing_was_at_stake(visit):
    table = open_review(visit(link(stacked("auld-lang-syne", "KS KC KH KD", "d d"))))
    expect(table.page.locator(".summary")).to_contain_text("There is no score")
    expect(table.page.locator(".review")).not_to_contain_text(re.compile("of 100|sound"))


def test_a_game_with_redeals_gives_par_and_says_what_each_figure_is_the_chance_of(visit):
    table = open_review(visit(link(Record.of("quadrennial", 617, "d d d d"))))
    expect(table.page.locator(".summary")).to_contain_text("Par is a win in 2 passes.")
    expect(turn_card(table)).to_contain_text("points of the chance of beating par.")
    expect(table_button(table, "Better table")).to_contain_text("% to beat par")
    expect(table.page.locator("figcaption")).to_contain_text("Chance of beating par")
    expect(table.page.get_by_role("slider")).to_have_attribute("max", "4")
    table.press("What if")
    expect(table.page.locator(".chances")).to_contain_text("Chance of beating par")


def test_undoing_to_a_point_of_the_review_says_so_and_loses_no_move(visit):
    table = open_review(visit(link(CARELESS)))
    table.press("Step back", "Undo to here")
    expect(table.message).to_have_text("Your later moves are taken back. Redo makes them again.")
    table.shows(after(DEAL_617, "d d d"))
    table.press("Redo", "Redo")
    table.shows(CARELESS.position())


def test_on_a_small_phone_the_lesson_is_in_view_and_the_rest_in_reach(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS), size=(360, 640))
    open_review(table)
    expect(turn_card(table)).to_be_in_viewport(ratio=1)
    table.page.get_by_text("Every turn").click()
    table.page.locator(".turns button").first.click()
    expect(turn_card(table)).to_have_text(re.compile("sound turn"))
    expect(turn_card(table)).to_be_in_viewport(ratio=1)


def test_a_win_that_was_thrown_away_can_be_watched_and_is_no_task(visit):
    lost = then(stacked("acquaintance", "KS KC KH KD"), "d " * 35)
    table = visit(link(lost))
    table.press("Review")
    table.page.get_by_text("Every turn").click()
    table.page.locator(".turns button").last.click()
    expect(turn_card(table)).to_contain_text("The turn cost the game.")
    expect(turn_card(table)).to_contain_text(re.compile(r"In all it takes \d+ moves"))
    expect(turn_card(table)).not_to_contain_text("%")
    expect(table.button("Try again")).to_have_count(0)
    table.press("Watch it")
    table.eventually(lambda: sum(len(table.piles()[f"f{n}"]) for n in "1234"), 52)
    expect(table.page.locator(".chances")).to_have_text("That wins.")


def test_a_game_lost_by_luck_names_the_card_and_shows_it_on_a_small_phone(visit):
    games = ((n, *play_out(almanac.deal("four-seasons", n), "fair")) for n in range(1, 50))
    number, moves, _ = next(game for game in games if not game[2].is_won)
    table = visit(link(Record.of("four-seasons", number, moves)), size=(320, 568))
    open_review(table)
    remark = table.page.locator(".bad-luck")
    expect(remark).to_contain_text(re.compile(r"The unluckiest card was the \w+ of \w+, at move"))
    move = int(re.search(r"at move (\d+)", remark.inner_text())[1])
    table.press("See it")
    table.shows(Record.of("four-seasons", number, moves[:move]).position())
    words = table.page.locator(".what-if").get_by_text("The unluckiest card")
    expect(words).to_be_in_viewport(ratio=1)


def test_the_habit_that_costs_most_is_named_over_recent_games_and_leads_to_practice(visit):
    table = visit("/four-seasons", stored=saved(then(STUCK, "d")))
    table.eventually(lambda: '"habits":{"' in "".join(table.stored("attempt").values()), True)
    open_review(table.open(link(TWO_SLIPS)))
    habit = table.page.locator(".habit").last
    # The reviewed game came by a link, so it is not among the player's own.
    expect(habit).to_contain_text("In your last game, the habit that cost you most")
    name = re.search("“(.*?)”", habit.inner_text())[1]
    habit.get_by_role("button", name="Practise").click()
    expect(table.exercise).to_contain_text(f"Practice: {name}")


def test_a_review_from_the_history_leads_back_to_the_game_that_was_left(visit):
    table = visit("/four-seasons", stored=saved(CARELESS))
    table.open(link(PLAIN))
    hold_back_searches(table)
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


def test_the_clock_stands_still_during_a_review(visit):
    table = visit(link(TWO_SLIPS), before=stop_time)
    table.keys("d")
    open_review(table)
    table.page.clock.fast_forward("10:00")
    table.keys("Escape")
    table.page.clock.fast_forward("02:00")
    expect(table.page.get_by_role("timer")).to_have_text("2:00")
