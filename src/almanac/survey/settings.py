"""A survey's settings, and the outcome of playing one deal with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from almanac.players import play_out
from almanac.rules import AlmanacError, Move, Position, deal, find_game
from almanac.solver import Budget, solve
from almanac.survey.custom_players import CustomPlayer, load_player, modules_loaded_with, play_deal

BUILT_IN_PLAYERS = ("solver", "fair", "simple")
Player = str | CustomPlayer
"""A built-in player's name, `MODULE:FUNCTION`, or a function."""


class Outcome(NamedTuple):
    """The result of one deal: one line of a survey's file."""

    deal: int
    won: bool
    verdict: str
    """A player that loses proves nothing, so its verdict is "unknown"."""
    moves: int | None
    home: int | None
    """The cards home at the end. None, like `moves`, where the solver found no line."""


@dataclass(frozen=True, slots=True)
class Settings:
    """The game, the player and the solver's budget, which with a deal number decide an outcome."""

    game: str
    player: Player
    nodes: int | None = None
    seconds: float | None = None

    def check(self) -> None:
        """Raise AlmanacError for a bad budget or player, before any worker is started."""
        if self.player == "solver":
            Budget.of(find_game(self.game), self.nodes, self.seconds)
        elif (self.nodes, self.seconds) != (None, None):
            raise AlmanacError('nodes and seconds are budgets for the player "solver" only')
        elif not callable(self.player) and self.player not in BUILT_IN_PLAYERS:
            modules_loaded_with(str(self.player))

    def play(self, number: int) -> Outcome:
        """Play or solve the deal of this number, and return the outcome."""
        position = deal(self.game, number)
        if self.player != "solver":
            moves, end = self._play_blind(position, number)
            verdict = "winnable" if end.is_won else "unknown"
            return Outcome(number, end.is_won, verdict, len(moves), end.home)
        solution = solve(position, nodes=self.nodes, seconds=self.seconds, fewest_passes=False)
        if solution.verdict != "winnable":
            return Outcome(number, False, str(solution.verdict), None, None)
        return Outcome(number, True, "winnable", len(solution.moves), position.game.size)

    def _play_blind(self, position: Position, number: int) -> tuple[Sequence[Move], Position]:
        """Play a deal with a player that cannot see the stock. Return its moves and the end."""
        if self.player in ("fair", "simple"):
            return play_out(position, "fair" if self.player == "fair" else "simple")
        player = load_player(self.player) if isinstance(self.player, str) else self.player
        return play_deal(player, self.game, number)
