"""Marking a turn that was set as an exercise, against a good answer and a trap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from almanac.coach.calibration import require_calibration
from almanac.coach.comparison import describe_difference
from almanac.coach.review.turns import MISTAKE
from almanac.coach.why import explain
from almanac.players.fair import chance_of_drawing
from almanac.rules import AlmanacError, Card, Move, Observation, Position
from almanac.rules.games import under_par

_SHARE_OF_THE_GAP = 1 / 3
"""However small the trap, a right answer is far nearer to the good one."""


class Mark(NamedTuple):
    """The verdict on a turn that was tried in an exercise."""

    right: bool
    reason: str
    """Sentences on what a right turn does, or on what the answer does that a wrong one did not."""
    why: str = ""
    """What is wrong with the table that a wrong turn left, if the coach can put it in words.
    It leaves the answer for the player to find."""
    why_cards: tuple[Card, ...] = ()
    why_piles: tuple[str, ...] = ()
    """The cards that `why` is about, and for each its place on that table."""

    def to_dict(self) -> dict[str, Any]:
        """Return the mark as plain data, with cards in notation."""
        cards = [str(card) for card in self.why_cards]
        return self._asdict() | {"why_cards": cards, "why_piles": list(self.why_piles)}


class Exercise:
    """A position with a good answer and a trap. Both are turns that end with their draw.

    Raises AlmanacError if the game has no calibrated network to mark turns with.
    """

    def __init__(self, position: Position, answer: Sequence[Move], trap: Sequence[Move]) -> None:
        require_calibration(position.game)
        self._start = table_to_judge(position)
        self._answer = before_draw(self._start, answer)
        self._trap = before_draw(self._start, trap)
        best = chance_of_drawing(self._answer, "thorough")
        self.gap = best - chance_of_drawing(self._trap, "thorough")
        """How much chance the trap gives up against the answer."""
        self._least = best - min(MISTAKE, _SHARE_OF_THE_GAP * max(self.gap, 0))

    def mark(self, turn: Sequence[Move]) -> Mark:
        """Return whether the turn is about as good as the answer, and if not, why not."""
        left = before_draw(self._start, turn)
        if chance_of_drawing(left, "thorough") >= self._least:
            return Mark(True, describe_difference(left, self._trap))
        why = explain(self._answer, left, gives_remedy=False)
        return Mark(
            False, describe_difference(self._answer, left), why.sentence, why.cards, why.piles
        )


def before_draw(position: Position, turn: Sequence[Move]) -> Position:
    """Return the table just before the turn's draw. Raises AlmanacError unless that ends it."""
    if [move.is_draw for move in turn] != [False] * (len(turn) - 1) + [True]:
        raise AlmanacError("a turn must end with its only draw")
    return position.play_all(turn[:-1])


def table_to_judge(position: Position) -> Position:
    """Return the position as a player sees it, in the game with one pass fewer than par.

    Redeals forgive nearly anything, so an exercise asks for the best play without the last.
    """
    table = Observation(position).table
    return replace(table, game=under_par(table.game))
