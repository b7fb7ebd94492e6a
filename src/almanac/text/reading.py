"""What all the readers share: plain text, its pieces, and faults that name their place."""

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

MOST_MOVES, MOST_BYTES = 10_000, 256 * 1024
FLAGS = re.IGNORECASE | re.MULTILINE
IN_WORD = r"""[^\s,;:'"|/.()\[\]{}>*•]"""
WORD = rf"\.\.\.|(?![-=_]){IN_WORD}+|[-=_]\w{IN_WORD}*"
MOVE = r"(?:w|f?\d\d?) *- *(?:h|f?\d\d?)(?: *x *\d\d?)?"
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")  # The last takes any bytes, so none is guessed.
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")


class Piece(NamedTuple):
    """Some of a plain text, where in it that starts, and the name of the pattern that found it."""

    text: str
    start: int = 0
    kind: str | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def find(self, pattern: str) -> list["Piece"]:
        found = re.finditer(pattern, self.text, FLAGS)
        return [Piece(each[0], self.start + each.start(), each.lastgroup) for each in found]

    def cut(self, start: int, end: int) -> "Piece":
        return Piece(self.text[start - self.start : end - self.start], start)

    def lines(self) -> list["Piece"]:
        """Return the lines that hold more than punctuation."""
        return [line for line in self.find(r".+") if re.search(WORD, line.text)]

    def fault(self, message: str, kind: type[AlmanacError] = AlmanacError) -> AlmanacError:
        """Return an error that blames this piece. If it is a mere word, it may be a remark."""
        if self.kind in ("word", "number"):
            message = t("{fault}. If the line is a remark, begin it with '# '", fault=message)
        error = kind(message)
        error.span = self.start, self.end
        return error


@contextmanager
def reading(source: str | bytes) -> Iterator[Piece]:
    """Yield the plain text. A fault that is found in it gets its line, and its span in `source`."""
    if len(source) > MOST_BYTES:
        raise AlmanacError(
            t("the text is too long: the limit is {size} KB", size=MOST_BYTES // 1024)
        )
    text = source if isinstance(source, str) else decoded(source)
    plain = plain_text(text).replace("\r\n", " \n").replace("\r", "\n")
    plain = _ESCAPES.sub(lambda e: plain_text(json.loads(f'"{e[0]}"')).rjust(len(e[0])), plain)
    try:
        yield Piece(plain)
    except AlmanacError as error:
        if error.span:
            (start, end), ends = error.span, [*accumulate(map(len, map(plain_character, text)))]
            error.span = bisect_right(ends, start), bisect_left(ends, end) + 1
            line = plain.count("\n", 0, start) + 1
            error.args = (t("line {number}, {fault}", number=line, fault=error),)
        if "\0" in text:  # UTF-16 with no byte-order mark, or a file that is not text.
            error.args = (t("{fault}. Save the file as plain text, in UTF-8", fault=error),)
        raise


def decoded(data: bytes) -> str:
    """Return the text of a file that has a byte-order mark, or is UTF-8 or Windows-1252."""
    from bs4.dammit import UnicodeDammit  # It is slow to import, and few commands read a file.

    return str(UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup) if data else ""


@contextmanager
def blaming(pieces: Sequence[Piece]) -> Iterator[None]:
    """Give a fault in some card or move the place of its piece."""
    try:
        yield
    except AlmanacError as error:
        if not (error.place and pieces):
            raise
        raise pieces[min(error.place, len(pieces)) - 1].fault(str(error), type(error)) from None


def in_order(pieces: list[Piece], first: int = 1, is_even: bool = False) -> list[Piece]:
    """Sort the items by the numbers among them, which count rows, or items from 0, 1 or `first`."""
    starts = [n for n, piece in enumerate(pieces) if piece.kind == "number"]
    if starts[:1] != [0] or (len(starts) == 1 and pieces[0].text.isdigit()):
        return pieces  # Then no number is a label, and any is refused as an item.
    spans = pairwise([*starts, len(pieces)])
    rows = sorted((int(re.sub(r"\D", "", pieces[a].text)), a, b - a - 1) for a, b in spans)
    due = rows[0][0] if rows[0][0] in (0, first) else 1
    counts_rows, width = len(rows) > 1 and rows[1][0] == due + 1, rows[0][2]
    for given, at, size in rows:
        is_ragged = size > width if at == rows[-1][1] else size != width
        if given != due or not size or (is_even and counts_rows and is_ragged):
            raise pieces[at].fault(
                t("number {number} is out of step, or has too few or many items", number=given)
            )
        due += 1 if counts_rows else size
    return [piece for _, at, size in rows for piece in pieces[at + 1 : at + 1 + size]]


def check_length(moves: int) -> None:
    """Refuse a record far longer than any real game, before any work is spent on it."""
    if moves > MOST_MOVES:
        raise AlmanacError(
            t(
                "there are {moves} moves: the limit is {most}",
                moves=number(moves),
                most=number(MOST_MOVES),
            )
        )
