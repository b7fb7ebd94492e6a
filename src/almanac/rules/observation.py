"""What a person at the table knows."""

from dataclasses import dataclass, replace

from almanac.rules.position import Position


@dataclass(frozen=True, slots=True)
class Observation:
    """The cards seen so far, and which cards remain, but not their order nor the deal number."""

    table: Position
    """The position, with the unseen cards of the stock sorted."""

    def __post_init__(self) -> None:
        if self.table.unseen:
            blind = replace(self.table, stock=tuple(sorted(self.table.stock)))
            object.__setattr__(self, "table", blind)

    @property
    def is_complete(self) -> bool:
        """Whether every card has been seen, so that `table` is the true position."""
        return not self.table.unseen
