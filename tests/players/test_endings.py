"""With few cards unseen, the fair player works the ending out."""

import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import permutations
from statistics import fmean

import pytest

import almanac
from almanac.coach.comparison import table_key
from almanac.engine import tuning
from almanac.play.lines import settle
from almanac.players import fair, play_out, simple
from almanac.rules import DRAW, Observation
from tests.coach.games import reported
from tests.positions import cross_table, late_position


def tables_before_a_draw(position):
    found, known = [position], {table_key(position)}
    for table in found:
        for move in table.legal_moves():
            if not table.shows_new_card(move) and table_key(after := table.play(move)) not in known:
                known.add(table_key(after))
                found.append(after)
    return found


@cache
def true_chance(position):
    """Expectimax by the plain rules, with no pruning. The solver takes over once all is known."""
    if position.unseen <= 1:
        return Fraction(almanac.solve(position).verdict == "winnable")
    return max(map(true_chance_of_drawing, tables_before_a_draw(position)))


def true_chance_of_drawing(table):
    stocks = list(permutations(table.stock))
    drawn = (Observation(replace(table, stock=stock).play(DRAW)).table for stock in stocks)
    return sum(map(true_chance, drawn)) / len(stocks)


def small_ending(seed):
    """Six ranks are left, in a deep waste over a full cross. Two cards are unseen."""
    cards = [rank + suit for rank in "89TJQK" for suit in "SHDC"]
    random.Random(seed).shuffle(cards)
    position = cross_table("four-seasons", cards[:5], " ".join(cards[7:]), " ".join(cards[5:7]))
    return Observation(settle(position)[1]).table


@pytest.mark.parametrize("seed", [110, 156])
def test_an_exact_chance_is_that_of_a_search_by_the_plain_rules(seed):
    position = small_ending(seed)
    plan = fair.plan(Observation(position))
    assert (plan.is_exact, plan.chance) == (True, true_chance(position))
    assert 0 < plan.chance < 1


def test_an_ending_is_called_lost_just_when_no_order_can_be_won():
    verdicts = set()
    for position in map(small_ending, range(40)):
        orders = (replace(position, stock=stock) for stock in permutations(position.stock))
        is_lost = all(almanac.solve(each).verdict == "unwinnable" for each in orders)
        verdicts.add(is_lost)
        assert (fair.plan(Observation(position)).verdict == "unwinnable") == is_lost
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", [44, 81, 216])
def test_the_fair_player_wins_just_the_share_of_orders_that_it_claims(seed):
    position = late_position("four-seasons", seed, 3)
    plan = fair.plan(Observation(position))
    stocks = permutations(position.stock)
    ends = (play_out(replace(position, stock=stock), "fair")[1] for stock in stocks)
    assert (plan.is_exact, 0 < plan.chance < 1) == (True, True)
    assert fmean(end.is_won for end in ends) == pytest.approx(plan.chance)


def test_a_last_row_is_worked_out_over_its_24_orders():
    position = Observation(list(reported("false-certainty").positions())[24]).table
    plan = fair.plan(Observation(position))
    assert (plan.is_exact, plan.chance) == (True, pytest.approx(true_chance(position)))
    assert 0 < plan.chance < 1


def test_a_certain_win_is_not_thrown_away_before_the_last_card():
    position = list(reported("last-card").positions())[78]
    assert (position.unseen, almanac.hint(position, fair=True).chance) == (1, 1)
    assert play_out(position, "fair")[1].is_won


def test_with_one_card_unseen_the_fair_player_wins_whenever_the_solver_does():
    positions = [settle(late_position("four-seasons", seed, 1))[1] for seed in range(40)]
    verdicts = [almanac.solve(position).verdict == "winnable" for position in positions]
    assert [play_out(position, "fair")[1].is_won for position in positions] == verdicts
    assert len(set(verdicts)) == 2


def test_with_nothing_unseen_there_are_no_odds():
    position = almanac.deal("acquaintance", 31).play_all(["d"] * 11)
    assert almanac.hint(position, fair=True).chance in (0, None)
    assert set(almanac.chances(position).values()) <= {0, None}


def test_an_undecided_ending_with_no_draw_left_has_no_chance(monkeypatch):
    position = almanac.deal("leap-year", 1_000_001)
    while position.unseen:
        position = position.play_all(simple.plan(Observation(position)))
    limits = tuning.hint_limits(position.game)._replace(nodes_in_plan=1)
    monkeypatch.setattr(tuning, "hint_limits", lambda _: limits)
    plan = fair.plan(Observation(position))
    assert (position.can_draw, plan.verdict, plan.chance) == (False, "unknown", None)
