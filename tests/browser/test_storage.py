"""What is kept in the browser survives damage, a full disk, other tabs and later releases.

What the store makes of each format is tested under Node, in `tests/page/store-formats.test.js`.
"""

import json

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import DEAL_617, FIXTURES, PLAIN, after, link, saved, then
from tests.browser.table import on_the_static_site

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

STORED = json.loads((FIXTURES / "browser-storage-1.json").read_text())
BACKUP = (FIXTURES / "browser-backup-1.json").read_text()
HISTORY = [
    "Unfinished after 2 moves",
    "Restarted after 1 move",
    "Given up after 2 moves",
    "Won in 1:05, with hints",
]


@on_the_static_site
def test_storage_of_version_1_opens_whole(visit):
    """A static page has its own game's deals alone, so the conversion ends in a later part."""
    table = visit("/four-seasons", stored=STORED)
    table.shows(after(DEAL_617, "d w-3"))
    table.press("Redo")
    table.shows(after(DEAL_617, "d w-3 d"))
    expect(table.page.get_by_role("timer")).to_have_text("1:05")
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    figures = {"Played": "3", "Won": "1", "Best time": "4:07", "Fewest moves": "131"}
    assert table.statistics().items() >= figures.items()
    table.stored_once_converted()
    expect(table.alerts).to_be_empty()


def test_storage_of_version_2_opens_whole(visit):
    stored = json.loads((FIXTURES / "browser-storage-2.json").read_text())
    table = visit("/four-seasons", stored=stored)
    assert table.history() == HISTORY
    table.press("Redo")
    table.shows(after(DEAL_617, "d w-3 d"))


@pytest.mark.parametrize("version", [3, 4])
def test_storage_of_versions_3_and_4_opens_whole_with_its_real_cards(visit, version):
    stored = json.loads((FIXTURES / f"browser-storage-{version}.json").read_text())
    table = visit("/four-seasons", stored=stored)
    assert table.history() == ["Unfinished after 2 moves", *HISTORY]
    table.press("Redo")
    table.shows(after(DEAL_617, "d w-3 d"))
    table.press("New", "Real cards, unfinished")
    expect(table.pile("3").locator("[data-card]").last).to_have_attribute("data-card", "2H")


def test_a_backup_is_read_as_utf_16_or_after_a_byte_order_mark(visit):
    table = visit("/")
    for encoding, news in [("utf-16", "It added 4 games."), ("utf-8-sig", "It had no game")]:
        table.offer_backup(BACKUP.encode(encoding))
        expect(table.dialog).to_contain_text(news)
        table.keys("Escape")
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_bad_backup_is_refused_with_its_cause(visit, tmp_path):
    table = visit("/")
    table.offer_backup(b'{"format": "other"}')
    expect(table.dialog.locator(".failed")).to_contain_text("not a backup of your games")
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(512 * 2**20 + 1)
    table.dialog.get_by_label("Import a backup").set_input_files(huge)
    expect(table.dialog.locator(".failed")).to_contain_text("over 512 MB")
    assert table.stored() == {}


def test_a_backup_as_large_as_one_of_72_000_games_is_imported(visit, tmp_path):
    (large := tmp_path / "large.json").write_text(BACKUP + " " * 55 * 2**20)
    table = visit("/").open_data()
    table.dialog.get_by_label("Import a backup").set_input_files(large)
    expect(table.dialog).to_contain_text("It added 4 games.")


def test_the_player_is_told_of_entries_that_are_damaged_or_from_a_later_release(visit):
    illegal = saved(Record.of("leap-year", 1), turns=["w-3"], played=1)
    later = {"result:four-seasons:617": '{"version": 2, "unheard": "of"}'}
    table = visit("/leap-year", stored=illegal | later)
    expect(table.alerts).to_contain_text("damaged, and has been set aside")
    expect(table.alerts).to_contain_text("later version")
    table.has_moves(0)


def test_with_storage_blocked_the_player_is_told_and_can_still_export(visit):
    def block(page):
        page.add_init_script("""Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Denied", "SecurityError"); }})""")

    table = visit(link(DEAL_617), before=block)
    expect(table.alerts).to_contain_text("blocks storage")
    table.keys("d")
    with table.page.expect_download() as download:
        table.press("Export")
    assert (
        json.loads(download.value.path().read_text())["attempts"][0]["lines"][0]["journal"] == "d,"
    )


def test_full_storage_is_reported_and_caught_up_with_later(visit):
    table = visit(link(DEAL_617))
    table.page.evaluate("""() => {
        for (let size = 2 ** 22, key = 0; size >= 1; key++) {
            try { localStorage.setItem(`filler${key}`, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    table.draw(12)
    expect(table.alerts).to_contain_text("storage is full")
    table.page.evaluate("localStorage.removeItem('filler0')")
    table.keys("d")
    table.has_moves(13)
    expect(table.alerts).to_be_empty()
    table.reload().shows(after(DEAL_617, "d " * 13))


def test_a_tab_that_missed_the_others_move_keeps_both_games(visit):
    def deafen(page):
        page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")

    asleep = visit(link(PLAIN), before=deafen)
    asleep.keys("d", "u")
    asleep.second_tab(link(PLAIN)).keys("d")
    asleep.eventually(lambda: len(asleep.saved_moves()), 1)
    asleep.tap("1")
    expect(asleep.alerts).to_contain_text("another tab")
    assert asleep.journals() == ["d,@0,1-h,", "d,@0,d,"]


@on_the_static_site
def test_help_settings_another_game_back_and_reload_keep_the_game_and_its_history(visit):
    table = visit(link(DEAL_617))
    table.keys("d", "d", "d", "u")
    table.has_moves(2)
    table.press("How to play", "Back to the table", "Settings", "Close")
    table.page.get_by_role("link", name="All games").click()
    table.page.get_by_role("link", name="Quadrennial", exact=True).click()
    table.press("Deal")
    table.page.go_back()
    table.page.go_back()
    table.shows(after(DEAL_617, "d d"))
    table.reload().press("Redo")
    table.shows(then(DEAL_617, "d d d").position())
    table.press("Undo", "Undo", "Undo")
    table.shows(DEAL_617.opening())
    table.open("/quadrennial").has_moves(1)


def test_without_persistence_a_regular_player_is_pointed_to_export_once(visit):
    refusing = """
        navigator.storage.persisted = async () => false;
        navigator.storage.persist = async () => (sessionStorage.asked = "yes");"""
    games = [saved(Record.of("four-seasons", deal, "d"), str(deal)) for deal in range(1, 10)]
    nine = {key: entry for game in games for key, entry in game.items()}
    table = visit(link(DEAL_617), stored=nine, before=lambda page: page.add_init_script(refusing))
    table.keys("d")
    assert table.page.evaluate("sessionStorage.asked")
    assert table.stored("note:") == {}
    table.press("New", "New deal", "Keep a copy")
    expect(table.dialog).to_contain_text("may erase your games")
    with table.page.expect_download():
        table.press("Export everything")
    expect(table.reload().message).not_to_contain_text("erase")


@on_the_static_site
def test_two_tabs_on_one_game_follow_each_other(visit):
    first = visit(link(DEAL_617))
    first.keys("d")
    second = first.second_tab(link(DEAL_617))
    second.keys("d")
    first.shows(after(DEAL_617, "d d"))
    first.ready().keys("u")
    second.shows(after(DEAL_617, "d"))
    assert second.ready().statistics()["Played"] == "1"
