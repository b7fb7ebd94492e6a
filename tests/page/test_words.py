"""The page gives the same reasons for moves as Python does, in every language."""

import random
import re
from functools import cache

import pytest

from almanac.coach.hints.reasons import purpose, reasons_for
from almanac.languages import ENGLISH, PLACE, catalogues, folders, speaking
from almanac.rules import GAMES, Observation, Record, find_game
from almanac.service.answers import page_catalogue
from almanac.service.requests import as_request
from tests.page import node
from tests.page.cases import played, typed_decks, wandered
from tests.positions import every_game


@cache
def records_of(game):
    """Games that were played well, simply and at random, one of them with cards unknown."""
    chooser = random.Random(game.name)
    deals = range(1_000_001, 1_000_004 if game.decks == 1 else 1_000_002)
    records = [played(game, number, player) for number in deals for player in ("fair", "simple")]
    records += [wandered(Record(game, number), chooser) for number in deals]
    return [*records, wandered(Record.of(game, typed_decks(game, chooser)[-1]), chooser)]


@cache
def pythons_words(record, language):
    """For each move: its reason, and the purpose of the turn from that move on."""
    words = []
    with speaking(language):
        for at, position in enumerate([*record.positions()][:-1]):
            seen, rest = Observation(position).table, record.moves[at:]
            turn = rest[: next((n for n, move in enumerate(rest, 1) if move.is_draw), None)]
            words.append([reasons_for(seen, turn)[0], purpose(seen, turn)])
    return words


def assert_same_words(game, languages, page=node.PAGE):
    records = records_of(game)
    questions = {
        "catalogue": page_catalogue(),
        "records": [*map(as_request, records)],
        "languages": [{"code": code, "words": catalogues.page_words(code)} for code in languages],
    }
    answers = node.ask("tests/page/words.js", questions, page)
    for language, answer in zip(languages, answers, strict=True):
        for record, words in zip(records, answer, strict=True):
            assert words == pythons_words(record, language), as_request(record)


@every_game
def test_every_reason_and_purpose_is_pythons(game):
    # The choice of a sentence is the same in every language, so one game of a family tries all.
    is_first = game == next(each for each in GAMES if each.family == game.family)
    assert_same_words(game, [*folders()] if is_first else [ENGLISH])


def test_the_games_reach_every_sentence_of_the_twin():
    records = [record for game in GAMES for record in records_of(game)]
    said = str({text for each in records for pair in pythons_words(each, ENGLISH) for text in pair})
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
    ],
)
def test_a_reason_that_is_broken_on_purpose_is_caught(tmp_path, game, module, right, wrong):
    page = node.broken_page(tmp_path, f"hints/{module}", right, wrong)
    with pytest.raises(AssertionError, match="'game': "):
        assert_same_words(find_game(game), [ENGLISH], page)
