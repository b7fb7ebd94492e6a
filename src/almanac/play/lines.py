"""Making the automatic moves that follow a line."""

from almanac.rules.moves import Move
from almanac.rules.position import Position


def settle(position: Position) -> tuple[list[Move], Position]:
    """Return the automatic moves that are due, and the position after them."""
    automatic = position.automatic_moves()
    return automatic, position.play_all(automatic)
