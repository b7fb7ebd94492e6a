"""The simple player and the fair one."""

import threading
from dataclasses import replace
from itertools import islice, permutations
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from almanac import engine
from almanac.play.lines import settle
from almanac.players import chance, fair, play_out, simple
from almanac.rules import DRAW, IllegalMoveError, Observation, Record, deal
from almanac.rules.record import parse_moves
from almanac.steps import run
from tests.kernels.packed import tidied
from tests.positions import cross_table, every_game, late_position, wander, with_unseen_shuffled

CROSS = ["four-seasons", "four-seasons-1883"]
FRESH = range(3_000_001, 3_000_031)


@every_game
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_reordering_the_unseen_cards_changes_no_plan(game, seed):
    for position in wander(game, seed)[seed % 17 :: 17]:
        if position.unseen:
            one, other = Observation(position), Observation(with_unseen_shuffled(position, seed))
            assert fair.plan(one) == fair.plan(other)
            assert simple.plan(one) == simple.plan(other)


@every_game
def test_a_plan_is_legal_and_ends_with_its_only_draw(game):
    for position in wander(game, 1)[::9]:
        if position.unseen:
            plan = fair.plan(Observation(position))
            assert plan.verdict != "winnable"
            for moves in (plan.moves, simple.plan(Observation(position))):
                assert [move.is_draw for move in moves] == [False] * (len(moves) - 1) + [True]
                assert position.play_all(moves).unseen < position.unseen


@every_game
def test_the_simple_player_ends_even_if_asked_after_every_move(game):
    position, seen = deal(game, 5), set()
    while plan := simple.plan(Observation(position)):
        assert position not in seen
        seen.add(position)
        position = position.play(plan[0])
    assert not position.can_draw


@pytest.mark.parametrize("game", ["four-seasons", "acquaintance", "leap-year"])
@pytest.mark.lengthy
def test_the_fair_player_brings_more_cards_home_than_the_simple_one(game):
    home = {
        player: sum(play_out(deal(game, number), player)[1].home for number in FRESH)
        for player in ("simple", "fair")
    }
    assert home["fair"] > 1.05 * home["simple"]


@pytest.mark.parametrize("game", CROSS)
def test_a_plan_shuffles_the_cross_only_for_a_purpose(game):
    position = deal(game, 3)
    while position.unseen:
        *moves, draw = fair.plan(Observation(position)).moves
        end = position.play_all(moves)
        for index, move in enumerate(moves):
            if move.source != "w" and not move.goes_home:
                assert not achieves(position, [*moves[:index], *moves[index + 1 :], move], end)
        position = end.play(draw)


def achieves(position, moves, goal):
    try:
        return position.play_all(moves) == goal
    except IllegalMoveError:
        return False


@pytest.mark.parametrize(
    ("plan", "kept"),
    [
        ("1-2 w-h", "w-h"),
        ("1-2 w-3", "w-3"),
        ("1-2 w-1", "1-2 w-1"),  # Without 1-2 the 6 would land on the 7, and pin it.
    ],
)
def test_only_a_move_that_can_be_made_as_well_afterwards_is_left_out(plan, kept):
    waste = "2S" if "h" in plan else "6D"
    table = cross_table("four-seasons", ["7C", "8H", "7S", "KD", "JC"], waste)
    assert tidied(table, parse_moves(plan)) == tuple(parse_moves(kept))


def test_once_every_card_is_seen_the_fair_player_is_sure_either_way():
    endings = [late_position("four-seasons", seed, 0) for seed in range(12)]
    plans = [fair.plan(Observation(position)) for position in endings]
    assert {plan.verdict for plan in plans} == {"winnable", "unwinnable"}
    for position, plan in zip(endings, plans, strict=True):
        assert chance(position) == position.play_all(plan.moves).is_won


def test_a_plan_that_is_stopped_has_no_verdict_from_the_solver_but_still_has_moves():
    stop = threading.Event()
    stop.set()
    seen = Observation(late_position("acquaintance", 0, draws_left=3))
    assert fair.plan(seen).verdict != "unknown"
    stopped = run(fair.planning(seen), stop)
    assert (stopped.verdict, stopped.moves[-1]) == ("unknown", DRAW)


def test_in_a_lost_game_a_card_still_goes_home_though_the_waste_cannot_move():
    waste = "4H 6H 7H 8H TH JH QH QD 8S TS JS QS KC 5H"
    table = cross_table("four-seasons", ["KD QC", "KS", "KH", "9H", "9S"], waste, stock="")
    plan = fair.plan(Observation(table))
    assert (plan.verdict, plan.moves) == ("unwinnable", tuple(parse_moves("1-h")))


def test_looking_further_tells_better_how_the_last_cards_will_fall():
    def estimate(table, least_stake):
        effort = engine.Effort(0, 1, 1, 1, margin=0, reply_expansions=60, least_stake=least_stake)
        return engine.estimate(table, engine.fair_network(table.game), effort)

    def share_won(table):
        drawn = (replace(table, stock=stock).play("d") for stock in permutations(table.stock))
        return fmean(play_out(each, "fair")[1].is_won for each in drawn)

    endings = (settle(late_position("four-seasons", seed, 2))[1] for seed in range(1000))
    in_doubt = (table for table in endings if 0.2 < estimate(table, engine.NO_FURTHER) < 0.8)
    truths = {table: share_won(table) for table in islice(in_doubt, 12)}
    one_card, both_cards = (
        fmean(abs(estimate(table, least_stake) - won) for table, won in truths.items())
        for least_stake in (engine.NO_FURTHER, 0.01)
    )
    assert both_cards < one_card / 2


def test_with_one_card_unseen_the_chance_is_what_will_happen():
    positions = [late_position("four-seasons", seed, draws_left=1) for seed in range(12)]
    results = [play_out(position, "fair")[1].is_won for position in positions]
    assert {position.unseen for position in positions} == {1}
    assert [chance(position) for position in positions] == results
    assert len(set(results)) == 2


@pytest.mark.lengthy
def test_the_chance_tells_games_that_will_be_won_from_games_that_will_be_lost():
    halfway = {True: [], False: []}
    for number in FRESH:
        moves, end = play_out(deal("four-seasons", number), "fair")
        positions = Record.of("four-seasons", number, moves).positions()
        halfway[end.is_won].append(chance(next(p for p in positions if p.unseen == 15)))
    won, lost = (sum(halfway[result]) / len(halfway[result]) for result in (True, False))
    assert 0 < lost < won - 0.2 < 0.8
