"""The static site before its engine has come, and when its files come badly or never."""

import re
from datetime import date
from itertools import cycle

import pytest
from playwright.sync_api import expect

import almanac
from almanac.deals.catalogue import grade_of
from almanac.engine import networks
from almanac.languages import folders
from almanac.rules import GAMES, Record, find_game
from tests.browser.clocks import fixing_date, stop_time
from tests.browser.games import DEAL_617, PLAIN, after, link, preferring, then
from tests.browser.table import slow_down, until_offline_ready
from tests.hosts import FALLBACK

pytestmark = pytest.mark.usefixtures("unpainted")

ENGINE_FILES = r"/(engine-|searcher-|(?!reasons-)[^/]*\.bin$)"
"""The pattern of the two workers' scripts, the kernels, the weights and Python."""
TODAY = date(2027, 3, 21)
# A page that awaits a style sheet makes no frames, and so tells its observers nothing.
_NOTE_NEXT_FRAME = "new ResizeObserver(() => (window.hasFrame = true)).observe(document.body)"


def large_downloads(host):
    """Return the names of the engine's large files, in the order in which they were sent."""
    return host.sent_assets(r"\.bin$")


def visit_with_no_engine(visit, host, **options):
    """Open the home page on `TODAY`, over a slow link to a host that withholds the engine."""

    def prepare(page):
        slow_down(page)
        fixing_date(f"{TODAY}T12:00Z")(page)

    host.substitute(ENGINE_FILES, None)
    stored = preferring(automatic=False)
    return visit("/", before=prepare, stored=stored, timezone_id="UTC", **options)


def open_daily_deal(table, game):
    """Go from the home page to a game's deal of `TODAY`, and return a record that wins it."""
    table.press(f"Daily deals of {game.title}", "Play today’s deal")
    number = almanac.daily_deal(game, TODAY)
    position = almanac.deal(game, number)
    table.shows(position)
    table.ready()
    return Record.of(game, number, almanac.solve(position).moves)


def test_a_daily_deal_is_played_kept_and_won_with_the_engine_withheld(visit, host):
    table = visit_with_no_engine(visit, host)
    record = open_daily_deal(table, find_game("auld-lang-syne"))
    *moves, last = record.moves
    table.play(moves)
    table.keys("u")
    table.reload().keys("r")
    table.shows(record.opening().play_all(moves))
    table.play([last])
    expect(table.ending).to_contain_text("You won")
    assert table.statistics()["Won"] == "1"
    expect(table.alerts).to_be_empty()


def test_every_games_daily_deal_begins_and_ends_with_the_engine_withheld(visit, host):
    table = visit_with_no_engine(visit, host, service_workers="block")
    for game in GAMES:
        record = open_daily_deal(table, game)
        table.play(record.moves[:4])
        table.shows(record.opening().play_all(record.moves[:4]))
        nearly_won = Record.of(game, record.deal, record.moves[:-1])
        table.open(link(nearly_won)).shows(nearly_won.position())
        table.ready().play(record.moves[-1:])
        expect(table.ending).to_contain_text("You won")
        expect(table.alerts).to_be_empty()
        table.page.get_by_role("link", name="All games").first.click()


def test_links_numbers_grades_and_lessons_need_no_engine(visit, host):
    host.substitute(ENGINE_FILES, None)
    table = visit(link(then(PLAIN, "1-h d")), service_workers="block")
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
    table.draw(29)
    everything = 1 + len([*networks.FOLDER.iterdir()])
    table.eventually(lambda: len(large_downloads(host)), everything)
    table.reload().press("Menu", "Close")
    assert large_downloads(host)[:2] == ["kernels", "weights-four-seasons-1883"]
    assert len(large_downloads(host)) == everything
    expect(table.page.locator("#notice")).to_be_empty()
    table.keys("d")
    expect(table.page.locator("#notice")).to_have_text("Ready to play offline.")
    assert large_downloads(host)[everything:] == ["python", "library"]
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


def test_a_hint_asked_for_early_shows_its_progress_and_play_goes_on(visit, host):
    arrives = host.stall("weights-")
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


def test_a_bad_download_is_not_kept_and_is_tried_again(visit, host):
    """Each file first comes as a page in its place, cut short or missing, by turns."""
    faults = cycle([lambda _: FALLBACK, lambda file: file[:-1000], lambda _: None])
    paths = [path for path in host.files if re.search(rf"offline\.js|{ENGINE_FILES}", path)]
    first_tries = dict(zip(paths, faults, strict=False))
    host.alter = lambda path, file: first_tries.pop(path)(file) if path in first_tries else file
    table = until_offline_ready(visit(link(DEAL_617), errors_expected=True))
    assert first_tries == {}
    host.is_away = True
    table.reload().keys("h")
    expect(table.message).to_contain_text("sure to win")


def test_a_download_that_keeps_failing_says_why_to_whoever_waits_for_it(visit, host):
    host.substitute("(python|library)-", FALLBACK)
    table = visit(link(DEAL_617), service_workers="block")
    table.keys("d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text("something else came in place of")


@pytest.mark.parametrize("suffix", [".js", ".css"])
@pytest.mark.parametrize("content", [None, FALLBACK], ids=["missing", "a page in its place"])
def test_a_script_or_style_that_does_not_arrive_is_reported(visit, host, suffix, content):
    host.substitute(rf"page-.*{suffix}$", content)
    page = visit(None, errors_expected=True).page
    page.goto(host.url)
    expect(page.get_by_text("One of Almanac’s files did not arrive")).to_be_visible()
    expect(page.locator("svg.icon").first).to_be_hidden()


@pytest.mark.parametrize("suffix", [".js", ".css"])
def test_a_script_or_style_that_stalls_is_reported_until_it_comes(visit, host, suffix):
    arrives = host.stall(rf"page-.*{suffix}$")
    table = visit(None, before=lambda page: page.clock.install())
    table.page.goto(host.url, wait_until="commit")
    message = table.page.get_by_text("One of Almanac’s files did not arrive")
    message.wait_for(state="attached")
    table.page.clock.fast_forward(11_000)
    expect(message).to_be_visible()
    table.page.evaluate(_NOTE_NEXT_FRAME)
    table.eventually(lambda: table.page.evaluate("window.hasFrame"), True)
    arrives.set()
    table.ready()
    expect(message).to_be_hidden()
