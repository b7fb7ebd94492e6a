"""Reading decks, deal numbers and moves as people type them, from any kind of text file.

Quoting, comments, labels and numbering are passed over. Whatever else stands among the cards or the
moves must be one, or the text is refused with its place.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, dropwhile
from typing import NamedTuple

from almanac.rules.cards import Card, Pile
from almanac.rules.dealing import deal
from almanac.rules.deck.census import DeckError
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import AlmanacError, quoted
from almanac.rules.games import Game
from almanac.rules.moves import Move
from almanac.rules.record import parse_moves
from almanac.rules.spelling import CARD, plain_card, plain_number, tidy

MOST_MOVES = 10_000
MOST_BYTES = 256 * 1024
HOW_TO_WRITE = "write the cards in dealing order, as in JD 2D 10h"

_IN_WORD = r"""[^ ,;'"|/.()\[\]{}]"""
_CARD_OR_WORD = re.compile(rf"{CARD}(?!{_IN_WORD})|\.\.\.|{_IN_WORD}+", re.IGNORECASE)
_WORD = re.compile(rf"\.\.\.|{_IN_WORD}+")
_QUOTING_OR_COMMENT = re.compile(r"^[> ]+|(?<![:=]) # (?!\d).*| #[^\d ].*")
_LABEL = re.compile(r"[-*•] |([^:]{0,30}):")
_NUMBERING = re.compile(r"\d+[.)]?[,; ]")
_PLACE = r"f?\d\d?"
_SPACED_MOVE = re.compile(rf"\b(w|{_PLACE}) ?- ?(h|{_PLACE})(?: ?(x) ?(\d\d?))?\b", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"(?<!\S)\d+[.):](?!\d)|^[-*•] ")


class Line(NamedTuple):
    """A tidied line, and its number in the text that it came from."""

    number: int
    text: str


def lines_of(source: str | bytes) -> list[Line]:
    """The lines that say something: not the blank ones, nor comments, nor a closing remark."""
    if len(source) > MOST_BYTES:
        raise AlmanacError(f"the text is too long: the limit is {MOST_BYTES // 1024} KB")
    text = source
    if not isinstance(text, str):
        text = text.decode(json.detect_encoding(text), errors="replace")
    tidied = (_QUOTING_OR_COMMENT.sub("", tidy(line)) for line in _unless_json(text).splitlines())
    lines = (Line(number, line) for number, line in enumerate(tidied, 1))
    return _unsigned(
        [line for line in lines if _WORD.search(line.text) and not _is_comment(line.text)]
    )


def read_number(text: str) -> int:
    """A deal number, such as `617`, `#617` or `1,000,000`."""
    return deal_number(text)


def read_cards(text: str) -> Pile:
    """Any number of cards."""
    return tuple(
        _card(word, place, "") for place, (_, word) in enumerate(_words([Line(1, tidy(text))]), 1)
    )


def read_deck(game: Game, lines: list[Line], is_dealt: bool = True) -> Pile:
    """A deck in dealing order, below any title. Unless it `is_dealt`, it is not checked."""
    body = list(dropwhile(_is_title, lines)) or lines
    if not body:
        raise AlmanacError(f"there are no cards: {HOW_TO_WRITE}")
    words = _words(body)
    if not any(_is_card(word) for _, word in words):
        first = f"line {body[0].number}, card 1: {quoted(words[0][1] if words else body[0].text)}"
        raise AlmanacError(f"{first} is no card, and this is not a list of cards: {HOW_TO_WRITE}")
    cards = tuple(
        _card(word, place, f"line {line}, ") for place, (line, word) in enumerate(words, 1)
    )
    try:
        if is_dealt:
            deal(game, cards=cards)
    except DeckError as error:
        line, word = words[min(error.place or 0, len(words)) - 1]
        where = f"line {line}, at {quoted(word)}: " if error.place else ""
        raise AlmanacError(f"{where}{error}{_title_note(lines[: -len(body)])}") from None
    return cards


def read_moves(texts: Iterable[str]) -> tuple[Move, ...]:
    """Moves in notation, numbered or not, with any likely separator between them."""
    closed_up = (_SPACED_MOVE.sub(r"\1-\2\3\4", tidy(text)) for text in texts)
    words = [word for text in closed_up for word in _WORD.findall(_MOVE_NUMBER.sub(" ", text))]
    check_length(len(words))
    return parse_moves(words)


def check_length(moves: int) -> None:
    """Refuse a record far longer than any real game, before any work is spent on it."""
    if moves > MOST_MOVES:
        raise AlmanacError(f"there are {moves:,} moves: the limit is {MOST_MOVES:,}")


def has_moves(text: str) -> bool:
    """Whether something in the text could be a move. A lone letter could, but not in "I'd"."""
    return bool(_SPACED_MOVE.search(text)) or "d" in re.split(r"[ ,;:.]", text.lower())


def has_cards(text: str) -> bool:
    return any(_is_card(word) for _, word in _words([Line(1, text)]))


def _unless_json(text: str) -> str:
    """An object's keys become labels. Only a record's own keys are taken."""
    try:
        fields = json.loads(text.lstrip("\ufeff")).items()
    except (ValueError, RecursionError, AttributeError):
        return text
    given = {
        key: json.dumps(value, ensure_ascii=False) for key, value in fields if value is not None
    }
    if not given.keys() & {"deal", "cards"}:
        raise AlmanacError(f"this is not a list of cards, nor a record: {HOW_TO_WRITE}")
    return "\n".join(f"{key}: {value}" for key, value in given.items())


def _unsigned(lines: list[Line]) -> list[Line]:
    """Without any last paragraphs that are plainly prose."""
    end = len(lines)
    for index in range(len(lines) - 1, 0, -1):
        text = lines[index].text
        is_prose = re.search(r"[^\W\d]{3}", text) and not re.search(r"[\d:=]", text)
        is_value = lines[index - 1].text.endswith((":", "="))
        if not is_prose or is_value or has_moves(text) or _is_card_or_slip(text):
            break
        if lines[index].number > lines[index - 1].number + 1:
            end = index
    return lines[:end]


def _is_card_or_slip(text: str) -> bool:
    """The word "as" is a card, but not among many other words."""
    return not _is_title(Line(0, text)) or text.lower() in ("draw", "deal", "joker")


def _is_comment(text: str) -> bool:
    return text.startswith("#") and plain_number(text) is None


def _is_card(word: str) -> bool:
    return word in ("??", "...") or plain_card(word) is not None


def _bare(text: str) -> str:
    """Without a label or a number in front, unless that is a card or the start of one."""
    if (label := _LABEL.match(text)) and not any(map(_is_card, _WORD.findall(label[1] or ""))):
        text = text[label.end() :].lstrip()
    number, first = _NUMBERING.match(text), _CARD_OR_WORD.match(text)
    return text[number.end() :] if number and first and not _is_card(first[0]) else text


def _words(lines: list[Line]) -> list[tuple[int, str]]:
    """Each with the number of its line. A card's name may run on from one line to the next."""
    texts = [_bare(line.text).strip() for line in lines]
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
    matches = _CARD_OR_WORD.finditer(" ".join(texts))
    return [(lines[bisect_right(starts, match.start()) - 1].number, match[0]) for match in matches]


def _is_title(line: Line) -> bool:
    """Most of a line of cards is cards, even with a slip in it; "as" in a title is only a word."""
    words = _words([line])
    return 2 * sum(_is_card(word) for _, word in words) <= len(words)


def _title_note(titles: list[Line]) -> str:
    """A mistyped first card can pass for a title, which would leave its absence a mystery."""
    if not titles:
        return ""
    return f" (line {titles[-1].number}, {quoted(titles[-1].text)}, was taken for a title)"


def _card(word: str, place: int, line: str) -> Card:
    try:
        return Card.parse(plain_card(word) or word)
    except AlmanacError as error:
        raise AlmanacError(f"{line}card {place}: {error}") from None
