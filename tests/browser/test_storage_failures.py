"""No game is lost to another tab or to failing storage.

`tests/page/store.test.js` checks the same on a model. These tests use a real browser's storage.
"""

import json

import psutil
import pytest
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import Record
from tests.browser.clocks import stop_time
from tests.browser.games import DEAL_617, FIXTURES, after, attempt, link, preferring, saved
from tests.browser.table import Table
from tests.chromium import QUIET, find, find_shell

pytestmark = pytest.mark.usefixtures("unpainted")

_ON_DISK = """async ([name, store]) => {
    const result = (request) => new Promise((r) => (request.onsuccess = () => r(request.result)));
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return "[]";
    const database = await result(indexedDB.open(name));
    const entries = await result(database.transaction(store).objectStore(store).getAll());
    database.close();
    return JSON.stringify(entries);
}"""

_ARCHIVE_FAILS = """const open = indexedDB.open;
indexedDB.open = (...given) => {
    if (sessionStorage.fails) throw new DOMException("", "UnknownError");
    return open.apply(indexedDB, given);
};"""


def with_a_game_archived(visit, **options):
    """Return a table whose player has given up one game, which is now in IndexedDB alone."""
    given_up = attempt("1", DEAL_617, line={"journal": "d,!given-up,"}, lostAt=1, lostOrder=1)
    table = visit("/four-seasons/5", stored=given_up, **options)
    table.eventually(table.journals, [])
    return table


def test_a_killed_browser_loses_no_move_and_no_setting(playwright, front, page_scripts, tmp_path):
    def start():
        path = find_shell() or find(playwright)
        context = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=path, args=QUIET, reduced_motion="reduce"
        )
        context.add_init_script("\n".join(page_scripts))
        return Table(context.pages[0], front)

    table = start().open(link(DEAL_617))
    table.change_setting("Left-handed")
    table.keys(*"d" * 13)
    written = {("almanac", "attempts"): "d," * 13, ("almanac-settings", "settings"): 'ded":true'}
    for place, text in written.items():
        table.eventually(lambda p=place, t=text: t in table.page.evaluate(_ON_DISK, [*p]), True)
    ours = psutil.Process().children(recursive=True)
    killed = [each for each in ours if f"--user-data-dir={tmp_path}" in " ".join(each.cmdline())]
    for process in killed:
        process.kill()
    assert killed
    assert psutil.wait_procs(killed, timeout=60)[0]
    table = start().open("/four-seasons")
    table.shows(after(DEAL_617, "d " * 13))
    expect(table.page.locator("html")).to_have_attribute("data-left-handed", "true")
    table.page.context.close()


def test_either_store_can_be_cleared_while_the_page_is_closed(visit):
    table = visit(link(DEAL_617), stored=preferring(theme="dark"))
    table.keys("d", "d")
    session = table.page.context.new_cdp_session(table.page)
    for store in ("local_storage", "indexeddb"):
        for place in (["almanac", "attempts"], ["almanac-settings", "settings"]):
            table.eventually(lambda p=place: table.page.evaluate(_ON_DISK, p) != "[]", True)
        table.page.goto(table.url_of("/healthz"))
        session.send("Storage.clearDataForOrigin", {"origin": table.front, "storageTypes": store})
        table.open("/four-seasons").shows(after(DEAL_617, "d d"))
        expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_game_is_won_beside_an_idle_tab_that_lags_behind(visit):
    moves = play_out(almanac.deal("acquaintance", 31), "fair")[0]
    first = len(moves) - 15
    table = visit("/acquaintance", stored=saved(Record.of("acquaintance", 31, moves[:first])))
    idle = table.second_tab("/acquaintance")
    for start in range(first, len(moves), 5):
        table.play(moves[start : start + 5])  # In one task, so the other tab hears stale news.
        assert table.page.locator(".moves").inner_text() == f"{start + 5} moves"
    expect(idle.ending).to_contain_text("You won")
    idle.page.close(run_before_unload=True)
    expect(table.reload().ending).to_contain_text("With no hints and no undo")
    assert len(table.history()) == 1


def test_a_dialog_closes_when_another_tab_gives_its_game_up_and_the_table_says_why(visit):
    table = visit(link(DEAL_617))
    table.keys("d")
    table.press("New")
    table.second_tab(link(DEAL_617)).press("New", "New deal")
    expect(table.dialog).to_have_count(0)
    expect(table.message).to_contain_text("You gave up your game of this deal")


def test_an_archive_that_cannot_be_read_is_told_of_and_so_is_the_backup_that_lacks_it(visit):
    table = with_a_game_archived(visit, before=lambda page: page.add_init_script(_ARCHIVE_FAILS))
    table.page.evaluate("sessionStorage.fails = 'yes'")
    expect(table.reload().alerts).to_contain_text("earlier games cannot be read")
    with table.page.expect_download() as download:
        table.open_data().press("Export everything")
    expect(table.dialog).to_contain_text("That backup is not complete")
    assert download.value.suggested_filename == "almanac-backup-incomplete.json"
    assert json.loads(download.value.path().read_text())["lacks"] == ["unread"]
    table.keys("Escape")
    table.page.evaluate("delete sessionStorage.fails")
    expect(table.alerts).not_to_contain_text("earlier games cannot be read")
    assert table.history() == ["Given up after 1 move"]


@pytest.mark.parametrize("how", ["cleared", "deleted"])
def test_an_archive_that_is_erased_under_an_open_tab_is_written_back(visit, how):
    table = with_a_game_archived(visit)
    if how == "deleted":
        table.page.evaluate(
            "new Promise((r) => (indexedDB.deleteDatabase('almanac').onsuccess = r))"
        )
    else:
        wanted = {"origin": table.front, "storageTypes": "indexeddb"}
        table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", wanted)
    archive = ["almanac", "attempts"]
    table.eventually(lambda: "d,!given-up," in table.page.evaluate(_ON_DISK, archive), True)


def test_an_import_answers_while_a_deletion_of_the_archive_is_held_up(visit):
    table = visit("/")
    table.page.evaluate("""new Promise((resolve) => {
        indexedDB.open("almanac").onsuccess = ({target}) => {
            window.holder = target.result;
            indexedDB.deleteDatabase("almanac").onblocked = resolve;
        };
    })""")
    stop_time(table.page)
    table.offer_backup((FIXTURES / "browser-backup-2.json").read_bytes())

    def is_merged_after_a_wait():
        table.page.clock.run_for(4000)
        return "are merged" in table.dialog.inner_text()

    table.eventually(is_merged_after_a_wait, True)
    table.keys("Escape")
    expect(table.alerts).to_contain_text("earlier games cannot be read")
    assert len(table.journals()) == 4
