"""Each figure of a review keeps to its definition."""

import random
import re
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, stdev

import pytest

import almanac
from almanac.coach.review.baseline import finding_baseline
from almanac.coach.review.judgement import Judgement
from almanac.coach.review.turns import Turn, judging
from almanac.rules import Record, find_game
from almanac.steps import run
from benchmarks.scores import players_of
from tests.coach.games import FIRST_DEAL, judged, played, reported
from tests.positions import every_game


def deals(count):
    """Return so many deal numbers, from the first that the tests share."""
    return range(FIRST_DEAL, FIRST_DEAL + count)


@every_game
def test_a_game_played_by_fair_hints_is_never_marked_down(game):
    judgement = judged(played(game, FIRST_DEAL, "hints"))
    assert (judgement.score, judgement.lessons, judgement.key_turns) == (100, [], [])
    assert not any(turn.cost or turn.passes or turn.cards for turn in judgement.turns)


@every_game
def test_a_look_ahead_line_is_marked_down_only_for_unseen_cards_and_is_told_so(game):
    record = played(game, almanac.daily_deal(game, "2026-01-01"), "look-ahead")
    judgement, positions = judged(record), list(record.positions())
    assert positions[-1].is_won
    for turn in judgement.turns:
        assert not turn.passes
        assert not turn.cost or positions[turn.start].unseen > 1
    assert judgement.score == 100 or "could not be known" in judgement.risk_in_words


@pytest.mark.parametrize(
    ("game", "count"),
    [
        ("four-seasons", 1),
        ("four-seasons-1883", 1),
        ("quadrennial", 1),
        ("leap-year", 1),
        ("acquaintance", 2),
    ],
)
def test_better_players_have_better_mean_scores(game, count):
    players = players_of(find_game(game))
    means = [fmean(judged(played(game, n, each)).score for n in deals(count)) for each in players]
    assert all(better > worse for better, worse in pairwise(means)), means


@every_game
def test_turns_cover_the_game_and_no_figure_leaves_its_range(game):
    for player in ("simple", "random"):
        record = played(game, FIRST_DEAL, player)
        judgement, positions = judged(record), list(record.positions())
        turns = judgement.turns
        assert (turns[0].start, turns[-1].end) == (0, len(record.moves))
        assert all(one.end == other.start for one, other in pairwise(turns))
        for turn in turns:
            assert 0 <= turn.cost <= turn.best <= 1
            assert 0 <= turn.played <= 1
            assert -1 < turn.luck < 1
            assert positions[turn.start].unseen > 1 or (turn.luck, turn.chance % 1) == (0, 0)
            positions[turn.start].play_all(turn.better)
        assert_quotes_only_chances(judgement)


def assert_quotes_only_chances(judgement):
    """Check that no number in the judgement's sentences is over 100."""
    words = " ".join(each for name, each in judgement.to_dict().items() if "in_words" in name)
    assert all(int(number) <= 100 for number in re.findall(r"\d+", words))


def test_the_sum_of_a_games_luck_is_not_told_as_a_chance():
    judgement = judged(reported("137-points"))
    assert judgement.luck > 0.5
    assert not re.search(r"\d", judgement.luck_in_words)
    assert_quotes_only_chances(judgement)


@pytest.mark.parametrize(
    ("aims", "ending"),
    [
        (["win", "win"], ": 20 points over 2 turns."),
        (["under-par", "under-par"], ": 20 points of the chance of beating par, over 2 turns."),
        (["under-par", "win"], "”."),
    ],
)
def test_a_habits_points_say_which_chance_they_are_of_and_two_chances_are_not_added(aims, ending):
    turns = tuple(Turn(0, 1, 0.5, 0.5, 0.4, aim, idea="hold") for aim in aims)
    assert Judgement(turns).habit_in_words.endswith(ending)


def test_cards_home_rank_hopeless_turns_but_are_not_scored():
    judgement = judged(Record.of("auld-lang-syne", 617, "d " * 11))
    assert judgement.turns[judgement.key_turns[0]].cards > 1
    assert judgement.score == 100


@pytest.mark.parametrize(
    ("record", "is_scored"),
    [
        (lambda: Record.of("four-seasons", 617, ""), False),
        (lambda: Record.of("four-seasons", 617, "d d d d d"), True),
        (lambda: played("auld-lang-syne", FIRST_DEAL, "random"), False),
        (lambda: played("acquaintance", FIRST_DEAL, "random"), True),
    ],
)
def test_there_is_a_score_only_where_something_was_at_stake(record, is_scored):
    judgement = judged(record())
    assert judgement.is_scored == is_scored
    assert (str(judgement.score) in judgement.score_in_words) == is_scored


def test_a_needless_pass_takes_a_third_and_shows_where_it_went():
    record = next(
        record
        for record in (played("quadrennial", number, "simple") for number in deals(3))
        if judged(record).turns[-1].passes
    )
    last, positions = judged(record).turns[-1], list(record.positions())
    end = positions[last.start].play_all(last.better)
    assert (end.is_won, end.pass_number) == (True, positions[-1].pass_number - last.passes)
    assert judged(record).lost >= last.passes / 3
    assert 100 * (2 / 3) ** (last.passes + 1) <= judged(record).score <= 67


def test_a_review_gives_par_only_with_redeals():
    pars = {game: judged(Record.of(game, 617)).par for game in ("acquaintance", "auld-lang-syne")}
    assert pars == {"acquaintance": find_game("acquaintance").par, "auld-lang-syne": None}


def lucks(record, unseen, stocks):
    """Return the luck of one of the record's draws, with the stock in each of these orders."""
    positions = [each for each in record.positions() if each.unseen == unseen]
    baseline = run(finding_baseline(positions[-1]))
    tables = (replace(positions[-1], stock=stock) for stock in stocks(positions[-1].stock))
    return [run(judging(baseline, (), 0, table)).luck for table in tables]


def each_card_first(stock):
    """Yield the stock turned round so that each card in turn comes first."""
    return (stock[n:] + stock[:n] for n in range(len(stock)))


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
@pytest.mark.parametrize("player", ["hints", "simple"])
def test_luck_averages_zero_over_every_next_card(game, player):
    spread = 0
    for unseen in (40, 20, 6, 4, 2):
        each = lucks(played(game, FIRST_DEAL, player), unseen, each_card_first)
        assert fmean(each) == pytest.approx(0, abs=1e-9)
        spread = max(spread, stdev(each))
    assert spread > 1e-4


@pytest.mark.parametrize(
    ("game", "unseen"),
    [("leap-year", 96), ("quadrennial", 152), ("acquaintance", 20), ("auld-lang-syne", 36)],
)
def test_luck_averages_zero_over_the_rows_that_may_come(game, unseen):
    def shuffles(stock):
        return (tuple(random.Random(n).sample(stock, len(stock))) for n in range(120))

    each = lucks(played(game, FIRST_DEAL, "hints"), unseen, shuffles)
    assert abs(fmean(each)) < stdev(each) / 4


def test_luck_owes_nothing_to_how_the_table_was_reached_or_to_later_play():
    direct, roundabout, followed = (
        judged(Record.of("four-seasons", 704642631, moves)).turns[0].luck
        for moves in ("3-5 d", "3-5 5-3 3-5 d", "3-5 d d d")
    )
    assert direct == roundabout == followed != 0


def test_a_turn_that_loses_before_the_last_card_is_blamed_and_the_card_is_not():
    judgement = judged(reported("last-card"))
    last = judgement.turns[-1]
    assert (last.cost, last.luck, last.is_exact) == (1, 0, True)
    assert judgement.unluckiest != len(judgement.turns) - 1


def test_the_last_card_of_a_game_that_was_already_lost_is_no_bad_luck():
    last = judged(reported("already-lost")).turns[-1]
    assert (last.chance, last.cost, last.luck) == (0, 0, 0)


def test_a_last_row_has_its_true_chance():
    record = reported("false-certainty")
    turn = next(turn for turn in judged(record).turns if turn.start == 21)
    assert (turn.played, turn.luck) == pytest.approx((2 / 24, -2 / 24))
    assert turn.played < turn.chance <= 9 / 24  # Even with the row in view, only nine orders win.
    assert (turn.is_exact, turn.is_mistake) == (True, True)


def test_a_last_row_too_large_to_work_out_still_blames_the_turn_that_lost():
    judgement = judged(Record.of("acquaintance", 31, "d " * 11))
    last = judgement.turns[-1]
    assert (last.best > 0.8, last.played < 0.3, last.is_exact) == (True, True, False)
    assert (last.luck, judgement.key_turns[0]) == (-last.played, 10)


def test_a_certain_win_before_the_last_card_is_a_known_one():
    turns = judged(played("four-seasons", FIRST_DEAL, "hints")).turns
    assert [(turn.verdict, turn.chance) for turn in turns[-2:]] == [("winnable", 1)] * 2


def test_a_game_lost_by_degrees_has_its_lessons_from_where_it_was_lost():
    judgement = judged(played("leap-year", 2001432, "simple"))
    shown = [judgement.turns[n] for n in (*judgement.lessons, *judgement.key_turns)]
    assert judgement.lessons
    assert all(turn.best >= 0.02 for turn in shown)
    assert sum(judgement.habits.values()) > 0.8 * judgement.lost
