"""Marking a turn that was set as a task, against a good answer and a trap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from almanac.coach import comparison
from almanac.coach.review.turns import MISTAKE
from almanac.coach.why import explain
from almanac.players.fair import chance_of_drawing
from almanac.rules import AlmanacError, Card, Move, Observation, Position
from almanac.rules.games import under_par

_SHARE_OF_THE_GAP = 1 / 3
"""However small the trap, a right answer is far nearer to the good one."""


class Mark(NamedTuple):
    right: bool
    reason: str
    """To be read after "it": what a right turn does, or what the answer does that this did not."""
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


class Task:
    """Both turns are from `position`, and end with their draw."""

    def __init__(self, position: Position, answer: Sequence[Move], trap: Sequence[Move]) -> None:
        self._start = as_judged(position)
        self._answer, self._trap = (before_draw(self._start, turn) for turn in (answer, trap))
        best = chance_of_drawing(self._answer, "thorough")
        self.gap = best - chance_of_drawing(self._trap, "thorough")
        self._least = best - min(MISTAKE, _SHARE_OF_THE_GAP * max(self.gap, 0))

    def mark(self, turn: Sequence[Move]) -> Mark:
        """Say whether the turn is about as good as the answer, and if not, why not."""
        left = before_draw(self._start, turn)
        if chance_of_drawing(left, "thorough") >= self._least:
            return Mark(True, comparison.why(left, self._trap))
        why = explain(self._answer, left, gives_remedy=False)
        return Mark(False, comparison.why(self._answer, left), why.sentence, why.cards, why.piles)


def before_draw(position: Position, turn: Sequence[Move]) -> Position:
    if [move.is_draw for move in turn] != [False] * (len(turn) - 1) + [True]:
        raise AlmanacError("a turn must end with its only draw")
    return position.play_all(turn[:-1])


def as_judged(position: Position) -> Position:
    """Redeals forgive nearly anything, so a task is to do as well as can be done without them."""
    table = Observation(position).table
    return replace(table, game=under_par(table.game))
