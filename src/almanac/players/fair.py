"""The fair player: a learned judgement of positions, and the solver once every card is seen.

It is handed an observation, which does not hold the order of the unseen cards.
"""

from dataclasses import dataclass
from typing import Literal

from almanac import engine
from almanac.engine import Network
from almanac.play.lines import play_with_automatic, settle
from almanac.players import calibration, simple
from almanac.players.tidy import tidied
from almanac.rules import DRAW, Move, Observation, Position
from almanac.solver import Budget, Verdict, solving
from almanac.steps import Steps, run

_EFFORT = engine.Effort(
    expansions=3000,
    expansions_per_idea=1000,
    candidates=8,
    candidates_per_idea=1,
    margin=1.2,
    reply_expansions=60,
    least_stake=0.016,
)
_EFFORT_WITH_RUNS = _EFFORT._replace(
    expansions=1000, expansions_per_idea=200, reply_expansions=40, least_stake=0.01
)
"""Where runs move, each expansion has several times as many children."""
_EFFORT_WITH_ROWS = _EFFORT._replace(
    rows=48, candidates=5, margin=0.25, reply_expansions=12, least_stake=1.0
)
"""In a long game with one pass, the next row decides enough to be worth sampling."""
_GLANCE = _EFFORT._replace(
    expansions=200,
    expansions_per_idea=60,
    candidates=1,
    reply_expansions=8,
    least_stake=engine.NO_FURTHER,
)
_LEAST_REPLY, _MOST_REPLY = 6, 240
_GOOD_ENOUGH = 0.998
"""A plan that is found at a glance, and promises so much, is not worth improving."""
SOLVER_NODES = 150_000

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


def plan(observation: Observation, network: Network | None = None) -> Plan:
    """A winning line if one is known; else the moves up to the next draw, or to the end."""
    return run(planning(observation, network))


def planning(observation: Observation, network: Network | None = None) -> Steps[Plan]:
    position = observation.table
    verdict: Verdict = "unknown"
    network = network or engine.fair_network(position.game)
    if observation.is_complete:
        solution = yield from solving(position, Budget.of(position.game, SOLVER_NODES))
        if solution.verdict == "winnable":
            return Plan(solution.moves, "winnable")
        verdict = solution.verdict
    if position.can_draw:
        moves, estimate = _turn(position, network)
        if position.play_all(moves).is_won:
            return Plan(tuple(moves), "winnable")
        return Plan((*moves, DRAW), verdict, estimate)
    rest = _to_the_end(position, network)
    return Plan(rest, "winnable" if position.play_all(rest).is_won else verdict)


def chance(observation: Observation, its_plan: Plan | None = None) -> float | None:
    """The chance that the fair player wins from here, in a game for which it is calibrated."""
    table = observation.table
    coefficients = engine.fair_network(table.game).calibration
    if not (coefficients or observation.is_complete):
        return None
    its_plan = its_plan or plan(observation)
    if its_plan.verdict != "unknown":
        return float(its_plan.verdict == "winnable")
    if not table.can_draw:
        return 0.0
    if table.unseen == 1:  # It can only be the one card, so there is nothing to estimate.
        return chance(Observation(table.play_all(its_plan.moves)))
    if not coefficients:
        return None
    return calibrated(table, its_plan.estimate)


def calibrated(table: Position, estimate: float) -> float:
    """The chance of winning that an estimate stands for. With no calibration, itself."""
    coefficients = engine.fair_network(table.game).calibration
    unseen_share = table.unseen / table.game.size
    return calibration.chance(coefficients, estimate, unseen_share) if coefficients else estimate


def estimate_of_drawing(observation: Observation, care: Care = "usual") -> float:
    """What it would expect if it drew now. With the usual care, just as it judges its own plans."""
    table, times = observation.table, _CARE[care]
    usual = _effort(table)
    reply = round(usual.reply_expansions * times**2)
    effort = usual._replace(
        expansions=0,
        candidates=1,
        rows=round(usual.rows * times),
        reply_expansions=min(max(reply, _LEAST_REPLY), _MOST_REPLY),
        least_stake=engine.NO_FURTHER if care == "glance" else usual.least_stake,
    )
    return engine.best_turn(table, engine.fair_network(table.game), effort)[1]


def chance_of_drawing(table: Position, care: Care = "usual") -> float:
    """Its chance of winning if it drew now."""
    return calibrated(table, estimate_of_drawing(Observation(table), care))


def _effort(position: Position) -> engine.Effort:
    game = position.game
    if game.family == "aces" and game.passes == 1 and game.decks > 1:
        return _EFFORT_WITH_ROWS
    return _EFFORT_WITH_RUNS if game.runs else _EFFORT


def _turn(position: Position, network: Network) -> tuple[list[Move], float]:
    automatic, position = settle(position)
    line, estimate = engine.best_turn(position, network, _GLANCE)
    if estimate < _GOOD_ENOUGH:
        line, estimate = engine.best_turn(position, network, _effort(position))
    return automatic + play_with_automatic(position, tidied(position, line))[0], estimate


def _to_the_end(position: Position, network: Network) -> tuple[Move, ...]:
    """With no draw left and no win in sight, bring home what can be."""
    moves: list[Move] = []
    while step := _turn(position, network)[0] or list(simple.plan(Observation(position))):
        moves += step
        position = position.play_all(step)
    while moves and not moves[-1].goes_home:
        moves.pop()
    return tuple(moves)
