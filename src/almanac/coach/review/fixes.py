"""The smallest change to a player's own turn that wins back most of what it cost.

The search starts from every table that the player passed, and adds one gesture at a time. Tables
are ranked at a glance, and the best few are then judged as any draw is.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, NamedTuple

from almanac.coach import comparison
from almanac.coach.comparison import essence
from almanac.coach.review.baseline import Standard
from almanac.coach.why import explain
from almanac.play.gestures import Gesture, prospects
from almanac.rules import DRAW, Card, Move, Position
from almanac.steps import Steps

MOST_GESTURES = 3
_ENOUGH = 2 / 3
"""The share of the cost at which the search stops. Failing that, more than half will do."""
_SECOND_LOOK = 0.02
"""About the most that a longer look adds to a short one."""
_GLANCE_ERROR = 0.3
"""A table that at a glance seems worse than the player's, by this share of the cost, is dropped."""
_MOST_EXTENDED, _WIDTH, _FINALISTS = 10, 8, 3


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
    idea: comparison.Idea
    """Which habit it teaches."""
    reason: str
    """What it does."""
    chance: float
    """The chance of the turn's aim from its table."""
    why: str
    """A sentence on why its table is better than the player's, or "" where the coach cannot say."""
    why_cards: tuple[Card, ...]
    why_piles: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The fix as plain data, with moves in notation."""
        return {
            "kept": self.kept,
            "gestures": [[*map(str, gesture)] for gesture in self.gestures],
            "moves": [*map(str, self.moves)],
            "gain": round(self.gain, 6),
            "idea": self.idea,
            "reason": self.reason,
            "chance": round(self.chance, 6),
            "why": self.why,
            "why_cards": [*map(str, self.why_cards)],
            "why_piles": [*self.why_piles],
        }


class _Trial(NamedTuple):
    kept: int
    gestures: tuple[Gesture, ...]
    table: Position
    glance: float


def mending(standard: Standard, moves: Sequence[Move], played: float) -> Steps[Fix | None]:
    """Return a fix for the turn that made these moves, and drew with the chance `played`."""
    tables = list(accumulate(moves, Position.play, initial=standard.start))
    cost, left = standard.best.chance - played, tables[-1]
    seen, found = {essence(table) for table in tables}, list[Fix]()
    glance = _glancer(standard)
    stops = (_Trial(kept, (), tables[kept], glance(tables[kept])) for kept in _stops(tables, moves))
    trials = sorted(stops, key=lambda trial: -trial.glance)
    for gestures in range(MOST_GESTURES + 1):
        if gestures:
            trials = yield from _extended(trials, seen, glance)
        finalists = [trial for trial in trials if _may_draw(trial, left)][:_FINALISTS]
        hopeful = [each for each in finalists if each.glance > played - _GLANCE_ERROR * cost]
        best, chance = yield from _best_above(standard, hopeful, played + cost / 2)
        if best:
            found.append(_fix(best, moves, left, chance, played))
        if (best and found[-1].gain >= _ENOUGH * cost) or (yield None):
            break
    return max(found, key=lambda fix: fix.gain, default=None)


def _fix(trial: _Trial, moves: Sequence[Move], left: Position, chance: float, played: float) -> Fix:
    why = explain(trial.table, left)
    return Fix(
        kept=trial.kept,
        gestures=trial.gestures,
        moves=(*moves[: trial.kept], *chain.from_iterable(trial.gestures), DRAW),
        gain=chance - played,
        idea=why.idea,
        reason=comparison.why(trial.table, left),
        chance=chance,
        why=why.sentence,
        why_cards=why.cards,
        why_piles=why.piles,
    )


def _best_above(
    standard: Standard, trials: Sequence[_Trial], least: float
) -> Steps[tuple[_Trial | None, float]]:
    """Return the best trial and its chance, or None for it unless that chance is above `least`.

    The chance is valued just as the player's own table was, and counts as no more than the best.
    """
    estimates = [(standard.estimate(trial.table, "short"), trial) for trial in trials]
    chance, best = max(estimates, key=lambda each: each[0], default=(0.0, None))
    if not best or (chance <= least - _SECOND_LOOK and not standard.best.is_exact):
        return None, chance
    chance = min((yield from standard.valuing(best.table)).chance, standard.best.chance)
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
    for trial in trials[:_MOST_EXTENDED]:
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


def _glancer(standard: Standard) -> Callable[[Position], float]:
    """For the tables of one turn, a third of which are reached in more than one way."""
    known: dict[object, float] = {}

    def glance(table: Position) -> float:
        if (key := essence(table)) not in known:
            known[key] = standard.estimate(table, "glance")
        return known[key]

    return glance
