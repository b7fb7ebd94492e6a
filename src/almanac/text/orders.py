"""Whatever beside a deck could give its cards' order: a table's column, or a row of places."""

import re
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from almanac.languages import t, tc
from almanac.rules.cards import RANK_LETTERS
from almanac.rules.errors import quoted
from almanac.text.reading import Piece
from almanac.text.vocabulary import CROSS_PLACES, english_labels

_DECIMAL = r"(?i)-?\d*[.,]?\d+(?:e[-+]?\d\d?)?"
_OTHER_VALUES = {"A": (11, 14), "J": (10,), "Q": (10,), "K": (10,)}
_OTHER_PLACES = {"f": 1, "n": 2, "w": 3, "c": 4, "e": 5, "s": 6}
_OTHER_PLACES |= {"top": 2, "left": 3, "middle": 4, "right": 5, "bottom": 6}
"""Names for places that are too unsure to place a card, but show that an order is meant."""
LEAST_DECK = 48


class Column(NamedTuple):
    """A column's number from 1, what its heading says that it holds, and its cells."""

    number: int
    meaning: str
    cells: list[str]


def refuse_other_order(line: Piece) -> None:
    """Raise AlmanacError if a line has places or positions out of order, or says `reversed`."""
    words = {word.text for word in line.find(r"[^\W\d]+|\d+")}
    most_in_prose = max(1, min(3, len(words) / 2))
    places = [place for place, _ in groupby(_places(line.text))]
    numbers = [*map(int, re.findall(r"(\d{1,9})(?:st|nd|rd|th|er?)?\b", line.text))]
    has_no_gap = bool(numbers) and len({*numbers}) == max(numbers) - min(numbers) + 1
    positions = numbers if len(numbers) >= LEAST_DECK or has_no_gap else []
    has_stray_places = len({*places}) > most_in_prose and places != [*range(1, len(places) + 1)]
    has_stray_positions = len({*positions}) > most_in_prose and positions != sorted(positions)
    directions = tc("typed words", "bottom reverse reversed backwards clockwise anticlockwise")
    has_direction = {*directions.split()} & {word.lower() for word in words}
    if has_stray_places or has_stray_positions or has_direction:
        fault = t(
            "{text} could give the cards another order: list them in dealing order without "
            "it, or one to a row under 'position,card'",
            text=quoted(line.text.strip()),
        )
        raise line._replace(kind="word").error(fault)


def places_in(
    header: Piece, columns: list[Column], cards: list[str], is_partial: bool
) -> list[str]:
    """Return each card's number or label from the column that places them, or none if none does.

    Only a heading can tell the order of dealing from that of a list that was then shuffled. So any
    other column that could be an order must agree with that column, or with the rows' order.
    """
    orders = [column for column in columns if _could_give_order(column, cards)]
    orders.sort(key=lambda column: (column.meaning != "order", column.meaning != "number"))
    if not orders:
        return []
    lead = orders[0]
    is_named = lead.meaning in ("order", "number")
    if lead.meaning == "order":  # Beside it, pandas' and R's own row labels say nothing.
        orders = [column for column in orders if column.meaning != "row label"]
    for column in orders[1:] if is_named else orders:
        rows = sorted(zip(lead.cells, column.cells, strict=True), key=lambda row: _key(row[0]))
        follows_lead = is_named and _ascends([cell for _, cell in rows])
        if not follows_lead and (column.meaning == "order" or not _ascends(column.cells)):
            fault = t(
                "column {number} could give the cards another order: head it 'position', "
                "as the only such column, or delete it",
                number=column.number,
            )
            raise header.error(fault)
    if _ascends(lead.cells) and len({*lead.cells}) == len(lead.cells):
        # The rows are in order. A gap matters only where no count can show that a card is lost.
        is_used = is_partial and (is_named or _key(lead.cells[0]) in ((0,), (1,)))
    else:
        is_used = is_named
    return _as_places(lead.cells) if is_used else []


def _could_give_order(column: Column, cards: list[str]) -> bool:
    """Return whether a column could give the cards' order.

    Its cells must vary. It must be headed as an order, or else be full of numbers or labels, in any
    wording, that are not just 0 and 1, and do not follow from each card's rank or suit.
    """
    _, meaning, cells = column
    if len({*cells}) < 2 or meaning in ("order", "number"):
        return len({*cells}) > 1
    keyed = [(card, key) for card, cell in zip(cards, cells, strict=True) if (key := _key(cell))]
    is_flag = {*cells} <= {"0", "1", ""}
    if is_flag or (not any(map(english_labels, cells)) and _are_values(keyed)):
        return False
    # Where few cells are filled, only short ones count, since the others are notes.
    short = [cell for cell in cells if _key(cell) and len(cell.split()) < 3]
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


def _key(cell: str) -> tuple[float, ...]:
    """Return the places that a cell's labels name, and then its numbers, to sort it by."""
    if len(cell) < 50 and re.fullmatch(_DECIMAL, cell):
        return (float(cell.replace(",", ".")),)
    return (*_places(cell), *map(int, re.findall(r"\d{1,30}", cell)))


def _places(text: str) -> list[int]:
    """Return where in the dealing order each place that a text names begins."""
    words = re.findall(r"[^\W_]+(?:'\w+)?", normalize("NFC", text.lower()))
    names = [name for word in words for name in english_labels(word) or [word]]
    return [place for name in names if (place := CROSS_PLACES.get(name) or _OTHER_PLACES.get(name))]


def _as_places(cells: list[str]) -> list[str]:
    """Return cells as a list has them: `12.` for `No. 12 of 52`, and `north` for `North pile`.

    Among bare numbers, letters are a slip, so such a cell is left as it is, to be refused.
    """
    is_bare = 2 * sum(map(str.isdigit, cells)) > len(cells)
    places = []
    for cell in cells:
        is_slip = is_bare and any(map(str.isalpha, cell))
        numbers = [] if is_slip else re.findall(r"(?:^-)?\d+", cell)[:1]
        places.append(" ".join([*english_labels(cell), *(f"{n}." for n in numbers)]) or cell)
    return places


def _ascends(cells: list[str]) -> bool:
    """Return whether every cell is a number or a label, and they are in rising order."""
    keys = [*map(_key, cells)]
    return all(keys) and keys == sorted(keys)
