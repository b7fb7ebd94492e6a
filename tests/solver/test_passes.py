"""In a game with redeals, the solver and the fair player look for the fewest passes."""

import threading
from dataclasses import replace
from itertools import accumulate

import pytest

import almanac
from almanac import engine
from almanac.kernels.interface import MOST_MOVES
from almanac.players import fair, simple
from almanac.rules import DRAW, GAMES, Observation, Position, deal
from almanac.rules.games import under_par
from almanac.solver import Budget, solving
from almanac.steps import run


def passes_of(position, moves):
    end = position.play_all(moves)
    assert end.is_won
    return end.pass_number


def with_all_seen(game, number):
    """The position in which the simple player first sees the last card."""
    position = deal(game, number)
    while position.unseen:
        position = position.play_all(simple.plan(Observation(position)))
    return position


def exhaustive_verdict(position, passes):
    limited = replace(position, game=replace(position.game, passes=passes))
    proof = engine.Proof(limited, engine.ProofLimits(10**8, 10**6), pruning=0)
    proof.advance(10**6)
    return proof.verdict


def test_just_the_games_with_redeals_have_a_par():
    assert [game.par is not None for game in GAMES] == [game.passes > 1 for game in GAMES]


def test_no_win_has_fewer_passes_than_the_one_that_is_found():
    taken = set()
    for number in range(1, 9):
        position = with_all_seen("acquaintance", number)
        passes = passes_of(position, almanac.solve(position).moves)
        assert passes_of(position, fair.plan(Observation(position)).moves) == passes
        assert exhaustive_verdict(position, passes - 1) == "unwinnable"
        taken.add(passes)
    assert taken == {2, 3}


def test_a_deal_is_won_in_one_pass_unless_any_win_will_do():
    opening = deal("quadrennial", 4)
    fewest, first = almanac.solve(opening), almanac.solve(opening, fewest_passes=False)
    assert passes_of(opening, fewest.moves) == 1 < passes_of(opening, first.moves)
    assert first.nodes < fewest.nodes


@pytest.mark.parametrize(
    ("game", "number", "draws"),
    [("quadrennial", 1, 16), *(("acquaintance", number, 3) for number in range(1, 7))],
)
def test_a_line_takes_no_more_passes_than_the_fair_player_from_its_last_card(game, number, draws):
    start = deal(game, number).play_all([DRAW] * draws)
    moves = almanac.solve(start).moves
    seen = next(each for each in accumulate(moves, Position.play, initial=start) if not each.unseen)
    assert passes_of(start, moves) <= passes_of(seen, fair.plan(Observation(seen)).moves)


def test_a_search_for_fewer_passes_that_runs_out_or_is_stopped_keeps_its_win():
    opening = deal("quadrennial", 1).play_all([DRAW] * 3)
    short = almanac.solve(opening, nodes=30_000)
    assert passes_of(opening, short.moves) > 1
    assert 15_000 < short.nodes <= 30_000 + 2 * MOST_MOVES

    steps, stop = solving(opening, Budget.of(opening.game), fewest_passes=True), threading.Event()
    for _ in range(8):
        next(steps)
    stop.set()
    stopped = run(steps, stop)
    assert stopped.nodes < 50_000
    assert passes_of(opening, stopped.moves) > 1


def test_while_cards_are_unseen_quadrennial_is_played_as_leap_year():
    position = deal("quadrennial", 1)
    assert under_par(position.game).name == "leap-year"
    while position.unseen > 100:
        twin = replace(position, game=under_par(position.game))
        plan, twins_plan = fair.plan(Observation(position)), fair.plan(Observation(twin))
        assert (plan.moves, plan.estimate) == (twins_plan.moves, twins_plan.estimate)
        assert twins_plan.chance < plan.chance < 1
        position = position.play_all(plan.moves)


def test_with_nothing_unseen_there_are_no_odds():
    lost = deal("acquaintance", 31).play_all([DRAW] * 11)
    plan = fair.plan(Observation(lost))
    assert (plan.verdict, plan.chance, plan.moves[-1]) == ("unwinnable", 0, DRAW)
    assert set(almanac.chances(lost).values()) == {0}

    undecided = deal("acquaintance", 1_000_126)
    while undecided.unseen:
        undecided = undecided.play_all(fair.plan(Observation(undecided)).moves)
    plan = fair.plan(Observation(undecided))
    assert (plan.verdict, plan.chance, plan.moves[-1]) == ("unknown", None, DRAW)
    assert None in almanac.chances(undecided).values()


def test_the_chance_of_a_last_row_is_worked_out_where_the_estimate_is_too_sure():
    moves = "d d 4-h 1-h d d d d 3-h d 2-h 4-h 4-h 2-h 1-h 2-h d 4-h d 2-h d"
    position = deal("acquaintance", 282_006_845).play_all(moves.split())
    chances = almanac.chances(position)
    assert max(chances.values()) == fair.plan(Observation(position)).chance < 0.5


@pytest.mark.parametrize(("number", "wins"), [(1_000_005, [6]), (1_000_111, [21, 15])])
def test_a_last_row_too_hard_to_work_out_has_the_share_of_its_orders_that_are_won(number, wins):
    position = deal("acquaintance", number).play_all([DRAW] * 10)
    assert fair.plan(Observation(position)).chance is None
    assert list(almanac.chances(position).values()) == [count / 24 for count in wins]
