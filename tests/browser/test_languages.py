"""A player's language: how it is chosen, what is fetched for it, and what it leaves alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, PLAIN, after, link, preferring
from tests.browser.german import assert_takes_a_deck_in_german
from tests.browser.offline import until_page_is_kept
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted")


def language_of(table):
    return table.page.locator("html").get_attribute("lang")


def choose_language(table, label, language):
    """Pick a language in the open settings, wait for the page to reload, and return the table."""
    with table.page.expect_navigation():
        table.dialog.get_by_label(label).select_option(label=language)
    return table.ready()


@both_fronts
def test_the_browsers_language_is_followed_and_a_choice_keeps_the_same_game(visit):
    stored = preferring(fairHints=True)
    table = visit(link(DEAL_617), locale="de-AT", stored=stored, service_workers="block")
    table.keys("d", "d", "d", "d", "h")
    expect(table.message).to_contain_text("Pik\u20117")
    expect(table.page.locator("#article h2").first).to_contain_text("Vier Jahreszeiten")
    assert language_of(table) == "de"
    table.press("Menü", "Einstellungen")
    choose_language(table, "Sprache", "Français").shows(after(DEAL_617, "d d d d"))
    table.keys("h")
    expect(table.message).to_contain_text("7 de pique")
    table.keys("u")
    table.press("Menu", "Réglages")
    choose_language(table, "Langue", "English").has_moves(3)
    assert len(table.journals()) == 1


def test_another_tab_keeps_its_language_and_says_so_until_it_is_changed_there(visit):
    table = visit(link(DEAL_617))
    table.keys("d")
    other = table.second_tab(link(DEAL_617))
    other.press("Menu", "Settings")
    choose_language(other, "Language", "Deutsch").keys("d")
    table.shows(after(DEAL_617, "d d"))
    table.press("Menu", "Settings")
    expect(table.dialog.get_by_label("Language")).to_have_value("en")
    assert language_of(choose_language(table, "Language", "Deutsch")) == "de"


@both_fronts
def test_an_address_in_a_language_opens_in_it_and_a_shared_link_has_none(visit, front):
    table = visit(f"{front.rstrip('/')}/fr/quadrennial/", locale="de")
    assert language_of(table) == "fr"
    table.page.get_by_role("link", name="Tous les jeux").click()
    table.page.get_by_role("link", name="Quatre Saisons", exact=True).first.click()
    assert "/fr/four-seasons" in table.page.url
    expect(table.page.locator("#article h2").first).to_contain_text("Quatre Saisons")
    table.ready().press("Menu", "Partager ou enregistrer")
    assert "/fr/" not in table.dialog.locator("input").first.input_value()


@pytest.mark.parametrize(
    ("locale", "letters", "refusal"),
    [("ja", "JQK", "7 of clubs"), ("de", "BDK", "Kreuz\u20117"), ("fr-CA", "VDR", "7 de trèfle")],
)
def test_cards_have_their_own_letters_and_names_but_one_notation(visit, locale, letters, refusal):
    table = visit(link(PLAIN), locale=locale)
    assert letters in "".join(table.page.locator(".plaque").text_content().split())
    table.drag("3", "5")
    expect(table.message).to_contain_text(refusal)
    table.shows(PLAIN.position())


def test_only_the_players_language_is_fetched_and_it_works_offline(visit, host):
    table = until_page_is_kept(visit(link(DEAL_617), locale="de"))
    fetched = " ".join(path for path, _ in host.sent)
    assert [word for word in ("page-en-", "-fr-", "/fr/") if word in fetched] == []
    host.is_away = True
    table.open("/quadrennial/1")
    expect(table.page.locator("#article h2").first).to_contain_text("So spielst du")
    table.press("Menü", "Einstellungen")
    table.dialog.get_by_label("Sprache").select_option(label="Français")
    expect(table.dialog.get_by_role("status").first).to_contain_text("eine Verbindung")
    expect(table.dialog.get_by_label("Sprache")).to_have_value("")
    assert language_of(table.reload()) == "de"


def test_a_deck_is_typed_with_the_letters_and_names_that_the_cards_show(visit):
    assert_takes_a_deck_in_german(visit(link(DEAL_617), locale="de"))
