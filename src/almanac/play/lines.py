"""Lines as searches know them, with the automatic moves left implied."""

from collections.abc import Iterable

from almanac.rules.moves import Move
from almanac.rules.position import Position


def settle(position: Position) -> tuple[list[Move], Position]:
    """Make the automatic moves that are due, as must be done before a search starts."""
    automatic = position.automatic_moves()
    return automatic, position.play_all(automatic)


def play_with_automatic(position: Position, moves: Iterable[Move]) -> tuple[list[Move], Position]:
    """Play the moves, with the automatic ones after each. Gives all of them."""
    played: list[Move] = []
    for move in moves:
        automatic, position = settle(position.play(move))
        played += (move, *automatic)
    return played, position
