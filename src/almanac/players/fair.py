"""The fair player: a learned judgement of positions, and the solver once every card is seen.

It is handed an observation, which does not hold the order of the unseen cards.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from almanac import engine
from almanac.engine import SOLVER_NODES, ExactDraw, Network, Verdict
from almanac.rules import Move, Observation, Position
from almanac.steps import Steps, run

__all__ = [
    "SOLVER_NODES",
    "Care",
    "Plan",
    "calibrated",
    "chance_of_drawing",
    "draw_exactly",
    "estimate_of_drawing",
    "luck_of_draw",
    "plan",
    "planning",
]

_LEAST_REPLY, _MOST_REPLY = 6, 240
_LUCK_ROWS, _LUCK_REPLY = 192, 12
"""The rows that stand for all that might be dealt, and the expansions of the reply to each."""

Care = Literal["quick", "short", "usual", "thorough"]
_CARE: dict[Care, float] = {"quick": 0.25, "short": 1, "usual": 1, "thorough": 4}
"""Each level's factor. It scales the rows that are tried, and its square a reply's expansions.
The quick and the short search stop at the next draw."""


@dataclass(frozen=True, slots=True)
class Plan:
    """The fair player's moves, and what it knows of them."""

    moves: tuple[Move, ...]
    verdict: Verdict = "unknown"
    estimate: float = 0.0
    """The reward that the network expects from a plan that ends with a draw."""
    chance: float | None = None
    """The chance that the fair player wins from here, or None if it cannot give one."""
    is_exact: bool = False
    """Whether that chance was worked out, and not estimated."""


def plan(observation: Observation, network: Network | None = None) -> Plan:
    """Return a winning line if one is known; else the moves up to the next draw, or to the end."""
    return run(planning(observation, network))


def planning(observation: Observation, network: Network | None = None) -> Steps[Plan]:
    """Make the same plan as `plan`, a step at a time."""
    table = observation.table
    answer = yield from engine.planning(table, network or engine.fair_network(table.game))
    return Plan(answer.moves, answer.verdict, answer.estimate, answer.chance, answer.is_exact)


def calibrated(table: Position, estimate: float) -> float:
    """Return the chance of winning that an estimate stands for.

    In a game with no calibration it returns the estimate itself, which is not a probability.
    """
    coefficients = engine.fair_network(table.game).calibration
    if not coefficients:
        return estimate
    return engine.calibrated(table.game, coefficients, estimate, table.unseen / table.game.size)


@lru_cache(maxsize=64)  # A review asks of the same table more than once.
def estimate_of_drawing(observation: Observation, care: Care = "usual") -> float:
    """Return the reward that the fair player would expect if it drew now.

    With the usual care, this is just how it judges its own plans.
    """
    table = observation.table
    times = _CARE[care]
    usual = engine.effort_in(table.game)
    reply = round(usual.reply_expansions * times**2)
    effort = usual._replace(
        expansions=0,
        candidates=1,
        rows=round(usual.rows * times),
        reply_expansions=min(max(reply, _LEAST_REPLY), _MOST_REPLY),
        least_stake=engine.NO_FURTHER if care in ("quick", "short") else usual.least_stake,
    )
    return engine.estimate(table, engine.fair_network(table.game), effort)


def chance_of_drawing(table: Position, care: Care = "usual") -> float:
    """Return the fair player's chance of winning if it drew now."""
    return calibrated(table, estimate_of_drawing(Observation(table), care))


def luck_of_draw(position: Position) -> float:
    """Return the chance after the position's next draw, less the mean over all that may come."""
    effort = engine.effort_in(position.game)
    if len(position.dealt_to) > 1:
        effort = effort._replace(rows=_LUCK_ROWS, reply_expansions=_LUCK_REPLY)
    return engine.luck(_after_next_sorted(position), engine.fair_network(position.game), effort)


def draw_exactly(position: Position) -> ExactDraw | None:
    """Return the exact chances before and after the next draw, if the ending is small enough."""
    return engine.draw_exactly(_after_next_sorted(position))


def _after_next_sorted(position: Position) -> Position:
    """Return the position with its stock sorted, but for the cards of the next draw."""
    coming = position.stock[: len(position.dealt_to)]
    rest = list(Observation(position).table.stock)
    for card in coming:
        rest.remove(card)
    return replace(position, stock=(*coming, *rest))
