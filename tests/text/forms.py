"""Decks and records written out in many forms. A seed fixes the form, whatever is written in it."""

import csv
import io
import json
import random
from functools import cache
from itertools import accumulate

from almanac.players import simple
from almanac.rules import Observation, Record, deal, find_game
from almanac.rules.cards import THE_REST, corner_letter
from almanac.rules.deck.shuffle import shuffled

SIGNS = dict(zip("CSHD", "♣♠♥♦", strict=True))
RANK_WORDS = "ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king"
SUIT_WORDS = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}
SPELLINGS = [
    str,
    lambda card: str(card).replace("T", "10").lower(),
    lambda card: corner_letter(card.rank) + SIGNS[card.suit] + "\ufe0f",
    lambda card: f"{RANK_WORDS.split(',')[card.rank - 1]} of {SUIT_WORDS[card.suit]}".title(),
    lambda card: card.name,
]
TITLES = ["", "", "Grandma’s deal, 3rd May\n", "Four Seasons\n\n", "# the 7H was bent\n"]
ENDINGS = ["", "", "\n", "\n\nThanks for looking\n", "\n-- \nJack, the King of Hearts"]
GAME_NAMES = [
    "four-seasons-1883",
    "acquaintance",
    "four-seasons,passes=2",
    "leap-year,decks=2,piles=5",
]


def in_rows(words, width):
    return [words[start : start + width] for start in range(0, len(words), width)]


def listed(words, dice):
    separator = dice.choice([" ", ", ", ";", "\t", " | "])
    return "\n".join(map(separator.join, in_rows(words, dice.choice([1, 1, 2, 5, 13, 52]))))


def numbered(words, dice):
    rows = in_rows(words, dice.choice([1, 1, 4]))
    style = dice.choice(["{}. ", "{}) ", "{}: ", "{} "])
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
    order = dice.choice(["Position", "Deal order"])
    names = dice.sample([order, "Card", "Note"], 3)
    rows = [{order: n, "Card": word, "Note": "a 7H, # bent"} for n, word in enumerate(words, 1)]
    quoting = dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    table = csv.DictWriter(
        out := io.StringIO(), names, delimiter=dice.choice(",;\t"), quoting=quoting
    )
    table.writeheader()
    table.writerows(dice.sample(rows, len(rows)))
    return out.getvalue()


def some_deck(seed):
    """Return a deck, or the start of one, which has no census to catch a card that is dropped."""
    cards = shuffled(seed + 1, 1)[: random.Random(seed).choice([8, 8, 20, 52])]
    return Record(find_game("four-seasons"), (*cards, *[THE_REST] * (len(cards) < 52)))


def deck_text(record, seed, slip=None):
    """Write the record's deck, perhaps with `slip` in place of one card."""
    dice, cards = random.Random(f"form {seed}"), [card for card in record.deal if card.rank]
    title, ending, line_end = dice.choice(TITLES), dice.choice(ENDINGS), dice.choice(["\n", "\r\n"])
    words = [*map(dice.choice(SPELLINGS), cards)]
    if slip:
        words[dice.choice([0, 0, len(words) - 1, dice.randrange(len(words))])] = slip
    body = dice.choice([listed, listed, numbered, labelled, tabled])(words, dice)
    text = title + body + "\n..." * (THE_REST in record.deal) + ending
    return text.replace("\r", "").replace("\n", line_end)


@cache
def some_game(seed):
    """Return a record of a few moves."""
    position = deal(GAME_NAMES[seed % len(GAME_NAMES)], seed + 1)
    moves = []
    while len(moves) < 12 and (turn := simple.plan(Observation(position))):
        position, moves = position.play_all(turn), [*moves, *turn]
    return Record(position.game, seed + 1, tuple(moves[: random.Random(seed).randint(2, 12)]))


def record_text(record, seed, slip=None):
    """Write the record, perhaps with `slip` in place of one move."""
    dice = random.Random(f"form {seed}")
    title, ending, dash = dice.choice(TITLES), dice.choice(ENDINGS), dice.choice(["-", " – "])
    words = [str(move).replace("-", dash) for move in record.moves]
    if slip:
        words[dice.choice([0, len(words) - 1, dice.randrange(len(words))])] = slip
    counted = (f"{n}. {word}  # 2nd try" for n, word in enumerate(words, 1))
    value = dice.choice([" ".join(words), "\n  ".join(words), "\n".join(counted)])
    name = dice.choice([record.game.name, record.game.title, record.game.title.replace("=", " = ")])
    fields = dice.sample([("Game", name), ("deal", record.deal), ("moves", value)], 3)
    margin = dice.choice(["", "> ", "* "])
    lines = "\n".join(f"{margin}{name}: {value}" for name, value in fields)
    fenced = json.dumps(
        dict(fields) | {"moves": words}, indent=dice.choice([None, 2]), ensure_ascii=False
    )
    return title + dice.choice([lines, lines, f"```json\n{fenced}\n```"]) + ending
