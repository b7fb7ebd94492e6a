"""The catalogue of winnable deals, and the daily deal."""

import hashlib
import json
import random
from datetime import date, timedelta
from itertools import pairwise

import pytest

import almanac
from almanac.deals import practice, todays
from almanac.deals.catalogue import DAILY_CYCLE, grade_of, graded_deals, winnable_deals
from almanac.players import play_out
from almanac.rules import GAMES, find_game

each_game = pytest.mark.parametrize("game", GAMES, ids=str)

# Players' calendars hold these deals. If this test fails, restore the deals, not the digests.
DAILY_DIGESTS = {
    "four-seasons": "06dc6743a60c34cd",
    "four-seasons-1883": "3d2a872559651252",
    "quadrennial": "4b14aba44e51563f",
    "leap-year": "d149e5d18a0b75dd",
    "acquaintance": "4b14aba44e51563f",
    "auld-lang-syne": "c3a4101ed25be3c9",
}


def sample(deals, size):
    return random.Random(1).sample(deals, min(size, len(deals)))


@each_game
def test_there_are_over_a_thousand_different_deals(game):
    assert len(set(winnable_deals(game))) == len(winnable_deals(game)) >= DAILY_CYCLE > 1000


@each_game
def test_a_sample_is_won_again(game):
    for number in sample(winnable_deals(game), 4):
        position = almanac.deal(game, number)
        assert position.play_all(almanac.solve(position, fewest_passes=False).moves).is_won


@each_game
def test_the_first_deal_of_each_grade_is_won_by_the_right_player(game):
    """If this fails because a player has changed, run `python scripts/catalogue.py grade`."""
    assert almanac.grades(game)
    for grade, deals in graded_deals(game).items():
        for number in deals[:1]:
            wins = (play_out(almanac.deal(game, number), p)[1].is_won for p in ("simple", "fair"))
            assert grade == ("easy" if next(wins) else "medium" if next(wins) else "hard")


@each_game
def test_only_the_grades_that_a_game_has_are_offered(game):
    for grade in ("easy", "medium", "hard"):
        if grade in almanac.grades(game):
            assert grade_of(game, almanac.choose_deal(game, grade)) == grade
        else:
            assert len(graded_deals(game)[grade]) < 20
            with pytest.raises(almanac.AlmanacError, match=f"has no '{grade}' deals: choose from"):
                almanac.choose_deal(game, grade)


@each_game
def test_the_daily_deals_never_change(game):
    days = (date(2025, 6, 1) + timedelta(days) for days in range(2 * DAILY_CYCLE))
    deals = [almanac.daily_deal(game, day) for day in days]
    assert hashlib.sha256(str(deals).encode()).hexdigest()[:16] == DAILY_DIGESTS.get(game.name)


def test_the_deals_of_the_day_never_change_and_vary_through_the_week():
    pinned = json.dumps(json.loads(todays.FILE.read_bytes()))
    assert hashlib.sha256(pinned.encode()).hexdigest()[:16] == "91c2bc5d75300e14"
    days = todays.among(GAMES)
    assert len(days) == DAILY_CYCLE
    assert todays.NONE not in days
    assert all(today != tomorrow for today, tomorrow in pairwise(days))
    assert all(len(set(days[first : first + 7])) >= 3 for first in range(DAILY_CYCLE - 6))


def test_a_site_with_fewer_games_keeps_their_days_and_fills_in_what_it_fairly_can():
    game = find_game("leap-year")
    whole, alone = todays.among(GAMES), todays.among([game])
    own = {day for day, place in enumerate(whole) if GAMES[int(place)] == game}
    assert own < {day for day, place in enumerate(alone) if place == "0"}
    assert todays.NONE in alone


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), date.max, None], ids=str)
def test_every_day_has_a_winnable_deal(day):
    assert all(almanac.daily_deal(game, day) in winnable_deals(game) for game in GAMES)


@pytest.mark.parametrize("game", ["four-seasons,passes=2,wrap=no", "leap-year,decks=2"])
def test_a_game_with_house_rules_has_any_deal_and_nothing_from_a_catalogue(game):
    assert almanac.deal(game, almanac.choose_deal(game)).game.name == game
    assert almanac.grades(game) == ()
    assert grade_of(find_game(game), almanac.daily_deal(find_game(game).standard)) is None
    for ask in (
        lambda: almanac.choose_deal(game, "winnable"),
        lambda: almanac.choose_deal(game, "easy"),
        lambda: almanac.daily_deal(game),
    ):
        with pytest.raises(almanac.AlmanacError, match=f"{game} has no catalogue"):
            ask()
    with pytest.raises(almanac.AlmanacError, match=f"{game} has no practice"):
        practice.positions(game)
