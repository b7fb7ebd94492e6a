"""Numbers and places beside a deck give its order or are refused, in whatever form they come."""

import pytest

from almanac.languages import speaking
from almanac.rules import AlmanacError, cards
from almanac.text.records import read_any
from tests.text.test_columns import DECK, read, table

NO_ACES = tuple(card for card in DECK if card.rank != 1)
WHOLE = " ".join(map(str, DECK))
ANOTHER_ORDER = "could give the cards another order"
NUMBERINGS = [
    *("No. {n}", "{n} of 52", "({n})", "P{n}", "card_{n}", "Card-{n}", "{n}er", "{n}%"),
]


def shuffled_list(header, row):
    """Write deal 617 in dealing order, with `n` for each card's place before the shuffle."""
    return "\n".join([header, *(row.format(n=cards.DECK.index(card), card=card) for card in DECK)])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("   card", "{n}   {card}"),
        ("", "{n},{card}"),
        ("card", "{n},{card}"),
        ('"card"', '"{n}" "{card}"'),
        ("", "{n}: '{card}',"),
        (",index,card", "0,{n},{card}"),
        *((f"{name},card", "{n},{card}") for name in ("index", "number", "Original order")),
    ],
)
def test_the_row_labels_of_a_shuffled_list_do_not_undo_the_shuffle(header, row):
    with pytest.raises(AlmanacError, match=r"^line \d, .*(head it 'position'|undo the shuffle)"):
        read(shuffled_list(header, row))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        *(
            ("", row)
            for row in (
                "{n} {card}",
                "{n}. {card}",
                "{n}: {card}",
                "Card {n} {card}",
                "#{n} {card}",
            )
        ),
        (" position card", "  {n}  {card}"),
        ("position,card_name", "{n},{card}"),
        ("No.,Card", "{n},{card}"),
        ("| # | Card |\n|---|---|", "| {n} | {card} |"),
    ],
)
def test_numbers_that_a_person_wrote_or_headed_place_the_cards(header, row):
    assert read(table(header, row, by_card=True)) == DECK


def grid(header, row="{cards}"):
    rows = (",".join(map(str, NO_ACES[n : n + 4])) for n in range(0, 48, 4))
    return "\n".join([header, *(row.format(n=n, cards=each) for n, each in enumerate(rows))])


@pytest.mark.parametrize(
    "line",
    [
        "North,West,Centre,East,South,Spring,Stock",
        "North pile;West pile;Centre pile;East pile;South pile;Spring corner",
        "Spring,Cross,Stock",
        "Stock,Spring",
        "Spring,N,E,S,W,C",
        "Corner,Top,Right,Bottom,Left,Middle",
        "Listed from the bottom up",
        "Clockwise from the top",
        "Pile 4,Pile 3,Pile 2,Pile 1",
        "P2 P1",
        ",".join(str(DECK.index(card) + 1) for card in cards.DECK),
    ],
    ids=lambda line: line[:20],
)
def test_a_row_of_places_out_of_order_is_refused_even_beside_a_whole_deck(line):
    for text in (f"{line}\n{WHOLE}", f"{WHOLE}\n{line}", f"{line}: {WHOLE}"):
        with pytest.raises(AlmanacError, match=ANOTHER_ORDER):
            read(text)
    assert read(f"# row {line}\n{WHOLE}") == DECK


def test_a_row_of_places_in_order_is_skipped():
    for text in (grid("Pile 1,Pile 2,Pile 3,Pile 4"), grid(",0,1,2,3", "{n},{cards}")):
        assert read_any(text, "acquaintance").deal == NO_ACES


@pytest.mark.parametrize(
    "line",
    ["Date: Mon, 3 Mar 2026 10:02", "Game 2, try 1", "I got stuck with the stock and the north"],
)
def test_a_sentence_with_numbers_or_places_is_no_row_of_them(line):
    assert read(f"{line}\n{WHOLE}") == DECK


@pytest.mark.parametrize("size", [8, 52])
@pytest.mark.parametrize(
    "cell", [*NUMBERINGS, "2026-01-01T10:00:{n:02}", "{n}.2642e-01", "{pile} pile", "{pile} {n}"]
)
def test_a_column_of_numbers_or_places_counts_in_any_wording(cell, size):
    assert read(table("dealt,card", cell + ",{card}", size=size)) == DECK[:size]
    with pytest.raises(AlmanacError, match=f"column 1 {ANOTHER_ORDER}"):
        read(table("dealt,card", cell + ",{card}", by_card=True, size=size))


@pytest.mark.parametrize("cell", NUMBERINGS)
def test_such_a_column_is_honoured_once_it_is_headed_position(cell):
    assert read(table("position,card", cell + ",{card}", by_card=True)) == DECK


@pytest.mark.parametrize("usual", ["", "fine"])
def test_notes_with_an_occasional_digit_are_ignored(usual):
    text = table("card,note", "{card}," + usual)
    for card, note in (("7D", "torn in May 1999"), ("5C", "hid the 7H"), ("KS", "seen 2 times")):
        text = text.replace(f"{card},{usual}", f"{card},{note}")
    assert read(text) == DECK


def test_a_column_of_ranks_is_ignored_only_if_they_are_the_cards_own():
    assert read(table("rank,card", "{value},{card}", size=6)) == DECK[:6]
    for header, language in (("rank,card", None), ("Rang,Carte", "fr")):
        with speaking(language), pytest.raises(AlmanacError, match="'position'"):
            read(table(header, "{n},{card}", by_card=True, size=6))


def test_a_column_that_counts_the_rows_is_not_taken_for_the_ranks():
    assert read(table("rank,value,suit", "{n},{rank},{suit}", size=6)) == DECK[:6]


@pytest.mark.parametrize("ace", ["1", "14"])
@pytest.mark.parametrize(
    ("header", "size"), [("rank,suit", 8), ("rank,suit", 52), ("value,suit", 52)]
)
def test_ranks_may_be_counted_with_the_ace_low_or_high(header, size, ace):
    text = table(header, "{value},{suit}", size=size).replace("\n1,", f"\n{ace},")
    assert read(text) == DECK[:size]


@pytest.mark.parametrize(
    "text",
    [
        table("rank,suit", "{value},{suit}", size=8).replace("1,H", "14,H"),
        table("rank,suit", "{rank},{suit}", size=8).replace("A,H", "11,H"),
        table("value,suit", "{value},{suit}", size=8).replace("\n1,", "\n11,"),
    ],
    ids=["1 and 14", "letters too", "points"],
)
def test_a_number_that_could_be_either_of_two_ranks_is_refused(text):
    with pytest.raises(AlmanacError, match="is not a card"):
        read(text)


def test_a_printed_index_that_counts_from_0_does_not_reorder_the_cards():
    with pytest.raises(AlmanacError, match="undo the shuffle"):
        read("   card\n2  7D\n0  AD\n1  5C\n5  3S\n3  5S\n4  8C\n...")


def test_a_column_of_abbreviated_places_is_refused():
    with pytest.raises(AlmanacError, match=f"column 1 {ANOTHER_ORDER}"):
        read("where,card\nN,AD\nE,5S\nS,8C\nW,5C\nC,3S\nF,7D\n...")


def test_a_column_that_is_headed_position_counts_before_an_unnamed_index():
    rows = [f"{cards.DECK.index(card)},{n},{card}" for n, card in enumerate(DECK, 1)]
    assert read("\n".join([",position,card", *rows])) == DECK


@pytest.mark.parametrize(
    "cells", [["1", "1", "0", "1", "0", "0"], ["", "", "took 5 minutes", "", "see photo 2", ""]]
)
def test_flags_and_a_few_notes_are_no_order(cells):
    rows = [f"{card},{cell}" for card, cell in zip(DECK, cells, strict=False)]
    assert read("\n".join(["card,extra", *rows, "..."])) == DECK[:6]


def test_a_title_that_turns_a_table_round_is_refused():
    with pytest.raises(AlmanacError, match=f"^line 1, .*{ANOTHER_ORDER}"):
        read(table("My deck, reversed\ncard,note", "{card},"))


def test_a_letter_among_bare_positions_is_a_slip():
    text = table("position,card", "{n},{card}", by_card=True, size=20)
    with pytest.raises(AlmanacError, match=r"^line \d+, "):
        read(text.replace("\n20,", "\nc0,"))
