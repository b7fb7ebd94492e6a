"""Surveys under house rules, and comparing two sets of rules on the same deals."""

import pytest

import almanac
from almanac.players import play_out
from almanac.survey.settings import Settings
from tests.commands import answer, complaint, output
from tests.survey.surveys import SURVEY, entries, run

WIDER = "acquaintance,piles=6"
DEALS = range(1, 31)


def won_by_simple(game):
    return {n for n in DEALS if play_out(almanac.deal(game, n), "simple")[1].is_won}


def test_a_pool_plays_the_rules_and_the_file_resumes_only_under_them(out):
    options = ("--player=simple", "--deals=1-30", "--jobs=1", "--out", out)
    summary = answer("survey", "Acquaintance, Piles = 6", *options, "--against=acquaintance")
    wider, standard = won_by_simple(WIDER), won_by_simple("acquaintance")
    assert {entry["deal"] for entry in entries(out) if entry["won"]} == wider != standard
    assert {entry["game"] for entry in entries(out)} == {summary["game"]} == {WIDER}
    against = summary["against"]
    assert (against["game"], against["player"]) == ("acquaintance", "simple")
    assert against["difference"] == (len(wider) - len(standard)) / 30
    assert run(out, 1, 31, Settings(WIDER, "simple")).played == 31
    assert f"game: {WIDER}, not acquaintance)" in complaint("survey", "acquaintance", *options)


def test_the_command_gives_both_games_the_budget_and_names_them():
    options = ("--deals=1-3", "--jobs=1", "--nodes=1", "--against=four-seasons-1883")
    said = output("survey", "four-seasons", *options)
    assert "same deals of four-seasons-1883 the solver won 0, and left 3 unknown." in said
    assert said.endswith("for four-seasons against four-seasons-1883.\n")


def test_two_measurements_pair_across_rules():
    first, second = (
        almanac.measure(game, DEALS, "simple", jobs=1) for game in (WIDER, "acquaintance")
    )
    wider, standard = won_by_simple(WIDER), won_by_simple("acquaintance")
    difference = first.against(second)
    assert (difference.gained, difference.lost) == (len(wider - standard), len(standard - wider))
    assert difference.games == (WIDER, "acquaintance")
    with pytest.raises(almanac.AlmanacError, match="only on the same deals"):
        first.against(almanac.measure(WIDER, [1], "simple", jobs=1))


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        ("acquaintance,decks=2", "different numbers of decks"),
        ("four-seasons", "different families"),
    ],
)
def test_games_whose_deals_are_other_cards_do_not_pair(other, reason):
    first, second = (
        almanac.measure(game, [1], "simple", jobs=1) for game in ("acquaintance", other)
    )
    with pytest.raises(almanac.AlmanacError, match=f"acquaintance and {other} cannot .*{reason}"):
        first.against(second)
    assert reason in complaint(*SURVEY, "--against", other)


@pytest.mark.parametrize("player", ["solver", "fair"])
def test_a_player_that_borrows_a_network_is_surveyed_and_resumed(out, player):
    settings = Settings("four-seasons,passes=2,wrap=no", player)
    run(out, 1, 1, settings)
    assert run(out, 1, 2, settings).shares["won"].deals > 0
    assert [entry["game"] for entry in entries(out)] == [settings.game] * 2


def test_a_bad_rival_is_refused_by_name():
    assert "piles cannot be '9'" in complaint(*SURVEY, "--against=acquaintance,piles=9")
    assert "--against takes solver, fair, simple" in complaint(*SURVEY, "--against=clever")


def test_measure_takes_the_solvers_budgets():
    def totals(game, **budget):
        found = almanac.measure(game, [1, 2, 3], "solver", jobs=1, **budget)
        return found.won, found.lost, found.unknown

    assert totals("acquaintance", nodes=200_000) == (3, 0, 0)
    assert totals("acquaintance", nodes=1) == totals("leap-year", seconds=0) == (0, 0, 3)
    assert totals("auld-lang-syne", seconds=600) == (0, 3, 0)
    with pytest.raises(almanac.AlmanacError, match="nodes must be a number"):
        totals("acquaintance", nodes="many")
    with pytest.raises(almanac.AlmanacError, match='for the player "solver" only'):
        almanac.measure("acquaintance", [1], "fair", nodes=5)


def test_a_file_resumes_and_a_record_opens_under_another_name_for_the_same_rules(out, tmp_path):
    one, other = "acquaintance,passes=2", "auld-lang-syne,passes=2"
    run(out, 1, 3, Settings(one, "simple"))
    assert run(out, 1, 4, Settings(other, "simple")).played == 4
    assert [entry["game"] for entry in entries(out)] == [one] * 3 + [other]
    (record := tmp_path / "game.txt").write_text(f"game: {one}\ndeal: 5")
    assert output("show", other, "--record", record) == output("show", one, 5)
