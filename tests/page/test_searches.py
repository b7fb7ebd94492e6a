"""The page gets the same from the kernels as Python: lines, node counts, verdicts and chances."""

import random
from dataclasses import replace
from functools import cache

import pytest

import almanac
from almanac.coach import hints
from almanac.coach.hints.continuations import Continuations
from almanac.engine.networks import lender_of
from almanac.players import fair
from almanac.rules import Observation, Record, find_game
from almanac.service import hint_files
from almanac.service.answers import page_catalogue
from almanac.service.requests import as_request
from almanac.steps import run
from tests.page import node
from tests.page.cases import typed_decks
from tests.positions import every_game, played

UNDECIDED = Record.of("four-seasons", 232)


@pytest.fixture(autouse=True)
def no_earlier_hints(monkeypatch):
    monkeypatch.setattr(hints, "_given", Continuations())


@cache
def files_of(game):
    """Return the files for a game's hints, which are slow to compress."""
    return hint_files.files([game])


@pytest.fixture
def ask(tmp_path):
    """Put pairs of a question and a record, all of one game, to the page under Node."""

    def ask(questions):
        game, assets = lender_of(questions[0][1].game), {}
        for name, content in files_of(game).items():
            (tmp_path / name).write_bytes(content)
            assets[name] = {"path": str(tmp_path / name)}
        given = {
            "catalogue": page_catalogue(),
            "files": hint_files.described([game], assets),
            "questions": [(question, as_request(record)) for question, record in questions],
        }
        return node.ask("tests/page/searches.js", given)

    return ask


def pythons_answer(question, record):
    position = record.position()
    if question == "solve":
        found = almanac.solve(position)
        return {"verdict": found.verdict, "moves": [*map(str, found.moves)], "nodes": found.nodes}
    if question == "plan":
        plan = fair.plan(Observation(position))
        return {"verdict": plan.verdict, "moves": [*map(str, plan.moves)], "chance": plan.chance}
    hint = almanac.hint(position, fair=question == "fairHint").to_dict()
    return {key: hint[key] for key in ("moves", "sure", "source", "verdict", "chance")}


def assert_same(ask, questions):
    """Return the page's replies."""
    replies = ask(questions)
    for (question, record), reply in zip(questions, replies, strict=True):
        expected = pythons_answer(question, record)
        assert {key: reply["answer"][key] for key in expected} == expected, (question, record)
    return replies


def first_moves(record, count):
    return replace(record, moves=record.moves[:count])


@every_game
def test_searches_and_hints_are_pythons_through_a_game(ask, game):
    whole = played(game, almanac.daily_deal(game, "2026-01-01"), "simple")
    unseen = [position.unseen for position in whole.positions()]
    last_draw = max(at for at, count in enumerate(unseen) if count)
    end = len(whole.moves)
    moments = sorted({0, last_draw * 7 // 8, last_draw, last_draw + 1, (last_draw + end) // 2, end})
    kinds = ("solve", "plan", "hint", "fairHint")
    assert_same(ask, [(kind, first_moves(whole, at)) for at in moments for kind in kinds])


@pytest.mark.parametrize(
    "game", ["four-seasons,passes=2,wrap=no", "four-seasons,passes=3,spaces=waste,runs=yes"]
)
def test_searches_under_house_rules_are_pythons_and_give_no_estimate(ask, game):
    whole = played(find_game(game), 617, "simple")
    moments = (0, len(whole.moves) // 4, len(whole.moves) * 3 // 4)
    questions = [(kind, first_moves(whole, at)) for at in moments for kind in ("plan", "solve")]
    opening, *_ = assert_same(ask, questions)
    assert opening["answer"]["chance"] is None


def test_the_status_takes_any_win_and_leaves_the_hint_to_find_the_fewest_passes(ask):
    record = Record.of("quadrennial", 4)
    status, hint, again = ask([(kind, record) for kind in ("verdict", "hint", "verdict")])
    assert status["answer"] == again["answer"] == "winnable"
    assert status["searches"][0]["nodes"] == almanac.solve(record, fewest_passes=False).nodes
    assert record.position().play_all(hint["answer"]["moves"]).pass_number == 1
    assert not again["searches"]


def test_a_lost_game_gets_the_same_rule_of_thumb(ask):
    (reply,) = assert_same(ask, [("hint", Record.of("auld-lang-syne", 1))])
    assert reply["answer"]["source"] == "rule-of-thumb"


def test_a_search_that_spends_its_whole_budget_is_the_same_and_fits_in_80_mb(ask):
    easy, hard = assert_same(ask, [("solve", Record.of("four-seasons", 617)), ("solve", UNDECIDED)])
    assert hard["answer"]["verdict"] == "unknown"
    assert easy["bytes"] < hard["bytes"] <= easy["bytes"] + 80 * 10**6


def test_a_player_who_follows_a_hint_is_given_the_rest_of_it_with_no_search(ask):
    start = Record.of("four-seasons", 617)
    whole = replace(start, moves=almanac.hint(start).moves)
    replies = assert_same(ask, [("hint", first_moves(whole, at)) for at in (0, 1, 40, 7)])
    assert [len(reply["searches"]) for reply in replies] == [1, 0, 0, 0]


@pytest.mark.parametrize("game", ["four-seasons", "acquaintance"])
def test_the_fair_player_is_handed_no_order_of_unseen_cards_and_needs_none_entered(ask, game):
    cards = typed_decks(find_game(game), random.Random(1))[1]
    decks = [[*cards[:25], *rest] for rest in (cards[25:], cards[25:][::-1], ["..."])]
    records = [Record.of(game, deck, "d d") for deck in decks]
    first, *others = (assert_same(ask, [("fairHint", record)]) for record in records)
    assert first[0]["searches"]
    assert others == [first, first]


@pytest.mark.parametrize("game", ["four-seasons", "acquaintance"])
def test_the_demonstration_is_pythons(ask, game):
    record = Record.of(game, 617)
    moves, _ = run(hints.demonstrating(record.position()))
    assert ask([("demonstration", record)])[0]["answer"] == [*map(str, moves)]
