"""A slow connection, and none."""

import random
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, PLAIN, after, link, saved, stacked, then
from tests.browser.table import Gate


def test_a_move_is_shown_before_the_server_answers(visit):
    table = visit(link(PLAIN))
    gate = Gate(table)
    table.tap("1")
    table.shows(after(PLAIN, "1-h"))
    table.drag("3", "4")
    table.tap("stock")
    gate.open()
    table.shows(after(PLAIN, "1-h 3-4 d"))
    table.is_at_rest()


def test_undo_and_redo_wait_for_no_answer_even_after_a_reload(visit):
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d d d")))
    Gate(table)
    table.press("Undo", "Undo", "Undo", "Redo")
    table.shows(after(DEAL_617, "d"))


def test_undo_asks_nothing_about_positions_already_seen(visit):
    table = visit(link(DEAL_617))
    with table.page.expect_response(lambda answer: answer.request.post_data.count('"d"') == 2):
        table.keys("d", "d")
    gate = Gate(table)
    table.keys("u", "u", "d")
    assert gate.next().request.post_data_json["moves"] == ["d"]
    assert not gate.held


def test_a_burst_of_input_comes_to_the_same_on_a_slow_connection(visit):
    burst = random.Random(1).choices([*"12345wwwur", *["stock"] * 5], k=30)
    burst = [pile for pile, _ in groupby(burst)]  # Reaching twice for one card is one move.

    def play(table):
        for pile in burst:
            if pile in "ur":
                table.keys(pile)
            else:
                table.tap(pile)

    fast, slow = visit(link(DEAL_617)), visit(link(DEAL_617), moving=True)
    gate = Gate(slow)
    for table in (fast, slow):
        play(table)
        table.keys("h")
    gate.open()
    for table in (fast, slow):
        table.button("Play it").wait_for()
        table.shows(after(DEAL_617, table.saved_moves()))
        table.is_at_rest()
    assert slow.saved_moves() == fast.saved_moves() != []


def test_with_the_server_away_input_is_shown_and_saved_or_else_refused(visit):
    table = visit(link(DEAL_617))
    table.page.context.set_offline(True)
    table.tap(*["stock"] * 6)
    expect(table.alerts).to_contain_text("The server cannot be reached")
    expect(table.message).to_contain_text("not played, since the server did not answer")
    table.press("Undo", "Draw")
    assert list(map(str, table.saved_moves())) == ["d"]
    table.page.context.set_offline(False)
    expect(table.alerts).to_be_empty()
    table.tap("w")
    table.shows(after(DEAL_617, "d w-3"))


def test_input_that_waits_is_seen_to_and_is_refused_if_the_server_fails(visit):
    table = visit(link(DEAL_617))
    gate = Gate(table)
    table.keys("d", "d", "d")
    expect(table.message).to_have_text("Waiting for the server: 2 moves not yet played.")
    gate.next().fulfill(status=502, body="Bad Gateway")
    expect(table.alerts).to_contain_text("Trying again")
    expect(table.message).to_contain_text("Your last 2 moves were not played")
    gate.open()
    expect(table.alerts).to_be_empty()
    table.keys("d")
    table.shows(after(DEAL_617, "d d"))


def test_a_repeated_drag_does_not_land_on_the_next_card(visit):
    record = stacked("four-seasons", "7D 8D 9H 7C 8S KC 5H 6H", "d d")
    table = visit(link(record))
    gate = Gate(table)
    table.tap("1")
    table.drag("w", "3")
    table.drag("w", "3")
    table.tap("4")
    table.drag("w", "3")
    gate.open()
    expect(table.message).to_have_text("That card is no longer there.")
    table.shows(after(record, "1-h w-3 4-2"))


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


@pytest.mark.parametrize("name", ["main.js", "table/board.js", "styles/board.css"])
@pytest.mark.usefixtures("server")
def test_a_file_that_does_not_arrive_is_reported(visit, name):
    page = visit("/").page
    page.route(f"**/static/{name}", lambda route: route.fulfill(status=503))
    page.reload()
    expect(page.get_by_text("did not arrive")).to_be_visible()


def test_the_first_load_is_small_and_from_one_origin(visit, server):
    table = visit(link(DEAL_617))
    loaded = table.page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(name.startswith(server) for name, _ in loaded)
    assert 20_000 < sum(size for _, size in loaded) < 250_000
