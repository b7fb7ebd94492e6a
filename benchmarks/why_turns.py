"""The habit player's turns, with other ways to play each, for fitting and checking the whys."""

from collections.abc import Iterator
from typing import NamedTuple

from almanac.play.lines import settle
from almanac.players import simple
from almanac.rules import Game, Move, Observation, Position, Record
from benchmarks import habits_aces, habits_cross
from benchmarks.habits import HABITS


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
    record = Record.of(game, number, _habit_moves(game, number))
    positions, start = list(record.positions()), 0
    for end, move in enumerate(record.moves):
        if positions[end].shows_new_card(move):
            yield PlayedTurn(Observation(positions[start]).table, record.moves[start:end])
            start = end + 1


def _habit_moves(game: Game, number: int) -> tuple[str, ...]:
    """Return the moves of the guide's habits. A game with no guide takes its family's plainest."""
    habits = HABITS.get(game.name)
    if game.family == "cross":
        cross = habits if isinstance(habits, habits_cross.Habits) else habits_cross.Habits()
        return habits_cross.Table(game.name, number, cross).play()[1]
    rows = habits if isinstance(habits, habits_aces.Habits) else habits_aces.Habits()
    return habits_aces.Table(game.name, number, rows).play()[1]
