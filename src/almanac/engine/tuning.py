"""Each game's numbers: how long the solver searches, and how widely the fair player does."""

from typing import NamedTuple

from almanac.engine.encoding import coefficient_bytes, packed
from almanac.engine.families import USUAL_EFFORT, family_of
from almanac.kernels.interface import NO_FURTHER, Effort, Limits
from almanac.rules import Game

HINT_MEMORY = 80 * 10**6

_QUICK_EFFORT = USUAL_EFFORT._replace(
    expansions=200,
    expansions_per_bucket=60,
    candidates=1,
    reply_expansions=8,
    least_stake=NO_FURTHER,
)


def hint_nodes(game: Game) -> int:
    """Return the solver's budget for a hint, which takes about a second of one core."""
    return family_of(game).hint_nodes(game)


def hint_limits(game: Game) -> Limits:
    """Return the nodes and the memory that a hint of either kind may spend."""
    return Limits(hint_nodes(game), family_of(game).plan_nodes(game), HINT_MEMORY)


def effort_in(game: Game) -> Effort:
    """Return how widely the fair player usually searches a turn of this game."""
    return family_of(game).effort(game)


def settings(game: Game, limits: Limits, calibration: tuple[float, ...] = ()) -> bytes:
    """Return the settings of `solve` and `plan`, as `kernels.interface` lays them out."""
    tuning = family_of(game).tuning(game)
    parts: tuple[NamedTuple, ...] = limits, tuning, _QUICK_EFFORT, effort_in(game)
    return b"".join(map(packed, parts)) + coefficient_bytes(calibration)
