"""Players that see only what has been shown. Importing this does not import numba."""

from collections.abc import Callable
from typing import Literal

from almanac.players import simple
from almanac.rules import Move, Observation, Position

__all__ = ["PlayerName", "play_out"]

PlayerName = Literal["simple", "fair"]

_PLAYERS: dict[str, Callable[[Observation], tuple[Move, ...]]] = {"simple": simple.plan}


def play_out(position: Position, player: PlayerName) -> tuple[tuple[Move, ...], Position]:
    """Let a player play until it wins or has nothing left to try: its moves, and the end."""
    moves: list[Move] = []
    while plan := _PLAYERS[player](Observation(position)):
        moves += plan
        position = position.play_all(plan)
    return tuple(moves), position
