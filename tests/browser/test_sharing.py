"""Links, records and typed decks.

Under Node, `addresses.test.js` tests how links are written, and `store-opening.test.js` what they
open.
"""

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import DEAL_617, PLAIN, after, link, saved, then
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted")

UNDER_WAY = then(DEAL_617, "d d")


@both_fronts
def test_links_share_the_deal_and_the_position(visit):
    table = visit(link(PLAIN), permissions=["clipboard-read", "clipboard-write"])
    table.keys("d")
    table.press("Menu", "Share or save this game")
    assert table.dialog.get_by_label("Link to this deal").input_value() == table.url_of(link(PLAIN))
    table.button("Copy").last.click()
    expect(table.dialog).to_contain_text("The link is copied")
    friend = visit(table.page.evaluate("navigator.clipboard.readText()"))
    friend.shows(after(PLAIN, "d"))
    friend.press("Undo")
    friend.shows(PLAIN.opening())


def test_opening_a_link_keeps_the_game_in_progress(visit):
    shared = then(DEAL_617, "d w-3")
    table = visit(link(shared), stored=saved(UNDER_WAY))
    table.shows(shared.position())
    expect(table.message).to_have_text("Your unfinished game of deal 617 is kept.")
    table.press("Go back to it")
    table.shows(UNDER_WAY.position())


def test_a_bad_link_names_its_fault_and_changes_nothing(visit):
    table = visit("/", stored=saved(UNDER_WAY))
    kept = table.stored_once_converted()
    for address, fault in [
        ("/<img src=x>/1", "no game called “<img src=x>”"),
        ("/four-seasons/seven", "seven"),
        ("/four-seasons/617#moves=d.w-h", "move 2"),
    ]:
        expect(table.open(address).alerts).to_contain_text(fault)
    assert table.stored() == kept


def test_the_server_takes_the_static_sites_addresses(visit):
    table = visit("/four-seasons/#deal=617&moves=d.d")
    table.shows(UNDER_WAY.position())
    table.open(link(PLAIN).replace("own", "")).shows(PLAIN.opening())


def test_a_link_may_use_an_alias_and_separators(visit):
    table = visit("/corner-card/1,000,000")
    table.shows(Record.of("four-seasons", 1_000_000).opening())
    assert table.page.url.endswith("/four-seasons/1000000")


def test_a_typed_deck_is_played_once_its_fault_is_mended(visit):
    table = visit(link(DEAL_617))
    typed = ", ".join(str(card).replace("T", "10").replace("H", "♥").lower() for card in PLAIN.deal)
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    field.fill(typed.replace("8d", "8x"))
    table.press("Play")
    expect(table.dialog.locator(".failed")).to_contain_text("8x")
    expect(field).to_have_value(typed.replace("8d", "8x"))
    field.fill(typed)
    table.press("Play")
    table.shows(PLAIN.opening())
    assert table.page.url == table.url_of(link(PLAIN))


def test_a_saved_record_opens_again_from_any_game(visit):
    table = visit(link(UNDER_WAY))
    with table.page.expect_download() as download:
        table.press("Menu", "Share or save this game", "Save the record")
    assert download.value.suggested_filename == "four-seasons-617.txt"
    table.open("/leap-year/1")
    table.open_file(download.value.path().read_text().replace("\n", "\r\n").encode("utf-16"))
    table.shows(UNDER_WAY.position())


def test_a_file_past_the_limit_is_refused_unsent(visit):
    table = visit(link(DEAL_617))
    sent = []
    table.page.on("request", lambda request: sent.append(request.url))
    table.open_file(b"d " * 200_000)
    expect(table.dialog.locator(".failed")).to_have_text("That is over the limit of 256 KB.")
    assert not [url for url in sent if "/import" in url]
