"""What a game's judged turns come to: its score, its luck, and the turns worth looking at."""

from dataclasses import dataclass, field
from typing import Any

from almanac.coach.habits import Habit
from almanac.coach.review import remarks
from almanac.coach.review.score import PASS_WORTH, score
from almanac.coach.review.turns import POINT, Turn
from almanac.languages import asked, speaking

MOST_LESSONS = 3
_MOST_KEY_TURNS = 3
_UNLUCKY_DRAW = 0.04


@dataclass(frozen=True, slots=True)
class Judgement:
    """A whole game, judged turn by turn. Its lists of turns hold indices into `turns`."""

    turns: tuple[Turn, ...] = ()
    par: int | None = None
    is_scored: bool = False
    """Whether the player made any choice on which a real chance hung."""
    won: bool = False
    is_lost: bool = False
    """Whether the record ends with no win left, or with a chance of under a point."""
    best_turn: int | None = None
    """In a won game, the turn that gained most over the simple player's."""
    has_chances: bool = True
    """Whether the game has a calibrated network. If not, as under house rules, there is no score
    or luck, and `turns` has at most the moves made once every card was seen."""
    first_turn: int = 1
    """The number, among all the game's turns, of the first in `turns`."""
    language: str = field(default_factory=asked.get)
    """The language of its sentences."""

    @property
    def score(self) -> int:
        """The share of its chances that the play kept, from 0 to 100. See `is_scored`."""
        return score(self.turns) if self.has_chances else 0

    @property
    def luck(self) -> float | None:
        """The sum of every draw's luck. It may be outside -1 to 1. None without chances."""
        return sum(turn.luck for turn in self.turns) if self.has_chances else None

    @property
    def lost(self) -> float | None:
        """The sum of the turns' losses. Luck restores chances, so it may exceed 1."""
        return sum(map(_loss, self.turns)) if self.has_chances else None

    @property
    def habits(self) -> dict[Habit, float]:
        """The sum of the costs of each habit that was missed, the dearest first."""
        return costs_by_habit(self.turns)

    @property
    def key_turns(self) -> list[int]:
        """The indices of the few turns that cost most, the worst first.

        If none cost a point, turns are ranked by the cards home that they gave up.
        """
        costs = {index: _loss(turn) for index, turn in self._turns_with_better().items()}
        if max(costs.values(), default=0) < POINT:
            costs = {index: turn.cards for index, turn in self._turns_with_better().items()}
        else:
            costs = {index: cost for index, cost in costs.items() if cost >= POINT}
        return sorted(costs, key=lambda index: -costs[index])[:_MOST_KEY_TURNS]

    @property
    def lessons(self) -> list[int]:
        """The indices of the few turns with the most useful fixes, the best first."""
        gains = {index: turn.fix.gain for index, turn in enumerate(self.turns) if turn.fix}
        return sorted(gains, key=lambda index: -gains[index])[:MOST_LESSONS]

    @property
    def unluckiest(self) -> int | None:
        """In a lost game, the index of the turn whose draw took most from the chance of winning."""
        lucks = {index: turn.luck for index, turn in enumerate(self.turns) if turn.aim == "win"}
        worst = min(lucks, key=lambda index: lucks[index], default=None)
        is_unlucky = worst is not None and lucks[worst] <= -_UNLUCKY_DRAW
        return worst if is_unlucky and self.is_lost else None

    @property
    def score_in_words(self) -> str:
        """A sentence that gives the score, or says why there is none."""
        with speaking(self.language):
            if not self.has_chances:
                return remarks.on_lack_of_chances()
            return remarks.on_score(self.score if self.is_scored else None)

    @property
    def luck_in_words(self) -> str:
        """A sentence on whether the cards were kind, or "" without chances."""
        with speaking(self.language):
            return "" if self.luck is None else remarks.on_luck(self.luck)

    @property
    def risk_in_words(self) -> str:
        """In a won game, a sentence on why turns were marked down all the same. Otherwise ""."""
        with speaking(self.language):
            return remarks.on_risk(self.turns) if self.won else ""

    @property
    def habit_in_words(self) -> str:
        """A sentence on what the dearest habit cost over several turns, or "" if little."""
        with speaking(self.language):
            return remarks.on_habit(self.turns, self.habits)

    def to_dict(self) -> dict[str, Any]:
        """Return the judgement as plain data."""
        return {
            "turns": [turn.to_dict() for turn in self.turns],
            "key_turns": self.key_turns,
            "lessons": self.lessons,
            "best_turn": self.best_turn,
            "unluckiest": self.unluckiest,
            "par": self.par,
            "score": self.score,
            "is_scored": self.is_scored,
            "has_chances": self.has_chances,
            "first_turn": self.first_turn,
            "luck": None if self.luck is None else round(self.luck, 6),
            "lost": None if self.lost is None else round(self.lost, 6),
            "habits": {habit: round(cost, 6) for habit, cost in self.habits.items()},
            "missed": [
                (turn.fix or turn).idea for turn in self._turns_with_better().values() if turn.idea
            ],
            "score_in_words": self.score_in_words,
            "luck_in_words": self.luck_in_words,
            "risk_in_words": self.risk_in_words,
            "habit_in_words": self.habit_in_words,
        }

    def _turns_with_better(self) -> dict[int, Turn]:
        """Return the turns that are shown a better turn, by their index."""
        return {index: turn for index, turn in enumerate(self.turns) if turn.better}


def _loss(turn: Turn) -> float:
    """Return the turn's cost, with each needless pass counted as it is in the score."""
    return turn.cost + PASS_WORTH * turn.passes


def costs_by_habit(turns: tuple[Turn, ...]) -> dict[Habit, float]:
    """Return the sum of the turns' costs for each habit that was missed, the dearest first."""
    costs: dict[Habit, float] = {}
    for turn in turns:
        if turn.idea and not turn.cards:
            costs[turn.idea] = costs.get(turn.idea, 0.0) + turn.cost
    return dict(sorted(costs.items(), key=lambda each: -each[1]))
