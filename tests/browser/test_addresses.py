"""Every address gives a page of ours, in the right language, online or off."""

import pytest
from playwright.sync_api import expect

from almanac import deal
from tests.browser.games import DEAL_617, after, link, preferring
from tests.browser.german import assert_takes_a_deck_in_german
from tests.browser.offline import look_for_upgrade, until_page_is_kept
from tests.browser.table import both_fronts, until_offline_ready
from tests.hosts import FOLDER

pytestmark = pytest.mark.usefixtures("unpainted")

_CANONICAL_AND_ALTERNATES = """() => {
    const links = document.querySelectorAll("[rel=canonical], [rel=alternate]");
    return [...links].map((link) => link.getAttribute("href"));
}"""


def expect_language(table, code):
    """Wait until both the page and its article are in this language."""
    expect(table.page.locator("html")).to_have_attribute("lang", code)
    expect(table.page.locator("#article")).to_have_attribute("lang", code)


def test_the_first_language_has_an_address_that_no_script_changes(visit, host, owners_site):
    host.publish(owners_site)
    site = "https://example.org/p/"
    for folder, spoken in [("fr/", "fr"), ("", "en")]:
        table = visit(host.url + folder, stored=preferring(language="en"), service_workers="block")
        table.keys("?")
        expect_language(table, spoken)
        assert table.page.evaluate(_CANONICAL_AND_ALTERNATES) == [
            site + folder,
            site,
            f"{site}fr/",
            f"{site}en/",
        ]


def test_the_canonical_link_follows_the_address_from_game_to_game(visit, front):
    table = visit("/", locale="de")
    table.page.get_by_role("link", name="Leap Year", exact=True).first.click()
    expect(table.page.locator("#article")).to_have_attribute("data-page", "leap-year")
    expect_language(table, "de")
    assert table.page.evaluate(_CANONICAL_AND_ALTERNATES)[0] == f"{front}/leap-year"


@both_fronts
def test_how_to_win_follows_the_player_unless_its_address_has_a_language(visit, front):
    table = visit(None, locale="de")
    for folder, code, title in [("", "de", "So gewinnst du"), ("en/", "en", "How to win")]:
        table.page.goto(f"{front.rstrip('/')}/{folder}how-to-win/")
        expect_language(table, code)
        assert table.page.title().startswith(title)
        href = table.page.locator("a[data-page=quadrennial]").first.evaluate("(a) => a.href")
        assert href.rstrip("/") == f"{front.rstrip('/')}/{folder}quadrennial"


def test_playing_in_a_language_chooses_it_for_the_app_and_for_links(visit, host):
    table = visit(f"{host.url}de/four-seasons/#deal=617")
    table.press("Menü", "Einstellungen")
    expect(table.dialog.get_by_label("Sprache")).to_have_value("de")
    assert table.stored("settings:") == {}
    table.keys("Escape", "d")
    expect_language(until_page_is_kept(table).open(f"{host.url}index.html"), "de")
    host.is_away = True
    table.open(link(DEAL_617)).shows(after(DEAL_617, "d"))
    expect_language(table, "de")
    table.page.evaluate("localStorage.clear()")
    expect_language(table.reload(), "de")


def test_offline_every_address_gives_a_page_in_a_language_that_is_kept(visit, host):
    table = until_page_is_kept(visit(link(DEAL_617), errors_expected=True))
    host.is_away = True
    table.open(f"{host.url}fr/quadrennial/#deal=1").shows(deal("quadrennial", 1))
    expect_language(table, "en")
    table.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['de']})")
    table.open(link(DEAL_617)).press("Menu", "Settings")
    expect(table.dialog.get_by_label("Language")).to_have_value("en")
    expect(table.page.locator("#missing")).to_be_hidden()
    table.page.goto(f"{host.url}fr/no/such/page/")
    expect(table.page.get_by_role("heading")).to_have_text("Diese Seite braucht eine Verbindung")
    table.page.get_by_role("link").click()
    expect(table.page.locator(".home")).to_be_visible()


def test_the_last_of_two_quick_choices_of_language_is_taken(visit, host):
    german = host.stall("page-de-")
    french = host.stall("page-fr-")
    table = visit(link(DEAL_617), service_workers="block")
    table.press("Menu", "Settings")
    for code in ("de", "fr"):
        table.dialog.get_by_label("Language").select_option(code)
    expect(table.dialog.get_by_role("status").first).to_have_text("One moment…")
    with table.page.expect_response("**/page-de-*"):
        german.set()
    french.set()
    expect_language(table, "fr")


def test_a_new_language_has_hints_and_reasons_offline_at_once(visit, host):
    table = until_offline_ready(visit(link(DEAL_617)))
    table.keys("h")
    expect(table.message).to_contain_text("That is the only move.")
    table.press("Menu", "Settings")
    with table.page.expect_navigation(wait_until="commit"):
        table.dialog.get_by_label("Language").select_option("de")
    host.is_away = True
    table.ready().keys("h")
    expect(table.message).to_contain_text("Das ist der einzige Zug.")
    expect(table.page.locator("#notice")).to_contain_text("ohne Netz")
    table.keys("d", "n")
    table.dialog.locator("input[inputmode]").fill("abc")
    table.keys("Enter")
    expect(table.dialog.locator(".failed")).to_contain_text("Blatt")
    table.keys("Escape")
    assert_takes_a_deck_in_german(table)


def assert_leads_on(table, address, words):
    """Check that an address which the owner's site lacks says so, and links to its one game."""
    table.page.goto(table.front + address)
    expect(table.page.get_by_role("heading")).to_have_text(words)
    table.page.get_by_role("link").click()
    expect(table.ready().page.locator("h1")).to_have_text("Quadrennial")
    assert table.page.url.startswith(table.front)


def test_after_a_republish_with_less_each_old_address_leads_a_new_player_on(
    visit, host, owners_site
):
    host.publish(owners_site)
    table = visit(None, errors_expected=True, service_workers="block")
    assert_leads_on(table, "four-seasons/#deal=617", "This game is not offered here")
    assert_leads_on(table, "de/four-seasons/", "This game is not offered here")
    assert_leads_on(table, "fr/leap-year/index.html", "Ce jeu n’est pas proposé ici")
    assert_leads_on(table, "how-to-win/", "There is no page here")
    table.open(f"{host.url}de/quadrennial/#deal=1").shows(deal("quadrennial", 1))


def test_after_a_republish_with_less_an_old_address_leads_a_returning_player_on_offline(
    visit, host, owners_site
):
    table = visit(f"{host.url}de/four-seasons/#deal=617", errors_expected=True)
    until_page_is_kept(table).keys("d")
    host.publish(owners_site)
    look_for_upgrade(table)
    host.is_away = True
    assert_leads_on(table, "de/four-seasons/", "This game is not offered here")
    assert table.journals() == ["d,"]


def test_the_404_page_finds_the_site_under_any_path_with_no_url_set(visit, host, site):
    host.files[f"{FOLDER}four-seasons/617/index.html"] = site["404.html"]
    page = visit(None).page
    page.goto(f"{host.url}four-seasons/617/")
    page.get_by_role("link", name="Go to Almanac").click()
    page.wait_for_url(f"{host.url}index.html")
