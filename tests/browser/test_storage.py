"""What is kept in the browser survives damage, a full disk, other tabs and later releases."""

import json

import pytest
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import DEAL_617, FIXTURES, PLAIN, after, link, saved, then
from tests.browser.table import both_fronts

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

STORED = json.loads((FIXTURES / "browser-storage-1.json").read_text())
BACKUP = (FIXTURES / "browser-backup-1.json").read_text()
FIGURES = {
    "Played": "3",
    "Won": "1",
    "Best streak": "1",
    "Best time": "4:07",
    "Fewest moves": "131",
}


def assert_holds_version_1_data(table):
    """Assert that the page has the game, settings and statistics of the version 1 fixtures."""
    table.open("/four-seasons").shows(after(DEAL_617, "d w-3"))
    table.press("Redo")
    table.shows(after(DEAL_617, "d w-3 d"))
    expect(table.page.get_by_role("timer")).to_have_text("1:05")
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert table.statistics().items() >= FIGURES.items()


@both_fronts
def test_storage_of_version_1_opens_whole(visit):
    table = visit("/", stored=STORED)
    assert_holds_version_1_data(table)
    table.open("/acquaintance")
    expect(table.page.locator(".title p")).to_have_text("Your own deck")
    table.has_moves(1)
    expect(table.alerts).to_be_empty()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_of_version_1_imports_whole_and_only_once(visit, encoding):
    table = visit("/")
    for _ in range(2):
        table.restore(BACKUP.encode(encoding))
    assert_holds_version_1_data(table)


def test_an_export_carries_everything_to_another_browser(visit):
    table = visit("/", stored=STORED)
    backup = table.export()
    other = visit("/").restore(backup).reload()

    def attempts(text):
        return sorted(json.loads(text)["attempts"], key=lambda attempt: attempt["id"])

    assert attempts(other.export()) == attempts(backup)
    assert_holds_version_1_data(other)


def test_a_bad_backup_is_refused_whole_with_its_cause(visit, tmp_path):
    table = visit("/")
    sound = json.loads(BACKUP)
    endless = sound["saves"][0] | {"turns": ["d"] * 10_001}
    for changes, cause in [
        ({"format": "other"}, "not a backup of your games"),
        ({"version": 5}, "later version"),
        ({"results": [*sound["results"], {"game": 7}]}, "Game 6 in the backup is damaged"),
        ({"saves": [endless]}, "over the limit of 10,000 moves"),
        ({"version": 2, "attempts": [{"id": "a"}]}, "Game 1 in the backup is damaged"),
    ]:
        table.offer_backup(json.dumps(sound | changes).encode())
        expect(table.dialog.locator(".failed")).to_contain_text(cause)
        table.keys("Escape")
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(512 * 2**20 + 1)
    table.open_data()
    table.dialog.get_by_label("Import a backup").set_input_files(huge)
    expect(table.dialog.locator(".failed")).to_contain_text("over 512 MB")
    assert table.stored() == {}


def test_a_backup_as_large_as_one_of_72_000_games_is_imported(visit, tmp_path):
    (large := tmp_path / "large.json").write_text(BACKUP + " " * 55 * 2**20)
    table = visit("/").open_data()
    table.dialog.get_by_label("Import a backup").set_input_files(large)
    expect(table.dialog).to_contain_text("It added 4 games.")


def test_damaged_entries_are_set_aside_and_the_rest_survives(visit):
    illegal = saved(Record.of("leap-year", 1), "illegal", turns=["w-3"], played=1)
    damage = {"save:torn": '{"version":1,"tur', "result:four-seasons:9": "[]"} | illegal
    table = visit("/leap-year", stored=STORED | damage)
    expect(table.alerts).to_contain_text("damaged, and has been set aside")
    table.has_moves(0)
    assert_holds_version_1_data(table)
    *garbled, refused = sorted(table.stored("aside:").values(), key=len)
    assert garbled == ["[]", '{"version":1,"tur']
    assert json.loads(refused)["lines"][0]["journal"] == "w-3,"


def test_entries_from_a_later_release_are_left_alone(visit):
    later = '{"version": 2, "unheard": "of"}'
    table = visit(link(DEAL_617), stored={"result:four-seasons:617": later})
    table.keys("d")
    expect(table.alerts).to_contain_text("later version")
    assert list(table.stored("result:").values()) == [later]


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


@both_fronts
def test_two_tabs_on_one_game_follow_each_other(visit):
    first = visit(link(DEAL_617))
    first.keys("d")
    second = first.second_tab(link(DEAL_617))
    second.keys("d")
    first.shows(after(DEAL_617, "d d"))
    first.ready().keys("u")
    second.shows(after(DEAL_617, "d"))
    assert second.ready().statistics()["Played"] == "1"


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


@both_fronts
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


@pytest.mark.parametrize("is_granted", [False, True])
def test_persistence_is_asked_for_and_without_it_the_player_is_pointed_to_export(visit, is_granted):
    answering = f"""
        navigator.storage.persisted = async () => sessionStorage.asked && {json.dumps(is_granted)};
        navigator.storage.persist = async () => (sessionStorage.asked = "yes");"""
    games = [saved(Record.of("four-seasons", deal, "d"), str(deal)) for deal in range(1, 10)]
    nine = {key: entry for game in games for key, entry in game.items()}
    table = visit(link(DEAL_617), stored=nine, before=lambda page: page.add_init_script(answering))
    table.keys("d")
    assert table.page.evaluate("sessionStorage.asked")
    assert table.stored("note:") == {}
    table.press("New", "New deal")
    if is_granted:
        table.has_moves(0)
    else:
        table.press("Keep a copy")
        expect(table.dialog).to_contain_text("may erase your games")
        with table.page.expect_download():
            table.press("Export everything")
        table.reload()
    expect(table.message).not_to_contain_text("erase")
