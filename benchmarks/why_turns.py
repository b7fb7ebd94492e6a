"""The habit player's turns, and other ways to play each, for fitting and checking explanations."""

from collections.abc import Iterator
from typing import NamedTuple

from almanac.play.lines import settle
from almanac.players import simple
from almanac.rules import Game, Move, Observation, Position, Record
from benchmarks import habits


class PlayedTurn(NamedTuple):
    """A turn that ends by showing a new card."""

    start: Position
    """The table at its start, with the unseen cards sorted."""
    moves: tuple[Move, ...]
    """The habit player's moves before the draw."""

    @property
    def left(self) -> Position:
        """The table that the habit player left."""
        return self.start.play_all(self.moves)

    @property
    def rivals(self) -> dict[str, Position]:
        """The tables that two plainer ways to play the turn would have left."""
        return {
            "the simple player": self.start.play_all(simple.plan(Observation(self.start))[:-1]),
            "a bare draw": settle(self.start)[1],
        }


def habit_turns(game: Game, number: int) -> Iterator[PlayedTurn]:
    """Yield the habit player's turns in one deal, for as long as a card is unseen."""
    _, moves = habits.played(game.name, number)
    record = Record.of(game, number, moves)
    positions = list(record.positions())
    start = 0
    for end, move in enumerate(record.moves):
        if positions[end].shows_new_card(move):
            yield PlayedTurn(Observation(positions[start]).table, record.moves[start:end])
            start = end + 1
