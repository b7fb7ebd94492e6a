"""Par, the scores that are kept, what the statistics make of them, and the cards not yet seen."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from almanac.rules import Record, find_game
from tests.browser.clocks import fixing_date, stop_time
from tests.browser.games import attempt, link, saved, stacked, then
from tests.browser.searches import SearchGate
from tests.browser.table import Gate

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

ROW_HOME = "1-h 2-h 3-h 4-h"
IN_ONE_PASS = stacked("acquaintance", "", f"{ROW_HOME} d " * 11 + "1-h 2-h 3-h")
"""The last card is in pile 4."""
IN_THREE_PASSES = then(IN_ONE_PASS, "d d")
"""The last card is in pile 1."""
LOST = Record.of("auld-lang-syne", 617, "d " * 8)
PAR = find_game("acquaintance").par
NOON = "2028-02-29T12:00Z"
ON_THE_DAY = fixing_date(NOON)


def judgement(score, **fields):
    """Return an answer of the judge with this score."""
    return {"is_scored": True, "score": score, "lost": 0.25, "habits": {}} | fields


def test_par_is_on_the_table_and_spoken_only_in_games_with_redeals(visit):
    table = visit("/quadrennial/617")
    expect(table.page.locator(".tally")).to_contain_text("Par 2")
    expect(table.spoken).to_contain_text("pass 1 of 3, 2 redeals left, par 2.")
    expect(table.open("/leap-year/617").page.locator(".tally")).not_to_contain_text("Par")


def test_a_win_on_par_gives_its_passes_and_the_statistics_count_wins_by_them(visit):
    result = {"version": 1, "game": "acquaintance", "deal": "5", "playedAt": 1, "days": []}
    result |= {"undid": False, "hinted": False, "win": {"at": 1, "elapsed": 9000, "moves": 60}}
    stored = saved(IN_THREE_PASSES) | {"result:acquaintance:5": result}
    table = visit("/acquaintance", stored=stored)
    table.tap("1")
    expect(table.ending).to_contain_text("On par: 3 passes.")
    expect(table.ending.locator(".under-par")).to_have_count(0)
    table.press("Statistics")
    by_passes = table.dialog.locator(".figures").last
    names = ["1 pass (under par)", "2 passes (under par)", "3 passes"]
    expect(by_passes.locator("dt")).to_have_text(names)
    expect(by_passes.locator("dd")).to_have_text(["0", "0", "1"])
    expect(table.dialog).to_contain_text("1 win is not shown")


def test_a_sure_line_says_its_passes(visit):
    table = visit(link(IN_ONE_PASS))
    searches = SearchGate(table)
    table.keys("h")
    searches.answer(searches.next(), "d 1-h", verdict="winnable")
    expect(table.page.locator(".basis")).to_have_text("Looks ahead, sure to win in 2 passes")


def test_a_loss_that_a_hint_proves_is_finished_and_scored_even_if_it_is_left_at_once(visit):
    table = visit("/auld-lang-syne", stored=saved(LOST))
    judge = Gate(table, "judge")
    table.keys("h")
    asked = judge.next()
    table.page.get_by_role("link", name="All games").click()
    expect(table.page.get_by_text("Lost: 4 of 52 home")).to_be_visible()
    asked.fulfill(json=judgement(42))
    table.press("Statistics")
    expect(table.dialog.get_by_role("img", name="Scores, oldest first: 42")).to_be_visible()
    expect(table.dialog.locator(".history span")).to_have_text(["Lost after 8 moves"])


def test_a_loss_that_the_live_status_proves_is_finished_and_sent_to_the_judge(visit):
    table = visit("/auld-lang-syne", stored=saved(LOST))
    judge = Gate(table, "judge")
    table.change_setting("Live status")
    judge.next()
    assert table.history() == ["Lost after 8 moves"]


def test_a_review_finishes_a_game_that_cannot_be_won(visit):
    table = visit("/auld-lang-syne", stored=saved(LOST))
    table.press("Menu", "Review this game")
    table.eventually(lambda: "assessedLoss" in "".join(table.stored("attempt").values()), True)
    assert table.history() == ["Lost after 8 moves"]


def test_the_statistics_show_points_lost_and_lead_to_the_costliest_habit(visit):
    stored = attempt("1", Record.of("quadrennial", 1, "d"), score=0)
    for number in range(2, 14):
        lost = 1.37 if number == 2 else 0.4 if number == 3 else 0.1
        assessment = {
            "score": 80,
            "lost": lost,
            "habits": {"hold": lost / 4, "court": 3 * lost / 4},
        }
        stored |= attempt(
            str(number), Record.of("quadrennial", number, "d"), assessedLoss=assessment
        )
    table = visit("/quadrennial/617", stored=stored)
    table.press("Statistics")
    for words in [
        "80 of 100, over 10 recent games.",
        "1 game was scored by an earlier method",
        "In your last 10 games you lost 10 points on average.",
        "In the 2 games before those you lost 70 points on average.",
        "“Place the court cards” cost you most: 75%",
    ]:
        expect(table.dialog).to_contain_text(words)
    expect(
        table.dialog.get_by_role("img", name="Points lost, oldest first: 100, 40, 10")
    ).to_be_visible()
    table.press("Practise")
    expect(table.page.locator(".exercise")).to_be_visible()


def win_and_press_share(visit, before=ON_THE_DAY):
    """Win a daily, and press Share before the judge answers. Return the table and its request."""
    table = visit(
        "/acquaintance",
        stored=attempt("1", IN_ONE_PASS, days=["2028-02-29"]),
        before=before,
        permissions=["clipboard-read", "clipboard-write"],
    )
    judge = Gate(table, "judge")
    table.tap("4")
    asked = judge.next()
    table.press("Share your result")
    expect(table.ending).to_contain_text("Working out your score")
    return table, asked


def clipboard(table):
    return table.page.evaluate("navigator.clipboard.readText()")


def test_a_shared_result_waits_for_its_score_and_names_no_card_or_deal(visit):
    table, asked = win_and_press_share(visit)
    expect(table.ending.locator(".under-par")).to_have_text(
        f"Under par: 1 pass, where par is {PAR}."
    )
    asked.fulfill(json=judgement(93))
    expect(table.ending.get_by_role("status")).to_have_text("Copied.")
    assert clipboard(table) == table.ending.get_by_label("Your result").input_value()
    assert clipboard(table).splitlines() == [
        "Almanac: Acquaintance, 29 February 2028",
        "Won in 0:00 and 59 moves, unaided",
        f"Under par: 1 pass, where par is {PAR}",
        "Score: 93 of 100",
        "Daily streak: 1",
        table.url_of("/acquaintance"),
    ]


def test_a_shared_result_has_no_score_where_nothing_was_at_stake(visit):
    table, asked = win_and_press_share(visit)
    asked.fulfill(json=judgement(100, is_scored=False))
    expect(table.ending).to_contain_text("Copied.")
    assert "Score" not in clipboard(table)
    assert all(
        "score" not in json.loads(text)["assessedWin"] for text in table.stored("attempt").values()
    )


def test_a_result_is_shared_without_a_score_that_is_slow_and_then_with_it(visit):
    table, asked = win_and_press_share(visit, lambda page: stop_time(page, NOON))
    table.page.clock.run_for(5000)
    expect(table.ending).to_contain_text("Copied. Your score is not ready yet.")
    assert "Score" not in clipboard(table)
    asked.fulfill(json=judgement(93))
    expect(table.ending).to_contain_text("Your score has been added.")
    assert "Score" not in clipboard(table)
    table.press("Copy")
    table.eventually(lambda: "Score: 93 of 100" in clipboard(table), True)


def test_a_result_is_shared_at_once_if_the_judge_refuses(visit):
    table, asked = win_and_press_share(visit)
    asked.fulfill(status=429)
    expect(table.ending).to_contain_text("Copied. Your score is not ready yet.")


def test_the_cards_not_yet_seen_are_listed_and_that_is_no_advice(visit):
    record = Record.of("quadrennial", 617, "d d d")
    table = visit("/quadrennial", stored=saved(record))
    table.press("Menu", "Cards not yet seen")
    listed = table.dialog.locator(".chip").evaluate_all(
        "(all) => all.map((chip) => [chip.dataset.face, chip.querySelector('small')?.innerText])"
    )
    counts = {card: int(copies[1:]) if copies else 1 for card, copies in listed}
    assert counts == Counter(map(str, record.position().stock))
    table.keys("Escape", "d")
    assert '"hinted":false' in "".join(table.stored("attempt").values())


def test_the_unseen_cards_are_known_with_real_cards_and_are_none_after_a_redeal(visit):
    table = visit(link(Record.of("four-seasons", ["2C", "KH", "KS", "KC", "KD", "QH", "..."])))
    table.keys("c")
    expect(table.dialog).to_contain_text("46 cards have not been seen yet.")
    expect(table.dialog.locator(".chip")).to_have_count(46)
    table.open(link(Record.of("acquaintance", 1, "d " * 12))).keys("c")
    expect(table.dialog).to_contain_text("Every card has been seen.")
