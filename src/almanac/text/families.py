"""What the reader of decks must know of each family: where its labels put their cards."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from almanac.rules.games import Family, Game
from almanac.text.vocabulary import CROSS_PLACES


class DealingOrder(NamedTuple):
    """How a game's cards are numbered as they are dealt."""

    label_places: Mapping[str, int]
    """For each label, such as `stock`, the number of its first card, counted from 1."""
    uncounted_ranks: str = ""
    """The letters of the ranks that are taken out first, and so take up no number."""


DEALING_ORDERS: Mapping[Family, Callable[[Game], DealingOrder]] = {
    "cross": lambda _: DealingOrder(CROSS_PLACES),
    "aces": lambda game: DealingOrder(
        {"foundation": 1, "tableau": 1, "stock": game.piles + 1}, "A"
    ),
}
