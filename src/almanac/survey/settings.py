"""What a survey does with each deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from almanac.players import play_out
from almanac.rules import Move, Position, deal
from almanac.solver import solve
from almanac.survey.custom_players import Guest, find_guest, loaded_with, play_guest

OWN_PLAYERS = ("solver", "fair", "simple")
Player = str | Guest
"""One of our own by name, `MODULE:FUNCTION`, or a function."""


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

    def check(self) -> None:
        """Find a player that cannot be loaded now, and not in every worker."""
        if not callable(self.player) and self.player not in OWN_PLAYERS:
            loaded_with(str(self.player))

    def play(self, number: int) -> Outcome:
        position = deal(self.game, number)
        if self.player != "solver":
            moves, end = self._played(position, number)
            verdict = "winnable" if end.is_won else "unknown"
            return Outcome(number, end.is_won, verdict, len(moves), end.home)
        solution = solve(position, nodes=self.nodes, seconds=self.seconds, fewest_passes=False)
        if solution.verdict != "winnable":
            return Outcome(number, False, str(solution.verdict), None, None)
        return Outcome(number, True, "winnable", len(solution.moves), position.game.size)

    def _played(self, position: Position, number: int) -> tuple[Sequence[Move], Position]:
        if self.player in ("fair", "simple"):
            return play_out(position, "fair" if self.player == "fair" else "simple")
        guest = find_guest(self.player) if isinstance(self.player, str) else self.player
        return play_guest(guest, self.game, number)
