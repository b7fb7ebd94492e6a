"""Hints: a line that is known to win, or else a plan that says what it rests on."""

from dataclasses import dataclass
from threading import Event
from typing import Literal

from almanac.coach.reasons import explain
from almanac.players import simple
from almanac.rules import Move, Observation, Position

Source = Literal["solver", "fair", "rule-of-thumb"]


@dataclass(frozen=True, slots=True)
class Hint:
    """What to play next, and how much is known about it."""

    moves: tuple[Move, ...]
    """A winning line, or else a plan that ends with the next draw. Empty if nothing is left."""
    reasons: tuple[str, ...]
    """For each move, what it does: "frees the 8 of clubs"."""
    source: Source
    verdict: Literal["winnable", "unwinnable", "unknown"] = "unknown"
    chance: float | None = None
    """The fair player's chance of winning from here, if it was asked and has one."""

    @property
    def sure(self) -> bool:
        """Whether the moves are known to win."""
        return self.verdict == "winnable"

    @property
    def reason(self) -> str:
        """The reason for the first move."""
        return self.reasons[0] if self.reasons else ""


def hint(position: Position, fair: bool = False, *, stop: Event | None = None) -> Hint:
    """Advise on a position."""
    return rule_of_thumb(position)


def rule_of_thumb(position: Position) -> Hint:
    """The simple player's plan. It needs no search kernel, so it is ready at once."""
    moves = simple.plan(Observation(position))
    return Hint(moves, explain(position, moves), "rule-of-thumb")


def warm_up() -> None:
    """Load everything that a hint needs, so that the first one does not wait."""
