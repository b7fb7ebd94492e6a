"""The terms and words of the aces games."""

from almanac.coach.families.aces.foundations import FOUNDATION_TERMS
from almanac.coach.families.aces.piles import PILE_TERMS
from almanac.coach.families.aces.table import JACK, AcesTable
from almanac.coach.families.terms import Vocabulary
from almanac.languages import t
from almanac.rules import Card, Position


def _phase_shares(better: Position, other: Position) -> tuple[float, ...]:
    """Return the shares of the full-stock and no-stock phases, by the size of the stock."""
    early = len(other.stock) / (other.game.size - len(other.foundations))
    return early, 1 - early


def _exception_note(better: AcesTable, yours: AcesTable, cards: set[Card]) -> str:
    """Return a sentence if the better table holds back one of the cards, or else "".

    A court card gets none, since the guide allows holding those.
    """
    held = cards & {each.card for each in better.cards_not_in(yours)}
    if any(card.rank < JACK and better.wanted[card.rank] for card in held):
        return t("A card that fits should usually go home, but this is an exception.")
    return ""


VOCABULARY = Vocabulary(
    AcesTable,
    PILE_TERMS | FOUNDATION_TERMS,
    ("full stock", "no stock"),
    _phase_shares,
    _exception_note,
)
