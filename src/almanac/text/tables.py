"""Reading a deck from a table. A column that could give the cards' order is used, or refused."""

import csv
import re
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from almanac.languages import t
from almanac.rules.cards import RANK_LETTERS
from almanac.rules.errors import quoted
from almanac.rules.spelling import plain_card
from almanac.text.reading import WORD, Piece
from almanac.text.remarks import LineTest, without_comments
from almanac.text.vocabulary import CROSS_PLACES, english_labels, words_for

_DECIMAL = r"(?i)-?\d*[.,]?\d+(?:e[-+]?\d\d?)?"
_OTHER_VALUES = {"A": (11, 14), "J": (10,), "Q": (10,), "K": (10,)}
_CARD_COLUMNS = (("card",), ("rank", "suit"), ("value", "suit"))
_MOST_ROWS = 500
LEAST_DECK = 48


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
    is_header = has_cards and len(names) > 1 and not all(map(plain_card, names[1:]))
    return (separator, meanings) if is_header else None


def _column_meaning(heading: str) -> str:
    """Return what a heading says its column holds, such as `card` or `order`, or else nothing.

    A longer heading gives the order if it speaks only of dealing: `Deal order`, not `Sort order`.
    """
    known = words_for("headings")
    name = heading.lower().strip("'. ")
    meanings = {*map(known.get, re.findall(r"[^\W_]+", name))}
    return "order" if meanings - {"card", "dealing", "number"} == {"order"} else known.get(name, "")


def refuse_other_order(line: Piece) -> None:
    """Raise AlmanacError if a line is a row of places or positions, out of dealing order."""
    words = {word.text for word in line.find(r"[^\W\d]+|\d+")}
    most_in_prose = max(1, min(3, len(words) / 2))
    places = [place for place, _ in groupby(map(CROSS_PLACES.get, english_labels(line.text)))]
    numbers = [*map(int, re.findall(r"(\d{1,9})(?:st|nd|rd|th|er?)?\b", line.text))]
    has_no_gap = bool(numbers) and len({*numbers}) == max(numbers) - min(numbers) + 1
    positions = numbers if len(numbers) >= LEAST_DECK or has_no_gap else []
    has_stray_places = len({*places}) > most_in_prose and places != [*range(1, len(places) + 1)]
    has_stray_positions = len({*positions}) > most_in_prose and positions != sorted(positions)
    if has_stray_places or has_stray_positions:
        fault = t(
            "{text} could give the cards another order: list them in dealing order without "
            "it, or one to a row under 'position,card'",
            text=quoted(line.text.strip()),
        )
        raise line._replace(kind="word").error(fault)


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
    places = iter(map(_place, _ordering_cells(header, orders, is_partial=bool(rest))))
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


def _could_give_order(column: _Column, cards: list[str]) -> bool:
    """Return whether a column could give the cards' order.

    Its cells must vary. It must be headed as an order, or else be full of numbers or labels, in any
    wording, that do not just follow from each card's rank or suit.
    """
    _, meaning, cells = column
    if len({*cells}) < 2 or meaning in ("order", "number"):
        return len({*cells}) > 1
    keyed = [(card, key) for card, cell in zip(cards, cells, strict=True) if (key := _key(cell))]
    if not any(map(english_labels, cells)) and _are_values(keyed):
        return False
    # Where few cells are filled, only short ones count, since the others are notes.
    short = [cell for cell in cells if _key(cell) and len(re.findall(r"[^\W\d]+", cell)) < 3]
    return 2 * len(keyed) > len(cells) or 2 * len(short) > max(2, sum(map(bool, cells)))


def _are_values(keyed: list[tuple[str, tuple[float, ...]]]) -> bool:
    """Return whether cards' numbers are their ranks, or are evidently one for each rank or suit."""
    for part in (0, 1):
        kinds = {card[part] for card, _ in keyed}
        if len({(card[part], key) for card, key in keyed}) == len(kinds) < len(keyed) - 1:
            return True
    return all(
        key[-1] in (RANK_LETTERS.find(card[0]) + 1, *_OTHER_VALUES.get(card[0], ()))
        for card, key in keyed
    )


def _ordering_cells(header: Piece, orders: list[_Column], is_partial: bool) -> list[str]:
    """Return the cells of the column that places the cards, or none if the rows' order does.

    Only a heading can tell the order of dealing from that of a list that was then shuffled. So any
    other column must agree with the rows' order, or with the column that is headed as an order.
    """
    orders = sorted(
        orders, key=lambda column: (column.meaning != "order", column.meaning != "number")
    )
    lead = orders[0] if orders else _Column(0, "", [])
    is_named = lead.meaning in ("order", "number")
    for column in orders[1:] if is_named else orders:
        follows_lead = is_named and _ascends(_sorted_by(lead, column.cells))
        if not follows_lead and (column.meaning == "order" or not _ascends(column.cells)):
            fault = t(
                "column {number} could give the cards another order: head it 'position', "
                "as the only such column, or delete it",
                number=column.number,
            )
            raise header.error(fault)
    if _ascends(lead.cells) and len({*lead.cells}) == len(lead.cells):
        is_count = [*map(_key, lead.cells[:1])] in ([(0,)], [(1,)])
        # The rows are in order. A gap matters only where no count can show that a card is lost.
        return lead.cells if is_partial and (is_named or is_count) else []
    return lead.cells if is_named else []


def _sorted_by(column: _Column, items: list[str]) -> list[str]:
    """Return the items, of which each row has one, in the order that a column gives."""
    rows = sorted(zip(column.cells, items, strict=True), key=lambda row: _key(row[0]))
    return [item for _, item in rows]


def _key(cell: str) -> tuple[float, ...]:
    """Return the places that a cell's labels name, and then its numbers, to sort it by."""
    if len(cell) < 50 and re.fullmatch(_DECIMAL, cell):
        return (float(cell.replace(",", ".")),)
    places = (CROSS_PLACES[label] for label in english_labels(cell))
    return (*places, *map(int, re.findall(r"\d{1,30}", cell)))


def _place(cell: str) -> str:
    """Return a cell as a list would have it: `12.` for `No. 12 of 52`, `north` for `North pile`."""
    numbers = [f"{number}." for number in re.findall(r"(?:^-)?\d+", cell)]
    return " ".join([*english_labels(cell), *numbers[:1]]) or cell


def _ascends(cells: list[str]) -> bool:
    """Return whether every cell is a number or a label, and they are in rising order."""
    keys = [*map(_key, cells)]
    return all(keys) and keys == sorted(keys)
