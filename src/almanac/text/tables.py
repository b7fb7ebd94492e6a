"""Reading a deck from a table, as people, spreadsheets, pandas and R write one."""

import csv
import re
from typing import NamedTuple

from almanac.languages import t
from almanac.rules.errors import quoted
from almanac.rules.spelling import plain_card
from almanac.text.orders import Column, places_in
from almanac.text.reading import WORD, Piece
from almanac.text.remarks import LineTest, without_comments
from almanac.text.vocabulary import words_for

_CARD_COLUMNS = (("card",), ("rank", "suit"), ("value", "suit"))


class _Row(NamedTuple):
    """One row of a table."""

    line: Piece
    """The row's first line. A quoted cell may run on over more."""
    cells: list[str]

    def cell(self, index: int) -> str:
        """Return the cell in a column, or an empty string if the row is too short."""
        return self.cells[index] if index < len(self.cells) else ""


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
        kinds = _CARD_COLUMNS[1:] if all(names) and all(meanings) else ()
    has_cards = any(all(meanings.count(each) == 1 for each in kind) for kind in kinds)
    is_header = has_cards and len(names) > 1 and not all(map(plain_card, names[1:]))
    return (separator, meanings) if is_header else None


def _column_meaning(heading: str) -> str:
    """Return what a heading says its column holds, such as `card` or `order`, or else nothing.

    A longer heading gives the order if it speaks only of dealing: `Deal order`, not `Sort order`.
    """
    known = words_for("headings") | {"": "row label"}
    name = heading.lower().strip("'. ")
    meanings = {*map(known.get, re.findall(r"[^\W_]+", name))}
    return "order" if meanings - {"card", "dealing", "number"} == {"order"} else known.get(name, "")


def read_table(
    text: Piece, separator: str, meanings: list[str], can_skip: LineTest
) -> list[tuple[Piece, Piece]]:
    """Return each row's number or label, which may be empty, and its card.

    The text starts with the header, and `meanings` is as `read_header` returns it.
    """
    header, *lines = text.find(r"\A.+|^(?!# ).+")
    rows = _split_rows(lines, separator, len(meanings))
    if rows and rows[0].cells[0].isdigit() and any(rows[0].cells[len(meanings) :]):
        meanings = ["row label", *meanings]  # R's write.table gives those no heading.
    card_columns, cards = _find_cards(rows, meanings)
    while cards and not plain_card(cards[-1].text) and can_skip(rows[-1].line):
        del rows[-1], cards[-1]
    rest = [cards.pop()] if cards and cards[-1].text == "..." else []
    columns = [
        Column(index + 1, meaning, [row.cell(index) for row in rows[: len(cards)]])
        for index, meaning in enumerate(meanings)
        if index not in card_columns
    ]
    notation = [plain_card(card.text) or "??" for card in cards]
    places = iter(places_in(header, columns, notation, is_partial=bool(rest)))
    return [
        (Piece(next(places, ""), row.line.start), card)
        for row, card in zip(rows, cards + rest, strict=False)
    ]


def _find_cards(rows: list[_Row], meanings: list[str]) -> tuple[list[int], list[Piece]]:
    """Return the indices of the columns that give the most readable cards, and each row's card."""
    choices = [[*map(meanings.index, kind)] for kind in _CARD_COLUMNS if {*kind} <= {*meanings}]
    readings = []
    for columns in choices:
        letters = _rank_letters([row.cell(columns[0]) for row in rows], meanings[columns[0]])
        cards = [_card_in_row(row, columns, len(meanings), letters) for row in rows]
        readable = sum(bool(plain_card(card.text)) for card in cards)
        # In a tie, ranks written as letters win, since a column of numbers may only count the rows.
        merit = readable, not letters
        readings.append((merit, columns, cards))
    return max(readings, key=lambda reading: reading[0])[1:]


def _rank_letters(cells: list[str], meaning: str) -> dict[str, str]:
    """Return the letters that numbers stand for, if a column counts ranks 1 to 13 or 2 to 14."""
    is_rank = meaning == "rank" or (meaning == "value" and "13" in cells)  # An ace may score 11.
    if not is_rank or any(plain_card(f"{cell}♥") for cell in {*cells} if not cell.isdigit()):
        return {}
    return {"14" if "14" in cells else "1": "A", "11": "J", "12": "Q", "13": "K"}


def _split_rows(lines: list[Piece], separator: str, width: int) -> list[_Row]:
    """Split the lines into rows of cells. A quoted cell may span lines, but not swallow a row."""
    texts = (f"{line.text.strip(' ')}\n" for line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    rows: list[_Row] = []
    while reader.line_num < len(lines):
        line = lines[reader.line_num]
        try:
            cells = next(reader)
        except csv.Error:  # A cell is too long.
            raise line.error(t("the table is too large for a deck")) from None
        if any("\n" in cell and cell.count(separator) >= width - 1 for cell in cells):
            fault = t("{text} opens a quote and does not close it", text=quoted(line.text.strip()))
            raise line.error(fault)
        if re.search(WORD, " ".join(cells)):
            rows.append(_Row(line, [_plain_cell(cell.strip()) for cell in cells]))
    return rows


def _plain_cell(cell: str) -> str:
    """Return the cell, with a whole number such as 7.0, 7,0 or 7E+00 in its digits alone."""
    if re.fullmatch(r"(?i)\d{1,9}(?:[.,]0+|(?:[.,]\d+)?e\+?0?\d)", cell):
        return str(float(cell.replace(",", "."))).removesuffix(".0")
    return cell


def _card_in_row(row: _Row, columns: list[int], width: int, letters: dict[str, str]) -> Piece:
    """Return a row's card, or the whole row if it does not fit the columns."""
    line, cells = row
    written = Piece(" ".join(letters.get(cell, cell) for cell in map(row.cell, columns)))
    text = without_comments(written).text.strip(" \"'.")
    if not plain_card(text) and "..." in cells:
        text = "..."
    elif not text or any(cells[width:]):
        text = line.text.strip(",;|\t ")
    found = line.find(rf"(?<![\w#]){re.escape(text[:100])}(?!\w)")
    return Piece(text, (found or [line])[0].start)
