"""The fair player: a learned judgement of positions, and the solver once every card is seen.

It is handed an observation, which does not hold the order of the unseen cards.
"""

from dataclasses import dataclass
from typing import Literal

from almanac import engine
from almanac.engine import SOLVER_NODES, Network, Verdict
from almanac.rules import Move, Observation, Position
from almanac.steps import Steps, run

__all__ = [
    "SOLVER_NODES",
    "Care",
    "Plan",
    "calibrated",
    "chance_of_drawing",
    "estimate_of_drawing",
    "plan",
    "planning",
]

_LEAST_REPLY, _MOST_REPLY = 6, 240

Care = Literal["glance", "usual", "thorough"]
_CARE: dict[Care, float] = {"glance": 0.25, "usual": 1, "thorough": 4}
"""So many times the usual rows are tried, and the square of it times the usual reply."""


@dataclass(frozen=True, slots=True)
class Plan:
    """The fair player's moves, and what it knows of them."""

    moves: tuple[Move, ...]
    verdict: Verdict = "unknown"
    estimate: float = 0.0
    """The reward that the network expects from a plan that ends with a draw."""
    chance: float | None = None
    """The chance that the fair player wins from here, unless it has no honest figure."""


def plan(observation: Observation, network: Network | None = None) -> Plan:
    """A winning line if one is known; else the moves up to the next draw, or to the end."""
    return run(planning(observation, network))


def planning(observation: Observation, network: Network | None = None) -> Steps[Plan]:
    table = observation.table
    answer = yield from engine.planning(table, network or engine.fair_network(table.game))
    return Plan(answer.moves, answer.verdict, answer.estimate, answer.chance)


def calibrated(table: Position, estimate: float) -> float:
    """The chance of winning that an estimate stands for. With no calibration, itself."""
    coefficients = engine.fair_network(table.game).calibration
    if not coefficients:
        return estimate
    return engine.calibrated(table.game, coefficients, estimate, table.unseen / table.game.size)


def estimate_of_drawing(observation: Observation, care: Care = "usual") -> float:
    """What it would expect if it drew now. With the usual care, just as it judges its own plans."""
    table, times = observation.table, _CARE[care]
    usual = engine.effort_in(table.game)
    reply = round(usual.reply_expansions * times**2)
    effort = usual._replace(
        expansions=0,
        candidates=1,
        rows=round(usual.rows * times),
        reply_expansions=min(max(reply, _LEAST_REPLY), _MOST_REPLY),
        least_stake=engine.NO_FURTHER if care == "glance" else usual.least_stake,
    )
    return engine.estimate(table, engine.fair_network(table.game), effort)


def chance_of_drawing(table: Position, care: Care = "usual") -> float:
    """Its chance of winning if it drew now."""
    return calibrated(table, estimate_of_drawing(Observation(table), care))
