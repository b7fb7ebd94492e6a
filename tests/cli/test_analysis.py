"""`solve`, `hint`, `review` and `deal`."""

import re
from datetime import date
from importlib import import_module

import pytest

import almanac
from almanac.cli.analysis import chart
from almanac.deals.catalogue import graded_deals
from almanac.rules import find_game
from almanac.rules.deck.shuffle import shuffled
from tests.commands import answer, complaint, output

WINNABLE = ("four-seasons", almanac.daily_deal("four-seasons", date(2026, 1, 1)))
THROWN_AWAY = ("auld-lang-syne", almanac.daily_deal("auld-lang-syne", date(2026, 1, 1)))
ONLY_DRAWS = ("--moves", "d " * 11)


def test_the_printed_line_wins_when_it_is_pasted_back():
    line = output("solve", *WINNABLE).split("searched):\n")[1]
    assert answer("show", *WINNABLE, "--moves", line)["won"]
    assert answer("solve", *WINNABLE)["moves"] == line.split()


@pytest.mark.parametrize(("command", "verb"), [("solve", "is"), ("hint", "is"), ("review", "was")])
def test_a_won_game_is_called_won(command, verb):
    line = " ".join(answer("solve", *THROWN_AWAY)["moves"])
    assert f"The game {verb} won." in output(command, *THROWN_AWAY, "--moves", line)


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


@pytest.mark.parametrize("game", ["four-seasons,passes=2,wrap=no", "acquaintance,piles=5"])
def test_house_rules_are_solved_hinted_and_reviewed_with_no_estimate(game):
    line = answer("solve", game, 617, "--nodes", 5000)["moves"]
    assert almanac.deal(game, 617).play_all(line).is_won
    assert "chance" not in output("hint", game, 617, "--fair")
    review = output("review", game, 617, "--moves", " ".join(line))
    assert review.startswith("There is no score")
    assert [words for words in ("No turn was", "100% |", "None") if words in review] == []


def test_house_rules_have_any_deal_but_no_catalogue():
    game = "leap-year,piles=7"
    assert answer("deal", game).items() >= {"game": game, "grade": None}.items()
    for option in ("--daily", "--kind=winnable", "--kind=easy"):
        assert f"{game} has no catalogue" in complaint("deal", game, option)


def test_advice_under_house_rules_is_saved_under_a_name_that_any_shell_takes(tmp_path, monkeypatch):
    monkeypatch.setattr(
        import_module("almanac.cli.advise"), "user_state_path", lambda *_, **__: tmp_path
    )
    cards = [*map(str, shuffled(617, 1))]
    typed = [" ".join(cards[:6]), "d " * 47, *cards[6:], "quit"]
    said = output("advise", "Four Seasons, passes=2", stdin="\n".join(typed).encode())
    (path,) = tmp_path.iterdir()
    assert re.fullmatch(r"four-seasons_passes-2-[\d-]+\.txt", path.name)
    record = almanac.read_record(path)
    assert (record.game.name, record.position().pass_number) == ("four-seasons,passes=2", 2)
    assert re.search("At the redeal: .*waste", said)


def test_choosing_a_deal():
    easy = answer("deal", "acquaintance", "--kind", "easy")
    assert easy["grade"] == "easy"
    assert int(easy["deal"]) in graded_deals(find_game("acquaintance"))["easy"]
    assert int(output("deal", "four-seasons", "--date", "2026-01-01")) == WINNABLE[1]
    assert "'01/02/2027' is not a date" in complaint("deal", "leap-year", "--date", "01/02/2027")
    assert "cannot be chosen" in complaint("deal", "leap-year", "--daily", "--kind", "hard")


def test_the_chart_ends_at_the_last_move_and_marks_what_is_not_known():
    *rows, axis = chart([1.0] * 149 + [None] * 30 + [0.0])
    assert rows[-1].index("#") == axis.index("-")
    assert re.fullmatch(r" +\+-+\?+-", axis)
    assert len(rows[-1]) == axis.index("?")
