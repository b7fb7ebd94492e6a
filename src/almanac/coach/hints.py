"""Hints: a line that is known to win, or else a plan that says what it rests on."""

from dataclasses import dataclass, replace
from threading import Event
from typing import Any, Literal

from almanac.coach.continuations import Continuations
from almanac.coach.reasons import explain
from almanac.players import simple
from almanac.rules import GAMES, Move, Observation, Position, deal
from almanac.solver import Verdict, solve

Source = Literal["solver", "fair", "rule-of-thumb"]


@dataclass(frozen=True, slots=True)
class Hint:
    """What to play next, and how much is known about it."""

    moves: tuple[Move, ...]
    """A winning line, or else a plan that ends with the next draw. Empty if nothing is left."""
    reasons: tuple[str, ...]
    """For each move, what it does: "frees the 8 of clubs"."""
    source: Source
    verdict: Verdict = "unknown"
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

    def to_dict(self) -> dict[str, Any]:
        """The hint as plain data, with moves in notation."""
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


def hint(position: Position, fair: bool = False, *, stop: Event | None = None) -> Hint:
    """The solver's winning line, or failing that the rule of thumb; or the fair player's plan.

    Asked again part of the way along a line or plan, it gives the rest of the same one.
    """
    known = Observation(position).table if fair else position
    if earlier := _given.recall(known, fair):
        whole, played = earlier
        return replace(whole, moves=whole.moves[played:], reasons=whole.reasons[played:])
    advice = _fair_hint(Observation(known), stop) if fair else _solver_hint(known, stop)
    if (advice.sure or fair) and not (stop and stop.is_set()):
        _given.remember(known, fair, advice.moves, advice)
    return advice


def rule_of_thumb(position: Position) -> Hint:
    """The simple player's plan. It needs no search kernel, so it is ready at once."""
    moves = simple.plan(Observation(position))
    return Hint(moves, explain(position, moves), "rule-of-thumb")


def warm_up() -> None:
    """Compile or load every kernel that a hint can need, so that the first one does not wait."""
    from almanac.players import fair
    from almanac.solver import portfolio

    portfolio.warm_up()
    for game in GAMES:
        fair.plan(Observation(deal(game, 1)))


def _solver_hint(position: Position, stop: Event | None) -> Hint:
    solution = solve(position, stop=stop)
    if solution.verdict != "winnable":
        return replace(rule_of_thumb(position), verdict=solution.verdict)
    return Hint(solution.moves, explain(position, solution.moves), "solver", "winnable")


def _fair_hint(observation: Observation, stop: Event | None) -> Hint:
    from almanac.players import fair

    plan = fair.plan(observation, stop=stop)
    reasons = explain(observation.table, plan.moves)
    return Hint(plan.moves, reasons, "fair", plan.verdict, fair.chance(observation, plan))
