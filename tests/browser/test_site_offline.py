"""The static site with no network, across upgrades, and after it is taken down."""

import re

import pytest
from playwright.sync_api import expect

import almanac
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, after, link
from tests.browser.offline import look_for_upgrade, until_page_is_kept
from tests.browser.table import Table, until_offline_ready
from tests.chromium import launch
from tests.hosts import FALLBACK, FOLDER
from tests.sites import LATER_BASIS, LATER_HEADING

pytestmark = pytest.mark.usefixtures("unpainted")

FIRST_HINT = "Turn a card. That is the only move. Looks ahead, sure to win"


def cache_names(table):
    return table.page.evaluate("caches.keys()")


def expect_build(table, files):
    """Wait until the open page is of the build that has these files."""
    edition = re.search(rb'data-patience="(\w+)"', files["index.html"])[1].decode()
    expect(table.page.locator("html")).to_have_attribute("data-patience", edition)


def download_record(table):
    """Save the game's record, which the browser's Python writes, and return its text."""
    with table.page.expect_download() as download:
        table.press("Menu", "Share or save this game", "Save the record")
    table.keys("Escape")
    return download.value.path().read_text()


def test_after_one_visit_all_six_games_play_with_no_network(visit, host):
    table = until_offline_ready(visit("/"))
    outside = {path for path, _ in host.sent if not path.startswith(FOLDER)}
    assert outside <= {"/favicon.ico"}  # A browser may ask for that of its own accord.
    large = [path for path, _ in host.sent if path.endswith(".bin")]
    assert len(large) == len(set(large))
    host.is_away = True
    table.page.goto(f"{host.url}quadrennial#deal=1")
    table.shows(almanac.deal("quadrennial", 1))
    for game in GAMES:
        record = Record.of(game, almanac.daily_deal(game), "d")
        table.page.get_by_role("link", name="All games").click()
        table.page.get_by_role("link", name=game.title, exact=True).first.click()
        table.page.wait_for_url(f"{host.url}{game}/#deal=*")  # The host serves folders.
        table.page.locator(".stage").wait_for()
        table.ready().page.evaluate("(deal) => (location.hash = `deal=${deal}`)", record.deal)
        table.shows(record.opening())
        table.ready().keys("h")
        expect(table.message).to_contain_text("sure to win")


def test_it_can_be_installed(playwright, host):
    with launch(playwright) as whole_browser:  # The headless shell finds no fault with any page.
        page = Table(whole_browser.new_page(), host.url).open(link(DEAL_617)).page
        page.get_by_role("link", name="All games").click()
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["url"] == f"{host.url}manifest.json"
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_an_upgrade_arrives_whole_by_the_next_visit_and_then_the_old_build_goes(
    visit, host, later_site
):
    table = until_offline_ready(visit(link(DEAL_617)))
    (old_cache,) = cache_names(table)
    table.page.evaluate("window.isSamePage = true")
    host.publish(later_site)
    host.sent.clear()
    look_for_upgrade(table)
    assert host.sent_assets(r"\.bin$") == ["library"]

    # The game goes on undisturbed, with files that the host no longer has.
    assert download_record(table).startswith("Almanac record")
    table.keys("h")
    expect(table.message).to_have_text(FIRST_HINT)
    assert table.page.evaluate("window.isSamePage")

    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text(f"{LATER_BASIS} sure to win")
    assert download_record(table).startswith(LATER_HEADING)
    table.eventually(lambda: old_cache in cache_names(until_offline_ready(table.reload())), False)


@pytest.mark.parametrize("is_page_kept", [False, True])
def test_a_hint_takes_up_a_build_that_was_published_before_its_files_came(
    visit, host, later_site, is_page_kept
):
    host.substitute(r"\.bin$", None)
    table = visit(link(DEAL_617), service_workers="allow" if is_page_kept else "block")
    table.keys("d")
    if is_page_kept:
        until_page_is_kept(table)
    host.publish(later_site)
    table.keys("h")
    expect_build(table, later_site)
    host.stop_altering()
    expect(table.message).to_contain_text(f"{LATER_BASIS} sure to win")
    table.shows(after(DEAL_617, "d"))


def test_a_slow_upgrade_leaves_the_old_build_whole_until_it_has_arrived(visit, host, later_site):
    table = until_page_is_kept(visit(link(DEAL_617)))
    table.keys("h")
    expect(table.message).to_have_text(FIRST_HINT)
    pages = host.stall("pages-en-")
    host.publish(later_site)
    table.reload().keys("h")
    expect(table.message).to_have_text(FIRST_HINT)
    table.page.get_by_role("link", name="All games").click()
    pages.set()
    expect_build(table, later_site)  # With no game on the table, the page takes it up at once.


def test_while_the_site_is_taken_down_the_player_is_told_and_offered_the_export(visit, host, site):
    table = until_page_is_kept(visit(link(DEAL_617), before=lambda page: page.clock.install()))
    table.keys("d")
    host.is_away = True
    with table.page.expect_event("requestfailed", lambda request: request.url.startswith(host.url)):
        table.reload()
    expect(until_page_is_kept(table).alerts).to_be_empty()  # No answer is no sign that it is gone.

    host.is_away = False
    host.publish({})
    expect(table.reload().alerts).to_contain_text("seems to be gone from this address")
    with table.page.expect_download() as download:
        table.alerts.get_by_role("button", name="Export").click()
    assert b'"deal":"617"' in download.value.path().read_bytes()

    host.publish(site)
    table.page.clock.fast_forward(16_000)
    expect(table.alerts).to_be_empty()

    host.publish({"index.html": FALLBACK})
    expect(table.reload().alerts).to_contain_text("seems to be gone from this address")
    table.press("See what is here now")
    expect(table.page).to_have_title("Not here")
