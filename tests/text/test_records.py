"""The text format of records."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from almanac.rules import GAMES, AlmanacError, Record
from almanac.rules.deck.shuffle import LAST_DEAL, shuffled
from almanac.text.records import read_any, read_record, write_record

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHORT = Record.of("four-seasons", 617, "d d")


@given(st.sampled_from(GAMES), st.integers(1, LAST_DEAL), st.booleans(), st.integers(0, 60))
def test_a_written_record_reads_back(game, number, by_cards, length):
    deal = shuffled(number, game.decks) if by_cards else number
    position, moves, chooser = Record(game, deal).opening(), [], random.Random(number)
    while len(moves) < length and position.legal_moves():
        moves.append(chooser.choice(position.legal_moves()))
        position = position.play(moves[-1])
    record = Record(game, deal, tuple(moves))
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    ("name", "game", "moves"),
    [("record-1-deal.txt", "four-seasons-1883", 40), ("record-1-cards.txt", "acquaintance", 30)],
)
def test_records_of_version_1_open_whole(name, game, moves):
    text = (FIXTURES / name).read_text()
    record = read_record(text)
    assert (record.game.name, len(record.moves)) == (game, moves)
    assert write_record(record).split()[3:] == text.split()[3:]


@pytest.mark.parametrize(
    "text",
    [
        "game: four-seasons\ndeal: 617\nmoves: d d",
        "From: Sunday's game\r\n\r\nGAME : Corner Card\r\nDeal: #617\r\nMoves:\r\n D,\r\n D\r\n",
        '# a comment\nmoves = "d"; "d"\ndeal = "617"\ngame = "Four Seasons"',
        "game:\n  four-seasons\ndeal:\n  #617\nmoves: d d",
    ],
)
def test_a_record_may_be_typed_freely(text):
    assert read_record(text.encode("utf-16")) == SHORT


def test_a_record_names_its_own_game():
    assert read_any(write_record(SHORT), "quadrennial") == SHORT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "names no game"),
        ("game: four-seesons\ndeal: 1", "did you mean four-seasons"),
        ("game:\ndeal: 1", "there is no game called ''"),
        ("game: four-seasons", "either a 'deal:' line or a 'cards:' line"),
        ("game: four-seasons\ndeal: 1\ncards: AS", "either a 'deal:' line or a 'cards:' line"),
        ("game: four-seasons\ndeal: 1\ndeal: 2", "line 3, 'deal:' is given twice"),
        ("game: four-seasons\ndeal: 1\nmove: d", "line 3, 'move: d' needs a label"),
        ("move: d\ngame: four-seasons\ndeal: 1", "line 1, 'move: d' needs a label"),
        ("game: four-seasons\ndeal: 1\nd d w-3", "line 3, 'd d w-3' needs a label"),
        ("game: four-seasons\ncards: AS 2S\n 3S 4X", "line 3, card 4: '4X'"),
        ("game: four-seasons\ndeal: 617\nmoves: d d oops", "move 3: 'oops' is not a move"),
        ("game: four-seasons\ndeal: 617\nmoves: d 1-2", "move 2: cannot play 1-2: the ace of"),
        ("Almanac record 2\ngame: four-seasons\ndeal: 1", "version 2 record: it needs a newer"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(AlmanacError, match=message):
        read_record(text)
