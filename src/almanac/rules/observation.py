"""What a person at the table knows."""

from dataclasses import dataclass, replace

from almanac.rules.cards import DECK
from almanac.rules.deck.census import unaccounted
from almanac.rules.position import Position


@dataclass(frozen=True, slots=True)
class Observation:
    """The cards seen so far, and which cards remain, but not their order nor the deal number.

    That guards against peeking by accident, not by intent: a player runs in the dealer's process.
    """

    table: Position
    """The position, with the unseen cards of the stock sorted."""

    def __post_init__(self) -> None:
        table = self.table
        if table.unseen:
            stock = table.stock
            if table.unknown:
                shown = sum((*table.piles, *table.foundations, table.waste), ())
                stock = unaccounted(shown, DECK * table.game.decks)
            object.__setattr__(self, "table", replace(table, stock=tuple(sorted(stock))))

    @property
    def is_complete(self) -> bool:
        """Whether every card has been seen, so that `table` is the true position."""
        return not self.table.unseen
