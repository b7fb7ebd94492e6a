"""Reading decks, deal numbers and moves as people type them, from any kind of text file."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import NamedTuple

from almanac.rules.cards import Card, Pile
from almanac.rules.dealing import deal
from almanac.rules.errors import AlmanacError, quoted
from almanac.rules.games import Game
from almanac.rules.moves import Move
from almanac.rules.record import parse_moves
from almanac.rules.shuffle import deal_number
from almanac.rules.spelling import CARD, plain_card, plain_number, tidy

MOST_MOVES = 10_000
MOST_BYTES = 256 * 1024

_IN_WORD = r"""[^ ,;'"|/.()\[\]{}]"""
_CARD_OR_WORD = re.compile(f"{CARD}(?!{_IN_WORD})|{_IN_WORD}+", re.IGNORECASE)
_WORD = re.compile(f"{_IN_WORD}+")
_LABEL_OR_BULLET = re.compile(r"^(?:(?:cards|deck) ?:|\d+[.):] |[-*•] )", re.IGNORECASE)


class Line(NamedTuple):
    """A tidied line, and its number in the text that it came from."""

    number: int
    text: str


def lines_of(source: str | bytes) -> list[Line]:
    """The lines that say something: not the blank ones, nor comments, which begin with `#`."""
    if len(source) > MOST_BYTES:
        raise AlmanacError(f"the text is too long: the limit is {MOST_BYTES // 1024} KB")
    text = source
    if not isinstance(text, str):
        text = text.decode(json.detect_encoding(text), errors="replace")
    lines = (Line(number, tidy(line)) for number, line in enumerate(text.splitlines(), 1))
    return [line for line in lines if _WORD.search(line.text) and not _is_comment(line.text)]


def read_number(text: str) -> int:
    """A deal number, such as `617`, `#617` or `1,000,000`."""
    return deal_number(plain_number(text) or text)


def read_deck(game: Game, lines: list[Line]) -> Pile:
    """A whole deck in dealing order, below any title."""
    body = list(dropwhile(_is_title, lines)) or lines
    if not body:
        raise AlmanacError("there are no cards: write them in dealing order, as in JD 2D 10h")
    cards = tuple(_cards(body))
    try:
        deal(game, cards=cards)
    except AlmanacError as error:
        raise AlmanacError(f"{error}{_title_note(lines[: -len(body)])}") from None
    return cards


def read_moves(texts: Iterable[str]) -> tuple[Move, ...]:
    """Moves in notation, with anything that looks like a separator between them."""
    words = [word for text in texts for word in _WORD.findall(tidy(text))]
    check_length(len(words))
    return parse_moves(words)


def check_length(moves: int) -> None:
    """Refuse a record far longer than any real game, before any work is spent on it."""
    if moves > MOST_MOVES:
        raise AlmanacError(f"there are {moves:,} moves: the limit is {MOST_MOVES:,}")


def _is_comment(text: str) -> bool:
    return text.startswith("#") and plain_number(text) is None


def _words(line: Line) -> list[str]:
    return [match[0] for match in _CARD_OR_WORD.finditer(_LABEL_OR_BULLET.sub("", line.text))]


def _is_title(line: Line) -> bool:
    """Most of a line of cards is cards, even with a slip in it; "as" in a title is only a word."""
    words = _words(line)
    return 2 * sum(plain_card(word) is not None for word in words) <= len(words)


def _title_note(titles: list[Line]) -> str:
    """A mistyped first card can pass for a title, which would leave its absence a mystery."""
    if not titles:
        return ""
    return f" (line {titles[-1].number}, {quoted(titles[-1].text)}, was taken for a title)"


def _cards(lines: list[Line]) -> Iterator[Card]:
    words = ((line, word) for line in lines for word in _words(line))
    for place, (line, word) in enumerate(words, 1):
        try:
            yield Card.parse(plain_card(word) or word)
        except AlmanacError as error:
            raise AlmanacError(f"line {line.number}, card {place}: {error}") from None
