"""Players that see only what has been shown."""

from typing import Literal

from almanac.players import fair, simple
from almanac.rules import AlmanacError, Move, Observation, Position
from almanac.rules.errors import quoted

__all__ = ["PlayerName", "chance", "play_out"]

PlayerName = Literal["simple", "fair"]


def play_out(position: Position, player: PlayerName) -> tuple[tuple[Move, ...], Position]:
    """Let a player play until it wins or has nothing left to try.

    Returns its moves, and the position at the end.
    """
    plans = {"simple": simple.plan, "fair": _fair_plan}
    if player not in plans:
        raise AlmanacError(f"there is no player called {quoted(player)}: choose simple or fair")
    moves: list[Move] = []
    while plan := plans[player](Observation(position)):
        moves += plan
        position = position.play_all(plan)
    return tuple(moves), position


def chance(position: Position) -> float | None:
    """Return the fair player's chance of winning from here, or None if it cannot give one."""
    return fair.plan(Observation(position)).chance


def _fair_plan(observation: Observation) -> tuple[Move, ...]:
    """Return the moves of the fair player's plan."""
    return fair.plan(observation).moves
