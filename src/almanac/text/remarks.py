"""Which lines a reader may skip. A line counts as cards or moves until it is shown not to be."""

import re
from collections.abc import Callable
from functools import cache
from unicodedata import normalize

from almanac.languages import asked
from almanac.rules.spelling import plain_card
from almanac.text.reading import FLAGS, IN_WORD, MOVE, Piece
from almanac.text.vocabulary import GAME_NAME, card_pattern, words_for

LineTest = Callable[[Piece], bool]

# A comment, but not a number such as #617; a Markdown fence; and Excel's note of its separator.
_COMMENT = r"#(?![\d,;\t]| *\|| ?ms ?\d| [\d ,.]+$).*|^'''(?:csv|tsv|te?xt|json)\b|\Asep=."
_ANY_MOVE = rf"(?<![\w'-])(?:{MOVE}|d)(?![\w'-])"
_NOTATION = (
    r"[♠-♧❤]|(?<![\w?])(?:\?\?|\.\.\.)"  # A suit's sign, or an unknown card.
    r"|\b(?!(?-i:[Aa][shd])\b)[ajqkt][cshd]\b"  # A card of two letters, but not the word "as".
    r"|\b(?!\d+(?:st|nd|rd|th|er)\b)(?=\w{0,3}\d)(?=\d{0,3}[a-z])\w{2,4}\b"  # 7H, 1OH or w3.
    r"|^\W*(?:\d\d?|[ajqkt]) +(?:\w\w +)?\w+\W*$"  # A rank, and any word for its suit.
    rf"|(?:\d[cshd]|(?-i:[a-z][AJQKT][CSHD]))\b|^\W*(?:{MOVE}|(?-i:d[A-Z]))"  # A lost line break.
)
_INITIAL = r"(?-i:[A-Z])\."
_PILE = r"(?<!\S)[1-8wh](?![^\s.,])"
_LETTERS = r"[ajqktcshdw]+|.[ajqkt][cshd]|[ajqkt](?:.[cshd]|[cshd].)|w.h"  # Such as ADKS, or ADX.


def without_comments(text: Piece) -> Piece:
    """Return the text with spaces in place of its comments."""
    bare = re.sub(_COMMENT, lambda comment: " " * len(comment[0]), text.text, flags=FLAGS)
    return Piece(bare, text.start)


def without_signature(text: Piece) -> Piece:
    """Return the text above its signature, which is words below a line of `--`.

    It starts with a name, and none of its lines is only cards or moves.
    """
    move = rf"(?!{_INITIAL}){_ANY_MOVE}"
    name = rf"(?!.*(?::|{move})|{card_pattern()})(?:{_INITIAL} ?){{0,4}}[^\W\d]{{2}}"
    play = rf"{_ANY_MOVE}|(?<!\w){card_pattern()}"
    for rule in text.find(rf"^[> ]*-- *\n[\s>]*(?={name})")[:1]:
        below = text.cut(rule.end, text.end).lines()
        rests = [re.subn(play, "", line.text, flags=FLAGS) for line in below]
        if not any(count and not re.search(r"[^\W\d]|\d{3}", rest) for rest, count in rests):
            return text.cut(text.start, rule.start)
    return text


def without_closing_lines(text: Piece, can_skip: LineTest) -> Piece:
    """Return the text without the last lines that can be skipped. The first line stays."""
    lines = text.lines()
    while lines and lines[-1].start > text.start and can_skip(lines[-1]):
        lines.pop()
    return text.cut(text.start, lines[-1].end if lines else text.start)


def has_no_play(line: Piece) -> bool:
    """Return whether a line has no move in notation, and is more than a list of cards.

    This is looser than `is_remark`, and is enough beside a whole deck or a won game.
    """
    has_card = line.find(rf"(?<!{IN_WORD})(?:{card_pattern()}|\?\?|\.\.\.)")
    return not line.find(_ANY_MOVE) and (not has_card or any(map(_is_everyday, _words_in(line))))


def is_remark(line: Piece, among_moves: bool = False) -> bool:
    """Return whether a line is prose: it has an everyday word, and no game word or near miss.

    A short word is one typo from many others, as `west` is from `best`. So its near misses are not
    everyday words, but they may stand beside one.
    """
    if line.find(f"{_ANY_MOVE}|{_NOTATION}") or (among_moves and line.find(_PILE)):
        return False
    known, near = _game_words(asked.get(), among_moves, shortest=5)
    words = _words_in(line)
    if any(word in known or _typo_patterns(word) & near or plain_card(word) for word in words):
        return False
    if among_moves and _tells_of_a_move(words, known):
        return False
    return any(_is_everyday(word, among_moves) for word in words)


def _tells_of_a_move(words: list[str], known: set[str]) -> bool:
    """Return whether any word is a form of a game word, or most are such as `next` and `top`."""
    ending = r"(.)\1?(?:ing|ed)$|(?<=\w{4})s$"
    forms = [{word, re.sub(ending, r"\1", word), re.sub(ending, r"\1e", word)} for word in words]
    vague = sum(bool(each & words_for("vague").keys()) for each in forms)
    return 2 * vague > len(words) or any(each & {*known, *words_for("turned")} for each in forms)


def _words_in(line: Piece) -> list[str]:
    """Return a line's words of three letters or more, with `solitaire` for any game's name."""
    text = re.sub(GAME_NAME, "solitaire", normalize("NFC", line.text), flags=FLAGS)
    return re.findall(r"[^\W\d_]{3,20}", text.lower())


def _is_everyday(word: str, among_moves: bool = False) -> bool:
    """Return whether a word could be no part of a card or a move, even with a typo."""
    known, near = _game_words(asked.get(), among_moves, shortest=3)
    ends = {end for size in range(3, len(word) + 1) for end in (word[:size], word[-size:])}
    is_near = ends & known or _typo_patterns(word) & near or re.fullmatch(_LETTERS, word)
    return not is_near and word not in words_for("joining")


@cache
def _game_words(
    language: str | None, among_moves: bool, shortest: int
) -> tuple[set[str], set[str]]:
    """Return the game's words, and the typo patterns of those with at least `shortest` letters.

    `language` is the one in use, and is given only to keep each language's cache apart.
    """
    known = {*words_for("cards"), *words_for("labels"), *words_for("play")}
    known.update(words_for("moving") if among_moves else ())
    return known, {slip for word in known if len(word) >= shortest for slip in _typo_patterns(word)}


def _typo_patterns(word: str) -> set[str]:
    """Return the word with a `?` put in, or in place of a letter, or with two letters swapped.

    Words that are one typo apart have one of these patterns in common.
    """
    halves = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    return {a + end for a, b in halves for end in (f"?{b}", f"?{b[1:]}", b[1::-1] + b[2:])}
