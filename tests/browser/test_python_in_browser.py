"""Each screen that puts a question to Python, on the static site, where a worker answers it.

The other files test these screens in depth, against a server. Starting Python in a browser costs
as much as ten of those tests, so this one starts it once, and loads no page after the first.
"""

import re

import pytest
from playwright.sync_api import expect

from almanac.deals import practice
from almanac.rules import Card, Record
from almanac.rules.record import parse_moves
from almanac.service.requests import as_request
from tests.browser.games import CARELESS, DEAL_617, PLAIN, after, preferring, then

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.parametrize("front", ["host"], indirect=True)
def test_every_screen_that_needs_python_works_on_the_static_site(visit, client):
    table = visit("/four-seasons/1", stored=preferring(automatic=False))
    open_a_deal_by_number(table)
    table.draw(5)
    review_and_try_another_move(table, client)
    record_file = save_the_record(table)
    review_from_the_history(table)
    type_a_deck(table)
    enter_real_cards(table)
    practise(table, "four-seasons")
    go_to_game(table, "Quadrennial")
    practise(table, "quadrennial")
    for game in ("acquaintance", "four-seasons-1883"):
        table.open_file(f"game: {game}\ndeal: 617\nmoves: d d d\n".encode())
        table.shows(Record.of(game, 617, "d d d").position())
        table.ready().press("Menu", "Review this game")
        expect(table.page.get_by_role("slider")).to_have_attribute("max", "3")
        table.keys("Escape")
    table.open_file(record_file.replace("\n", "\r\n").encode("utf-16"))
    table.shows(CARELESS.position())


def open_a_deal_by_number(table):
    """Have a bad deal number refused, and then open deal 617."""
    table.press("New")
    table.dialog.get_by_label("Deal number").fill("0")
    table.press("Open")
    expect(table.dialog.locator(".failed")).to_contain_text("deal")
    table.dialog.get_by_label("Deal number").fill("#617")
    table.keys("Enter")
    table.shows(DEAL_617.opening())
    assert table.ready().page.url == table.url_of("/four-seasons/617")


def review_and_try_another_move(table, client):
    """Review `CARELESS`, check the chance after its better move, and return to the game."""
    tried = as_request(then(DEAL_617, "d d d d w-h"))
    chance = client.post("/api/v1/weigh", json=tried).json()["chance"]
    table.press("Menu", "Review this game")
    table.page.locator(".summary").wait_for()
    table.tap("w")
    expect(table.page.locator(".chances[aria-busy=false] dd").first).to_have_text(f"{chance:.0%}")
    table.press("Undo", "Hint")
    expect(table.page.locator(".what-if .message")).to_contain_text("Send the 7 of spades home")
    table.press("Back to the review", "Back to the game")


def save_the_record(table):
    """Save the game's record as a file, and return its text."""
    with table.page.expect_download() as download:
        table.press("Menu", "Share or save this game", "Save the record")
    assert download.value.suggested_filename == "four-seasons-617.txt"
    table.keys("Escape")
    return download.value.path().read_text()


def review_from_the_history(table):
    """Give the game up, and review it from the statistics."""
    table.press("New", "New deal")
    table.eventually(table.journals, [])
    table.ready().press("Statistics", "Review")
    expect(table.page.get_by_role("slider")).to_have_attribute("max", "5")
    table.keys("Escape")


def type_a_deck(table):
    """Mend a fault in a typed deck, and drag and undo on its table."""
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    field.fill("🃇 A♦\ufe0f 5C\n3S 0H 8C 10H ...")
    table.press("Play")
    expect(table.dialog.locator(".failed")).to_contain_text("0H")
    field.press("Delete")
    expect(field).to_have_value("🃇 A♦\ufe0f 5C\n3S  8C 10H ...")
    field.fill(", ".join(map(str, PLAIN.deal)).replace("H", "♥").lower())
    table.press("Play")
    table.shows(PLAIN.opening())
    table.ready().drag("3", "2")
    expect(table.message).to_contain_text("The 7 of clubs cannot go on the 9 of hearts")
    table.drag("3", "f3")
    table.shows(after(PLAIN, "3-h"))
    table.press("Undo")
    table.shows(PLAIN.opening())


def enter_real_cards(table):
    """Enter an opening and one draw of real cards, and review that game."""
    cards = ["7D", "AD", "5C", "3S", "5S", "8C", "2H"]
    *opening, drawn = (Card.parse(card).name for card in cards)
    table.press("New", "Real cards, with advice", *opening)
    expect(table.message).to_contain_text("Fair hint, ")
    table.press("Enter it", drawn)
    table.shows(Record.of("four-seasons", [*cards, "..."], "d").position())
    table.ready().press("Menu", "Review this game")
    expect(table.page.locator(".hindsight")).to_contain_text("45 of them are unknown")
    table.keys("Escape")


def practise(table, game):
    """Give a wrong answer and then the right one to a game's first practice position."""
    problem = practice.positions(game)[0]
    table.open_practice(problem["idea"])
    table.play(parse_moves(problem["trap"]))
    expect(table.exercise).to_contain_text(re.compile(r"Not yet: there is a better turn\. \w"))
    table.press("Start again")
    table.play(parse_moves(problem["answer"]))
    expect(table.exercise).to_contain_text("That is a good turn.")


def go_to_game(table, title):
    """Go through the home page to a game with eight piles, without loading a page."""
    table.page.get_by_role("link", name="All games").click()
    table.page.locator(".tiles").get_by_role("link", name=title, exact=True).click()
    table.pile("8").wait_for()
