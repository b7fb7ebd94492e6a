"""A slow connection, and none."""

import random

from playwright.sync_api import expect

from tests.browser.games import DEAL_617, PLAIN, after, link, saved, then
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


def test_when_the_server_goes_away_the_page_says_so_and_loses_no_move(visit):
    table = visit(link(DEAL_617))
    table.page.context.set_offline(True)
    table.tap("stock", "stock", "stock", "stock")
    expect(table.alerts).to_contain_text("The server cannot be reached")
    table.press("Undo")
    assert list(map(str, table.saved_moves())) == ["d"]
    table.page.context.set_offline(False)
    table.shows(after(DEAL_617, "d d d"))
    expect(table.alerts).to_be_empty()


def test_a_proxy_with_nothing_behind_it_is_tried_again(visit):
    table = visit(link(DEAL_617))
    gate = Gate(table)
    table.keys("d", "d")
    gate.next().fulfill(status=502, body="Bad Gateway")
    expect(table.alerts).to_contain_text("Trying again")
    gate.open()
    table.shows(after(DEAL_617, "d d"))


def test_the_first_load_is_small_and_from_one_origin(visit, server):
    table = visit(link(DEAL_617))
    loaded = table.page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(name.startswith(server) for name, _ in loaded)
    assert 20_000 < sum(size for _, size in loaded) < 150_000
