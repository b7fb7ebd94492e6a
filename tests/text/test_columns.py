"""Tables as pandas, R and spreadsheets write them, and the columns that could be an order."""

import pytest

from almanac.rules import AlmanacError
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import read_any

DECK = shuffled(617, 1)


def table(header, row, by_card=False, size=52):
    """Write deal 617. In `row`, `n` is a card's place, `i` counts from 0, and `line` is its row."""
    cards = sorted(DECK[:size]) if by_card else DECK[:size]
    piles = ["Spring", "North", "West", "Centre", "East", "South", *["Stock"] * 46]
    rows = []
    for line, card in enumerate(cards):
        i, (rank, suit) = DECK.index(card), str(card)
        parts = {"card": card, "rank": rank, "suit": suit, "value": card.rank, "pile": piles[i]}
        rows.append(row.format(i=i, n=i + 1, line=line, across=i % 4, **parts))
    return "\n".join([header, *rows, *["..."] * (size < 52)])


def read(text):
    return tuple(card for card in read_any(text, "four-seasons").deal if card.rank)


@pytest.mark.parametrize("size", [8, 52])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        (",0", "{i},{card}"),
        (",Unnamed: 0,card", "{i},{i},{card}"),
        ("   rank suit", "{i}     {rank}    {suit}"),
        ('"","x"', '"{n}","{card}"'),
        ('"rank" "suit"', '"{n}" "{rank}" "{suit}"'),
        ("sep=;\nMy deck;;\n;;\nCard;Note;", "{card};;"),
        ("| # | Card |\n|---|---|", "| {n} | {card} |"),
        ("card,note", '{card},"two\nlines"'),
        ("card,pile", "{card},{pile}"),
        ("card,rank,suit", "{n},{rank},{suit}"),
        ("card,value,picture", "{card},{value},{card}.png"),
        ("card,time", "{card},12:{n:02}"),
    ],
)
def test_a_table_in_dealing_order_is_read(header, row, size):
    assert read(table(header, row, size=size)) == DECK[:size]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("card;deal_order", "{card};{n},0"),
        ("card,order", "{card},{n:.1E}"),
        (",card,Position in deck", "{i},{card},{n}"),
        ("index,sequence,card,points", "{line},{i},{card},{value}"),
    ],
)
def test_a_column_that_is_headed_as_an_order_is_honoured(header, row):
    assert read(table(header, row, by_card=True)) == DECK


@pytest.mark.parametrize(
    ("header", "row", "column"),
    [
        (",card", "{i},{card}", 1),
        (",0", "{i},{card}", 1),
        ("card,when", "{card},{n}th", 2),
        ("card,value", "{card},{n}", 2),
        ("card,where", "{card},{pile}", 2),
        ("card,across", "{card},{across}", 2),
        ("position,card,dealt", "{line},{card},{n}", 3),
        ("deal order,card,position", "{n},{card},{line}", 3),
    ],
)
def test_any_other_column_that_disagrees_with_the_rows_is_refused(header, row, column):
    with pytest.raises(AlmanacError, match=f"^line 1, column {column} could give the cards"):
        read(table(header, row, by_card=True))


@pytest.mark.parametrize("row", ['"..."', "...,,checked", "9,...,"])
def test_the_rest_may_be_marked_in_any_column(row):
    assert read(table("n,card,note", "{n},{card},", size=8).replace("...", row)) == DECK[:8]


def test_a_row_that_begins_with_a_line_break_in_quotes_is_kept():
    assert read(table("n,card", "{n},{card}", size=8).replace("8,AH", '"\n8",AH')) == DECK[:8]


def test_a_column_of_values_may_have_a_gap():
    text = table("card,points", "{card},{value}")
    assert read(text.replace("7D,7", "7D,NA")) == DECK


def test_a_gap_in_an_unnamed_index_is_a_missing_card():
    with pytest.raises(AlmanacError, match="number 4 is out of step"):
        read(table(",card", "{i},{card}", size=8).replace("3,3S\n", ""))


@pytest.mark.parametrize(
    ("rows", "message"),
    [("7D,ok\n" * 5000, "at most 10,000 words"), ('7D,"' + "a" * 200_000, "too large for a deck")],
    ids=["rows", "cell"],
)
def test_a_huge_table_is_refused(rows, message):
    with pytest.raises(AlmanacError, match=message):
        read(f"card,note\n{rows}")
