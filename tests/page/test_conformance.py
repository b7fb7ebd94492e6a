"""The page's twin of the rules says just what Python's rules say."""

from datetime import date, timedelta
from itertools import product

import pytest

import almanac
from almanac.deals.catalogue import graded_deals, winnable_deals
from almanac.languages import ENGLISH, catalogues
from almanac.rules import GAMES, AlmanacError, find_game
from almanac.rules.house_rules import HOUSE_RULES
from almanac.service.answers import page_catalogue
from tests.page import node
from tests.page.cases import cases_of, house_rule_cases
from tests.positions import every_game

CHANGES = [
    [f"{key}={value}" for key, value in zip(HOUSE_RULES["cross"], values, strict=True)]
    for values in product(*HOUSE_RULES["cross"].values())
]
"""Every combination of the cross's house rules."""


def twin(page=node.PAGE, **questions):
    return node.ask("tests/page/twin.js", {"catalogue": page_catalogue(), **questions}, page)


def cases_under_house_rules():
    games = [find_game(",".join(["four-seasons", *changes])) for changes in CHANGES]
    return [case for game in games if game.has_house_rules for case in house_rule_cases(game)]


def assert_conforms(cases, page=node.PAGE, language=ENGLISH):
    questions, expected = zip(*cases, strict=True)
    spoken = {"code": language, "words": catalogues.page_words(language)}
    for question, found, right in zip(
        questions, twin(page, games=questions, spoken=spoken)["games"], expected, strict=True
    ):
        seen = zip(
            question["probes"], found.get("positions", ()), right.get("positions", ()), strict=False
        )
        for probe, theirs, ours in seen:
            assert theirs == ours, (question["record"], probe)
        assert found == right, question["record"]


@every_game
def test_the_twin_agrees_on_every_table_option_refusal_and_ending(game):
    assert_conforms(cases_of(game, ENGLISH))


def test_the_twin_agrees_under_every_combination_of_house_rules():
    assert_conforms(cases_under_house_rules())


def test_the_cases_reach_what_each_house_rule_changes():
    answers = [answer for _, answer in cases_under_house_rules()]
    positions = [position for answer in answers for position in answer["positions"]]
    assert {position["status"]["pass"] for position in positions} == {1, 2, 3}
    assert any(position["lost"] for position in positions)
    said = str(answers)
    refusals = ("no redeal is left", "never goes on an ace", "a space takes only", "needs a space")
    assert [words for words in refusals if words not in said] == []


def test_a_name_with_house_rules_means_the_same_game():
    names = [
        name
        for standard in ("four-seasons", "four-seasons-1883")
        for changes in CHANGES
        for name in (
            ",".join([standard, *changes]),
            " , ".join([standard, *reversed(changes)]).upper().replace("=", " = "),
            ",".join([standard, changes[0], changes[0], ""]),
        )
    ]
    fields = ("name", "par", *HOUSE_RULES["cross"])
    for name, found in zip(names, twin(names=names)["names"], strict=True):
        game = find_game(name)
        assert [found[field] for field in fields] == [getattr(game, field) for field in fields]
        assert found["standard"] == game.standard.name


def test_the_twin_finds_no_game_for_a_bad_name_or_for_house_rules_of_the_aces():
    changes = ("passes=4", "passes=02", "wrap", "piles=5", "passes=2,passes=3", "constructor=name")
    bad = [*(f"four-seasons,{change}" for change in changes), "patience,passes=2", "passes=2"]
    for name in bad:
        with pytest.raises(AlmanacError):
            find_game(name)
    names = [*bad, "acquaintance,piles=5", "quadrennial,passes=2"]
    assert twin(names=names)["names"] == [None] * len(names)


@pytest.mark.parametrize(("game", "language"), [("four-seasons", "de"), ("acquaintance", "fr")])
def test_a_refusal_has_one_wording_in_other_languages_too(game, language):
    assert_conforms(cases_of(find_game(game), language), language=language)


def test_the_cases_reach_every_kind_of_answer():
    answers = [
        answer
        for name in ("four-seasons", "acquaintance")
        for _, answer in cases_of(find_game(name), ENGLISH)
    ]
    positions = [position for answer in answers for position in answer.get("positions", ())]
    for kind in ("lost", "finish", "sweep"):
        assert any(position[kind] for position in positions), kind
    assert any(position["status"]["won"] for position in positions)
    lifts = [lift for position in positions for lift in position["lifts"]]
    assert sum(len(option[3]) > 4 for options, _ in lifts for option in options) > 20
    said = str(answers)
    lacks = ("one more space", "two more spaces", "next card is unknown", "is face up", "missing")
    assert [words for words in lacks if words not in said] == []


@pytest.mark.parametrize(
    ("game", "module", "right", "wrong"),
    [
        ("four-seasons", "families/cross", "return lowest && source", "return source"),
        ("four-seasons", "play/arrangement", "(card + 1) % KING", "(card % KING) + 1"),
        ("four-seasons", "play/options", ".length ? 1 : 2", ".length ? 2 : 1"),
        ("four-seasons", "deck/twister", "number >> 32n", "number >> 64n"),
        ("acquaintance", "families/aces", "piles.toReversed()", "piles"),
        ("acquaintance", "play/sweep", "other.length - one.length", "0"),
    ],
)
def test_a_rule_that_is_broken_on_purpose_is_caught(tmp_path, game, module, right, wrong):
    """To save time, the twin is given only the first cases, which are enough."""
    page = node.broken_page(tmp_path, f"rules/{module}", right, wrong)
    with pytest.raises(AssertionError, match="'game': "):
        assert_conforms(cases_of(find_game(game), ENGLISH)[:12], page)


@pytest.mark.parametrize(
    ("change", "module", "right", "wrong"),
    [
        ("passes=2", "families/cross", "stock: waste,", "stock: waste.toReversed(),"),
        ("spaces=waste", "play/arrangement", ": !rules.fillsSpaces", ": false"),
        ("wrap=no", "play/arrangement", "rules.wrap ?", "true ?"),
    ],
)
def test_a_house_rule_that_is_broken_on_purpose_is_caught(tmp_path, change, module, right, wrong):
    page = node.broken_page(tmp_path, f"rules/{module}", right, wrong)
    with pytest.raises(AssertionError, match="'game': "):
        assert_conforms(house_rule_cases(find_game(f"four-seasons,{change}")), page)


def test_the_daily_deals_are_the_same():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(-1200, 2400, 37)]
    asked = [(game.name, day.isoformat()) for game in GAMES for day in days]
    assert twin(dailies=asked)["dailies"] == [str(almanac.daily_deal(*each)) for each in asked]


def test_each_kind_of_deal_is_chosen_from_the_same_deals():
    kinds = {(game.name, "winnable"): winnable_deals(game) for game in GAMES}
    for game in GAMES:
        kinds |= {(game.name, grade): graded_deals(game)[grade] for grade in almanac.grades(game)}
    assert twin(kinds=[*kinds])["kinds"] == [[*map(str, deals)] for deals in kinds.values()]
