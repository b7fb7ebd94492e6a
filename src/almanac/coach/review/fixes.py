"""The smallest change to a player's own turn that wins back most of what it cost.

The search starts from every table that the player passed, and adds one gesture at a time. Tables
are ranked at a glance, and the best few are then judged as any draw is.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, NamedTuple

from almanac.coach import leaves
from almanac.coach.leaves import essence
from almanac.play.gestures import Gesture, prospects
from almanac.players.fair import chance_of_drawing
from almanac.rules import DRAW, Move, Observation, Position
from almanac.steps import Steps

MOST_GESTURES = 3
_ENOUGH = 2 / 3
"""The share of the cost at which the search stops. Failing that, more than half will do."""
_SECOND_LOOK = 0.02
"""About the most that a thorough look adds."""
_HOPELESS = 1.3
"""A table that at a glance seems to cost so many times what the player's did is not judged."""
_WIDTH, _FINALISTS = 8, 3


@dataclass(frozen=True, slots=True)
class Fix:
    """A better turn that a person could have found."""

    kept: int
    """How many of the player's own moves in the turn stand."""
    gestures: tuple[Gesture, ...]
    """What to do after them. Each ends with any automatic moves. Empty means "draw now"."""
    moves: tuple[Move, ...]
    """The whole turn from its start, ending with its draw."""
    gain: float
    """The chance that it wins back, from 0 to 1."""
    idea: leaves.Idea
    """Which habit it teaches."""
    reason: str
    """What it does, to be read after "it"."""

    def to_dict(self) -> dict[str, Any]:
        """The fix as plain data, with moves in notation."""
        return {
            "kept": self.kept,
            "gestures": [[*map(str, gesture)] for gesture in self.gestures],
            "moves": [*map(str, self.moves)],
            "gain": round(self.gain, 6),
            "idea": self.idea,
            "reason": self.reason,
        }


class _Trial(NamedTuple):
    kept: int
    gestures: tuple[Gesture, ...]
    table: Position
    glance: float


def mending(
    position: Position, moves: Sequence[Move], chance: float, cost: float
) -> Steps[Fix | None]:
    """For the turn that made these moves before its draw, and so lost `cost` of its `chance`."""
    tables = list(accumulate(moves, Position.play, initial=Observation(position).table))
    seen, found = {essence(table) for table in tables}, list[Fix]()
    glance = _glancer()
    stops = (_Trial(kept, (), tables[kept], glance(tables[kept])) for kept in _stops(tables, moves))
    trials = sorted(stops, key=lambda trial: -trial.glance)
    for gestures in range(MOST_GESTURES + 1):
        if gestures:
            trials = yield from _extended(trials, seen, glance)
        finalists = [trial for trial in trials if _may_draw(trial, tables[-1])][:_FINALISTS]
        hopeful = [trial for trial in finalists if trial.glance > chance - _HOPELESS * cost]
        best, worth = _best_above(hopeful, chance - cost / 2)
        if best:
            turn = (*moves[: best.kept], *chain.from_iterable(best.gestures), DRAW)
            idea, why = leaves.idea(best.table, tables[-1]), leaves.why(best.table, tables[-1])
            found.append(
                Fix(best.kept, best.gestures, turn, cost - max(chance - worth, 0), idea, why)
            )
        if (best and found[-1].gain >= _ENOUGH * cost) or (yield None):
            break
    return max(found, key=lambda fix: fix.gain, default=None)


def _best_above(trials: Sequence[_Trial], least: float) -> tuple[_Trial | None, float]:
    """The best and its chance, if that is above `least`. A second look keeps the figure honest."""
    judged = [(chance_of_drawing(trial.table), trial) for trial in trials]
    chance, best = max(judged, key=lambda each: each[0], default=(0.0, None))
    if best and chance > least - _SECOND_LOOK:
        chance = chance_of_drawing(best.table, "thorough")
    return best if chance > least else None, chance


def _stops(tables: Sequence[Position], moves: Sequence[Move]) -> Iterator[int]:
    """Where the player might have done otherwise: not amid moves that made themselves."""
    latest = {essence(table): kept for kept, table in enumerate(tables)}
    for kept in sorted(latest.values(), reverse=True):
        due = tables[kept].automatic_moves()[:1]
        if not due or due != list(moves[kept : kept + 1]):
            yield kept


def _extended(
    trials: Sequence[_Trial], seen: set[object], glance: Callable[[Position], float]
) -> Steps[list[_Trial]]:
    """The best that one more gesture makes of them, best first."""
    ranked = []
    for trial in trials[: 2 * _WIDTH]:
        fresh = (each for each in prospects(trial.table) if essence(each.after) not in seen)
        ranked += [(glance(each.after), trial, each) for each in fresh]
        yield None
    found: list[_Trial] = []
    for worth, trial, prospect in sorted(ranked, key=lambda each: -each[0]):
        if (
            len(found) < _WIDTH
            and essence(prospect.after) not in seen
            and (moves := prospect.moves())
        ):
            seen.add(essence(prospect.after))
            found.append(_Trial(trial.kept, (*trial.gestures, moves), prospect.after, worth))
    return found


def _may_draw(trial: _Trial, left: Position) -> bool:
    return essence(trial.table) != essence(left) and not trial.table.automatic_moves()


def _glancer() -> Callable[[Position], float]:
    """For the tables of one turn, a third of which are reached in more than one way."""
    known: dict[object, float] = {}

    def glance(table: Position) -> float:
        if (key := essence(table)) not in known:
            known[key] = chance_of_drawing(table, "glance")
        return known[key]

    return glance
