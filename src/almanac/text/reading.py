"""What all the readers share. Nothing that is like a card or a move is ever passed over."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise
from typing import NamedTuple

from almanac.languages import number, t
from almanac.rules import AlmanacError
from almanac.rules.spelling import RANK, SUIT, plain_character, plain_text

MOST_MOVES, MOST_BYTES = 10_000, 256 * 1024
FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
IN_WORD = r"""[^\s,;:'"|/.()\[\]{}>*•]"""
WORD = rf"\.\.\.|(?![-=_]){IN_WORD}+|[-=_]\w{IN_WORD}*"
MOVE = r"(?:w|f?\d\d?) *- *(?:h|f?\d\d?)(?: *x *\d\d?)?"
_COMMENT = re.compile(r"#(?![\d,;\t]| ?ms ?\d| [\d ,.]+$).*", FLAGS)
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4}|\\[nrt])+")
_LIKE_PLAY = (
    r"[♠-♧❤]|\?\?|(?<!\w)\.\.\.|\bjoker|: ?\w\w?$",  # A card's sign, or what stands for one.
    r"\b(?!(?-i:[Aa][shd])\b)[ajqkt][cshd]\b",  # A card, but not the word "as".
    rf"\b(?:{RANK}) of [a-z]|\b(?=[a-z]{{4}})(?:{SUIT})\W*$",  # Part of a card's name.
    rf"^[\W\d]*(?!four.seasons)(?=[a-z]{{3}})(?:{RANK})\b",
    r"\b(?!\d+(?:st|nd|rd|th)\b)(?=\w{0,3}\d)(?=\d{0,3}[a-z])\w{2,4}\b",  # A slip, such as 1OH.
    r"^[\W\d]*(?:[ajqktil]\w[cshd]|\w[cshd]\w)\W*$",
    rf"(?<![\w'-])(?:{MOVE}|d)(?![\w'-])|\bdr[ae]w|\b(?:\d|w|waste) to (?:\d|h)",  # A move.
    r"^[\W\d]*(?:(?:and|then) )*(?:(?:re)?deal|turn|flip)\b(?!\W*\d)",
)


class Piece(NamedTuple):
    """Some of a plain text, where in it that starts, and the name of the pattern that found it."""

    text: str
    start: int = 0
    kind: str | None = None

    def find(self, pattern: str) -> list["Piece"]:
        found = re.finditer(pattern, self.text, FLAGS)
        return [Piece(each[0], self.start + each.start(), each.lastgroup) for each in found]

    def cut(self, start: int, end: int | None = None) -> "Piece":
        return Piece(self.text[start - self.start : end and end - self.start], start)

    def lines(self) -> list["Piece"]:
        return [line for line in self.find(r".+") if re.search(WORD, line.text)]

    def is_prose(self) -> bool:
        has_word = re.search(r"[^\W\d]{3}", self.text)
        return bool(has_word) and not re.search("|".join(_LIKE_PLAY), self.text.strip(), FLAGS)

    def uncommented(self) -> "Piece":
        return Piece(_COMMENT.sub(lambda found: " " * len(found[0]), self.text), self.start)

    def unsigned(self) -> "Piece":
        """Without any closing lines of prose, though never without its first line."""
        lines, end = self.lines(), None
        while len(lines) > 1 and lines[-1].is_prose():
            end = lines.pop().start
        return self.cut(self.start, end)

    def fault(self, message: str, kind: type[AlmanacError] = AlmanacError) -> AlmanacError:
        error = kind(message)
        error.span = self.start, self.start + len(self.text)
        return error


@contextmanager
def reading(source: str | bytes) -> Iterator[Piece]:
    """The text made plain. A fault that is found in it gets its line, and its place in `source`."""
    if len(text := source) > MOST_BYTES:
        raise AlmanacError(
            t("the text is too long: the limit is {size} KB", size=MOST_BYTES // 1024)
        )
    if not isinstance(text, str):
        text = text.decode(json.detect_encoding(text), errors="replace")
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
        raise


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
    """As their numbers say. Those count the items, perhaps from `first`, or else count rows."""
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
