"""A table of the aces games, as their terms read it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from almanac.coach.families.terms import Finding, Marked
from almanac.rules import Card, Position

JACK = 11


class PileCard(NamedTuple):
    """A card, with where it lies in the piles."""

    card: Card
    pile: int
    """The pile's number, from 1."""
    level: int
    """How many cards lie beneath it."""

    @property
    def parts(self) -> dict[str, object]:
        """The card and its pile, as the parts of a message."""
        return {"card": self.card.name, "pile": self.pile}


class AcesTable:
    """A position with no unknown card, as the terms read it. The stock's order plays no part."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.piles = [
            [PileCard(card, number, level) for level, card in enumerate(pile)]
            for number, pile in enumerate(position.piles, 1)
        ]
        self.cards = [each for pile in self.piles for each in pile]
        self.unseen = Counter(card.rank for card in position.stock)
        self.wanted = Counter(each[-1].rank + 1 for each in position.foundations if each)
        """How many foundations want each rank. One can be empty, if its ace went onto a king."""

    def has(self, card: PileCard) -> bool:
        """Return whether a card of another table of the same turn is still in its pile here."""
        return card.level < len(self.piles[card.pile - 1])

    def cards_not_in(self, other: "AcesTable") -> list[PileCard]:
        """Return the cards that are in the piles here, and home on the other table."""
        return [each for each in self.cards if not other.has(each)]

    def finding(
        self, fault: str, remedy: str, cards: Sequence[PileCard] = (), cause: PileCard | None = None
    ) -> Finding:
        """Join a fault of this table to its remedy. The fault names `cards`, the remedy `cause`."""
        return Finding(fault, self._marked(cards), remedy, self._marked([cause] if cause else []))

    def _marked(self, cards: Sequence[PileCard]) -> tuple[Marked, ...]:
        """Return each of the cards once, with its place on this table."""
        return tuple(Marked(each.card, self._place_of(each)) for each in dict.fromkeys(cards))

    def _place_of(self, card: PileCard) -> str:
        """Return the id of the card's pile or, once home, of the shortest foundation with it."""
        if self.has(card):
            return str(card.pile)
        foundations = enumerate(self.position.foundations, 1)
        _, number = min((len(cards), number) for number, cards in foundations if card.card in cards)
        return f"f{number}"
