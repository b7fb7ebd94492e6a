"""Cards, their two-letter notation, and their names in a player's words."""

from collections.abc import Iterable
from typing import NamedTuple

from almanac.rules.errors import AlmanacError, parse_each, quoted
from almanac.rules.spelling import plain_card, tidy

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
SUITS = "CSHD"
RANK_LETTERS = "A23456789TJQK"
SUIT_NAMES = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit letter."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: "str | Card") -> "Card":
        """Read a card in notation, such as `7H` or `TD`, or as people write it: `10♦`."""
        card = _BY_NOTATION.get(str(text)) or _BY_NOTATION.get(plain_card(str(text)) or "")
        if card is None:
            raise AlmanacError(f"{quoted(text)} is not a card: {_advice(str(text))}")
        return card

    @property
    def name(self) -> str:
        """The card as a player says it: `7 of hearts`."""
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}" if self.rank else "unknown card"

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


def _advice(text: str) -> str:
    rank, of, suit = tidy(text).lower().partition(" of ")
    if of and plain_card(f"{rank} of hearts"):
        return f"{quoted(suit)} is not a suit, such as hearts"
    if of and plain_card(f"ace of {suit}"):
        return f"{quoted(rank)} is not a rank, such as seven"
    return "write a rank and a suit, as in 7H"


def parse_cards(cards: Iterable[str | Card]) -> Pile:
    """Read cards in notation, and name the place of one that is unreadable."""
    return parse_each(cards, Card.parse, "card")


def rank_name(rank: int) -> str:
    """The rank as a player says it: `7`, `queen`."""
    return _RANK_NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    """The rank with its article: `an 8`, `a queen`."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def rank_after(rank: int, steps: int = 1) -> int:
    """The rank so many steps higher (lower, if negative), with the ace after the king."""
    return (rank - 1 + steps) % KING + 1
