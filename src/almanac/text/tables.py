"""A deck as a table. Any column that could give the cards' order is honoured, or is refused."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from almanac.languages import t
from almanac.rules.errors import quoted
from almanac.rules.spelling import plain_card
from almanac.text.reading import WORD, Piece
from almanac.text.remarks import LineTest, uncommented
from almanac.text.vocabulary import CROSS_PLACES, label_in, words_for

_NUMBER = r"(?:#|[^\W\d]+ )?-?\d[\d.,:/ -]{0,30}"
_CARD_COLUMNS = (("card",), ("rank", "suit"), ("value", "suit"))
_MOST_ROWS = 500

_Row = tuple[Piece, list[str]]
"""A row's first line, and its cells."""


class _Column(NamedTuple):
    number: int
    meaning: str
    cells: list[str]


def header_in(line: Piece) -> tuple[str, list[str]] | None:
    """Return the separator and what each column holds, if the line heads a table of cards."""
    mark = next(iter(re.findall(r"[,;\t|]", line.text)), " ")
    names = next(csv.reader([line.text[:1000].strip(" ")], delimiter=mark, skipinitialspace=True))
    is_bare_list = names in (["", "0"], ["", "x"])  # As pandas and R head one.
    meanings = ["", "card"] if is_bare_list else [*map(_meaning, names)]
    # Bare words with spaces between them, such as "Card order", are more likely to be a title.
    kinds = _CARD_COLUMNS if mark != " " or '"' in line.text else _CARD_COLUMNS[1:] * all(meanings)
    has_cards = any(all(meanings.count(each) == 1 for each in kind) for kind in kinds)
    return (mark, meanings) if has_cards and len(names) > 1 else None


def _meaning(heading: str) -> str:
    """Return what a column holds. A word for order counts within a heading, as in `Deal order`."""
    known, name = words_for("headings"), heading.lower().strip("'. ")
    is_order = "order" in map(known.get, re.findall(r"[^\W_]+", name))
    return "order" if is_order else known.get(name, "")


def read_table(
    text: Piece, mark: str, meanings: list[str], may_pass: LineTest
) -> list[tuple[Piece, Piece]]:
    """Return each row's number or label, which may be empty, and its card. The header is first."""
    header, *lines = text.find(r"\A.+|^(?!# ).+")
    rows = _rows(lines, mark, len(meanings))
    if rows and rows[0][1][0].isdigit() and any(rows[0][1][len(meanings) :]):
        meanings = ["", *meanings]  # R's write.table gives the row numbers no heading.
    choices = [[*map(meanings.index, kind)] for kind in _CARD_COLUMNS if {*kind} <= {*meanings}]
    readings = ((own, [_card(row, own, len(meanings)) for row in rows]) for own in choices)
    own, cards = max(readings, key=lambda each: sum(bool(plain_card(c.text)) for c in each[1]))
    while cards and not plain_card(cards[-1].text) and may_pass(rows[-1][0]):
        del rows[-1], cards[-1]
    rest = [cards.pop()] if cards and cards[-1].text == "..." else []
    columns = [
        _Column(
            n + 1, meaning, [cells[n] if n < len(cells) else "" for _, cells in rows[: len(cards)]]
        )
        for n, meaning in enumerate(meanings)
        if n not in own
    ]
    notation = [plain_card(card.text) or "??" for card in cards]
    orders = [column for column in columns if _could_order(column, notation)]
    places = iter(_places(header, orders, is_partial=bool(rest)))
    return [
        (Piece(next(places, ""), row[0].start), card)
        for row, card in zip(rows, cards + rest, strict=False)
    ]


def _rows(lines: list[Piece], mark: str, width: int) -> list[_Row]:
    """Split the lines into cells. A quoted cell may run over lines, but not swallow a row."""
    texts = (f"{line.text.strip(' ')}\n" for line in lines)
    reader, rows = csv.reader(texts, delimiter=mark, skipinitialspace=True), list[_Row]()
    while reader.line_num < len(lines):
        line, cells = lines[reader.line_num], None
        with suppress(csv.Error):  # A cell is too long.
            cells = next(reader)
        if cells is None or len(rows) > _MOST_ROWS:
            raise line.fault(t("the table is too large for a deck"))
        if any("\n" in cell and cell.count(mark) >= width - 1 for cell in cells):
            fault = t("{text} opens a quote and does not close it", text=quoted(line.text.strip()))
            raise line.fault(fault)
        if re.search(WORD, " ".join(cells)):
            rows.append((line, [_plain_cell(cell.strip()) for cell in cells]))
    return rows


def _plain_cell(cell: str) -> str:
    """Return the cell, with a whole number such as 7.0, 7,0, 7E+00 or 7th in its digits alone."""
    if re.fullmatch(r"(?i)\d{1,9}(?:[.,]0+|(?:[.,]\d+)?e\+?0?\d)", cell):
        return str(float(cell.replace(",", "."))).removesuffix(".0")
    return re.sub(r"^(\d+)(?:st|nd|rd|th)$", r"\1", cell)


def _card(row: _Row, columns: list[int], width: int) -> Piece:
    """Return a row's card, or the whole row if it does not fit the columns."""
    line, cells = row
    written = Piece(" ".join(cells[n] for n in columns if n < len(cells)))
    text = uncommented(written).text.strip(" \"'.")
    if not plain_card(text) and "..." in cells:
        text = "..."
    elif not text or any(cells[width:]):
        text = line.text.strip(",;|\t ")
    found = line.find(rf"(?<![\w#]){re.escape(text[:100])}(?!\w)")
    return Piece(text, (found or [line])[0].start)


def _could_order(column: _Column, cards: list[str]) -> bool:
    """Whether a column is headed as an order, or has numbers or labels of its own."""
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


def _places(header: Piece, orders: list[_Column], is_partial: bool) -> list[str]:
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
            raise header.fault(fault)
    if _ascends(lead.cells) and len({*lead.cells}) == len(lead.cells):
        # The rows are in order. A gap matters only where no count can show that a card is lost.
        return lead.cells if is_partial and (is_named or lead.cells[:1] in (["0"], ["1"])) else []
    return lead.cells if is_named else []


def _sort_key(cell: str) -> list[int]:
    """Return the numbers in a cell, or the place that its label names. Other text has none."""
    if re.fullmatch(_NUMBER, cell):
        return [*map(int, re.findall(r"-?\d+", cell))]
    return [CROSS_PLACES[label]] if (label := label_in(cell)) else []


def _ascends(cells: list[str]) -> bool:
    keys = [*map(_sort_key, cells)]
    return all(keys) and keys == sorted(keys)
