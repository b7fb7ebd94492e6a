"""Hints, the live status, the end of a game, the review and the solution."""

import re

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.clocks import stop_time
from tests.browser.games import (
    DEAL_617,
    FIVE_TO_FINISH,
    IN_ORDER,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    after,
    link,
    preferring,
    saved,
    stacked,
    then,
)
from tests.browser.reviews import open_review
from tests.browser.searches import SearchGate
from tests.browser.table import on_the_static_site

pytestmark = pytest.mark.usefixtures("unpainted")


def test_a_hint_points_at_the_stock_to_deal_and_to_redeal(visit):
    table = visit(link(ONE_TO_WIN))
    table.press("Hint")
    expect(table.message).to_contain_text(
        re.compile(r"Turn a card\. That .+ Looks ahead, sure to win")
    )
    expect(table.pile("stock")).to_contain_class("hint-from")
    table.open(link(stacked("acquaintance", "", "d " * 11))).has_moves(11)
    table.ready().press("Hint")
    expect(table.message).to_contain_text("Redeal")
    expect(table.pile("stock")).to_contain_class("hint-from")


@on_the_static_site
def test_the_fair_hint_says_what_it_is_and_gives_its_chance_and_reason(visit):
    table = visit(link(DEAL_617))
    table.change_setting("Fair")
    table.press("Hint")
    expect(table.message).to_have_text(re.compile(r"\w.+\. That \w.+\. Fair hint, .*\d+% to win"))


def test_following_hints_in_a_lost_game_comes_to_an_end(visit):
    table = visit(link(STUCK))
    for _ in range(20):
        table.keys("h")
        expect(table.message).to_contain_text("cannot be won")
        if not table.button("Play it").count():
            break
        table.keys("p")
    expect(table.message).to_contain_text("Undo, or review it")


def test_a_search_that_ran_out_says_that_it_does_not_know(visit):
    table = visit(link(PLAIN))
    hints = SearchGate(table)
    table.keys("h")
    hints.give_rule_of_thumb("")
    expect(table.message).to_contain_text("is not known")
    table.keys("h")
    hints.give_rule_of_thumb("1-h")
    expect(table.message).to_have_text(
        "Send the 8 of diamonds home. That opens a space. From North to Spring. Rule of thumb"
    )
    expect(table.ending).to_have_count(0)


def test_a_fair_hint_calls_a_game_lost_by_its_verdict_and_not_by_a_chance_of_0(visit):
    table = visit(link(PLAIN), stored=preferring(fairHints=True))
    hints = SearchGate(table)
    table.keys("h")
    hints.answer(hints.next(), "d", chance=0)
    expect(table.message).to_contain_text("Fair hint, under 1% to win")
    expect(table.message).not_to_contain_text("cannot be won")
    assert "lostPaths" not in "".join(table.stored("attempt").values())
    table.keys("d", "h")
    hints.answer(hints.next(), "d", chance=0, verdict="unwinnable")
    expect(table.message).to_have_text(re.compile(r"^This game cannot be won\. .* Fair hint$"))


def test_a_hint_on_its_way_holds_up_no_move_and_is_dropped_by_one(visit):
    table = visit(link(PLAIN))
    hints = SearchGate(table)
    table.keys("h")
    search = hints.next()
    table.keys("d")
    table.shows(after(PLAIN, "d"))
    assert hints.is_dropped(search)
    expect(table.message).to_be_empty()


@on_the_static_site
def test_the_live_status_is_off_until_asked_for(visit):
    table = visit(link(then(IN_ORDER, "d")))
    status = table.page.locator(".outlook")
    expect(status).to_be_hidden()
    table.change_setting("Live status")
    expect(status).to_have_text("Still winnable")
    table.open(link(STUCK))
    expect(status).to_have_text("Cannot be won")


def test_a_late_status_is_dropped(visit):
    table = visit(link(PLAIN))
    answers = SearchGate(table)
    table.change_setting("Live status")
    late = answers.next()
    table.keys("d")
    table.shows(after(PLAIN, "d"))
    answers.answer(answers.next(), verdict="unknown")
    expect(table.page.locator(".outlook")).to_have_text("Not known")
    answers.answer(late, verdict="unwinnable")
    table.press("Menu", "Close")
    expect(table.page.locator(".outlook")).to_have_text("Not known")


def test_the_end_is_announced_only_when_the_cards_on_view_prove_it(visit):
    table = visit(link(STUCK))
    expect(table.ending).to_have_count(0)
    table.keys("d")
    expect(table.ending).to_contain_text("No way forward")
    assert after(STUCK, "d").legal_moves(), "only shuffling is left"
    table.keys("u")
    expect(table.ending).to_have_count(0)


def test_one_button_finishes_a_game_with_only_moves_home_left(visit):
    table = visit("/four-seasons", stored=saved(FIVE_TO_FINISH))
    table.press("Finish")
    expect(table.ending).to_contain_text("You won")
    table.press("Undo")
    table.shows(FIVE_TO_FINISH.position())
    table.press("Undo")
    expect(table.button("Finish")).to_be_hidden()


def test_hindsight_shows_the_winning_move_and_plays_on_from_there_despite_fair_hints(visit, client):
    lost = stacked("auld-lang-syne", "", "d " * 11)
    body = {"game": "auld-lang-syne", "cards": list(map(str, lost.deal)), "moves": ["d"] * 11}
    review = client.post("/api/v1/review", json=body).json()
    turning_point = list(lost.positions())[review["last_winnable"]]
    table = visit(link(lost), stored=preferring(fairHints=True))
    table.press("Review")
    expect(table.page.locator(".hindsight")).to_contain_text(review["summary"])
    table.press("Show")
    table.shows(turning_point)
    expect(table.page.locator(".what-if")).to_contain_text("Seeing the stock, move")
    expect(table.page.locator(".hint-from")).to_have_attribute("data-pile", review["line"][0][0])
    table.press("Back to the review", "Undo to here")
    expect(table.message).to_contain_text("Looks ahead, sure to win")
    table.press("Play it")
    table.shows(turning_point.play(review["line"][0]))


def test_a_real_review_is_charted(visit):
    table = open_review(visit(link(Record.of("four-seasons-1883", 617, "d d d"))))
    expect(table.page.get_by_role("slider")).to_have_attribute("max", "3")


@on_the_static_site
def test_watching_the_solution_can_be_paused_and_stepped_and_wins_nothing(visit):
    table = visit("/four-seasons", stored=saved(FIVE_TO_FINISH))
    stop_time(table.page)
    table.press("Menu", "Watch it played", "Pause", "Step forward", "Step forward", "Step back")
    caption = table.page.locator(".caption")
    table.page.clock.run_for(5000)
    expect(caption).to_contain_text("Move 1 of")
    table.page.get_by_label("Fast").check()
    table.press("Play")
    table.page.clock.run_for(3000)
    expect(caption).to_contain_text("That wins")
    assert sum(len(table.piles()[f"f{corner}"]) for corner in "1234") == 52
    table.press("Back to the game")
    table.shows(FIVE_TO_FINISH.position())
    assert table.statistics()["Won"] == "0"
    table.press("Finish")
    expect(table.ending).to_contain_text("With hints")


def test_a_lost_position_has_no_solution_to_watch(visit):
    table = visit(link(STUCK))
    table.press("Menu", "Watch it played")
    expect(table.page.locator(".caption")).to_contain_text("cannot be won")
