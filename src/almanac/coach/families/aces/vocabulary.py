"""The terms and words of the aces games."""

from almanac.coach.families.aces.foundations import FOUNDATION_TERMS
from almanac.coach.families.aces.piles import PILE_TERMS
from almanac.coach.families.aces.table import RowsTable
from almanac.coach.families.terms import Vocabulary
from almanac.languages import t
from almanac.rules import Card, Position

_JACK = 11


def _blend(better: Position, other: Position) -> tuple[float, ...]:
    """Share a choice out by the size of the stock."""
    early = len(other.stock) / (other.game.size - len(other.foundations))
    return early, 1 - early


def _exception(better: RowsTable, yours: RowsTable, cards: set[Card]) -> str:
    """Remark on a card that is held back, unless it is a court card, as the guide allows."""
    held = cards & {lying.card for lying in better.left_unlike(yours)}
    if any(card.rank < _JACK and better.wanted[card.rank] for card in held):
        return t("A card that fits should usually go home, but this is an exception.")
    return ""


ROWS = Vocabulary(
    RowsTable, PILE_TERMS | FOUNDATION_TERMS, ("full stock", "no stock"), _blend, _exception
)
