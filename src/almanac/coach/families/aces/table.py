"""A table of the aces games, as their terms read it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from almanac.coach.families.terms import Finding, Marked
from almanac.rules import Card, Position


class Lying(NamedTuple):
    """A card of a pile."""

    card: Card
    pile: int
    """The pile's number, from 1."""
    level: int
    """How many cards lie beneath it."""

    @property
    def parts(self) -> dict[str, object]:
        """The card and its pile, as the parts of a message."""
        return {"card": self.card.name, "pile": self.pile}


class RowsTable:
    """A position with no unknown card. The order of its stock plays no part."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.piles = [
            [Lying(card, number, level) for level, card in enumerate(pile)]
            for number, pile in enumerate(position.piles, 1)
        ]
        self.cards = [lying for pile in self.piles for lying in pile]
        self.unseen = Counter(card.rank for card in position.stock)
        self.wanted = Counter(each[-1].rank + 1 for each in position.foundations if each)
        """How many foundations want each rank. One can be empty, if its ace went onto a king."""

    def has(self, lying: Lying) -> bool:
        """Return whether a card of another table of the same turn is still in its pile here."""
        return lying.level < len(self.piles[lying.pile - 1])

    def left_unlike(self, other: "RowsTable") -> list[Lying]:
        """Return the cards that are in the piles here, and home on the other table."""
        return [lying for lying in self.cards if not other.has(lying)]

    def finding(
        self, fault: str, remedy: str, cards: Sequence[Lying] = (), cause: Lying | None = None
    ) -> Finding:
        """Join a fault of this table to its remedy. The fault names `cards`, the remedy `cause`."""
        return Finding(fault, self._marked(cards), remedy, self._marked([cause] if cause else []))

    def _marked(self, cards: Sequence[Lying]) -> tuple[Marked, ...]:
        return tuple(Marked(lying.card, self._place_of(lying)) for lying in dict.fromkeys(cards))

    def _place_of(self, lying: Lying) -> str:
        """Return its pile, or if it has gone home, the shortest foundation with such a card."""
        if self.has(lying):
            return str(lying.pile)
        foundations = enumerate(self.position.foundations, 1)
        return f"f{min((len(cards), n) for n, cards in foundations if lying.card in cards)[1]}"
