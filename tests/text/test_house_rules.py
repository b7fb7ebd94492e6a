"""House rules in a record: read however they are typed, and never dropped as a remark."""

import random
from itertools import product
from pathlib import Path

import pytest

from almanac.rules import AlmanacError, Record, find_game
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import read_any, read_record, write_record
from tests.text.properties import check_game, slipped

NAME = "four-seasons,passes=2,wrap=no"
RECORD = Record.of(NAME, 617, "d w-3")
REST = "deal: 617\nmoves: d w-3\n"
DECK = " ".join(map(str, shuffled(617, 1)))
TESTS = Path(__file__).parents[1]
TEXTS = [
    (TESTS / "inputs" / "house-rules-mailed.txt").read_text(),
    f"game: {NAME}\n{REST}",
    f"Game: Four Seasons, passes = 2, wrap = no\n{REST}",
    f"{REST}GAME = Corner Card , Wrap=NO,Passes=2.\n\nThanks for looking",
    f"game: Four Seasons, passes: 2, wrap: no\n{REST}",
    f"game: Four Seasons, runs=no, passes=2, spaces=any, wrap=no\n{REST}",
    f'{{"game": "{NAME}", "deal": "617", "moves": ["d", "w-3"]}}',
    '{"game": "four-seasons", "passes": 2, "wrap": "no", "deal": 617, "moves": "d w-3"}',
    f'game:,"{NAME}"\ndeal:,617\nmoves:,d w-3\n',
    '"game: four-seasons";passes=2;wrap=no\ndeal: 617;;\nmoves: d w-3;;\n',
    f"game={NAME},deal=617,moves=d w-3",
    "> Game: Four Seasons,\n> passes = 2, wrap =\n> no\n> deal: 617\n> moves: d w-3",
    f"See https://example.org/{NAME}/617?from=mail\ngame: {NAME}\n{REST}",
]


@pytest.mark.parametrize("text", TEXTS)
def test_house_rules_are_read_as_people_type_them(text):
    assert read_record(text) == RECORD


def test_a_record_with_house_rules_opens_whole_and_is_written_the_same():
    text = (TESTS / "fixtures" / "record-1-house-rules.txt").read_text()
    record = read_record(text)
    assert (record.game.name, record.position().pass_number) == (NAME, 2)
    assert write_record(record) == text


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("redeals=2", "no house rule 'redeals'"),
        ("warp = no", "no house rule 'warp'"),
        ("redeals: 2", "no house rule 'redeals"),
        ("warp: no", "no house rule 'warp"),
        ("piles=6", "no house rule 'piles'"),
        ("passes=4", "passes cannot be '4'"),
        ("wrap: never", "wrap cannot be 'never'"),
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "game: four-seasons, {}\n" + REST,
        "game: four-seasons,\n  {}\n" + REST,
        "Played with {}\ngame: four-seasons\n" + REST,
        "game: four-seasons\n" + REST + "Played with {}",
    ],
)
def test_a_bad_rule_is_refused_by_name_wherever_it_stands(form, rule, message):
    with pytest.raises(AlmanacError, match=message):
        read_record(form.format(rule))


@pytest.mark.parametrize("line", ["wrap=no", "Wrap: no", '"wrap": "no",', "House rules: wrap no"])
def test_a_good_rule_outside_the_name_is_refused_until_it_is_marked_as_a_remark(line):
    for form in ("{}\ngame: four-seasons\n" + REST, "game: four-seasons\n" + REST + "{}"):
        with pytest.raises(AlmanacError, match=r"^line [14], .* the game is four-seasons,wrap=no"):
            read_record(form.format(line))
        assert read_record(form.format(f"# {line}")).game.name == "four-seasons"
    with pytest.raises(AlmanacError, match="the game is four-seasons,wrap=no"):
        read_any(f"{line}\n{DECK}", "four-seasons")


def test_a_title_that_is_wrapped_keeps_its_rules():
    assert read_record(f"game: Four Seasons,\n1883 rules\n{REST}").game.name == "four-seasons-1883"


@pytest.mark.parametrize("title", ["", "Four Seasons, passes=2, wrap=no\n", f"game: {NAME}\n"])
def test_a_deck_or_a_number_is_dealt_under_the_given_rules(title):
    assert read_any(title + DECK, NAME) == Record.of(NAME, DECK.split())
    assert read_any(title + "deal: 617", NAME) == Record.of(NAME, 617)


@pytest.mark.parametrize(("typed", "given"), [(NAME, "four-seasons"), ("four-seasons", NAME)])
def test_a_deck_that_names_other_rules_is_refused(typed, given):
    with pytest.raises(AlmanacError, match="this names another game"):
        read_any(f"game: {typed}\n{DECK}", given)


def test_labels_and_notes_that_only_look_like_house_rules_are_not_taken_for_them():
    assert read_record(f"Attempt: 2\nWon: no\ngame: {NAME}\n{REST}") == RECORD
    text = "Spring = 7D\nCross = AD 5C 3S 5S 8C\n..."
    assert read_any(text, NAME).deal[:6] == shuffled(617, 1)[:6]
    assert read_any("Four Seasons, deal=617", "four-seasons").game == find_game("four-seasons")


@pytest.mark.parametrize("good", TEXTS)
def test_one_slip_never_gives_other_rules_in_silence(good):
    slips = [*product(range(len(good)), "\n ,=:3a", range(4))]
    for place, key, kind in random.Random(1).sample(slips, 150):
        text = slipped(good, place, key, kind)
        try:
            found = read_any(text, "four-seasons")
        except AlmanacError:
            continue
        check_game(RECORD.game, found.game, text)


@pytest.mark.parametrize(
    ("line", "game"),
    [
        *((line, "four-seasons-1883") for line in ("rules: 1883", "By the rules of 1883")),
        *((line, "four-seasons,wrap=no") for line in ("no wrap", "rules: without wrapping")),
        *((line, "four-seasons,passes=2") for line in ("2 passes", "With a single redeal")),
        ("With a redeal", "four-seasons,passes=2"),
        ("No wraparound", "four-seasons,wrap=no"),
        ("Fill spaces from waste only", "four-seasons,spaces=waste"),
        ("Note: wrap - no", "four-seasons,wrap=no"),
    ],
)
def test_a_rule_in_words_is_refused_unless_the_game_has_it(line, game):
    with pytest.raises(AlmanacError, match=f"^line 1, .* the game is {game}\\. "):
        read_record(f"{line}\ngame: four-seasons\n{REST}")
    with pytest.raises(AlmanacError, match=f"^line 4, .* the game is {game}\\. "):
        read_record(f"game: four-seasons\n{REST}{line}")
    assert read_record(f"{line}\ngame: {game}\n{REST}").game.name == game


@pytest.mark.parametrize(
    ("language", "line"),
    [("de", "zwei Durchgänge"), ("de", "Regeln: 1883"), ("fr", "une redistribution")],
)
def test_a_rule_in_the_language_in_use_is_refused(language, line):
    with pytest.raises(AlmanacError, match=r" 1, .*four-seasons(,passes=2|-1883)"):
        read_record(f"{line}\ngame: four-seasons\n{REST}", language=language)


def test_rules_that_are_not_understood_are_refused():
    with pytest.raises(AlmanacError, match="'Variant: Florentine' gives rules"):
        read_record(f"Variant: Florentine\ngame: four-seasons\n{REST}")


@pytest.mark.parametrize("line", ["warp no", "Florentine"])
def test_a_name_that_ends_in_a_comma_runs_on(line):
    with pytest.raises(AlmanacError, match=f"no house rule '{line.lower()}'"):
        read_record(f"game: four-seasons,\n{line}\n{REST}")


@pytest.mark.parametrize(
    "line",
    [
        "Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes",
        *("Score = 85", "Test run 2", "I have no spaces left", "I am new to the rules"),
        *("Test run no 2", "Deck: new", "Spades: 3", "Built in 1883"),
    ],
)
def test_a_line_that_gives_no_rule_is_skipped(line):
    assert read_record(f"{line}\ngame: {NAME}\n{REST}") == RECORD
