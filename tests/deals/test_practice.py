"""Practice takes thought: no lazy way solves much of it, and every verdict has a reason."""

from collections import Counter
from itertools import groupby, islice

import pytest

from almanac.coach.review.exercises import Exercise, table_to_judge
from almanac.coach.review.rollouts import paired_ends
from almanac.deals import practice
from almanac.play.gestures import prospects
from almanac.rules import DRAW, Record
from almanac.rules.cards import parse_cards
from almanac.rules.record import parse_moves

SIZES = {"four-seasons": 300, "quadrennial": 40, "leap-year": 40}
every_course = pytest.mark.parametrize("game", SIZES)


def table_of(game, problem):
    """Return a practice problem's position."""
    return Record.of(game, problem["deal"], problem["moves"]).position()


def can_be_made(position, moves, gestures):
    """Return whether the moves can be made in so many gestures or fewer."""
    options = (found for each in prospects(position) if (found := each.moves()))
    return not moves or (
        gestures > 0
        and any(
            can_be_made(position.play_all(first), moves[len(first) :], gestures - 1)
            for first in options
            if moves[: len(first)] == first
        )
    )


@every_course
def test_no_lazy_way_solves_more_than_a_quarter_or_three_in_a_row(game):
    solved = []
    for problem in practice.positions(game):
        answer, trap, natural = (parse_moves(problem[t]) for t in ("answer", "trap", "natural"))
        exercise = Exercise(table := table_of(game, problem), answer, trap)
        marks = {turn: exercise.mark(turn) for turn in {answer, trap, natural, (DRAW,)}}
        assert (marks[answer].right, marks[trap].right) == (True, False), problem
        assert all(mark.reason for mark in marks.values())
        assert marks[trap].why, problem
        assert can_be_made(table, answer[:-1], 3)
        solved.append((marks[(DRAW,)].right, marks[natural].right))
    for way in zip(*solved, strict=True):
        assert len(way) / 20 <= sum(way) <= len(way) / 4
        assert max(len([*run]) for is_solved, run in groupby(way) if is_solved) < 3


def test_there_are_enough_each_on_its_own_deal_and_no_idea_has_more_than_a_third():
    courses = {game.name: practice.positions(game) for game in practice.games()}
    deals = [problem["deal"] for problems in courses.values() for problem in problems]
    assert len(set(deals)) == len(deals)
    for game, least in SIZES.items():
        ideas = Counter(problem["idea"] for problem in courses[game])
        assert ideas.total() >= max(least, 3 * max(ideas.values()))


def test_the_answers_win_more_than_the_traps_on_other_stocks():
    # The positions with the fewest cards unseen are the quickest to play on.
    by_unseen = sorted(practice.positions(), key=lambda each: -each["moves"].split().count("d"))
    lead = 0
    for problem in by_unseen[:7]:
        table = table_to_judge(table_of(practice.GAME, problem))
        tables = (table.play_all(problem[turn].split()[:-1]) for turn in ("answer", "trap"))
        lead += sum(a.is_won - b.is_won for a, b in islice(paired_ends(*tables, seed=1), 2))
    assert lead > 4


def test_the_routes_give_a_games_positions_and_mark_a_turn(client):
    assert client.get("/api/v1/practice").json()["positions"] == practice.positions()
    assert "has no practice" in client.get("/api/v1/practice?game=acquaintance").json()["error"]
    problems = client.get("/api/v1/practice?game=quadrennial").json()["positions"]
    problem = next(each for each in problems if each["deal"] == "5000005")  # Its fault names cards.
    body = {"game": "quadrennial", "deal": problem["deal"]}
    body |= {name: problem[name].split() for name in ("moves", "answer", "trap")}

    def mark(tried):
        return client.post("/api/v1/exercise", json=body | {"tried": tried}).json()

    assert (mark(body["answer"])["right"], mark(body["trap"])["right"]) == (True, False)
    right, wrong = mark(body["answer"]), mark(body["trap"])
    assert (right["why"], right["why_cards"], right["why_piles"]) == ("", [], [])
    left = table_of("quadrennial", problem).play_all(body["trap"][:-1])
    assert wrong["why_cards"]
    for card, place in zip(parse_cards(wrong["why_cards"]), wrong["why_piles"], strict=True):
        assert card in left.cards_at(place)
        assert card.name in wrong["why"]
    assert mark(["d", "d"]) == mark([]) == {"error": "a turn must end with its only draw"}
