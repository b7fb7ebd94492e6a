"""Real cards, entered as they come up."""

from playwright.sync_api import expect

from almanac.rules import Card, Record
from tests.browser.games import DEAL_617, link
from tests.browser.table import both_fronts

OPENING = "7D AD 5C 3S 5S 8C"


def pick(table, cards):
    table.press(*(Card.parse(card).name for card in cards.split()))


def knowing(more, moves):
    return Record.of("four-seasons", f"{OPENING} {more} ...".split(), moves).position()


@both_fronts
def test_cards_are_asked_for_advised_on_corrected_and_kept(visit):
    table = visit(link(DEAL_617), size=(360, 640))
    table.press("New", "Real cards, with advice")
    pick(table, OPENING)
    table.shows(knowing("", ""))
    expect(table.message).to_contain_text("Fair hint, ")
    table.press("Enter it")
    expect(table.dialog.locator(".chip")).to_have_count(46)
    pick(table, "2H")
    table.shows(knowing("2H", "d"))
    table.ready().tap("w")
    table.shows(knowing("2H", "d w-3"))
    table.reload().press("Fix a card")
    pick(table, "2H")
    expect(table.dialog).to_contain_text("Which should it be?")
    pick(table, "2D")
    table.shows(knowing("2D", "d w-3"))
    table.ready().press("Menu", "Review this game")
    expect(table.page.locator(".hindsight")).to_contain_text("45 of them are unknown")
    table.open(link(DEAL_617)).press("New", "Real cards, with advice", "Go on with it")
    table.shows(knowing("2D", "d w-3"))
    assert table.ready().page.evaluate("Object.keys(localStorage).join()").count("attempt") == 1


def test_a_fault_in_a_typed_deck_is_selected(visit):
    table = visit(link(DEAL_617))
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    field.fill("7D AD 5C\n3S 5x 8C ...")
    table.press("Play")
    expect(field).to_be_focused()
    assert field.evaluate("(f) => f.value.slice(f.selectionStart, f.selectionEnd)") == "5x"
