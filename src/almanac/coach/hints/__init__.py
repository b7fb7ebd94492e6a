"""Hints: a line that is known to win, or else a plan that says what it rests on."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from almanac import engine, languages
from almanac.coach.hints.continuations import Continuations
from almanac.coach.hints.reasons import reasons_for
from almanac.players import fair as fair_player
from almanac.players import simple
from almanac.rules import GAMES, Move, Observation, Position, Record
from almanac.rules.errors import language_of
from almanac.rules.record import position_of
from almanac.solver import Budget, Verdict, solving
from almanac.steps import Steps, Stop, run

Source = Literal["solver", "fair", "rule-of-thumb"]


@dataclass(frozen=True, slots=True)
class Hint:
    """What to play next, and how much is known about it."""

    moves: tuple[Move, ...]
    """A winning line, or else a plan that ends with the next draw. Empty if nothing is left."""
    reasons: tuple[str, ...]
    """For each move, a sentence on what it does."""
    source: Source
    verdict: Verdict = "unknown"
    chance: float | None = None
    """The fair player's chance of winning from here, or None if it cannot give one. Only a fair
    hint has a chance, and under house rules only where that is exact."""

    @property
    def sure(self) -> bool:
        """Whether the moves are known to win."""
        return self.verdict == "winnable"

    @property
    def reason(self) -> str:
        """The reason for the first move."""
        return self.reasons[0] if self.reasons else ""

    def to_dict(self) -> dict[str, Any]:
        """Return the hint as plain data, with moves in notation."""
        return {
            "moves": list(map(str, self.moves)),
            "sure": self.sure,
            "source": self.source,
            "verdict": self.verdict,
            "reason": self.reason,
            "reasons": list(self.reasons),
            "chance": self.chance,
        }


_given = Continuations[Hint]()
"""The hints that were given lately."""


def hint(
    position: Position | Record,
    fair: bool = False,
    *,
    stop: Stop | None = None,
    language: str | None = None,
) -> Hint:
    """Return the solver's winning line, or with `fair` the fair player's plan.

    Where the solver finds no win, the hint is the fair player's plan, labelled a rule of thumb.
    Asked again part of the way along a line or plan, it gives the rest of the same one.
    The reasons are in the `language`, by default English.
    """
    with languages.speaking(language_of(language)):
        return run(hinting(position_of(position), fair), stop)


def hinting(position: Position, fair: bool) -> Steps[Hint]:
    """Find the same hint as `hint` does, in steps, in the current language."""
    if not fair:
        position.require_every_card()
    known = Observation(position).table if fair else position
    kind = fair, languages.asked.get()
    if earlier := _given.recall(known, kind):
        whole, played = earlier
        return replace(whole, moves=whole.moves[played:], reasons=whole.reasons[played:])
    advice = yield from (_fair_hint(Observation(known)) if fair else _solver_hint(known))
    was_stopped = yield None
    if (advice.sure or fair) and not was_stopped:
        _given.remember(known, kind, advice.moves, advice)
    return advice


def demonstrating(position: Position) -> Steps[tuple[list[Move], list[str]]]:
    """Return the fair player's moves for the rest of the game, and the reason for each."""
    position.require_every_card()
    moves: list[Move] = []
    reasons: list[str] = []
    while (advice := (yield from _fair_hint(Observation(position)))).moves and not (yield None):
        moves += advice.moves
        reasons += advice.reasons
        position = position.play_all(advice.moves)
    return moves, reasons


def without_search(position: Position) -> Hint:
    """Return the simple player's plan, for when there is no room to run the kernels."""
    moves = simple.plan(Observation(position))
    return Hint(moves, reasons_for(Observation(position).table, moves), "rule-of-thumb")


def warm_up() -> None:
    """Load the kernels and every network, so that the first hint does not wait for them."""
    for game in GAMES:
        engine.fair_network(game)
        engine.solver_network(game)


def _solver_hint(position: Position) -> Steps[Hint]:
    """Return a winning line if one is found, or else the fair plan as a rule of thumb."""
    solution = yield from solving(position, Budget.of(position.game), fewest_passes=True)
    if solution.verdict == "winnable":
        return Hint(solution.moves, reasons_for(position, solution.moves), "solver", "winnable")
    plan = yield from hinting(position, fair=True)
    if plan.sure:
        return Hint(plan.moves, plan.reasons, "solver", "winnable")
    return Hint(plan.moves, plan.reasons, "rule-of-thumb", solution.verdict)


def _fair_hint(observation: Observation) -> Steps[Hint]:
    """Return the fair player's plan as a hint."""
    plan = yield from fair_player.planning(observation)
    reasons = reasons_for(observation.table, plan.moves)
    return Hint(plan.moves, reasons, "fair", plan.verdict, plan.chance)
