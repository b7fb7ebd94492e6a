"""Real cards, entered as they come up."""

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from almanac.rules.deck.shuffle import shuffled
from tests.browser.games import DEAL_617, link, stacked
from tests.browser.searches import SearchGate

pytestmark = pytest.mark.usefixtures("unpainted")

OPENING = "7D AD 5C 3S 5S 8C"


def pick(table, cards):
    """Press these cards, in notation, in the dialog that asks which card came up."""
    for card in cards.split():
        table.dialog.locator(f'button[data-face="{card}"]').click()


def record_with(more, moves):
    """Return the record of `moves`, where the known cards are `OPENING` and then `more`."""
    return Record.of("four-seasons", f"{OPENING} {more} ...".split(), moves)


def position_with(more, moves):
    return record_with(more, moves).position()


def test_cards_are_asked_for_advised_on_corrected_and_kept(visit):
    table = visit(link(DEAL_617), size=(360, 640))
    table.press("New", "Real cards, with advice")
    pick(table, OPENING)
    table.shows(position_with("", ""))
    expect(table.message).to_contain_text("Fair hint, ")
    table.press("Enter it")
    expect(table.dialog.locator(".chip")).to_have_count(46)
    pick(table, "2H")
    table.shows(position_with("2H", "d"))
    expect(table.message).to_contain_text("Fair hint")
    table.ready().tap("w")
    table.shows(position_with("2H", "d w-3"))
    table.reload().press("Fix a card")
    pick(table, "2H")
    expect(table.dialog).to_contain_text("Not the 2 of hearts, but")
    pick(table, "2D")
    table.shows(position_with("2D", "d w-3"))
    table.ready().press("Menu", "Review this game")
    expect(table.page.locator(".hindsight")).to_contain_text("45 of them are unknown")
    table.open(link(DEAL_617)).press("New", "Real cards, with advice", "Go on with it")
    table.shows(position_with("2D", "d w-3"))
    table.page.set_viewport_size({"width": 840, "height": 540})
    assert table.ready().history() == ["Unfinished after 2 moves"]


def test_trying_a_turn_again_leaves_the_real_game_as_it_was(visit):
    record = Record.of("four-seasons", [*shuffled(617, 1)[:12], "..."], "d " * 6)
    table = visit(link(record))
    table.press("Menu", "Review this game", "Try again")
    table.ready().press("Draw")
    expect(table.page.locator(".what-if")).to_contain_text("Not yet")
    table.press("Back to the review", "Back to the game")
    table.shows(record.position())
    table.reload().has_moves(6)
    assert table.history() == ["Unfinished after 6 moves"]


def test_a_draw_that_was_undone_asks_for_its_card_again(visit):
    table = visit(link(record_with("2H", "d")))
    table.press("Undo", "Draw")
    pick(table, "2H")
    table.shows(position_with("2H", "d"))
    table.press("Menu")
    expect(table.button("Review this game")).to_be_visible()
    expect(table.button("Watch it played")).to_have_count(0)


def play_the_turn(table):
    """Open the hint's details, and press the button that plays its whole turn."""
    table.page.locator(".basis").click()
    table.press("Play the turn")


ROUTES = {
    "button": lambda table: table.press("Enter it"),
    "whole turn": play_the_turn,
    "P": lambda table: table.keys("p"),
    "W": lambda table: table.keys("w"),
    "stock": lambda table: table.tap("stock"),
}


@pytest.mark.parametrize(
    ("game", "opening", "wrong", "right"),
    [
        ("four-seasons", OPENING, "2H", "9H"),
        ("acquaintance", "KH KS KC KD", "9H 9S 9C 9D", "9H 8S 9C 9D"),
    ],
)
def test_a_mistyped_draw_that_was_undone_is_asked_for_by_every_route(
    visit, game, opening, wrong, right
):
    table = visit(link(Record.of(game, f"{opening} {wrong} ...".split(), "d")))
    table.press("Undo")
    for route in ROUTES.values():
        expect(table.button("Enter it")).to_be_visible()
        route(table)
        expect(table.dialog).to_contain_text("Which card came up?")
        table.keys("Escape", "h")
    table.press("Enter it")
    pick(table, right)
    mended = Record.of(game, f"{opening} {right} ...".split(), "d").position()
    table.shows(mended)
    table.ready().reload().shows(mended)


def test_part_of_a_later_row_can_be_taken_back_and_does_not_upset_an_undo(visit):
    rows = "KH KS KC KD 9H 9S 9C 9D"
    table = visit(link(Record.of("acquaintance", f"{rows} ...".split(), "d")))
    table.press("Enter it")
    pick(table, "QH QS")
    expect(table.dialog).to_contain_text("The card for Pile 3")
    table.press("Close", "Deal", "Take back the queen of spades")
    expect(table.dialog).to_contain_text("The card for Pile 2")
    table.press("Close", "Undo", "Enter it")
    expect(table.dialog).to_contain_text("The card for Pile 1")
    pick(table, "8H 9S 9C 9D")
    cards = f"{rows.replace('9H', '8H')} ...".split()
    table.shows(Record.of("acquaintance", cards, "d").position())


def test_a_long_turn_leaves_the_cards_to_pick_from_in_view(visit):
    cards = ["AD", "9H", "8S", "9C", "QS", "KC", "..."]
    table = visit(link(Record.of("four-seasons", cards, "2-1 " + "1-3 3-1 " * 30)), size=(320, 568))
    expect(table.message).to_contain_text("Fair hint")
    table.press("Draw")
    expect(table.button("2 of spades")).to_be_in_viewport()
    expect(table.button("king of diamonds")).to_be_in_viewport()
    table.dialog.get_by_text("Before it: 61 moves").click()
    expect(table.dialog.get_by_role("listitem")).to_have_count(61)


def test_a_redeal_says_how_to_gather_the_piles_and_which_row_follows(visit):
    record = stacked("acquaintance", "", "1-h 2-h 3-h 4-h d " * 9 + "d d")
    real = Record.of("acquaintance", [*record.deal[:-4], "..."], record.moves[:-1])
    table = visit(link(real))
    expect(table.message).to_contain_text("Fair hint")
    searches = SearchGate(table)
    table.press("Deal")
    pick(table, " ".join(map(str, record.deal[-4:])))
    searches.answer(searches.next(), "d")
    expect(table.message).to_contain_text("Redeal. Gather face up, each pile onto the one to its")
    table.press("Redeal")
    expect(table.dialog).to_contain_text("pile 1 on top")
    row = [pile[0].name for pile in record.position().play("d").piles]
    expect(table.dialog.locator(".chip .unseen")).to_have_text(row)


def test_no_real_card_goes_home_without_a_word(visit):
    record = Record.of("four-seasons", ["AS", "AC", "AH", "AD", "2S", "9C", "..."], "1-h 2-h")
    table = visit(link(record))
    table.tap("3")
    table.shows(record.position().play("3-h"))
    expect(table.message).to_contain_text("Send the 2 of spades home.")


def test_a_correction_names_the_moves_that_it_takes_out(visit):
    table = visit(link(record_with("2H", "d w-3")))
    expect(table.message).to_contain_text("Fair hint")
    table.tap("stock")
    expect(table.dialog).to_contain_text("Before it: Put the 2 of hearts on the 3 of spades.")
    table.press("Close", "Fix a card")
    pick(table, "2H 9H")
    expect(table.dialog).to_contain_text("This move no longer fits: the 2 of hearts to Centre")
    table.shows(position_with("9H", "d"))
    table.press("Take the fix back")
    table.shows(position_with("2H", "d w-3"))


def test_going_on_with_an_opening_does_not_tell_the_player_to_shuffle(visit):
    table = visit(link(DEAL_617))
    table.press("New", "Real cards, with advice")
    expect(table.dialog).to_contain_text("Shuffle.")
    pick(table, "7D AD")
    expect(table.dialog).to_contain_text("The card for West")
    table.press("Close", "New", "Real cards, with advice", "Go on with it")
    expect(table.dialog).to_contain_text("The card for West")
    expect(table.dialog).not_to_contain_text("Shuffle.")


def test_a_row_that_is_entered_in_part_is_not_asked_for_again(visit):
    table = visit("/acquaintance/1")
    table.press("New", "Real cards, with advice")
    expect(table.dialog).to_contain_text("Lay out the aces")
    pick(table, "KH KS KC KD")
    expect(table.message).to_contain_text("Deal a row.")
    table.press("Enter it")
    pick(table, "QH QS")
    expect(table.dialog).to_contain_text("Take back the queen of spades")
    table.press("Close", "Enter it")
    pick(table, "QC")
    expect(table.dialog).to_contain_text("The card for Pile 4")
    table.reload().press("Enter it")
    pick(table, "QD")
    cards = ["KH", "KS", "KC", "KD", "QH", "QS", "QC", "QD", "..."]
    table.shows(Record.of("acquaintance", cards, "d").position())


def test_a_fault_in_a_typed_deck_is_selected(visit):
    table = visit(link(DEAL_617))
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    field.fill("🃇 A♦\ufe0f 5C\n3S 0H 8C 10H ...")
    table.press("Play")
    expect(field).to_be_focused()
    field.press("Delete")
    expect(field).to_have_value("🃇 A♦\ufe0f 5C\n3S  8C 10H ...")


def test_words_in_the_box_for_a_number_get_a_message_about_numbers(visit):
    table = visit(link(DEAL_617))
    table.press("New")
    table.dialog.get_by_label("Deal number").fill("abc")
    table.press("Open")
    expect(table.dialog).to_contain_text("'abc' is not a deal number")
