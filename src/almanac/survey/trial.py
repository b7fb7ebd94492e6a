"""What a survey does with each deal."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from almanac.players import play_out
from almanac.rules import deal
from almanac.solver import solve

Player = Literal["solver", "fair", "simple"]


class Outcome(NamedTuple):
    """How one deal went."""

    deal: int
    won: bool
    verdict: str
    """A player that loses proves nothing, so its verdict is "unknown"."""
    moves: int | None
    home: int | None
    """The cards home at the end. None, like `moves`, where the solver found no line."""


@dataclass(frozen=True, slots=True)
class Trial:
    """The settings that, with a deal number, decide an outcome."""

    game: str
    player: Player
    nodes: int | None = None
    seconds: float | None = None

    def play(self, number: int) -> Outcome:
        position = deal(self.game, number)
        if self.player != "solver":
            moves, end = play_out(position, self.player)
            verdict = "winnable" if end.is_won else "unknown"
            return Outcome(number, end.is_won, verdict, len(moves), end.home)
        solution = solve(position, nodes=self.nodes, seconds=self.seconds)
        if solution.verdict != "winnable":
            return Outcome(number, False, str(solution.verdict), None, None)
        return Outcome(number, True, "winnable", len(solution.moves), position.game.size)
