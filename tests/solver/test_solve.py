"""Verdicts, lines and budgets."""

import subprocess
import sys
import threading
from itertools import accumulate

import pytest

import almanac
from almanac.kernels.interface import MOST_MOVES
from almanac.rules import Record
from almanac.solver import Budget, solving
from almanac.steps import run
from tests.positions import every_game, reference

WINNABLE = {"auld-lang-syne": [246, 296, 546], "leap-year": [1, 4, 6]}
ENDLESS = ("four-seasons", 232)
"""A deal that no search has decided."""


def wins(position, moves):
    try:
        return position.play_all(moves).is_won
    except almanac.IllegalMoveError:
        return False


@pytest.mark.parametrize("case", reference("positions.jsonl"), ids=lambda c: c["game"] + c["deal"])
def test_a_position_gets_the_verdict_of_an_independent_search(case):
    position = Record.of(case["game"], case["deal"], case["moves"]).position()
    solution = almanac.solve(position)
    assert solution.verdict == case["verdict"]
    assert wins(position, solution.moves) == (case["verdict"] == "winnable")


@every_game
def test_a_line_wins_with_no_position_twice_and_no_move_to_spare(game):
    for number in WINNABLE.get(game.name, range(2, 8)):
        opening = almanac.deal(game, number)
        moves = almanac.solve(opening).moves
        positions = list(accumulate(moves, almanac.Position.play, initial=opening))
        assert positions[-1].is_won
        assert len({(*sorted(p.piles), p.stock, p.waste) for p in positions}) == len(positions)
        for index, position in enumerate(positions[:-1]):
            assert not wins(position, moves[index + 1 :])


def test_a_line_makes_automatic_moves_as_soon_as_they_are_due():
    position = almanac.deal("four-seasons", 617)
    for move in almanac.solve(position).moves:
        assert position.automatic_moves()[:1] in ([], [move])
        position = position.play(move)
    assert almanac.solve(position) == almanac.Solution("winnable")


def test_most_deals_of_auld_lang_syne_are_proven_lost():
    verdicts = {almanac.solve(almanac.deal("auld-lang-syne", n)).verdict for n in range(1, 60)}
    assert verdicts == {"unwinnable"}


def test_a_long_search_proves_an_opening_of_four_seasons_lost():
    assert almanac.solve(almanac.deal("four-seasons", 324), nodes=5_000_000).verdict == "unwinnable"


@pytest.mark.parametrize("nodes", [0, 1, 5000, 60_000])
def test_a_search_that_runs_out_of_nodes_says_so_and_repeats(nodes):
    solution = almanac.solve(almanac.deal(*ENDLESS), nodes=nodes)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert nodes <= solution.nodes <= nodes + MOST_MOVES
    assert almanac.solve(almanac.deal(*ENDLESS), nodes=nodes) == solution


def test_seconds_end_a_search_that_has_no_other_limit():
    assert almanac.solve(almanac.deal(*ENDLESS), seconds=0.05).verdict == "unknown"


def test_a_search_can_be_stopped_from_another_thread():
    stop = threading.Event()
    threading.Timer(0.05, stop.set).start()
    solution = almanac.solve(almanac.deal(*ENDLESS), seconds=3600, megabytes=8000, stop=stop)
    assert solution.verdict == "unknown"


@pytest.mark.parametrize(
    "limit", [{"nodes": -1}, {"seconds": float("nan")}, {"seconds": "1"}, {"megabytes": 50}]
)
def test_a_senseless_budget_is_refused(limit):
    with pytest.raises(almanac.AlmanacError, match=f"{next(iter(limit))} must be a number"):
        almanac.solve(almanac.deal(*ENDLESS), **limit)


def test_searches_that_are_stepped_by_turns_find_what_each_finds_alone():
    positions = [almanac.deal("four-seasons", number) for number in (232, 324, 617)]
    searches = [solving(position, Budget.of(position.game, 80_000)) for position in positions[:2]]
    for _ in range(15):
        for search in searches:
            next(search)
        assert almanac.solve(positions[2]).verdict == "winnable"
    assert list(map(run, searches)) == [almanac.solve(each, 80_000) for each in positions[:2]]


def test_importing_almanac_needs_only_the_standard_library():
    check = """
import sys
before = set(sys.modules)
import almanac.service
from almanac import *
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", check], text=True).split() == ["almanac"]
