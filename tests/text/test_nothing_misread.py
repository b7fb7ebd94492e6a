"""Decks and records in many forms, with slips: the right table or a refusal, never another."""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from almanac.languages import speaking
from almanac.rules import AlmanacError, Card
from almanac.rules.deck.shuffle import shuffled
from almanac.text.reading import Piece
from almanac.text.records import read_any
from almanac.text.remarks import is_remark
from tests.text.forms import deck_text, numbered, record_text, some_deck, some_game, tabled
from tests.text.properties import LANGUAGES, check_any_text, check_one_slip, slipped

SLIPS = [
    "1OH",
    "0H",
    "7F",
    "7",
    "HH",
    "77",
    "JDD",
    "7St",
    "11S",
    "X♦",
    "seven of harts",
    "Queen",
    "?",
]
FRAGMENTS = ["game:", "deal:", "cards:", "moves:", "four-seasons", "Almanac record ", "617", "..."]
FRAGMENTS += ["d", "w-3", "#", "\n", "\r", " ", ",", "♥", "\ufe0f", "ſ", "İ", "\ud800", "\0", "²"]
FRAGMENTS += ["card,", "rank,suit", "position", '"', "1", "2.0", "7D", "D♦", "as", "Herz", "--\n"]
FRAGMENTS += [",passes=2", "wrap", "=", "no", " passes", "rules:", "1883", "North", "1e9", "\\r"]
JUMBLES = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)


@given(st.binary() | st.text() | JUMBLES, st.integers(0, 20))
def test_any_text_gives_a_record_or_a_refusal(source, choice):
    check_any_text(source, choice)


def test_a_good_text_is_read_and_one_slip_in_it_gives_no_other_table():
    dice = random.Random(1)
    for seed in range(360):
        check_one_slip(seed, *(dice.randrange(10_000) for _ in range(3)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_slip_makes_a_remark_of_a_cards_name(language):
    with speaking(language):
        for name in (Card(2, suit).name for suit in "CSHD"):
            for place, key, kind in product(range(len(name)), " ,.x", range(4)):
                assert not is_remark(Piece(text := slipped(name, place, key, kind))), text


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused_at_its_place(slip):
    exact = 0
    for seed in range(60):
        text = deck_text(some_deck(seed), seed, slip)
        with pytest.raises(AlmanacError, match=r"^line \d+, ") as refusal:
            read_any(text, "four-seasons")
        exact += text[slice(*refusal.value.span)] == slip
    assert exact == 60 or (slip.isdigit() and exact > 30), "a bare number may pass for a label"


def test_a_number_before_the_rest_must_be_the_next_of_a_numbered_deck():
    text = "1. 7D 2. AD 3. 5C 4. 3S 5. 5S 6. 8C 7. ..."
    assert read_any(text, "four-seasons").deal[:6] == shuffled(617, 1)[:6]
    for wrong in (text.replace("7.", "8."), "7D AD 5C 3S 5S 8C 2. ..."):
        with pytest.raises(AlmanacError):
            read_any(wrong, "four-seasons")


def test_a_card_that_is_left_out_of_a_numbered_deck_is_missed():
    for seed in range(100):
        dice = random.Random(seed)
        lines = dice.choice([numbered, tabled])([*map(str, shuffled(seed + 1, 1)[:12])], dice)
        lines = [line for line in lines.splitlines() if str(shuffled(seed + 1, 1)[5]) not in line]
        with pytest.raises(AlmanacError):
            read_any("\n".join([*lines, "..."]), "four-seasons")


@pytest.mark.parametrize("slip", ["draw", "dd", "w3", "1_3", "w-x", "9-9", "3-hh", "deal"])
def test_a_slip_in_a_record_is_refused_at_its_place(slip):
    for seed in range(60):
        text = record_text(some_game(seed), seed, slip)
        with pytest.raises(AlmanacError, match=r"^line \d+, move \d+: ") as refusal:
            read_any(text, None)
        assert text[slice(*refusal.value.span)] == slip, text


@pytest.mark.parametrize(
    "text",
    [
        "rank,suit\n7,D\nA,D\n5,C\n3,S\n5,S\n8,C\n...",
        "Suit;Value;Pile\nDiamonds;7;Spring\nS;5;East\nC;8;South\nD;A;North\nC;5;West\nS;3;Centre\n...",
    ],
)
def test_a_table_may_give_rank_and_suit_apart_and_name_the_piles(text):
    assert read_any(text, "four-seasons").deal[:6] == shuffled(617, 1)[:6]


@pytest.mark.parametrize("label", ["North: 7D", "Waste: 7D", "Spring: 7", "Spring: 7D\nStock: AD"])
def test_a_label_that_cannot_be_honoured_is_refused(label):
    with pytest.raises(AlmanacError, match=r"^line \d, "):
        read_any(f"{label}\n5C 3S 5S 8C 2D AH ...", "four-seasons")
