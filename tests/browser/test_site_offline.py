"""The static site on real hosts: with no network, across upgrades, and with their faults."""

import re
import threading

import pytest
from playwright.sync_api import expect

import almanac
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, after, link
from tests.browser.table import Table, until_offline_ready
from tests.chromium import launch
from tests.hosts import FALLBACK, FOLDER
from tests.lengthy import lengthy

_CACHES = "caches.keys()"


def expect_build(table, files):
    edition = re.search(rb'data-patience="(\w+)"', files["index.html"])[1].decode()
    expect(table.page.locator("html")).to_have_attribute("data-patience", edition)


def saved_record(table):
    """The record as Python writes it. The later build's Python writes 617 backwards."""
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


def test_an_upgrade_arrives_whole_by_the_next_visit_and_not_in_mid_game(visit, host, later_site):
    table = until_offline_ready(visit(link(DEAL_617)))
    table.page.evaluate("window.isSamePage = true")
    host.publish(later_site)
    host.sent.clear()
    table.page.evaluate("""() => new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
        document.dispatchEvent(new Event("visibilitychange"));
    })""")
    assert not [path for path, _ in host.sent if "python-" in path or "weights-" in path]

    assert "617" in saved_record(table)  # From files that the host no longer has.
    table.keys("h")
    expect(table.message).to_have_text(
        "Turn a card. That is the only move. Looks ahead, sure to win"
    )
    assert table.page.evaluate("window.isSamePage")

    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("Later page, sure to win")
    assert "716" in saved_record(table)


@pytest.mark.parametrize("is_page_kept", [False, True])
def test_a_hint_takes_up_a_build_that_was_published_before_its_files_came(
    visit, host, later_site, is_page_kept
):
    host.alter = lambda path, file: None if path.endswith(".bin") else file
    table = visit(link(DEAL_617), service_workers="allow" if is_page_kept else "block")
    table.keys("d")
    if is_page_kept:
        table.page.wait_for_function("() => navigator.serviceWorker.controller")
    host.publish(later_site)
    table.keys("h")
    expect_build(table, later_site)
    host.alter = lambda _, file: file
    expect(table.message).to_contain_text("Later page, sure to win")
    table.shows(after(DEAL_617, "d"))


def test_an_upgrade_with_a_bad_file_leaves_the_old_build_whole(visit, host, later_site):
    table = until_offline_ready(visit(link(DEAL_617)))
    host.publish(later_site)
    host.alter = lambda path, file: FALLBACK if "library-" in path else file
    table.page.evaluate("""async () => {
        const {installing} = await (await navigator.serviceWorker.getRegistration()).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }""")
    table.reload().keys("h")
    expect(table.message).to_have_text(
        "Turn a card. That is the only move. Looks ahead, sure to win"
    )

    host.alter = lambda _, file: file
    table.open("/")  # With no game on the table, it takes the upgrade at once.
    expect_build(table, later_site)


def test_a_slow_upgrade_is_taken_up_as_soon_as_it_has_arrived(visit, host, later_site):
    table = until_offline_ready(visit(link(DEAL_617)))
    engine_is_up = threading.Event()

    def hold_back(path, file):
        if "library-" in path:
            engine_is_up.wait(30)
        return file

    host.alter = hold_back
    host.publish(later_site)
    table.reload().keys("h")
    expect(table.message).to_contain_text("Looks ahead, sure to win")
    table.page.get_by_role("link", name="All games").click()
    engine_is_up.set()
    expect_build(table, later_site)


@pytest.mark.lengthy
def test_two_sites_on_one_host_leave_each_others_caches_alone(visit, host, site):
    host.files |= {f"/{path}": file for path, file in site.items()}
    table = until_offline_ready(visit("/"))
    theirs = ["another app", *table.page.evaluate(_CACHES)]
    for name in ("another app", "almanac / an-old-build"):
        table.page.evaluate("(name) => caches.open(name).then(Boolean)", name)
    until_offline_ready(table.open(f"{host.origin}/"))
    names = table.page.evaluate(_CACHES)
    assert set(theirs) < set(names)
    assert "almanac / an-old-build" not in names
    host.is_away = True
    for root in (host.url, f"{host.origin}/"):
        table.open(f"{root}four-seasons/#deal=617&moves=d").shows(after(DEAL_617, "d"))


def test_a_cache_that_somebody_else_has_emptied_is_filled_again(visit, host):
    table = until_offline_ready(visit("/"))
    table.page.evaluate(f"{_CACHES}.then((names) => caches.delete(names[0]))")
    until_offline_ready(table.reload())
    host.is_away = True
    table.open(link(DEAL_617)).keys("h")
    expect(table.message).to_contain_text("sure to win")


@pytest.mark.lengthy
def test_an_old_builds_files_are_deleted_once_no_page_uses_them(visit, host, later_site):
    table = until_offline_ready(visit(link(DEAL_617)))
    (old,) = table.page.evaluate(_CACHES)
    host.publish(later_site)
    expect_build(table.open("/"), later_site)
    table.eventually(
        lambda: old in until_offline_ready(table.reload()).page.evaluate(_CACHES), False
    )


@pytest.mark.parametrize(
    "successor", [*lengthy({}), {"index.html": FALLBACK}], ids=["nothing", "a page"]
)
def test_when_the_site_is_taken_down_the_player_is_told_and_offered_the_export(
    visit, host, successor
):
    table = until_offline_ready(visit(link(DEAL_617)))
    table.keys("d")
    host.is_away = True
    expect(until_offline_ready(table.reload()).alerts).to_be_empty()
    host.is_away = False
    host.publish(successor)
    expect(table.reload().alerts).to_contain_text("seems to be gone from this address")
    with table.page.expect_download() as download:
        table.alerts.get_by_role("button", name="Export").click()
    assert b'"deal":"617"' in download.value.path().read_bytes()
    if successor:
        table.press("See what is here now")
        expect(table.page).to_have_title("Not here")


def test_the_word_that_the_site_is_gone_is_taken_back_when_it_returns(visit, host, site):
    table = until_offline_ready(visit(link(DEAL_617), before=lambda page: page.clock.install()))
    host.publish({"index.html": FALLBACK})
    expect(table.reload().alerts).to_contain_text("seems to be gone")
    host.publish(site)
    table.page.clock.fast_forward(16_000)
    expect(table.alerts).to_be_empty()
