"""A table of the cross, as its terms read it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from almanac.coach.families.terms import Finding, Marked
from almanac.languages import t
from almanac.rules import Card, Pile, Position
from almanac.rules.cards import KING, SUITS, rank_after

SOON = 6
"""The guide gives a space to a card within this many ranks of the lowest corner."""


class Remedy(NamedTuple):
    """What the better turn does, in whole sentences, and the cards that they name."""

    words: str
    cards: tuple[Card, ...]


class CrossTable:
    """A position with no unknown card, as the terms read it. The stock's order plays no part."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.piles = [pile for pile in position.piles if pile]
        self.spaces = len(position.piles) - len(self.piles)
        self.cross = [card for pile in self.piles for card in pile]
        self.waste = position.waste
        self.unseen = position.stock
        self.home = dict.fromkeys(SUITS, 0)
        self.home |= {corner[0].suit: len(corner) for corner in position.foundations if corner}
        """How many cards of each suit are home."""
        self._base = position.base
        self._lowest_corner = min(self.home.values())
        self._top_by_rank_taken = {rank_after(pile[-1].rank, -1): pile[-1] for pile in self.piles}

    def height(self, card: Card) -> int:
        """Return how many cards of its suit go home before this one."""
        return (card.rank - self._base) % KING

    def lateness(self, card: Card) -> int:
        """Return by how many ranks the card is above what the lowest corner wants."""
        return self.height(card) - self._lowest_corner

    def fits_home(self, card: Card) -> bool:
        """Return whether the card is the next that its corner wants."""
        return self.height(card) == self.home[card.suit]

    def holder(self, card: Card) -> Card | None:
        """Return a top card of the cross that this card would fit on, if there is one."""
        return self._top_by_rank_taken.get(card.rank)

    def earlier(self, card: Card, among: Iterable[Card]) -> list[Card]:
        """Return those of the cards that must go home before this one."""
        height = self.height(card)
        return [each for each in among if each.suit == card.suit and self.height(each) < height]

    def by_height(self, cards: Iterable[Card]) -> list[int]:
        """Return how many of the cards there are of each height."""
        counts = [0] * KING
        for card in cards:
            counts[self.height(card)] += 1
        return counts

    @cached_property
    def joinable(self) -> dict[Card, Card]:
        """Each lone card that could move onto another pile and so free a space, with its holder.

        Only the first of a rank is counted, since two may have one holder between them.
        """
        lone = {pile[0].rank: pile[0] for pile in reversed(self.piles) if len(pile) == 1}
        return {card: holder for card in lone.values() if (holder := self.holder(card))}

    @property
    def spare_spaces(self) -> int:
        """How many spaces there are, counting those that moving a lone card would free."""
        return self.spaces + len(self.joinable)

    @cached_property
    def settled_piles(self) -> list[Pile]:
        """The piles, but for lone cards that could join another."""
        return [pile for pile in self.piles if pile[0] not in self.joinable]

    @cached_property
    def covered(self) -> dict[Card, list[Card]]:
        """For each card of the waste, those beneath it that must go home before it."""
        return {card: self.earlier(card, self.waste[:at]) for at, card in enumerate(self.waste)}

    @cached_property
    def awaited(self) -> dict[Pile, list[Card]]:
        """For each pile, the cards of the stock and the waste that it must follow home."""
        awaited = {}
        for pile in self.piles:
            latest = {card.suit: self.height(card) for card in sorted(pile, key=self.height)}
            away = (*self.unseen, *self.waste)
            awaited[pile] = [card for card in away if self.height(card) < latest.get(card.suit, 0)]
        return awaited

    def place_of(self, card: Card) -> str:
        """Return the id of the place where a card on view lies."""
        position = self.position
        return next(each.id for each in position.places if card in position.cards_at(each.id))

    def finding(self, fault: str, cards: Iterable[Card], remedy: Remedy) -> Finding:
        """Join a fault of this table to its remedy, and mark their cards where they lie here."""
        return Finding(fault, self._marked(cards), remedy.words, self._marked(remedy.cards))

    def _marked(self, cards: Iterable[Card]) -> tuple[Marked, ...]:
        """Return each of the cards once, with its place on this table."""
        return tuple(Marked(card, self.place_of(card)) for card in dict.fromkeys(cards))


def piles_filled(counts: Sequence[int]) -> int:
    """Return the fewest piles that hold so many cards of each height.

    Each card that has no card of the next height to lie on starts a pile. A run that goes all
    round the ranks has no such card, and is still a pile.
    """
    starts = sum(max(count - counts[(height + 1) % KING], 0) for height, count in enumerate(counts))
    return max(starts, min(sum(counts), 1))


def key_card(better: CrossTable, yours: CrossTable) -> Card | None:
    """Return the card in only one of the crosses that does most to save the better one a pile."""

    def filled_if_changed(card: Card) -> tuple[int, bool, int, Card]:
        """Rank a card by the piles that the player's cross would fill with it added or removed."""
        filled = piles_filled(yours.by_height({*yours.cross} ^ {card}))
        return filled, card not in yours.cross, -yours.height(card), card

    return min({*yours.cross} ^ {*better.cross}, key=filled_if_changed, default=None)


def remedy_of_joining(better: CrossTable, card: Card) -> Remedy:
    """Say that a lone card of the better table can join another pile."""
    holder = better.joinable[card]
    words = t(
        "After the better turn, the {card} can move onto the {other}, which frees a space.",
        card=card.name,
        other=holder.name,
    )
    return Remedy(words, (card, holder))


def remedy_for_card(better: CrossTable, yours: CrossTable, card: Card) -> Remedy:
    """Say what the better turn does with a card that the player left elsewhere."""
    pile = next((pile for pile in better.piles if card in pile), ())
    name = card.name
    if card in better.waste:
        return Remedy(t("The better turn leaves the {card} in the waste.", card=name), (card,))
    if not pile:
        return Remedy(t("The better turn sends the {card} home.", card=name), (card,))
    if card not in yours.waste and card not in yours.cross:
        return Remedy(t("The better turn has the {card} in the cross.", card=name), (card,))
    if card in better.joinable and card not in yours.waste:
        return remedy_of_joining(better, card)
    if card != pile[0] and _lies_on(yours, card, pile[pile.index(card) - 1]):
        return remedy_for_card(better, yours, pile[pile.index(card) - 1])  # It moved in a run.
    if card == pile[0]:
        words = (
            t("The better turn puts the {card} in a space.", card=name)
            if card in yours.waste
            else t("After the better turn, the {card} starts a pile of its own.", card=name)
        )
        return Remedy(words, (card,))
    under = pile[pile.index(card) - 1]
    words = (
        t("The better turn puts the {card} on the {other}.", card=name, other=under.name)
        if card in yours.waste
        else t(
            "After the better turn, the {card} lies on the {other}.", card=name, other=under.name
        )
    )
    return Remedy(words, (card, under))


def _lies_on(table: CrossTable, card: Card, under: Card) -> bool:
    """Return whether the card lies directly on that other in the table's cross."""
    return any((under, card) in pairwise(pile) for pile in table.piles)
