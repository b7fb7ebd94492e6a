"""Par, the scores that are kept, what the statistics make of them, and the cards not yet seen."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from almanac.rules import Record, find_game
from tests.browser.clocks import stop_time
from tests.browser.games import PLAIN, link, preferring, saved, stacked, then
from tests.browser.searches import SearchGate
from tests.browser.table import Gate

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

ROW_HOME = "1-h 2-h 3-h 4-h"
IN_ONE_PASS = stacked("acquaintance", "", f"{ROW_HOME} d " * 11 + "1-h 2-h 3-h")
"""The last card is in pile 4."""
IN_TWO_PASSES = stacked("acquaintance", "", f"{ROW_HOME} d " * 11 + "1-h 2-h 3-h d")
IN_THREE_PASSES = then(IN_TWO_PASSES, "d")
"""In these two, it is in pile 1."""
PAR = find_game("acquaintance").par
NOON = "2028-02-29T12:00Z"


def attempt(name, record, **facts):
    """Return the storage entry of an open attempt at a record, in the format of version 4."""
    deal = (
        {"deal": str(record.deal)}
        if isinstance(record.deal, int)
        else {"cards": [*map(str, record.deal)]}
    )
    times = {"playedAt": 1, "order": int(name)}
    journal = "".join(f"{move}," for move in record.moves)
    line = {"journal": journal, "since": 0, "state": "open", "home": 4, "elapsed": 0, **times}
    entry = {"version": 4, "id": name, "game": record.game.name, **deal, "lines": [line], **times}
    entry |= {"counts": True, "days": [], "wins": [], "undid": False, "hinted": False}
    return {f"attempt:{name}": entry | facts}


def judgement(score, **fields):
    """Return an answer of the judge with this score."""
    return {"is_scored": True, "score": score, "lost": 0.25, "habits": {}} | fields


def test_par_is_on_the_table_and_spoken_only_in_games_with_redeals(visit):
    table = visit("/quadrennial/617")
    expect(table.page.locator(".tally")).to_contain_text("Par 2")
    expect(table.spoken).to_contain_text("pass 1 of 3, 2 redeals left, par 2.")
    expect(table.open("/leap-year/617").page.locator(".tally")).not_to_contain_text("Par")


def test_a_win_gives_its_passes_and_any_win_counts(visit):
    table = visit("/acquaintance", stored=saved(IN_ONE_PASS))
    table.tap("4")
    expect(table.ending.locator(".under-par")).to_have_text(
        f"Under par: 1 pass, where par is {PAR}."
    )
    assert table.history() == ["Won in 1:05, 1 pass (under par)"]
    table = visit("/acquaintance", stored=saved(IN_THREE_PASSES))
    table.tap("1")
    expect(table.ending).to_contain_text("3 passes")
    expect(table.ending.locator(".under-par")).to_have_count(0)
    figures = table.statistics()
    assert [figures[name] for name in ("Won", "1 pass (under par)", "3 passes")] == [*"101"]


def test_wins_of_earlier_releases_give_their_passes_if_their_moves_were_kept(visit):
    won = saved(then(IN_TWO_PASSES, "1-h"), won=True)
    result = {"version": 1, "game": "acquaintance", "playedAt": 1, "days": []}
    result |= {"undid": False, "hinted": False, "win": {"at": 1, "elapsed": 9000, "moves": 60}}
    results = {
        "result:acquaintance:own": result | {"cards": won["save:a"]["cards"]},
        "result:acquaintance:5": result | {"deal": "5"},
    }
    table = visit("/acquaintance/1", stored=won | results)
    figures = table.statistics()
    by_passes = [count for name, count in figures.items() if "pass" in name]
    assert (figures["Won"], by_passes) == ("2", ["0", "1", "0"])
    table.press("Statistics")
    expect(table.dialog).to_contain_text("1 win is not shown")


def test_a_sure_line_says_its_passes(visit):
    table = visit(link(IN_ONE_PASS))
    searches = SearchGate(table)
    table.keys("h")
    searches.answer(searches.next(), "d 1-h", verdict="winnable")
    expect(table.page.locator(".basis")).to_have_text("Looks ahead, sure to win in 2 passes")


@pytest.mark.parametrize(
    ("record", "chance", "words"),
    [
        (PLAIN, 0.99999, "Fair hint, over 99% to win"),
        (PLAIN, 1, "Fair hint, wins whatever comes"),
        (Record.of("acquaintance", 31, "d " * 11), 0.99999, "Fair hint, outcome not known"),
    ],
)
def test_a_fair_hint_gives_odds_only_where_there_are_any(visit, record, chance, words):
    table = visit(link(record), stored=preferring(fairHints=True))
    searches = SearchGate(table)
    table.keys("h")
    searches.answer(searches.next(), "d", chance=chance)
    expect(table.message).to_have_text(re.compile(f"{words}$"))


@pytest.mark.parametrize("keys", ["h", ""], ids=["hint", "live status"])
def test_a_proven_loss_is_finished_and_scored_even_if_it_is_left_at_once(visit, keys):
    lost = Record.of("auld-lang-syne", 617, "d d d d d d d d")
    table = visit("/auld-lang-syne", stored=saved(lost))
    judge = Gate(table, "judge")
    if keys:
        table.keys(keys)
    else:
        table.change_setting("Live status")
    asked = judge.next()
    assert table.history() == ["Lost after 8 moves"]
    table.page.get_by_role("link", name="All games").click()
    expect(table.page.get_by_text("Lost: 4 of 52 home")).to_be_visible()
    asked.fulfill(json=judgement(42))
    table.page.go_back()
    table.ready().press("Statistics")
    expect(table.dialog.get_by_role("img", name="Scores, oldest first: 42")).to_be_visible()
    table.keys("Escape")
    assert table.statistics()["Played"] == "1"
    table.press("New")
    expect(table.dialog).to_contain_text("counts as a loss")
    table.press("New deal")
    table.has_moves(0)
    assert table.history() == ["Lost after 8 moves"]


def test_a_review_finishes_a_game_that_cannot_be_won_until_it_is_undone(visit):
    table = visit("/leap-year", stored=saved(Record.of("leap-year", 617, "d " * 20)))
    table.press("Menu", "Review this game")
    table.eventually(lambda: "assessedLoss" in "".join(table.stored("attempt").values()), True)
    assert table.reload().history() == ["Lost after 20 moves"]
    table.keys(*"u" * 19)
    assert table.history() == ["Unfinished after 1 move"]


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


def win_and_press_share(visit):
    """Win a daily, and press Share before the judge answers. Return the table and its request."""
    table = visit(
        "/acquaintance",
        stored=attempt("1", IN_ONE_PASS, days=["2028-02-29"]),
        before=lambda page: stop_time(page, NOON),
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


def test_a_shared_result_waits_for_its_score(visit):
    table, asked = win_and_press_share(visit)
    asked.fulfill(json=judgement(93))
    expect(table.ending.get_by_role("status")).to_have_text("Copied.")
    assert clipboard(table) == table.ending.get_by_label("Your result").input_value()
    assert f"\nUnder par: 1 pass, where par is {PAR}\nScore: 93 of 100\n" in clipboard(table)


def test_a_shared_result_has_no_score_where_nothing_was_at_stake(visit):
    table, asked = win_and_press_share(visit)
    asked.fulfill(json=judgement(100, is_scored=False))
    expect(table.ending).to_contain_text("Copied.")
    assert "Score" not in clipboard(table)
    assert all(
        "score" not in json.loads(text)["assessedWin"] for text in table.stored("attempt").values()
    )


def test_a_result_is_shared_without_a_score_that_is_slow_and_then_with_it(visit):
    table, asked = win_and_press_share(visit)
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


@pytest.mark.parametrize("game", ["four-seasons", "quadrennial"])
def test_the_cards_not_yet_seen_are_listed_and_that_is_no_advice(visit, game):
    record = Record.of(game, 617, "d d d")
    table = visit(f"/{game}", stored=saved(record))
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
    table.open(link(Record.of("acquaintance", 1, "d " * 12))).keys("c")
    expect(table.dialog).to_contain_text("Every card has been seen.")
