"""Each game's numbers: how long the solver searches, and how widely the fair player does."""

from typing import NamedTuple

from almanac.engine.encoding import coefficient_bytes, words
from almanac.kernels.interface import NO_FURTHER, Effort, Limits, Tuning
from almanac.rules import Game
from almanac.rules.games import under_par

HINT_MEMORY = 80 * 10**6
SOLVER_NODES = 150_000
"""The fair player's budget for the solver, once it has seen every card."""

_EFFORT = Effort(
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
"""In a long game to be won in one pass, the next row decides enough to be worth sampling."""
_GLANCE = _EFFORT._replace(
    expansions=200, expansions_per_idea=60, candidates=1, reply_expansions=8, least_stake=NO_FURTHER
)


def hint_nodes(game: Game) -> int:
    """The hint's budget: about a second of one core. Where runs move, a node costs more."""
    if game.family == "aces":
        return 1_100_000
    return 750_000 if game.runs else 900_000


def plan_nodes(game: Game) -> int:
    """The fair player's budget for the solver. One deck with redeals has cheap nodes, and many."""
    return 400_000 if game.passes > 1 and game.decks == 1 else SOLVER_NODES


def hint_limits(game: Game) -> Limits:
    return Limits(hint_nodes(game), plan_nodes(game), HINT_MEMORY)


def tuning_in(game: Game) -> Tuning:
    """A cross beam learns from those that failed before it, so more and smaller steps pay.

    The aces games have no ideas to share between, daring does them no good, and a proof may be
    short however full the stock is.
    """
    if game.family == "aces":
        return Tuning(2, 20, 0, daring=0, blame=0, early_stock=game.size, early_nodes=0)
    return Tuning(1.4, 14, 50, daring=0.2, blame=0.6, early_stock=24, early_nodes=hint_nodes(game))


def effort_in(game: Game) -> Effort:
    """The fair player's usual effort."""
    if game.family == "aces" and under_par(game).passes == 1 and game.decks > 1:
        return _EFFORT_WITH_ROWS
    return _EFFORT_WITH_RUNS if game.runs else _EFFORT


def settings(game: Game, limits: Limits, calibration: tuple[float, ...] = ()) -> bytes:
    """The settings of `solve` and `plan`, as `kernels.interface` lays them out."""
    parts: tuple[NamedTuple, ...] = limits, tuning_in(game), _GLANCE, effort_in(game)
    return b"".join(map(words, parts)) + coefficient_bytes(calibration)
