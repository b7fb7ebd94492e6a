"""The page gives the same reasons for moves as Python does, in every language."""

import random
import re
from functools import cache
from itertools import pairwise

import pytest

import almanac
from almanac.coach.hints.reasons import purpose, reasons_for
from almanac.languages import ENGLISH, PLACE, catalogues, folders, speaking
from almanac.rules import GAMES, Observation, Record, find_game
from almanac.service.answers import page_catalogue
from almanac.service.requests import as_request
from tests.page import node
from tests.page.cases import played_at_random, typed_decks
from tests.positions import played

HOUSE_GAMES = ["four-seasons,passes=2,wrap=no", "four-seasons-1883,passes=3,spaces=waste"]
PAGE_GAMES = [*GAMES, *map(find_game, HOUSE_GAMES)]
ACE_HELD_BACK = ["AS", "AH", "7D", "JH", "9S", "9D", "5C", "..."]
"""A deck in which drawing at once holds back an ace, which is a place only if the cross wraps."""


@cache
def records_of(game):
    """Return games played simply, at random, with cards unknown and, if one is listed, to a win."""
    chooser = random.Random(game.name)
    deals = range(1_000_001, 1_000_003 if game.decks == 1 else 1_000_002)
    records = [played(game, number, "simple") for number in deals]
    records += [played_at_random(Record(game, number), chooser) for number in deals]
    records.append(played_at_random(Record.of(game, typed_decks(game, chooser)[-1]), chooser))
    if game.has_house_rules:
        records.append(Record.of(game, ACE_HELD_BACK, "d"))
    else:
        number = almanac.daily_deal(game, "2026-01-01")
        win = almanac.solve(almanac.deal(game, number), fewest_passes=False).moves
        records.append(Record(game, number, win))
    return records


@cache
def pythons_words(record, language):
    """Return, for each move, its reason and the purpose of the turn from that move on."""
    positions = [Observation(each).table for each in record.positions()]
    draws = [index + 1 for index, move in enumerate(record.moves) if move.is_draw]
    words = []
    with speaking(language):
        for start, end in pairwise([0, *draws, len(record.moves)]):
            reasons = reasons_for(positions[start], record.moves[start:end])
            for index, reason in enumerate(reasons, start):
                words.append([reason, purpose(positions[index], record.moves[index:end])])
    return words


def assert_same_words(records, languages, page=node.PAGE):
    """Check that the page, run under Node, words every move of the records as Python does."""
    questions = {
        "catalogue": page_catalogue(),
        "records": [*map(as_request, records)],
        "languages": [{"code": code, "words": catalogues.page_words(code)} for code in languages],
    }
    answers = node.ask("tests/page/words.js", questions, page)
    for language, answer in zip(languages, answers, strict=True):
        for record, words in zip(records, answer, strict=True):
            for said, expected in zip(words, pythons_words(record, language), strict=True):
                assert said == expected, as_request(record)


def all_records():
    return [record for game in PAGE_GAMES for record in records_of(game)]


def test_every_reason_and_purpose_is_pythons():
    assert_same_words(all_records(), [ENGLISH])


def test_the_translations_are_pythons():
    # The choice of a sentence is the same in every language, so a few games of a family will do.
    games = map(find_game, ["four-seasons", "acquaintance"])
    records = [record for game in games for record in records_of(game)[::2]]
    assert_same_words(records, [*folders()][1:])


def test_the_games_reach_every_sentence_of_the_twin():
    pairs = [pair for record in all_records() for pair in pythons_words(record, ENGLISH)]
    said = str({text for pair in pairs for text in pair})
    hints = node.PAGE / "hints"
    files = [hints / "reasons.js", hints / "purpose.js", *hints.glob("families/*.js")]
    sources = "".join(path.read_text("utf-8") for path in files)
    messages = [catalogues.call_in(found)[1] for found in catalogues.CALL.finditer(sources)]

    def is_said(text):
        return re.search(PLACE.sub(r"[\\w ]+", text).replace(".", r"\."), said)

    assert len(messages) > 30
    assert [forms for forms in messages if not any(map(is_said, forms))] == []


@pytest.mark.parametrize(
    ("game", "module", "right", "wrong"),
    [
        ("four-seasons", "reasons", "if (spacesIn(step.before))", "if (spacesIn(step.after))"),
        ("acquaintance", "families/aces", "a.lowest - b.lowest", "b.lowest - a.lowest"),
        (HOUSE_GAMES[0], "families/cross", "each, before.game)", "each, { wrap: true })"),
    ],
)
def test_a_reason_that_is_broken_on_purpose_is_caught(tmp_path, game, module, right, wrong):
    page = node.broken_page(tmp_path, f"hints/{module}", right, wrong)
    with pytest.raises(AssertionError, match="'game': "):
        assert_same_words(records_of(find_game(game)), [ENGLISH], page)
