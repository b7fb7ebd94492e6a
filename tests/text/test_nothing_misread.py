"""Decks and records in many forms, with slips: the right table or a refusal, never another."""

import csv
import io
import json
import random
from functools import cache
from itertools import accumulate

import pytest

from almanac.players import simple
from almanac.rules import AlmanacError, Observation, Record, deal
from almanac.rules.cards import THE_REST
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import read_any

PIPS = dict(zip("CSHD", "♣♠♥♦", strict=True))
RANK_WORDS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
SPELLINGS = [
    str,
    lambda card: str(card).replace("T", "10").lower(),
    lambda card: str(card)[0] + PIPS[card.suit] + "\ufe0f",
    lambda card: f"{RANK_WORDS[card.rank - 1]} of {card.name.split()[-1]}".title(),
]
SLIPS = ["1OH", "0H", "7F", "7", "HH", "77", "JDD", "11S", "X♦", "seven of harts", "Queen", "?"]
TITLES = ["", "", "Grandma’s deal, 3rd May\n", "Four Seasons\n\n", "# the 7H was bent\n"]
ENDINGS = ["", "", "\n", "\n\nThanks for looking\n", "\n-- \nWritten on the train"]


def in_rows(words, width):
    return [words[start : start + width] for start in range(0, len(words), width)]


def listed(words, dice):
    separator = dice.choice([" ", ", ", ";", "\t", " | "])
    return "\n".join(map(separator.join, in_rows(words, dice.choice([1, 5, 13, 52]))))


def numbered(words, dice):
    rows, style = (
        in_rows(words, dice.choice([1, 1, 4])),
        dice.choice(["{}. ", "{}) ", "{}: ", "{} "]),
    )
    places = accumulate(map(len, rows), initial=1)
    numbers = places if dice.random() < 0.5 else range(1, len(rows) + 1)
    lines = [style.format(n) + ", ".join(row) for n, row in zip(numbers, rows, strict=False)]
    return dice.choice(["\n", "\n", " "]).join(dice.sample(lines, len(lines)))


def labelled(words, dice):
    compass = zip(["North", "West", "Centre", "East", "South"], in_rows(words[1:6], 1), strict=True)
    parts = [("Spring", words[:1]), *dice.choice([[*compass], [("The cross", words[1:6])]])]
    parts = dice.sample([*parts, ("Stock", words[6:])], len(parts) + 1)
    style = dice.choice(["{}: {}", "{} {}", "* {}:\n  {}"])
    return "\n".join(style.format(name, ", ".join(cards)) for name, cards in parts)


def tabled(words, dice):
    names = dice.sample(["Position", "Card", "Note"], 3)
    rows = [
        {"Position": n, "Card": word, "Note": "a 7H, # bent"} for n, word in enumerate(words, 1)
    ]
    quoting = dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    table = csv.DictWriter(
        out := io.StringIO(), names, delimiter=dice.choice(",;\t"), quoting=quoting
    )
    table.writeheader()
    table.writerows(dice.sample(rows, len(rows)))
    return out.getvalue()


def written(seed, slip=None):
    """Some of a deck, which has no census to catch a card that is dropped; and the text of it."""
    dice = random.Random(seed)
    cards = shuffled(seed + 1, 1)[: dice.choice([8, 20, 52])]
    words = [*map(dice.choice(SPELLINGS), cards)]
    place = dice.choice([0, 0, len(words) - 1, dice.randrange(len(words))])
    words[place] = slip or words[place]
    body = dice.choice([listed, numbered, labelled, tabled])(words, dice)
    rest = (THE_REST,) * (len(cards) < 52)
    text = dice.choice(TITLES) + body + "\n..." * len(rest) + dice.choice(ENDINGS)
    return (*cards, *rest), text.replace("\r", "").replace("\n", dice.choice(["\n", "\r\n"]))


def test_a_deck_is_read_in_whatever_form_and_order():
    for seed in range(400):
        cards, text = written(seed)
        assert read_any(text, "four-seasons").deal == cards, text


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused_at_its_place(slip):
    exact = 0
    for seed in range(60):
        _, text = written(seed, slip)
        with pytest.raises(AlmanacError, match=r"^line \d+, ") as refusal:
            read_any(text, "four-seasons")
        exact += text[slice(*refusal.value.span)] == slip
    assert exact == 60 or (slip.isdigit() and exact > 30), "a bare number may pass for a label"


def test_a_card_that_is_left_out_of_a_numbered_deck_is_missed():
    for seed in range(100):
        dice = random.Random(seed)
        lines = dice.choice([numbered, tabled])([*map(str, shuffled(seed + 1, 1)[:12])], dice)
        lines = [line for line in lines.splitlines() if str(shuffled(seed + 1, 1)[5]) not in line]
        with pytest.raises(AlmanacError):
            read_any("\n".join([*lines, "..."]), "four-seasons")


@cache
def first_moves(game, number):
    position, moves = deal(game, number), []
    while len(moves) < 12 and (turn := simple.plan(Observation(position))):
        position, moves = position.play_all(turn), [*moves, *turn]
    return tuple(moves)


def recorded(seed, slip=None):
    dice, game = random.Random(seed), ["four-seasons-1883", "acquaintance"][seed % 2]
    moves = first_moves(game, seed + 1)[: dice.randint(2, 12)]
    words = [str(move).replace("-", dice.choice(["-", " – "])) for move in moves]
    place = dice.choice([0, len(words) - 1, dice.randrange(len(words))])
    words[place] = slip or words[place]
    counted = (f"{n}. {word}  # 2nd try" for n, word in enumerate(words, 1))
    value = dice.choice([" ".join(words), "\n  ".join(words), "\n".join(counted)])
    fields = dice.sample([("Game", game), ("deal", seed + 1), ("moves", value)], 3)
    margin = dice.choice(["", "> ", "* "])
    lines = "\n".join(f"{margin}{name}: {value}" for name, value in fields)
    fenced = json.dumps(dict(fields) | {"moves": words}, indent=dice.choice([None, 2]))
    body = dice.choice([lines, lines, f"```json\n{fenced}\n```"])
    return Record(deal(game, 1).game, seed + 1, moves), dice.choice(TITLES) + body + dice.choice(
        ENDINGS
    )


def test_a_record_is_read_in_whatever_form():
    for seed in range(200):
        record, text = recorded(seed)
        assert read_any(text, None) == record, text


@pytest.mark.parametrize("slip", ["draw", "dd", "w3", "1_3", "w-x", "9-9", "3-hh", "deal"])
def test_a_slip_in_a_record_is_refused_at_its_place(slip):
    for seed in range(60):
        _, text = recorded(seed, slip)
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
