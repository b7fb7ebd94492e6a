"""Decks, numbers and moves as people really write them."""

import json
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from almanac.rules import AlmanacError, Record
from almanac.rules.deck.shuffle import deal_number, shuffled
from almanac.text.reading import MOST_BYTES, MOST_MOVES
from almanac.text.records import read_any, read_moves

INPUTS = Path(__file__).parents[1] / "inputs"
DECK = shuffled(617, 1)
WORDS = [str(card) for card in DECK]
PLAIN = " ".join(WORDS)
ROWS = "\n".join(" ".join(WORDS[i : i + 13]) for i in range(0, 52, 13))


def suits(text, *symbols):
    return text.translate(dict(zip(map(ord, "CSHD"), symbols, strict=True)))


def read(source, game="four-seasons"):
    return read_any(source, game).deal


SPELLINGS = {
    "plain": PLAIN,
    "lower case": PLAIN.lower(),
    "mixed case": PLAIN.title(),
    "tens": PLAIN.replace("T", "10").lower(),
    "symbols": suits(PLAIN, "♣", "♠", "♥", "♦"),
    "outlined symbols": suits(PLAIN, "♧", "♤", "♡", "♢"),
    "emoji": suits(PLAIN, "♣\ufe0f", "♠\ufe0f", "❤\ufe0f", "♦\ufe0f"),
    "a space before the suit": suits(PLAIN, " ♣", " ♠", " ♥", " ♦"),
    "suit first": " ".join(word[::-1] for word in WORDS),
    "names": ", ".join(card.name for card in DECK),
    "commas": ",".join(WORDS),
    "semicolons": "; ".join(WORDS) + ";",
    "tabs": "\t".join(WORDS),
    "hard spaces": "\u00a0".join(WORDS),
    "curly quotes": " ".join(f"“{word}”" for word in WORDS),
    "json": json.dumps(WORDS, indent=1),
    "escaped returns": json.dumps("My deck\r" + ROWS.replace("\n", "\r")).strip('"'),
    "a vector of R": f"c({json.dumps(WORDS)[1:-1]})",
    "a json object": json.dumps({"cards": WORDS}),
    "one to a line": "\n".join(WORDS),
    "a numbered list": "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)),
    "numbered rows": "".join(f"Row {n}:\n{row}\n" for n, row in enumerate(ROWS.split("\n"), 1)),
    "blank lines": "\n\n" + ROWS.replace("\n", "\n \n,,,\n") + "\n\n",
    "windows": ROWS.replace("\n", "\r\n"),
    "a title": f"Grandma's deal, 3 May\n{ROWS}",
    "a title with a card in it": f"Cards as dealt\n\n{ROWS}",
    "a title that names the game": f"Game: Four Seasons\n{ROWS}",
    "a label": f"Cards: {PLAIN}",
    "a fence that names its kind": f"```text\n{ROWS}\n```",
    "comments": f"{ROWS}\n# the 7H was bent",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_deck_is_the_same_however_it_is_written(spelling, encoding):
    assert read(SPELLINGS[spelling].encode(encoding)) == DECK


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_its_byte_order_mark_only_for_signs(encoding):
    assert read(f"Réussite\n{ROWS}".encode(encoding)) == DECK
    assert read(f"\ufeff{SPELLINGS['symbols']}".encode(encoding)) == DECK
    with pytest.raises(AlmanacError, match="Save the file as plain text, in UTF-8"):
        read(SPELLINGS["symbols"].encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
def test_no_character_is_taken_for_another(encoding):
    for number in ("617½", "61²", "deal: 61²", "6é17"):
        with pytest.raises(AlmanacError, match="is not a deal number"):
            read(number.encode(encoding))
    for move in ("wé3", "w-³"):
        with pytest.raises(AlmanacError, match=f"'{move}' is not a move"):
            read(f"game: four-seasons\ndeal: 617\nmoves: d {move}".encode(encoding))


def test_a_hard_space_in_an_old_windows_encoding_is_a_space():
    assert read_any((INPUTS / "windows-1252.txt").read_bytes(), None) == Record.of(
        "four-seasons", 617, "d w-3 d"
    )


def test_a_title_may_be_in_an_old_windows_encoding():
    assert read(f"Réussite d’été\n{ROWS}".encode("cp1252")) == DECK


@pytest.mark.parametrize("spelling", ["hard spaces", "curly quotes"])
def test_a_deck_may_be_in_an_old_windows_encoding(spelling):
    assert read(SPELLINGS[spelling].encode("cp1252")) == DECK
    assert read(SPELLINGS["tens"].replace("h", "\xa0h").encode("cp1252")) == DECK


@pytest.mark.parametrize(("dash", "times", "space"), [*product("-–", "x×", " \xa0")])
def test_a_record_may_be_in_an_old_windows_encoding(dash, times, space):
    moves = "5-h d d w-5 d w-4 d d d w-1 w-1 w-3 d w-2 4-2x2 d w-2"
    typed = moves.translate(str.maketrans("-x ", dash + times + space))
    text = f"Réussite\ngame:{space}four-seasons-1883\ndeal:{space}17\nmoves:{space}{typed}"
    assert read_any(text.encode("cp1252"), None) == Record.of("four-seasons-1883", 17, moves)
    assert read(f"1{space}000{space}000".encode("cp1252")) == 1_000_000


def test_the_aces_games_have_labels_of_their_own():
    cards = [str(card) for card in shuffled(9, 1) if card.rank != 1]
    text = f"Stock: {cards[4:]}\nFoundations: AC AS AH AD\nTableau: {cards[:4]}"
    assert read_any(text, "acquaintance").opening() == Record.of("acquaintance", 9).opening()


def test_aces_may_be_left_out_where_they_start_at_home():
    cards = [str(card) for card in shuffled(9, 4) if card.rank != 1]
    typed = read_any(" ".join(cards), "quadrennial")
    assert typed.opening() == Record.of("quadrennial", 9).opening()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS.replace(WORDS[14], "1OH"), "line 2, card 15: '1OH' is not a card"),
        (ROWS.replace(WORDS[14], ""), rf"\({WORDS[14]}\) is missing"),
        (ROWS.replace(WORDS[14], WORDS[2]), "appears twice, as cards 3 and 15"),
        (f"{ROWS} joker", "line 4, card 53: 'joker'"),
        ("\n".join(["7F", *WORDS[1:]]), "line 1, card 1: '7F' is not a card"),
        ("seven of harts, ace of diamonds", "'harts' is not a suit"),
        ("sevn of hearts, ace of diamonds", "'sevn' is not a rank"),
        ("1-24000", "is not a deal number"),
        ("deal: abc", "^'abc' is not a deal number"),
        ("shopping\nlist", "line 1, card 1: 'shopping'"),
        (" \n", "there are no cards"),
        ("x" * (MOST_BYTES + 1), "the limit is 256 KB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(AlmanacError, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "1000000",
        " #1000000\n",
        "1,000,000",
        "1 000 000",
        "1.000.000",
        "Deal #1,000,000",
        "１000000",
    ],
)
def test_deal_numbers(text):
    assert deal_number(text) == read(text) == 1_000_000


@pytest.mark.parametrize("text", ["", "0", "-5", "6,17", "617.000", "1e6", "9" * 21, "9" * 5000])
def test_what_is_not_a_deal_number(text):
    with pytest.raises(AlmanacError, match="deal"):
        deal_number(text)


def test_moves_take_any_separator_and_typeset_dashes():
    assert [*map(str, read_moves('D, "w–3";2-5×3\n3-H'))] == ["d", "w-3", "2-5x3", "3-h"]


def test_the_longest_record_is_read_and_a_longer_one_refused():
    assert len(read_moves("d " * MOST_MOVES)) == MOST_MOVES
    with pytest.raises(AlmanacError, match="10,001 moves: the limit is 10,000"):
        read_moves("d " * (MOST_MOVES + 1))


@pytest.mark.parametrize("text", ["aſ", "kıng of hearts", "fİve of clubs"])
def test_letters_that_only_resemble_ours_never_crash_the_reader(text):
    with pytest.raises(AlmanacError):
        read(text)


@pytest.mark.parametrize("path", sorted(INPUTS.glob("deck-*")), ids=lambda path: path.name)
def test_a_deck_as_it_was_really_written(path):
    assert read(path.read_bytes()) == DECK


@pytest.mark.parametrize("path", sorted(INPUTS.glob("opening-*")), ids=lambda path: path.name)
def test_an_opening_as_it_was_really_written(path):
    assert read(path.read_bytes())[:6] == DECK[:6]


@pytest.mark.parametrize("path", sorted(INPUTS.glob("record-*")), ids=lambda path: path.name)
def test_a_record_as_it_was_really_written(path):
    found = read_any(path.read_bytes(), "leap-year")
    assert found == Record.of("four-seasons", 617, "d w-3 1-3")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("refuse-first-card.txt", "line 1, card 1: '1OH' is not a card"),
        ("refuse-last-moves.txt", "line 5, move 3: 'draw' is not a move"),
        ("refuse-moves-first.txt", "line 1, .* needs a label"),
        ("refuse-digits.txt", "line 1, card 1: '0720.* is not a card: write"),
        ("refuse-first-name.txt", "line 1, card 1: .* If the line is a remark, begin it with '# '"),
        ("refuse-last-move.txt", "line 4, move 3: 'north' is not a move.* If the line is a remark"),
        ("refuse-stray-quotes.csv", "line 9, 'AH,\"oops' opens a quote"),
        ("refuse-layout.json", "not a list of cards, nor a record: write"),
        ("refuse-places-row.csv", "line 1, .North,West.* could give the cards another order"),
        ("refuse-shuffled-index.csv", "line 1, column 1 could give the cards another order"),
        ("refuse-shuffled-print.txt", "line 2, the numbers would undo the shuffle"),
        (
            "refuse-gaps.txt",
            r"line 1, card 2 is face up, so it cannot be unknown \(\?\?\)$",
        ),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, message):
    with pytest.raises(AlmanacError, match=message):
        read((INPUTS / name).read_bytes())


@pytest.mark.parametrize("ending", ["and then 1-3", "then d", "d", "draw"])
def test_a_closing_remark_that_could_hold_a_move_is_not_dropped(ending):
    with suppress(AlmanacError):
        assert (
            len(read_any(f"game: four-seasons\ndeal: 617\nmoves: d w-3\n\n{ending}", None).moves)
            == 3
        )


def test_deal_numbers_as_pysolfc_writes_them():
    assert read("ms617") == 617
    assert (
        read("#12345-67890-12345-67890") == read("12345 67890 12345 67890") == 12345678901234567890
    )
    for text in ("ms100000", "6l7", "12.5", "-3"):
        with pytest.raises(AlmanacError, match="is not a deal number"):
            read(text)


def test_a_stray_ace_is_named_with_its_place():
    cards = [str(card) for card in shuffled(9, 1) if card.rank != 1]
    with pytest.raises(
        AlmanacError, match=rf"\(AH\) is astray .* card 5; .*\({cards[4]}\) is missing$"
    ):
        read(" ".join([*cards[:4], "AH", *cards[5:]]), "acquaintance")
    with pytest.raises(AlmanacError, match=r"\(AH\) is astray .* as cards 5 and 6;"):
        read(" ".join([*cards[:4], "AH", "AH", *cards[6:]]), "acquaintance")
