"""The simple player and the fair one."""

import threading
from dataclasses import replace
from functools import cache
from itertools import islice, permutations
from statistics import fmean

import pytest

from almanac import engine
from almanac.play.lines import settle
from almanac.players import chance, fair, play_out, simple
from almanac.rules import DRAW, IllegalMoveError, Observation, Record, deal, find_game
from almanac.rules.record import parse_moves
from almanac.steps import run
from tests.kernels.packed import tidied
from tests.positions import (
    HOUSE_GAMES,
    cross_table,
    every_game,
    every_rule,
    late_position,
    wander,
    with_unseen_shuffled,
)

CROSS = ["four-seasons", "four-seasons-1883"]
FRESH = range(3_000_001, 3_000_031)


@cache
def played_out(game, number, player):
    return play_out(deal(game, number), player)


@every_rule
def test_the_kernels_plan_alike_however_they_are_handed_the_unseen_cards(game):
    """An `Observation` sorts them, but the page hands the kernels a stock too."""
    network = engine.fair_network(game)
    positions = [position for position in wander(game, 2) if position.unseen > 4]
    for position in (positions[0], positions[len(positions) // 2]):
        shuffled = with_unseen_shuffled(position, 2)
        assert shuffled != position
        assert run(engine.planning(position, network)) == run(engine.planning(shuffled, network))


@pytest.mark.parametrize("player", ["simple", "fair"])
@pytest.mark.parametrize("game", ["four-seasons", "acquaintance"])
def test_a_player_plays_two_deals_alike_until_they_show_different_cards(game, player):
    one = deal(game, 7)
    other = replace(one, stock=one.stock[:20] + one.stock[:19:-1])
    draws_alike = 20 // len(one.dealt_to)
    games = [play_out(position, player)[0] for position in (one, other)]
    parting = [index for index, move in enumerate(games[0]) if move.is_draw][draws_alike] + 1
    assert games[0][:parting] == games[1][:parting]
    assert games[0] != games[1]


@pytest.mark.parametrize("game", HOUSE_GAMES, ids=str)
def test_under_house_rules_the_fair_player_plays_to_the_end_and_estimates_no_chance(game):
    position = deal(game, 3)
    assert chance(position) is None
    while (plan := fair.plan(Observation(position))).moves:
        assert plan.chance is None or plan.is_exact
        position = position.play_all(plan.moves)
    assert not position.can_draw


@pytest.mark.parametrize(
    ("game", "lender"),
    [
        ("four-seasons,passes=2", "four-seasons"),
        ("four-seasons,wrap=no,runs=yes", "four-seasons-1883"),
        ("acquaintance,decks=2", "leap-year"),
        ("leap-year,decks=1", "auld-lang-syne"),
        ("auld-lang-syne,passes=2", "acquaintance"),
    ],
)
def test_house_rules_borrow_the_nearest_networks_without_their_calibration(game, lender):
    game, lender = find_game(game), find_game(lender)
    assert engine.fair_network(game) == engine.fair_network(lender)._replace(calibration=())
    assert engine.solver_network(game).weights == engine.solver_network(lender).weights


@every_game
def test_a_plan_is_legal_and_ends_with_its_only_draw(game):
    for position in wander(game, 1)[::9]:
        if position.unseen:
            plan = fair.plan(Observation(position))
            assert plan.verdict != "winnable"
            for moves in (plan.moves, simple.plan(Observation(position))):
                assert [move.is_draw for move in moves] == [False] * (len(moves) - 1) + [True]
                assert position.play_all(moves).unseen < position.unseen


@every_rule
def test_the_simple_player_ends_even_if_asked_after_every_move(game):
    position, seen = deal(game, 5), set()
    while plan := simple.plan(Observation(position)):
        assert position not in seen
        seen.add(position)
        position = position.play(plan[0])
    assert not position.can_draw


@pytest.mark.parametrize("game", ["four-seasons", "acquaintance", "leap-year"])
def test_the_fair_player_brings_more_cards_home_than_the_simple_one(game):
    home = {
        player: sum(played_out(game, number, player)[1].home for number in FRESH[:12])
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


def test_the_chance_tells_games_that_will_be_won_from_games_that_will_be_lost():
    halfway = {True: [], False: []}
    for number in FRESH:
        moves, end = played_out("four-seasons", number, "fair")
        positions = Record.of("four-seasons", number, moves).positions()
        halfway[end.is_won].append(chance(next(p for p in positions if p.unseen == 15)))
    won, lost = (sum(halfway[result]) / len(halfway[result]) for result in (True, False))
    assert 0 < lost < won - 0.2 < 0.8
