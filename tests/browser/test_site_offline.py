"""The static site on real hosts: with no network, across upgrades, and with their faults."""

import os
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import almanac
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, after, link
from tests.browser.table import Table
from tests.chromium import launch
from tests.hosts import FOLDER
from tests.servers import ALMANAC

FALLBACK = b"<!doctype html><title>Not here</title>"
_CACHES = "caches.keys()"


def until_offline_ready(table):
    expect(table.page.locator("#notice")).to_have_text("Ready to play offline.")
    return table


def expect_build(table, files):
    script = next(path for path in files if path.startswith("assets/page") and "js" in path)
    expect(table.page.locator(f'script[src$="{script}"]')).to_be_attached()


@pytest.fixture(scope="module")
def later_site(tmp_path_factory):
    """A build whose page and Python both say something else."""
    folder = tmp_path_factory.mktemp("later")
    package = shutil.copytree(Path(almanac.__file__).parent, folder / "almanac")
    changes = {
        "page/coach/hints.js": ("Looks ahead,", "Later page,"),
        "coach/hints/reasons.py": ("is the only move", "is later Python"),
    }
    for name, (old, new) in changes.items():
        (package / name).write_bytes(
            (package / name).read_bytes().replace(old.encode(), new.encode())
        )
    settings = os.environ | {"PYTHONPATH": str(folder)}
    subprocess.run([*ALMANAC, "site", "site"], cwd=folder, env=settings, check=True)
    files = (path for path in (folder / "site").rglob("*") if path.is_file())
    return {path.relative_to(folder / "site").as_posix(): path.read_bytes() for path in files}


def test_after_one_visit_all_six_games_play_with_no_network(visit, host):
    table = until_offline_ready(visit("/"))
    outside = {path for path, _ in host.sent if not path.startswith(FOLDER)}
    assert outside <= {"/favicon.ico"}  # A browser may ask for that of its own accord.
    assert len([path for path, _ in host.sent if path.endswith(".bin")]) == 3
    host.is_away = True
    table.page.goto(f"{host.url}quadrennial#deal=1")
    table.shows(almanac.deal("quadrennial", 1))
    for game in GAMES:
        record = Record.of(game, almanac.daily_deal(game), "d")
        table.page.get_by_role("link", name="All games").click()
        table.page.get_by_role("link", name=game.title, exact=True).click()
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

    with table.page.expect_worker():  # It must start again from files that the host no longer has.
        table.page.workers[0].evaluate("void postMessage({failure: 'out of memory'})")
    table.keys("h")
    expect(table.message).to_have_text(
        "Looks ahead, sure to win. Turn a card. It is the only move."
    )
    assert table.page.evaluate("window.isSamePage")

    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("Later page, sure to win.")
    table.page.locator(".turn .kind").click()  # The sure hint was kept from before the reload.
    expect(table.message).to_contain_text("Turn a card. It is later Python.")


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
        "Looks ahead, sure to win. Turn a card. It is the only move."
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
    expect(table.message).to_contain_text("Looks ahead, sure to win.")
    table.page.get_by_role("link", name="All games").click()
    engine_is_up.set()
    expect_build(table, later_site)


@pytest.mark.parametrize("fault", ["a page in its place", "cut short", "missing"])
def test_a_bad_download_is_not_kept_and_is_tried_again(visit, host, fault):
    spoiled = set()

    def alter(path, file):
        if not path.endswith(".bin") or path in spoiled:
            return file
        spoiled.add(path)
        return {"a page in its place": FALLBACK, "cut short": file[:-1000], "missing": None}[fault]

    host.alter = alter
    table = until_offline_ready(visit(link(DEAL_617)))
    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("sure to win")
    assert len(spoiled) == 3


def test_a_download_shows_its_progress_and_one_that_keeps_failing_says_so(visit, host):
    host.alter = lambda path, file: FALLBACK if "library-" in path else file
    table = visit("/")
    expect(table.page.locator("#notice")).to_contain_text("Fetching the engine3.5 of ")
    expect(table.alerts).to_contain_text("did not arrive: something else came in its place")
    host.alter = lambda path, file: None if "page-" in path and path.endswith(".js") else file
    table.press("Reload")
    expect(table.page.get_by_text("One of Almanac’s files did not arrive")).to_be_visible()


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


def test_it_starts_on_a_host_that_calls_mjs_and_wasm_plain_text(visit, host):
    known = host.media_type
    host.media_type = lambda path: (
        known(path) if path.endswith((".html", ".css", ".js")) else "text/plain"
    )
    until_offline_ready(visit(link(DEAL_617))).shows(DEAL_617.opening())


def test_it_plays_in_a_frame_on_its_owners_page_and_with_no_service_worker(visit, host):
    address = f"{host.url.replace('127.0.0.1', 'localhost')}four-seasons/#deal=617"
    host.files["/blog.html"] = f'<iframe width=400 height=500 src="{address}"></iframe>'.encode()
    page = visit(None, service_workers="block").page
    page.goto(f"{host.origin}/blog.html")
    framed = Table(page.frames[1]).ready()
    framed.press("Hint", "Play it")
    framed.shows(after(DEAL_617, "d"))
