"""The smallest change to a player's own turn that wins back most of what it cost.

This is a beam search. It starts from every table that the player passed, and adds one gesture at a
time. Tables are ranked by a rough estimate, and the best few are then valued as any draw is.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, NamedTuple

from almanac.coach.comparison import describe_difference, table_key
from almanac.coach.habits import Habit
from almanac.coach.review.baseline import Baseline
from almanac.coach.why import explain
from almanac.play.gestures import Gesture, prospects
from almanac.rules import DRAW, Card, Move, Position
from almanac.steps import Steps

MOST_GESTURES = 3
_ENOUGH = 2 / 3
"""The share of the cost at which the search stops. Failing that, more than half will do."""
_SHORT_ESTIMATE_ERROR = 0.02
"""About the most that a full valuation adds to a short estimate."""
_ROUGH_ESTIMATE_ERROR = 0.3
"""A table whose rough estimate is below the player's, by this share of the cost, is dropped."""
_MOST_EXTENDED = 10
_BEAM_WIDTH = 8
_FINALISTS = 3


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
    """The chance that the fix wins back, from 0 to 1."""
    idea: Habit
    """The habit that the fix teaches."""
    reason: str
    """Sentences on what the fix does."""
    chance: float
    """The chance of the turn's aim from the fix's table."""
    why: str
    """A sentence on why its table is better than the player's, or "" where the coach cannot say."""
    why_cards: tuple[Card, ...]
    why_piles: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the fix as plain data, with moves in notation."""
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


class _Candidate(NamedTuple):
    """The table after the first `kept` of the player's moves, and then some gestures."""

    kept: int
    gestures: tuple[Gesture, ...]
    table: Position
    rough_chance: float


def finding_fix(baseline: Baseline, moves: Sequence[Move], played: float) -> Steps[Fix | None]:
    """Seek a fix for the turn that made these moves, and drew with the chance `played`."""
    return _FixSearch(baseline, moves, played).running()


class _FixSearch:
    """The search for a fix to one turn."""

    def __init__(self, baseline: Baseline, moves: Sequence[Move], played: float) -> None:
        self._baseline = baseline
        self._moves = moves
        self._played = played
        self._cost = baseline.best.chance - played
        self._tables = list(accumulate(moves, Position.play, initial=baseline.start))
        self._seen = {table_key(table) for table in self._tables}
        self._rough_chances: dict[Hashable, float] = {}

    def running(self) -> Steps[Fix | None]:
        """Try ever more gestures until a fix wins back enough, and return the best fix."""
        beam = sorted(self._starts(), key=lambda candidate: -candidate.rough_chance)
        fixes = []
        for gestures in range(MOST_GESTURES + 1):
            if gestures:
                beam = yield from self._extending(beam)
            if fix := (yield from self._choosing_fix(beam)):
                fixes.append(fix)
            if (fix and fix.gain >= _ENOUGH * self._cost) or (yield None):
                break
        return max(fixes, key=lambda fix: fix.gain, default=None)

    def _starts(self) -> Iterator[_Candidate]:
        """Yield the tables that the player passed, last first, but none amid automatic moves."""
        latest = {table_key(table): kept for kept, table in enumerate(self._tables)}
        for kept in sorted(latest.values(), reverse=True):
            table = self._tables[kept]
            due = table.automatic_moves()[:1]
            if not due or due != list(self._moves[kept : kept + 1]):
                yield _Candidate(kept, (), table, self._rough_chance(table))

    def _extending(self, beam: Sequence[_Candidate]) -> Steps[list[_Candidate]]:
        """Return the best new candidates that one more gesture makes of these, the best first."""
        ranked = []
        for parent in beam[:_MOST_EXTENDED]:
            for option in prospects(parent.table):
                if table_key(option.after) not in self._seen:
                    ranked.append((self._rough_chance(option.after), parent, option))
            yield None
        children: list[_Candidate] = []
        for chance, parent, option in sorted(ranked, key=lambda each: -each[0]):
            if len(children) == _BEAM_WIDTH:
                break
            key = table_key(option.after)
            if key not in self._seen and (gesture := option.moves()):
                self._seen.add(key)
                gestures = (*parent.gestures, gesture)
                children.append(_Candidate(parent.kept, gestures, option.after, chance))
        return children

    def _choosing_fix(self, beam: Sequence[_Candidate]) -> Steps[Fix | None]:
        """Return the beam's best candidate as a fix, if it wins back more than half of the cost.

        Its table is valued just as the player's own was, and counts as no more than the baseline.
        """
        best = self._baseline.best
        needed = self._played + self._cost / 2
        estimates = [
            (self._baseline.estimate(candidate.table, "short"), candidate)
            for candidate in self._finalists(beam)
        ]
        if not estimates:
            return None
        estimate, candidate = max(estimates, key=lambda each: each[0])
        if estimate <= needed - _SHORT_ESTIMATE_ERROR and not best.is_exact:
            return None
        value = yield from self._baseline.valuing(candidate.table)
        if candidate.table.unseen == 1 and not value.is_exact:  # No win from it is known.
            return None
        chance = min(value.chance, best.chance)
        return self._as_fix(candidate, chance) if chance > needed else None

    def _finalists(self, beam: Sequence[_Candidate]) -> list[_Candidate]:
        """Return the first few candidates that could end the turn, and may beat the player's."""
        own_key = table_key(self._tables[-1])
        ready_to_draw = [
            candidate
            for candidate in beam
            if table_key(candidate.table) != own_key and not candidate.table.automatic_moves()
        ]
        least = self._played - _ROUGH_ESTIMATE_ERROR * self._cost
        return [each for each in ready_to_draw[:_FINALISTS] if each.rough_chance > least]

    def _as_fix(self, candidate: _Candidate, chance: float) -> Fix:
        """Return the candidate as a fix with this chance, and with its words."""
        own_table = self._tables[-1]
        why = explain(candidate.table, own_table)
        return Fix(
            kept=candidate.kept,
            gestures=candidate.gestures,
            moves=(*self._moves[: candidate.kept], *chain.from_iterable(candidate.gestures), DRAW),
            gain=chance - self._played,
            idea=why.habit,
            reason=describe_difference(candidate.table, own_table),
            chance=chance,
            why=why.sentence,
            why_cards=why.cards,
            why_piles=why.piles,
        )

    def _rough_chance(self, table: Position) -> float:
        """Return the cheapest estimate of the table's chance, cached since tables recur."""
        key = table_key(table)
        if key not in self._rough_chances:
            self._rough_chances[key] = self._baseline.estimate(table, "quick")
        return self._rough_chances[key]
