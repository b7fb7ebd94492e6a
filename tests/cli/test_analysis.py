"""`solve`, `hint`, `review` and `deal`."""

from datetime import date

import pytest

import almanac
from almanac.deals.catalogue import graded_deals
from almanac.rules import find_game
from tests.commands import answer, complaint, output

WINNABLE = ("four-seasons", almanac.daily_deal("four-seasons", date(2026, 1, 1)))
THROWN_AWAY = ("auld-lang-syne", almanac.daily_deal("auld-lang-syne", date(2026, 1, 1)))
ONLY_DRAWS = ("--moves", "d " * 11)


def test_the_printed_line_wins_when_it_is_pasted_back():
    line = output("solve", *WINNABLE).split("searched):\n")[1]
    assert answer("show", *WINNABLE, "--moves", line)["won"]
    assert answer("solve", *WINNABLE)["moves"] == line.split()
    for command in ("solve", "hint", "review"):
        assert "The game was won." in output(command, *WINNABLE, "--moves", line).replace(
            "is", "was"
        )


def test_a_loss_is_claimed_only_on_proof():
    assert "Unwinnable" in output("solve", *THROWN_AWAY, *ONLY_DRAWS)
    assert "Unknown" in output("solve", *WINNABLE, "--nodes", 1)
    assert answer("solve", *WINNABLE, "--nodes", 1)["verdict"] == "unknown"


@pytest.mark.parametrize("budget", ["--nodes=0", "--seconds=0", "--seconds=nan", "--megabytes=-1"])
def test_a_budget_must_be_positive(budget):
    assert budget.split("=")[0].strip("-") in complaint("solve", *WINNABLE, budget)


def test_each_hint_says_which_it_is():
    assert "A sure win, from the solver" in output("hint", *WINNABLE)
    assert "A plan, from the fair player" in output("hint", *WINNABLE, "--fair")
    assert "can no longer be won" in output("hint", *THROWN_AWAY, *ONLY_DRAWS)
    fair = answer("hint", *WINNABLE, "--fair")
    assert (fair["source"], fair["sure"], fair["moves"][-1]) == ("fair", False, "d")
    assert 0 <= fair["chance"] <= 1


def test_a_review_shows_the_table_where_the_game_was_lost():
    found = answer("review", *THROWN_AWAY, *ONLY_DRAWS)
    assert found == almanac.review(*THROWN_AWAY, ["d"] * 11).to_dict()
    text = output("review", *THROWN_AWAY, *ONLY_DRAWS)
    assert f"Move {found['last_winnable'] + 1} lost the game" in text
    assert f"d was played, but {found['line'][0]} wins" in text


def test_a_review_charts_the_chances():
    assert "100% |" in output("review", *WINNABLE, "--moves", "d d d")


def test_choosing_a_deal():
    easy = answer("deal", "acquaintance", "--kind", "easy")
    assert easy["grade"] == "easy"
    assert int(easy["deal"]) in graded_deals(find_game("acquaintance"))["easy"]
    assert int(output("deal", "four-seasons", "--date", "2026-01-01")) == WINNABLE[1]
    assert "'01/02/2027' is not a date" in complaint("deal", "leap-year", "--date", "01/02/2027")
    assert "cannot be chosen" in complaint("deal", "leap-year", "--daily", "--kind", "hard")
