"""What if: moving the cards of a review, and Try again, which is one use of that."""

import re

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from almanac.rules.deck.shuffle import shuffled
from almanac.service.requests import as_request
from tests.browser.clocks import stop_time
from tests.browser.games import (
    CARELESS,
    DEAL_617,
    FIVE_TO_FINISH,
    TWO_SLIPS,
    after,
    link,
    saved,
    then,
)
from tests.browser.reviews import hold_back_searches
from tests.browser.table import Gate

pytestmark = pytest.mark.usefixtures("unpainted")

BURYING = then(DEAL_617, "d d d d")
"""The table that `CARELESS` left before its last draw."""


def panel(table):
    return table.page.locator(".what-if")


def message(table):
    return panel(table).locator(".message")


def chances(table):
    """Locate the chances of the what-if's panel, once they are up to date."""
    return table.page.locator(".chances[aria-busy=false] dd")


def open_saved_review(visit, record, **options):
    """Open the review of a player's unfinished game, and return the table. Only hints search."""
    table = visit("/four-seasons", stored=saved(record), **options)
    searches = hold_back_searches(table)
    table.press("Menu", "Review this game")
    table.page.locator(".summary").wait_for()
    searches.answer(searches.next())
    searches.open()
    return table


def weight_of(client, record):
    """Return the server's chances for the position at a record's end."""
    return client.post("/api/v1/weigh", json=as_request(record)).json()


def percentages(*shares):
    return [f"{share:.0%}" for share in shares]


def test_a_moved_card_is_weighed_beside_the_real_turn_and_the_best(visit, client):
    real, tried = (weight_of(client, then(BURYING, moves)) for moves in ("", "w-h"))
    table = open_saved_review(visit, CARELESS)
    table.tap("w")
    expect(chances(table)).to_have_text(percentages(tried["chance"], real["chance"], real["best"]))
    table.press("Undo")
    expect(chances(table)).to_have_text(percentages(real["chance"], real["chance"], real["best"]))
    table.press("Hint")
    expect(message(table)).to_contain_text(re.compile("Send the 7 of spades home.+Fair hint"))
    table.press("Play it", "Draw")
    table.shows(after(BURYING, "w-h d"))
    expect(panel(table).locator("dt")).to_have_text(["If you draw now", "The best turn"])
    table.press("Back to the review")
    table.shows(BURYING.position())
    expect(table.button("Try again")).to_be_visible()


def test_it_counts_as_advice_and_stores_nothing_not_even_a_win(visit):
    table = open_saved_review(visit, FIVE_TO_FINISH)
    before = table.stored_once_converted()
    assert '"hinted":true' in "".join(before.values())
    table.press("What if")
    expect(table.page.locator(".chances")).to_contain_text("this table can be won")
    table.keys("n", "f")
    expect(table.page.locator(".chances")).to_have_text("That wins.")
    expect(table.ending).to_have_count(0)
    assert table.stored() == before
    table.keys("Escape", "Escape")
    table.shows(FIVE_TO_FINISH.position())
    assert table.reload().statistics()["Won"] == "0"


def test_cards_move_by_drag_and_by_keys_and_escape_goes_back_a_step_at_a_time(visit):
    table = open_saved_review(visit, CARELESS)
    table.drag("w", "f2")
    table.shows(after(BURYING, "w-h"))
    table.keys("Escape")
    expect(panel(table)).to_be_hidden()
    table.button("Try again").press("Enter")
    expect(panel(table)).to_be_focused()
    table.pile("w").press("Space")
    expect(table.page.locator(".held")).to_have_count(1)
    table.keys("Escape")
    expect(table.page.locator(".held")).to_have_count(0)
    table.keys("Enter")
    table.shows(after(BURYING, "w-h"))
    expect(panel(table)).to_be_visible()
    table.keys("Escape")
    expect(table.button("Try again")).to_be_focused()
    table.keys("Escape")
    table.shows(CARELESS.position())
    table.keys("d")
    table.has_moves(6)


def test_a_wrong_try_can_be_shown_the_answer_or_go_ahead(visit):
    table = open_saved_review(visit, CARELESS)
    table.press("Try again", "Draw")
    table.button("Show me").press("Enter")
    table.shows(after(BURYING, "w-h"))
    expect(panel(table)).to_be_focused()
    table.press("Back to the review", "Try again", "Draw")
    expect(message(table)).to_contain_text("Draw again to go ahead.")
    table.press("Draw")
    table.shows(CARELESS.position())


def test_in_a_game_of_aces_the_coach_says_deal_as_the_button_does(visit):
    table = visit(link(Record.of("leap-year", 617, "d d d d")))
    hold_back_searches(table)
    table.press("Menu", "Review this game", "Try again")
    expect(panel(table)).to_contain_text("Find a better turn, and then deal.")
    table.press("Deal")
    expect(message(table)).to_contain_text("Deal again to go ahead.")
    table.press("Deal")
    expect(panel(table).locator("dt").first).to_have_text("If you deal now")


def test_a_refused_move_says_why(visit):
    table = open_saved_review(visit, CARELESS)
    table.drag("w", "1")
    expect(message(table)).to_be_visible()
    expect(message(table)).to_contain_text("7 of spades")


def test_hindsight_is_dropped_for_a_what_if_and_begun_again_after_it(visit):
    table = visit(link(Record.of("auld-lang-syne", 617, "d d")))
    hindsight = Gate(table, "review")
    dropped = []
    table.page.on("requestfailed", lambda request: dropped.append(request.url.split("/")[-1]))
    table.press("Menu", "Review this game")
    hindsight.next()
    table.tap("stock")
    table.eventually(lambda: dropped, ["review"])
    hindsight.open()
    table.press("Back to the review")
    expect(table.page.locator(".fair-play")).to_contain_text("The fair player")


def test_the_figures_of_an_earlier_table_never_replace_the_latest(visit, client):
    table = open_saved_review(visit, CARELESS)
    weights = Gate(table, "weigh")
    table.tap("w")
    late = weights.next()
    weights.open()
    table.keys("u")
    shown = percentages(weight_of(client, BURYING)["chance"])[0]
    expect(chances(table).first).to_have_text(shown)
    late.fulfill(json={"aim": "win", "best": 0.02, "chance": 0.02, "is_exact": False})
    table.press("Hint")
    expect(message(table)).to_contain_text("Fair hint")
    expect(chances(table).first).to_have_text(shown)


def test_a_turn_is_tried_again_and_played_on_and_the_review_is_as_it_was_left(visit):
    table = open_saved_review(visit, TWO_SLIPS)
    table.press("Turn 2", "Try again")
    expect(panel(table)).to_contain_text("Turn 2 again")
    table.keys("d")
    expect(message(table)).to_contain_text("Not yet: there is a better turn.")
    table.shows(TWO_SLIPS.opening().play("d"))
    table.tap("w")
    table.keys("d")
    expect(message(table)).to_contain_text("That was a good turn.")
    table.keys("d", "d")
    table.eventually(lambda: table.piles()["stock"], 42)
    expect(panel(table)).not_to_contain_text(re.compile("good turn|again"))
    table.press("Back to the review")
    expect(table.button("Turn 2")).to_have_attribute("aria-pressed", "true")
    table.press("Back to the game")
    table.shows(TWO_SLIPS.position())
    assert table.history() == ["Unfinished after 5 moves"]


def test_with_real_cards_it_goes_on_past_those_that_were_entered(visit):
    deck = [card for card in shuffled(617, 1) if card.rank > 1]
    record = Record.of("four-seasons", [*deck[:8], "..."], "d d")
    table = visit(link(record))
    table.press("Menu", "Review this game", "What if")
    expect(panel(table)).to_contain_text("come in a random order")
    stock = table.piles()["stock"]
    table.keys("d", "d", "d", "h")
    expect(message(table)).to_contain_text("Fair hint")
    assert table.piles()["stock"] == stock - 3
    table.press("Back to the review", "Back to the game")
    table.shows(record.position())


def test_a_line_that_is_being_watched_stops_when_the_player_acts(visit):
    table = open_saved_review(visit, CARELESS, moving=True, before=stop_time)
    table.press("Show me")
    table.keys("t")
    table.page.clock.run_for(3000)
    table.shows(BURYING.position())
    table.press("Back to the review", "Show me")
    table.page.clock.run_for(3000)
    table.shows(after(BURYING, "w-h"))
