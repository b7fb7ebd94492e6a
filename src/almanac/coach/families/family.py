"""What the coach needs to know of a family of games."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from almanac.coach.families.card_moves import CardMove
from almanac.coach.families.terms import Vocabulary
from almanac.coach.habits import Habit
from almanac.rules import Pile, Position

Table = TypeVar("Table", bound=Position)


@dataclass(frozen=True)
class Family(Generic[Table]):
    """One family's words and ways of judging. Where two tables are taken, the better is first."""

    move_reason: Callable[[CardMove], str]
    """Returns a sentence on what a move does at once, if it does not win the game."""
    draw_reason: Callable[[Table], str]
    """Returns a sentence on why to draw, where some other move is legal too."""
    differences: Callable[[Table, Table], Iterator[str]]
    """Yields sentences on how two tables of one turn differ, the most telling first."""
    habit_between: Callable[[Table, Table], Habit]
    """Returns the habit that the choice between two tables of one turn is about."""
    table_key: Callable[[Table], Hashable]
    """Returns a key that is equal for two tables of one turn if they play alike."""
    vocabulary: Vocabulary[Any]
    """The terms with which the coach says why one table is better."""
    stocks_to_try: Callable[[Table], list[Pile] | None]
    """Returns one order of the stock for each draw that may come, or None if they are too many."""
    needs_solver: Callable[[Table], bool]
    """Returns whether the next draw must be valued by search, since no network can."""
