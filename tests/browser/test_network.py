"""A slow connection, and none."""

import random
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, PLAIN, after, link, preferring, saved, then
from tests.browser.table import Gate

pytestmark = pytest.mark.usefixtures("unpainted")


def record_requests(table):
    """Return a list to which the address of each later request is added."""
    addresses = []
    table.page.on("request", lambda request: addresses.append(request.url))
    return addresses


def test_playing_asks_the_server_nothing(visit):
    table = visit("/four-seasons", stored=saved(then(PLAIN, "d")))
    asked = record_requests(table)
    table.tap("1")
    table.drag("3", "4")
    table.drag("5", "2")
    expect(table.message).to_contain_text("the cross builds down by one")
    table.press("Undo", "Undo", "Undo", "Redo")
    table.shows(after(PLAIN, "d"))
    table.press("New", "New deal")
    table.ready().press("Daily deals", "Play today’s deal")
    expect(table.page.locator(".title p")).to_contain_text("Daily deal")
    assert asked == []


def test_after_a_burst_of_input_the_screen_equals_the_record(visit):
    burst = random.Random(1).choices([*"12345wwwur", *["stock"] * 5], k=30)
    burst = [pile for pile, _ in groupby(burst)]  # Reaching twice for one card is one move.
    still = visit(link(DEAL_617))
    moving = visit(link(DEAL_617), moving=True)
    for table in (still, moving):
        for pile in burst:
            if pile in "ur":
                table.keys(pile)
            else:
                table.tap(pile)
        table.shows(after(DEAL_617, table.saved_moves()))
        table.is_at_rest()
    assert moving.saved_moves() == still.saved_moves() != []


def test_with_the_server_away_play_goes_on_and_a_review_comes_when_it_is_back(visit):
    table = visit(link(DEAL_617), stored=preferring(tutor=True))
    table.page.context.set_offline(True)
    table.keys("d", "d")
    table.shows(after(DEAL_617, "d d"))
    table.press("Menu", "Review this game")
    panel = table.page.locator(".review")
    expect(panel).to_contain_text("the server cannot be reached. Trying again")
    table.page.context.set_offline(False)
    expect(panel.locator(".summary")).to_be_visible()
    expect(table.alerts).to_be_empty()


@pytest.mark.usefixtures("server")
def test_after_the_first_hint_no_hint_status_or_demonstration_needs_the_server(visit):
    table = visit(link(DEAL_617))
    asked = record_requests(table)
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")
    assert [url for url in asked if "/api/" in url] == []
    table.change_setting("Live status")
    table.page.context.set_offline(True)
    table.draw(38)
    expect(table.page.locator(".outlook")).to_have_text("No longer winnable")
    table.keys("h")
    expect(table.message).to_contain_text("Rule of thumb")
    table.page.context.set_offline(False)
    table.press("Menu", "Watch it played", "Watch the fair player", "Pause")
    # The game was proven lost, so it is scored for the statistics, which nothing waits for.
    assert [url for url in asked if "/api/" in url and not url.endswith("/judge")] == []


@pytest.mark.parametrize("files", ["**/assets/*.bin", "**/hints/worker.js"])
def test_a_hint_whose_files_have_left_the_server_asks_for_a_reload(visit, files):
    table = visit(None)
    table.page.context.route(files, lambda route: route.fulfill(status=404))
    table.open(link(DEAL_617)).keys("h")
    expect(table.alerts).to_contain_text("Reload the page")


def test_a_tutor_that_does_not_answer_lets_the_draws_go_ahead(visit):
    table = visit(
        link(DEAL_617), stored=preferring(tutor=True), before=lambda page: page.clock.install()
    )
    gate = Gate(table, "turn")
    table.keys("d", "d")
    gate.next()
    table.page.clock.fast_forward(5000)
    table.shows(after(DEAL_617, "d d"))


_SLOW_REVIEW = """() => {
    const fetchAsUsual = fetch;
    window.reviews = [];
    window.fetch = async (path, options) => {
        if (!path.endsWith("/review")) return fetchAsUsual(path, options);
        return new Response(new ReadableStream({start(stream) {
            options.signal.onabort = () => stream.error(options.signal.reason);
            reviews.push((line) => stream.enqueue(new TextEncoder().encode(`${line}\\n`)));
        }}));
    };
}"""


def test_a_review_lasts_as_long_as_it_reports_progress_and_never_starts_again(visit):
    table = visit(link(then(DEAL_617, "d")), before=lambda page: page.clock.install())
    table.page.evaluate(_SLOW_REVIEW)
    table.press("Menu", "Review this game")
    table.page.wait_for_function("() => reviews.length")
    for tenths in range(1, 6):
        table.page.evaluate("(line) => reviews[0](line)", f'{{"progress": 0.{tenths}}}')
        expect(table.page.get_by_role("progressbar")).to_have_attribute("value", f"0.{tenths}")
        table.page.clock.fast_forward(60_000)
    table.page.clock.fast_forward(200_000)
    expect(table.page.locator(".hindsight")).to_contain_text("lost before the review was done")
    assert table.page.evaluate("reviews.length") == 1


def assert_reported_without(table, name):
    """Check that the home page says so when the server fails to send this one of its files."""
    table.page.route(f"**/static/{name}*", lambda route: route.fulfill(status=503))
    table.page.goto(table.front)
    expect(table.page.get_by_text("did not arrive")).to_be_visible()


@pytest.mark.usefixtures("server")
@pytest.mark.parametrize("name", ["table/board.js", "styles/board.css"])
def test_one_script_or_style_of_many_that_does_not_arrive_is_reported(visit, name):
    assert_reported_without(visit(None, errors_expected=True), name)


def test_a_catalogue_that_does_not_arrive_is_reported(visit):
    assert_reported_without(visit(None, errors_expected=True), "catalogue.json")


def test_the_first_load_is_small_and_from_one_origin(visit, server):
    table = visit(link(DEAL_617))
    table.press("Menu", "Close")
    loaded = table.page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.transferSize, entry.startTime])"""
    )
    assert all(name.startswith(server) for name, *_ in loaded)
    later = min(start for name, _, start in loaded if name.endswith("coach/advice.js"))
    assert 20_000 < sum(size for _, size, start in loaded if start < later) < 275_000
