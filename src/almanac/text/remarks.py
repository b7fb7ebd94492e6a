"""Which lines a reader may skip. A line counts as cards or moves until it is shown not to be."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import TypeVar

from almanac.rules import AlmanacError
from almanac.text.reading import FLAGS, IN_WORD, MOVE, Piece
from almanac.text.vocabulary import card_pattern, count_word_kinds

T = TypeVar("T")
LineTest = Callable[[Piece], bool]

# A comment, but not a number such as #617; a Markdown fence; Excel's separator; and R's `c`.
_COMMENT = r"#(?![\d,;\t]| *\|| ?ms ?\d| [\d ,.]+$).*|^'''(?:csv|tsv|te?xt|json)\b|\Asep=."
_COMMENT += r'|^c(?=\(")'
_MOVE = rf"(?<![\w'-])(?:{MOVE}|d+)(?![\w'-])"
_UNKNOWN_CARD = r"(?<![\w?])(?:\?\?|\.\.\.)"
_RANK_AND_ANY_SUIT = r"^\W*(?:\d\d?|[ajqkt]|as(?= de)) +(?:(?:of|de)\b|(?:\w\w |de\w )?\w+\W*$)"
_PILE = r"(?<!\S)[1-8wh](?![^\s.,]|(?:,| \w+\.?) \d{4})"  # Not the day of a date.
_LOST_LINE_BREAK = r"(?<=\w)(?=[A-Z][a-z])|(?<=[a-z]{2})(?=\d|[A-Z]{2})"  # As in `1-3Thanks`.


def is_remark(line: Piece, among_moves: bool = False) -> bool:
    """Return whether a line is prose, which can be skipped.

    It must have no game word, at least one everyday word, and no more vague words than everyday
    ones. That must also hold where words have run together, once they are split.
    """
    play = f"{_MOVE}|{_UNKNOWN_CARD}|{_PILE if among_moves else _RANK_AND_ANY_SUIT}"
    for text in {line.text, re.sub(_LOST_LINE_BREAK, " ", line.text)}:
        kinds = count_word_kinds(text, among_moves)
        if Piece(text).find(play) or kinds["game"] or kinds["everyday"] < max(1, kinds["vague"]):
            return False
    return True


def has_no_play(line: Piece) -> bool:
    """Return whether a line has no move in notation, and is more than a list of cards."""
    has_card = line.find(rf"(?<!{IN_WORD}){card_pattern()}|{_UNKNOWN_CARD}")
    return not line.find(_MOVE) and (not has_card or "everyday" in count_word_kinds(line.text))


def skipping_remarks(
    read: Callable[[LineTest], T], can_skip: LineTest, is_whole: Callable[[T], bool]
) -> T:
    """Return what `read` gives when it may skip the lines that pass `can_skip`.

    If that is refused, it may skip any line with no play, so long as its result is whole, which
    proves that those lines hid nothing.
    """
    try:
        return read(can_skip)
    except AlmanacError:
        with suppress(AlmanacError):
            if is_whole(result := read(has_no_play)):
                return result
        raise


def without_comments(text: Piece) -> Piece:
    """Return the text with spaces in place of its comments."""
    bare = re.sub(_COMMENT, lambda comment: " " * len(comment[0]), text.text, flags=FLAGS)
    return Piece(bare, text.start)


def without_signature(text: Piece) -> Piece:
    """Return the text above its signature: a line of `--`, a name, and no line of only play."""
    play = rf"{_MOVE}|(?<!\w){card_pattern()}"
    for rule in text.find(r"^[> ]*-- *$")[:1]:
        below = Piece(re.sub(r"\b[A-Z]\.", "", text.cut(rule.end, text.end).text))  # No initials.
        has_name = below.find(rf"\A[\s>]*(?!{card_pattern()}|.*(?::|{_MOVE}))[^\W\d]{{2}}")
        suspects = [line.text for line in below.lines() if line.find(play)]
        rests = [re.sub(play, "", line, flags=FLAGS) for line in suspects]
        if has_name and all(re.search(r"[^\W\d]|\d{3}", rest) for rest in rests):
            return text.cut(text.start, rule.start)
    return text


def without_closing_lines(text: Piece, can_skip: LineTest) -> Piece:
    """Return the text with spaces in place of the lines below its play that can be skipped.

    The first line stays. So does any closing line that cannot be skipped, to be refused by name.
    """
    lines = [line for line in text.lines() if line.start > text.start]
    closing = takewhile(has_no_play, reversed(lines))
    skipped = {line.start - text.start for line in closing if can_skip(line)}
    kept = re.sub(
        r".+", lambda row: " " * len(row[0]) if row.start() in skipped else row[0], text.text
    )
    return Piece(kept, text.start)
