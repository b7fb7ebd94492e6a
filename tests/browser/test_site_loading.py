"""The static site before its engine has come, and when its files come badly or never."""

import re
import threading
from datetime import date

import pytest
from playwright.sync_api import expect

import almanac
from almanac.deals.catalogue import grade_of
from almanac.engine import networks
from almanac.languages import folders
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, PLAIN, after, link, preferring, then
from tests.browser.table import saving_data, slow_down, until_offline_ready
from tests.hosts import FALLBACK
from tests.lengthy import lengthy


def is_engine(path):
    return (
        "engine-" in path
        or "searcher-" in path
        or (path.endswith(".bin") and "reasons-" not in path)
    )


def withhold_engine(host):
    host.alter = lambda path, file: None if is_engine(path) else file


def stall(host, pattern):
    """Hold these files back until the event that it gives is set."""
    arrives = threading.Event()
    host.alter = lambda path, file: (
        file if not re.search(pattern, path) or arrives.wait(60) else None
    )
    return arrives


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def fetched(host):
    """The engine's large files, by name, in the order in which they were asked for."""
    return [path.split("/")[-1].rpartition("-")[0] for path, _ in host.sent if ".bin" in path]


@pytest.mark.parametrize("game", [GAMES[0], *lengthy(*GAMES[1:-1]), GAMES[-1]], ids=str)
def test_a_daily_deal_is_won_over_a_slow_link_with_the_engine_withheld(visit, host, game):
    withhold_engine(host)
    table = visit(None, before=slow_down, stored=preferring(automatic=False), timezone_id="UTC")
    table.page.clock.set_fixed_time("2027-03-21T12:00Z")
    table.open("/")
    table.press(f"Daily deals of {game.title}", "Play today’s deal")
    position = almanac.deal(game, almanac.daily_deal(game, date(2027, 3, 21)))
    table.shows(position)
    *moves, last = almanac.solve(position).moves
    table.ready().play(moves)
    table.keys("u")
    table.reload().keys("r")
    table.shows(position.play_all(moves))
    table.play([last])
    expect(table.ending).to_contain_text("You won")
    assert table.statistics()["Won"] == "1"
    expect(table.alerts).to_be_empty()


def test_links_numbers_grades_and_lessons_need_no_engine(visit, host):
    withhold_engine(host)
    table = visit(link(then(PLAIN, "1-h d")))
    table.shows(after(PLAIN, "1-h d"))
    table.press("New")
    table.dialog.get_by_label("Deal number").fill(" 99999999999999999999")
    table.press("Open")
    table.shows(almanac.deal("four-seasons", 10**20 - 1))
    table.ready().press("New")
    table.dialog.get_by_label("Hard").check()
    table.press("New deal")
    table.page.wait_for_url("**#deal=2*")
    assert grade_of(GAMES[0], int(table.deal_number())) == "hard"
    table.ready().press("Menu", "Lessons and practice")
    expect(table.button("Today’s position")).to_be_visible()
    table.press("1. The corners")
    table.ready().tap("1", "3")
    expect(table.button("Next")).to_be_visible()
    expect(table.open("/four-seasons/617#moves=d.2-3").alerts).to_contain_text(
        "move 2: cannot play"
    )


@pytest.mark.parametrize("language", folders())
def test_the_first_move_needs_under_70_kb(visit, host, language):
    for folder in ("", f"{language}/"):
        host.sent.clear()
        table = visit(
            f"{host.url}{folder}four-seasons/#deal=617", locale=language, before=stop_time
        )
        table.keys("d")
        table.shows(DEAL_617.opening().play("d"))
        assert sum(size for _, size in host.sent) < 70_000


def test_the_hints_come_unasked_and_python_only_after_thirty_moves(visit, host):
    table = visit("/four-seasons-1883/1", stored=preferring(automatic=False))
    table.keys(*"d" * 29)
    everything = 1 + len([*networks.FOLDER.iterdir()])
    table.eventually(lambda: len(fetched(host)), everything)
    table.reload().press("Menu", "Close")
    assert fetched(host)[:2] == ["kernels", "weights-four-seasons-1883"]
    assert len(fetched(host)) == everything
    expect(table.page.locator("#notice")).to_be_empty()
    table.keys("d")
    expect(table.page.locator("#notice")).to_have_text("Ready to play offline.")
    assert fetched(host)[everything:] == ["python", "library"]
    assert not table.page.workers


def test_a_part_of_the_page_that_did_not_come_is_asked_for_again(visit, host):
    table = visit(link(DEAL_617), before=stop_time, errors_expected=True)
    host.is_away = True
    table.keys("d")
    table.press("Menu")
    table.page.clock.resume()
    expect(table.alerts).to_contain_text("did not arrive")
    host.is_away = False
    table.press("Menu")
    expect(table.dialog).to_be_visible()
    expect(table.alerts).to_be_empty()
    table.shows(after(DEAL_617, "d"))


def test_under_save_data_the_engine_comes_only_when_it_is_asked_for(visit, host):
    table = visit(link(Record.of("auld-lang-syne", 1)), before=saving_data)
    table.keys(*"d" * 11, *"ud" * 20)
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    table.reload().press("Play all that fit")
    table.ending.wait_for()
    assert not [path for path, _ in host.sent if is_engine(path)]
    table.keys("u", "u", "h")
    expect(table.message).to_contain_text("cannot be won")
    assert sorted(fetched(host)) == ["kernels", "weights-auld-lang-syne"]
    expect(table.page.locator("#notice")).to_be_empty()


def test_a_hint_asked_for_early_shows_its_progress_and_play_goes_on(visit, host):
    arrives = stall(host, "weights-")
    table = visit(link(DEAL_617), stored=preferring(tutor=True))
    table.keys("h")
    expect(table.message).to_contain_text("Fetching the engine.")
    expect(table.message.get_by_role("progressbar")).to_have_attribute(
        "value", re.compile(r"0\.[01]\d")
    )
    table.keys("d", "d")
    table.shows(after(DEAL_617, "d d"))
    table.keys("h")
    arrives.set()
    expect(table.message).to_contain_text("sure to win")


@pytest.mark.parametrize("name", ["python-", "weights-leap-year-sighted"])
def test_a_download_that_the_network_drops_goes_on_by_itself_from_where_it_was(visit, host, name):
    def drop(path, file):
        if name not in path:
            return file
        host.alter, host.is_away = lambda _, file: file, True
        return file[: len(file) // 2]

    host.takes_ranges = True
    table = visit(link(DEAL_617), before=saving_data)
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    host.alter = drop
    table = table.second_tab(link(DEAL_617))
    table.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    table.eventually(lambda: host.is_away, True)
    table.second_tab("/quadrennial/1").shows(almanac.deal("quadrennial", 1))
    expect(table.page.locator("#notice")).to_be_empty()
    table.page.context.pages[-1].close()
    host.is_away = False
    until_offline_ready(table)
    ((path, _), *_) = sent = [each for each in host.sent if name in each[0]]
    assert sum(size for _, size in sent) < 1.4 * len(host.files[path])


@pytest.mark.parametrize("fault", ["a page in its place", *lengthy("cut short", "missing")])
def test_a_bad_download_is_not_kept_and_is_tried_again(visit, host, fault):
    spoiled = set()

    def alter(path, file):
        if not (is_engine(path) or path.endswith("offline.js")) or path in spoiled:
            return file
        spoiled.add(path)
        return {"a page in its place": FALLBACK, "cut short": file[:-1000], "missing": None}[fault]

    host.alter = alter
    table = until_offline_ready(visit(link(DEAL_617), errors_expected=True))
    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("sure to win")
    assert len(spoiled) == 1 + sum(map(is_engine, host.files))


def test_a_download_that_keeps_failing_says_why_to_whoever_waits_for_it(visit, host):
    host.alter = lambda path, file: FALLBACK if "library-" in path else file
    table = visit(link(DEAL_617))
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text("something else came in place of")
    host.alter = lambda _, file: file
    expect(table.page.locator(".summary")).to_be_visible()


@pytest.mark.parametrize("suffix", [".js", ".css"])
@pytest.mark.parametrize("content", [None, FALLBACK], ids=["missing", "a page in its place"])
def test_a_script_or_style_that_does_not_arrive_is_reported(visit, host, suffix, content):
    host.alter = lambda path, file: content if "page-" in path and path.endswith(suffix) else file
    page = visit(None, errors_expected=True).page
    page.goto(host.url)
    expect(page.get_by_text("One of Almanac’s files did not arrive")).to_be_visible()
    expect(page.locator("svg.icon").first).to_be_hidden()


@pytest.mark.parametrize("suffix", [".js", ".css"])
def test_a_script_or_style_that_stalls_is_reported_until_it_comes(visit, host, suffix):
    arrives = stall(host, rf"page-.*{suffix}$")
    table = visit(None, before=lambda page: page.clock.install())
    table.page.goto(host.url, wait_until="commit")
    message = table.page.get_by_text("One of Almanac’s files did not arrive")
    message.wait_for(state="attached")
    table.page.clock.fast_forward(11_000)
    expect(message).to_be_visible()
    assert table.page.screenshot()  # It would wait for ever on a page that cannot be painted.
    arrives.set()
    table.ready()
    expect(message).to_be_hidden()


def test_a_worker_whose_script_stalls_is_reported_and_started_again(visit, host):
    arrives = stall(host, "searcher-")
    table = visit(link(DEAL_617), before=lambda page: page.clock.install(), service_workers="block")
    with table.page.expect_request("**/kernels-*"):
        table.keys("h")
    table.page.clock.fast_forward(16_000)
    expect(table.message).to_contain_text("it did not arrive in time. Trying again")
    arrives.set()
    expect(table.message).to_contain_text("sure to win")
