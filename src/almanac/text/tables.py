"""Reading a deck from a table. A column that could give the cards' order is used, or refused."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from almanac.languages import t
from almanac.rules.errors import quoted
from almanac.rules.spelling import plain_card
from almanac.text.reading import WORD, Piece
from almanac.text.remarks import LineTest, without_comments
from almanac.text.vocabulary import CROSS_PLACES, english_label, words_for

_NUMBER = r"(?:#|[^\W\d]+ )?-?\d[\d.,:/ -]{0,30}"
_CARD_COLUMNS = (("card",), ("rank", "suit"), ("value", "suit"))
_MOST_ROWS = 500


class _Row(NamedTuple):
    """One row of a table."""

    line: Piece
    """The row's first line. A quoted cell may run on over more."""
    cells: list[str]

    def cell(self, index: int) -> str:
        """Return the cell in a column, or an empty string if the row is too short."""
        return self.cells[index] if index < len(self.cells) else ""


class _Column(NamedTuple):
    """A column's number from 1, what its heading says that it holds, and its cells."""

    number: int
    meaning: str
    cells: list[str]


def read_header(line: Piece) -> tuple[str, list[str]] | None:
    """Return the separator and what each column holds, or None unless the line heads a table."""
    separator = next(iter(re.findall(r"[,;\t|]", line.text)), " ")
    text = line.text[:1000].strip(" ")
    names = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    is_bare_list = names in (["", "0"], ["", "x"])  # As pandas and R head one.
    meanings = ["", "card"] if is_bare_list else [*map(_column_meaning, names)]
    kinds: tuple[tuple[str, ...], ...] = _CARD_COLUMNS
    if separator == " " and '"' not in line.text:
        # Bare words with spaces between them, such as "Card order", are more likely to be a title.
        kinds = _CARD_COLUMNS[1:] if all(meanings) else ()
    has_cards = any(all(meanings.count(each) == 1 for each in kind) for kind in kinds)
    return (separator, meanings) if has_cards and len(names) > 1 else None


def _column_meaning(heading: str) -> str:
    """Return what a heading says its column holds, such as `card` or `order`, or else nothing.

    A word for order counts within a longer heading, as in `Deal order`.
    """
    known = words_for("headings")
    name = heading.lower().strip("'. ")
    is_order = "order" in map(known.get, re.findall(r"[^\W_]+", name))
    return "order" if is_order else known.get(name, "")


def read_table(
    text: Piece, separator: str, meanings: list[str], can_skip: LineTest
) -> list[tuple[Piece, Piece]]:
    """Return each row's number or label, which may be empty, and its card.

    The text starts with the header, and `meanings` is as `read_header` returns it.
    """
    header, *lines = text.find(r"\A.+|^(?!# ).+")
    rows = _split_rows(lines, separator, len(meanings))
    if rows and rows[0].cells[0].isdigit() and any(rows[0].cells[len(meanings) :]):
        meanings = ["", *meanings]  # R's write.table gives the row numbers no heading.
    card_columns, cards = _find_cards(rows, meanings)
    while cards and not plain_card(cards[-1].text) and can_skip(rows[-1].line):
        del rows[-1], cards[-1]
    rest = [cards.pop()] if cards and cards[-1].text == "..." else []
    columns = [
        _Column(index + 1, meaning, [row.cell(index) for row in rows[: len(cards)]])
        for index, meaning in enumerate(meanings)
        if index not in card_columns
    ]
    notation = [plain_card(card.text) or "??" for card in cards]
    orders = [column for column in columns if _could_give_order(column, notation)]
    places = iter(_ordering_cells(header, orders, is_partial=bool(rest)))
    return [
        (Piece(next(places, ""), row.line.start), card)
        for row, card in zip(rows, cards + rest, strict=False)
    ]


def _find_cards(rows: list[_Row], meanings: list[str]) -> tuple[list[int], list[Piece]]:
    """Return the indices of the columns that give the most readable cards, and each row's card."""
    choices = [[*map(meanings.index, kind)] for kind in _CARD_COLUMNS if {*kind} <= {*meanings}]
    readings = [
        (columns, [_card_in_row(row, columns, len(meanings)) for row in rows])
        for columns in choices
    ]
    return max(readings, key=lambda each: sum(bool(plain_card(card.text)) for card in each[1]))


def _split_rows(lines: list[Piece], separator: str, width: int) -> list[_Row]:
    """Split the lines into rows of cells. A quoted cell may span lines, but not swallow a row."""
    texts = (f"{line.text.strip(' ')}\n" for line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    rows: list[_Row] = []
    while reader.line_num < len(lines):
        line = lines[reader.line_num]
        cells = None
        with suppress(csv.Error):  # A cell is too long.
            cells = next(reader)
        if cells is None or len(rows) > _MOST_ROWS:
            raise line.error(t("the table is too large for a deck"))
        if any("\n" in cell and cell.count(separator) >= width - 1 for cell in cells):
            fault = t("{text} opens a quote and does not close it", text=quoted(line.text.strip()))
            raise line.error(fault)
        if re.search(WORD, " ".join(cells)):
            rows.append(_Row(line, [_plain_cell(cell.strip()) for cell in cells]))
    return rows


def _plain_cell(cell: str) -> str:
    """Return the cell, with a whole number such as 7.0, 7,0, 7E+00 or 7th in its digits alone."""
    if re.fullmatch(r"(?i)\d{1,9}(?:[.,]0+|(?:[.,]\d+)?e\+?0?\d)", cell):
        return str(float(cell.replace(",", "."))).removesuffix(".0")
    return re.sub(r"^(\d+)(?:st|nd|rd|th)$", r"\1", cell)


def _card_in_row(row: _Row, columns: list[int], width: int) -> Piece:
    """Return a row's card, or the whole row if it does not fit the columns."""
    line, cells = row
    written = Piece(" ".join(cells[n] for n in columns if n < len(cells)))
    text = without_comments(written).text.strip(" \"'.")
    if not plain_card(text) and "..." in cells:
        text = "..."
    elif not text or any(cells[width:]):
        text = line.text.strip(",;|\t ")
    found = line.find(rf"(?<![\w#]){re.escape(text[:100])}(?!\w)")
    return Piece(text, (found or [line])[0].start)


def _could_give_order(column: _Column, cards: list[str]) -> bool:
    """Return whether a column could give the cards' order.

    Its cells must vary. It must be headed as an order, or be mostly numbers or labels that do not
    just follow from each card's rank or suit.
    """
    _, meaning, cells = column
    if len({*cells}) < 2 or meaning in ("order", "index"):
        return len({*cells}) > 1
    keys = [*map(_sort_key, cells)]
    for kinds in ([card[0] for card in cards], [card[1] for card in cards]):
        is_evident = len({*kinds}) < len(kinds) - 1 or meaning in ("rank", "value")
        values = {(kind, *key) for kind, key in zip(kinds, keys, strict=True) if key}
        if is_evident and len(values) == len({value[0] for value in values}):
            return False  # It only gives each rank, or each suit, a value.
    return 2 * sum(map(bool, keys)) > max(2, sum(map(bool, cells)))


def _ordering_cells(header: Piece, orders: list[_Column], is_partial: bool) -> list[str]:
    """Return the cells of the column that places the cards, or none if the rows' order does.

    Only a heading can tell the order of dealing from that of a list that was then shuffled. So any
    other column must agree with the rows' order, or with the column that is headed as an order.
    """
    orders = sorted(
        orders, key=lambda column: (column.meaning != "order", column.meaning != "index")
    )
    lead = orders[0] if orders else _Column(0, "", [])
    is_named = lead.meaning in ("order", "index")
    for column in orders[1:] if is_named else orders:
        pairs = sorted(zip(lead.cells, column.cells, strict=True), key=lambda p: _sort_key(p[0]))
        follows_lead = is_named and _ascends([cell for _, cell in pairs])
        if not follows_lead and (column.meaning == "order" or not _ascends(column.cells)):
            fault = t(
                "column {number} could give the cards another order: head it 'position', "
                "as the only such column, or delete it",
                number=column.number,
            )
            raise header.error(fault)
    if _ascends(lead.cells) and len({*lead.cells}) == len(lead.cells):
        # The rows are in order. A gap matters only where no count can show that a card is lost.
        return lead.cells if is_partial and (is_named or lead.cells[:1] in (["0"], ["1"])) else []
    return lead.cells if is_named else []


def _sort_key(cell: str) -> list[int]:
    """Return the numbers in a cell, or the place that its label names. Other text has none."""
    if re.fullmatch(_NUMBER, cell):
        return [*map(int, re.findall(r"-?\d+", cell))]
    return [CROSS_PLACES[label]] if (label := english_label(cell)) else []


def _ascends(cells: list[str]) -> bool:
    """Return whether every cell is a number or a label, and they are in rising order."""
    keys = [*map(_sort_key, cells)]
    return all(keys) and keys == sorted(keys)
