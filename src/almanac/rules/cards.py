"""Cards, their two-letter notation, and their names in a player's words."""

import re
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from almanac.languages import Term, t, tc, term
from almanac.rules.errors import AlmanacError, at_card, parse_each, quoted
from almanac.rules.spelling import bilingual, plain_card, spellings, tidy

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
SUITS = "CSHD"
RANK_LETTERS = "A23456789TJQK"


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit letter."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: "str | Card") -> "Card":
        """Read a card in notation, such as `7H` or `TD`, or as people write it: `10♦`."""
        card = _BY_NOTATION.get(str(text)) or _BY_NOTATION.get(plain_card(str(text)) or "")
        if card is None:
            raise AlmanacError(_why_no_card(str(text)))
        if str(text)[0].upper() in SUITS:  # Only the notation, rank first, is sure to be English.
            _check_unambiguous(text)
        return card

    @property
    def name(self) -> Term:
        """The card as a player says it: `7 of hearts`."""
        if not self.rank:
            return term("unknown card")
        suit = {"C": t("clubs"), "S": t("spades"), "H": t("hearts"), "D": t("diamonds")}[self.suit]
        match self.rank:
            case 1:
                return term("ace of {suit}", suit=suit)
            case 11:
                return term("jack of {suit}", suit=suit)
            case 12:
                return term("queen of {suit}", suit=suit)
            case 13:
                return term("king of {suit}", suit=suit)
        return term("{number} of {suit}", number=self.rank, suit=suit)

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit if self.rank else self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


Pile = tuple[Card, ...]
"""Cards that lie on one another, bottom first."""

DECK: Pile = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
UNKNOWN, THE_REST = Card(0, "??"), Card(0, "...")
"""A card that nobody has seen yet; and, last in a list, as many of those as the deck needs."""
_BY_NOTATION = {str(card): card for card in (*DECK, UNKNOWN, THE_REST)}


def _why_no_card(text: str) -> str:
    """Return the message for a text that is no card, naming its wrong word if it has one."""
    rank, of, suit = tidy(text).lower().partition(" of ")
    if of and plain_card(f"{rank} of hearts"):
        return t(
            "{text} is not a card: {word} is not a suit, such as hearts",
            text=quoted(text),
            word=quoted(suit),
        )
    if of and plain_card(f"ace of {suit}"):
        return t(
            "{text} is not a card: {word} is not a rank, such as seven",
            text=quoted(text),
            word=quoted(rank),
        )
    return t("{text} is not a card: write a rank and a suit, as in 7H", text=quoted(text))


@bilingual
def _ambiguous() -> set[str]:
    """Return the English for cards that could be short for something else, as `7c` is for cœur."""
    (ranks, suits, _), english = spellings()
    meanings = {*ranks.items()} | {
        (short, ranks[rank] + suits[suit])
        for rank, suit in product(ranks, suits)
        for short in (rank + suit[0], suit[0] + rank)
    }
    return {short for short, meant in meanings if english.read(short) not in (None, meant)}


def _check_unambiguous(text: str | Card) -> None:
    """Refuse English letters that the language in use could take for another card."""
    if isinstance(text, str) and re.sub("[ ,;-]", "", tidy(text).lower()) in _ambiguous()[0]:
        raise AlmanacError(
            t("{text} could mean two cards: give its suit as a sign, as in 7♣", text=quoted(text))
        )


def parse_cards(cards: Iterable[str | Card]) -> Pile:
    """Read cards, and name the place of one that is unreadable.

    The notation means the same in every language. But beside a card that is spelt in another
    language, letters that have a second meaning there are refused, such as `7C` in French.
    """
    items = cards.split() if isinstance(cards, str) else [*cards]
    parsed = parse_each(items, Card.parse, at_card)
    english = spellings()[1]
    if any(not english.read(text) for text in {*map(str, items)} - _BY_NOTATION.keys()):
        parse_each(items, _check_unambiguous, at_card)
    return parsed


def rank_name(rank: int) -> Term:
    """Return the rank as a player says it: `7`, `queen`."""
    named = {1: term("ace|a=an ace"), 8: term("8|a=an 8"), 11: term("jack|a=a jack")}
    named |= {12: term("queen|a=a queen"), 13: term("king|a=a king")}
    return named.get(rank) or term("{number}|a=a {number}", number=rank)


def corner_letter(rank: int) -> str:
    """Return the rank as it is printed on a card."""
    letters = {1: tc("corner letter", "A"), 11: tc("corner letter", "J")}
    letters |= {12: tc("corner letter", "Q"), 13: tc("corner letter", "K")}
    return letters.get(rank, str(rank))


def rank_after(rank: int, steps: int = 1) -> int:
    """Return the rank so many steps higher (lower, if negative), with the ace after the king."""
    return (rank - 1 + steps) % KING + 1
