"""From a kernel's moves back to the plain rules, which have the last word on every line."""

from collections.abc import Iterable

from almanac.kernels.family import unpack_move
from almanac.rules import Move, Position


def play_with_automatic(position: Position, moves: Iterable[Move]) -> tuple[list[Move], Position]:
    """Play the moves, with the automatic ones after each, as the kernels do. Gives all of them."""
    played: list[Move] = []
    for move in moves:
        position = position.play(move)
        automatic = position.automatic_moves()
        position = position.play_all(automatic)
        played += (move, *automatic)
    return played, position


def settle(position: Position) -> tuple[list[Move], Position]:
    """Make the automatic moves that are due, as must be done before a search starts."""
    automatic = position.automatic_moves()
    return automatic, position.play_all(automatic)


def unpack_line(position: Position, line: Iterable[int]) -> list[Move]:
    return [unpack_move(position.game, move) for move in line]
