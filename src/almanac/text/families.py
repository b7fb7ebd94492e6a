"""What the reader of decks must know of each family: where its labels put their cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from almanac.rules import Game
from almanac.rules.games import Family
from almanac.rules.spelling import plain_card
from almanac.text.vocabulary import CROSS_PLACES


@dataclass(frozen=True, slots=True)
class DealingOrder:
    """How a family's cards are numbered as they are dealt."""

    label_places: Callable[[Game], Mapping[str, int]]
    """Returns, for each label such as `stock`, the number of its first card, counted from 1."""
    is_counted: Callable[[str], bool]
    """Returns whether a card, as it was typed, takes up a number in that order."""


def dealing_order(game: Game) -> DealingOrder:
    """Return the dealing order of the game's family."""
    return _DEALING_ORDERS[game.family]


def _is_not_an_ace(typed: str) -> bool:
    return not (plain_card(typed) or "").startswith("A")


_DEALING_ORDERS: Mapping[Family, DealingOrder] = {
    "cross": DealingOrder(label_places=lambda _: CROSS_PLACES, is_counted=lambda _: True),
    "aces": DealingOrder(
        label_places=lambda game: {"foundation": 1, "tableau": 1, "stock": game.piles + 1},
        is_counted=_is_not_an_ace,
    ),
}
