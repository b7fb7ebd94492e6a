"""Which lines a reader may pass over. A line is taken for play until it is shown not to be."""

import re
from collections.abc import Callable
from functools import cache
from itertools import dropwhile
from unicodedata import normalize

from almanac.languages import asked
from almanac.rules.spelling import plain_card
from almanac.text.reading import FLAGS, IN_WORD, MOVE, Piece
from almanac.text.vocabulary import GAME_NAME, card_pattern, words_for

LineTest = Callable[[Piece], bool]

# A comment, but not a number such as #617; a Markdown fence; and Excel's note of its separator.
_COMMENT = r"#(?![\d,;\t]| ?ms ?\d| [\d ,.]+$).*|^'''(?:csv|tsv|te?xt|json)\b|\Asep=."
_ANY_MOVE = rf"(?<![\w'-])(?:{MOVE}|d)(?![\w'-])"
_NOTATION = (
    r"[♠-♧❤]|(?<![\w?])(?:\?\?|\.\.\.)"  # A suit's sign, or an unknown card.
    r"|\b(?!(?-i:[Aa][shd])\b)[ajqkt][cshd]\b"  # A card of two letters, but not the word "as".
    r"|\b(?!\d+(?:st|nd|rd|th|er)\b)(?=\w{0,3}\d)(?=\d{0,3}[a-z])\w{2,4}\b"  # 7H, 1OH or w3.
    r"|^\W*(?:\d\d?|[ajqkt]) +(?:\w\w +)?\w+\W*$"  # A rank, and any word for its suit.
    rf"|(?:\d[cshd]|(?-i:[a-z][AJQKT][CSHD]))\b|^\W*(?:{MOVE}|(?-i:d[A-Z]))"  # A lost line break.
)
_PILE = r"(?<!\S)[1-8wh](?![^\s.,])"
_LETTERS = r"[ajqktcshdw]+|.[ajqkt][cshd]|[ajqkt](?:.[cshd]|[cshd].)|w.h"  # Such as ADKS, or ADX.


def uncommented(text: Piece) -> Piece:
    """Return the text with spaces in place of its comments."""
    bare = re.sub(_COMMENT, lambda comment: " " * len(comment[0]), text.text, flags=FLAGS)
    return Piece(bare, text.start)


def unsigned(text: Piece) -> Piece:
    """Return the text above its signature, which is words below a line of `--`."""
    signatures = text.find(rf"^-- *\n(?!.*(?::|{_ANY_MOVE})|{card_pattern()})[^\W\d]{{2}}")
    return text.cut(text.start, signatures[0].start) if signatures else text


def without_ending(text: Piece, may_pass: LineTest) -> Piece:
    """Cut off the closing lines that pass. The first line stays."""
    lines = dropwhile(lambda line: line.start > text.start and may_pass(line), text.lines()[::-1])
    return text.cut(text.start, next(lines, Piece("", text.start)).end)


def is_aside(line: Piece) -> bool:
    """Whether a line may pass beside something whole: it holds no move, and is not only cards."""
    has_card = line.find(rf"(?<!{IN_WORD})(?:{card_pattern()}|\?\?|\.\.\.)")
    return not line.find(_ANY_MOVE) and (not has_card or any(map(_is_everyday, _words(line))))


def is_remark(line: Piece, among_moves: bool = False) -> bool:
    """Whether a line has no word of the game, nor a near miss of one, and has an everyday word.

    A short word is one slip from many others, as `west` is from `best`. So its near misses are not
    everyday words, but they may stand beside one.
    """
    if line.find(f"{_ANY_MOVE}|{_NOTATION}") or (among_moves and line.find(_PILE)):
        return False
    (known, near), words = _game_words(asked.get(), among_moves, shortest=5), _words(line)
    if any(word in known or _slips(word) & near or plain_card(word) for word in words):
        return False
    return any(_is_everyday(word, among_moves) for word in words)


def _words(line: Piece) -> list[str]:
    text = re.sub(GAME_NAME, "solitaire", normalize("NFC", line.text), flags=FLAGS)
    return re.findall(r"[^\W\d_]{3,20}", text.lower())


def _is_everyday(word: str, among_moves: bool = False) -> bool:
    """Whether a word could be no part of a card or a move, even with a slip or a lost space."""
    known, near = _game_words(asked.get(), among_moves, shortest=3)
    ends = {end for size in range(3, len(word) + 1) for end in (word[:size], word[-size:])}
    is_near = ends & known or _slips(word) & near or re.fullmatch(_LETTERS, word)
    return not is_near and word not in words_for("joining")


@cache
def _game_words(
    language: str | None, among_moves: bool, shortest: int
) -> tuple[set[str], set[str]]:
    """Return the game's words, and the slips of those that have at least `shortest` letters."""
    known = {*words_for("cards"), *words_for("labels"), *words_for("play")}
    known.update(words_for("moving") if among_moves else ())
    return known, {slip for word in known if len(word) >= shortest for slip in _slips(word)}


def _slips(word: str) -> set[str]:
    """Return the word with a `?` put in, or in place of a letter, or with two letters swapped.

    Words that are one slip apart have one of these in common.
    """
    halves = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    return {a + end for a, b in halves for end in (f"?{b}", f"?{b[1:]}", b[1::-1] + b[2:])}
