"""What all the readers share: plain text, its pieces, and errors that name their place."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise
from typing import NamedTuple

from almanac.languages import number, t
from almanac.rules import AlmanacError
from almanac.rules.spelling import plain_character, plain_text

MOST_MOVES = 10_000
MOST_BYTES = 256 * 1024
FLAGS = re.IGNORECASE | re.MULTILINE
IN_WORD = r"""[^\s,;:'"|/.()\[\]{}>*•]"""
WORD = rf"\.\.\.|(?![-=_]){IN_WORD}+|[-=_]\w{IN_WORD}*"
MOVE = r"(?:w|f?\d\d?) *- *(?:h|f?\d\d?)(?: *x *\d\d?)?"
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")  # The last takes any bytes, so none is guessed.
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")


class Piece(NamedTuple):
    """A slice of a text, its offset in the whole, and the name of the regex group that found it."""

    text: str
    start: int = 0
    kind: str | None = None

    @property
    def end(self) -> int:
        """The offset in the whole text just after this piece."""
        return self.start + len(self.text)

    def find(self, pattern: str) -> list["Piece"]:
        """Return every match of a regex in this piece, ignoring case, with `^` at each line."""
        found = re.finditer(pattern, self.text, FLAGS)
        return [Piece(each[0], self.start + each.start(), each.lastgroup) for each in found]

    def cut(self, start: int, end: int) -> "Piece":
        """Return the part of this piece between two offsets in the whole text."""
        return Piece(self.text[start - self.start : end - self.start], start)

    def lines(self) -> list["Piece"]:
        """Return the lines that hold more than punctuation."""
        return [line for line in self.find(r".+") if re.search(WORD, line.text)]

    def error(self, message: str, kind: type[AlmanacError] = AlmanacError) -> AlmanacError:
        """Return an error whose span is this piece. For a word, it adds how to mark a remark."""
        if self.kind in ("word", "number"):
            message = t("{fault}. If the line is a remark, begin it with '# '", fault=message)
        error = kind(message)
        error.span = self.start, self.end
        return error


@contextmanager
def reading(source: str | bytes) -> Iterator[Piece]:
    """Yield the source as plain text, and add a line number to any error raised in the block.

    The error's span is changed from offsets in the plain text to offsets in the source.
    """
    if len(source) > MOST_BYTES:
        raise AlmanacError(
            t("the text is too long: the limit is {size} KB", size=MOST_BYTES // 1024)
        )
    text = source if isinstance(source, str) else decoded(source)
    plain = _ESCAPES.sub(_unescape, plain_text(text)).replace("\r\n", " \n").replace("\r", "\n")
    try:
        yield Piece(plain)
    except AlmanacError as error:
        if error.span:
            start, end = error.span
            ends = [*accumulate(len(plain_character(character)) for character in text)]
            error.span = bisect_right(ends, start), bisect_left(ends, end) + 1
            line = plain.count("\n", 0, start) + 1
            error.args = (t("line {number}, {fault}", number=line, fault=error),)
        if "\0" in text:  # UTF-16 with no byte-order mark, or a file that is not text.
            error.args = (t("{fault}. Save the file as plain text, in UTF-8", fault=error),)
        raise


def _unescape(escapes: re.Match[str]) -> str:
    """Return the text that JSON's escapes stand for, padded so that no later character moves."""
    return plain_text(json.loads(f'"{escapes[0]}"')).rjust(len(escapes[0]))


def decoded(data: bytes) -> str:
    """Return the text of a file that has a byte-order mark, or is UTF-8 or Windows-1252."""
    from bs4.dammit import UnicodeDammit  # It is slow to import, and few commands read a file.

    return str(UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup) if data else ""


@contextmanager
def locating_errors(pieces: Sequence[Piece]) -> Iterator[None]:
    """Give an error about the nth card or move, raised in the block, the span of the nth piece."""
    try:
        yield
    except AlmanacError as error:
        if not (error.place and pieces):
            raise
        raise pieces[min(error.place, len(pieces)) - 1].error(str(error), type(error)) from None


class _NumberedRow(NamedTuple):
    """A number that was typed before some items, and those items."""

    number: int
    label: Piece
    items: list[Piece]


def sort_by_numbering(pieces: list[Piece], first: int = 1, is_even: bool = False) -> list[Piece]:
    """Return the items of a numbered list in the order of their numbers, without the numbers.

    The numbers may count rows or items, from 0, 1 or `first`. With `is_even`, rows that are
    counted must all be as long, except that the last may be shorter. A list that is not numbered
    is returned as it is. Raises AlmanacError if a number is missing or out of step.
    """
    starts = [index for index, piece in enumerate(pieces) if piece.kind == "number"]
    if starts[:1] != [0] or (len(starts) == 1 and pieces[0].text.isdigit()):
        return pieces  # Then no number is a label, and any is refused as an item.
    rows = [
        _NumberedRow(
            int(re.sub(r"\D", "", pieces[start].text)), pieces[start], pieces[start + 1 : end]
        )
        for start, end in pairwise([*starts, len(pieces)])
    ]
    rows.sort(key=lambda row: row.number)
    due = rows[0].number if rows[0].number in (0, first) else 1
    counts_rows = len(rows) > 1 and rows[1].number == due + 1
    width = len(rows[0].items)
    for row in rows:
        size = len(row.items)
        is_ragged = size > width if row is rows[-1] else size != width
        if row.number != due or not size or (is_even and counts_rows and is_ragged):
            raise row.label.error(
                t("number {number} is out of step, or has too few or many items", number=row.number)
            )
        due += 1 if counts_rows else size
    return [item for row in rows for item in row.items]


def check_length(moves: int) -> None:
    """Raise AlmanacError for more moves than any real game has, before work is spent on them."""
    if moves > MOST_MOVES:
        raise AlmanacError(
            t(
                "there are {moves} moves: the limit is {most}",
                moves=number(moves),
                most=number(MOST_MOVES),
            )
        )
