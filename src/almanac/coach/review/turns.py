"""Judging one turn, which runs up to and including a move that shows a new card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from almanac.coach.comparison import describe_difference, table_key
from almanac.coach.habits import Habit
from almanac.coach.review.baseline import AT_STAKE, CLOSE, Aim, Baseline
from almanac.coach.review.fixes import Fix, finding_fix
from almanac.coach.why import explain
from almanac.engine import Verdict
from almanac.players import fair
from almanac.players.rewards import cards_home
from almanac.rules import Card, Move, Observation, Position
from almanac.steps import Steps

MISTAKE = 0.05
POINT = 0.01
LEAST_COST = POINT / 2
"""A smaller cost rounds to no points."""
_NOTABLE_SHARE = 0.1
"""A turn that gives up this share of a small chance is shown a better one, if it costs a point."""
_FEWEST_CARDS = 1.0
_FIGURES = ("chance", "best", "played", "cost", "luck", "gain")


@dataclass(frozen=True, slots=True)
class Turn:
    """One judged turn. Positions are counted by the moves played before them."""

    start: int
    end: int
    chance: float
    """The chance of winning at the start, with the best turn."""
    best: float
    """The chance of the `aim` with the best turn."""
    played: float
    """The chance of the `aim` from the table that the player left."""
    aim: Aim = "win"
    """What `best`, `played`, `cost`, `gain` and `luck` measure."""
    under_par: float | None = None
    """The chance at the start of winning in fewer passes than par, in a game with redeals."""
    is_exact: bool = False
    """Whether `best` and `played` were worked out, and not estimated."""
    verdict: Verdict = "unknown"
    """What was proven of the start, with the cards seen by then."""
    luck: float = 0.0
    """The chance after the new cards, less its mean over all that could have come."""
    better: tuple[Move, ...] = ()
    """The better turn, from `start`. Empty if none was clearly better."""
    reason: str = ""
    """Sentences on what the better turn does."""
    why: str = ""
    """A sentence on why the better table is better, or "" where the coach cannot say."""
    why_cards: tuple[Card, ...] = ()
    why_piles: tuple[str, ...] = ()
    idea: Habit | None = None
    """The habit that it missed, if it cost anything."""
    cards: float = 0.0
    """Where no chance was at stake: how far the network thinks that it fell behind, on a scale of
    cards home. That ranks turns but overstates them, so it is neither shown nor scored."""
    passes: int = 0
    """Where the game was won: the passes that the fair player would have saved."""
    paid_off: bool = False
    """Whether it cost something, and yet the game went on to reach its aim."""
    fix: Fix | None = None
    """A small change that wins back most of the cost, if one was sought and found."""

    @property
    def cost(self) -> float:
        """The chance given up against the best turn, from 0 to 1."""
        return max(self.best - self.played, 0.0)

    @property
    def gain(self) -> float:
        """How much better it was than the fair player's own turn, if it was."""
        return max(self.played - self.best, 0.0)

    @property
    def is_mistake(self) -> bool:
        """Whether the turn cost five points or more."""
        return self.cost >= MISTAKE

    def to_dict(self) -> dict[str, Any]:
        """Return the turn as plain data, with moves in notation."""
        return {
            "start": self.start,
            "end": self.end,
            **{name: round(getattr(self, name), 6) for name in _FIGURES},
            "aim": self.aim,
            "under_par": None if self.under_par is None else round(self.under_par, 6),
            "is_exact": self.is_exact,
            "verdict": self.verdict,
            "cards": round(self.cards, 1),
            "passes": self.passes,
            "mistake": self.is_mistake,
            "paid_off": self.paid_off,
            "better": [*map(str, self.better)],
            "reason": self.reason,
            "why": self.why,
            "why_cards": [*map(str, self.why_cards)],
            "why_piles": [*self.why_piles],
            "idea": self.idea,
            "fix": self.fix.to_dict() if self.fix else None,
        }


def judging(
    baseline: Baseline, moves: Sequence[Move], start: int = 0, before_draw: Position | None = None
) -> Steps[Turn]:
    """Judge against the baseline the turn that makes these moves and then draws.

    `start` is the index of its first position in the game. The turn has luck only if
    `before_draw` is given, which is the player's table with its true stock.
    """
    left = baseline.start.play_all(moves)
    played = yield from baseline.valuing(left)
    turn = Turn(
        start,
        start + len(moves) + 1,
        baseline.chance,
        baseline.best.chance,
        played.chance,
        baseline.aim,
        baseline.under_par,
        baseline.best.is_exact and played.is_exact,
        baseline.verdict,
        luck=(yield from baseline.measuring_luck(before_draw, played)) if before_draw else 0.0,
    )
    if turn.cost >= min(CLOSE, max(POINT, _NOTABLE_SHARE * turn.best)):
        return _with_better(turn, baseline, left)
    if turn.cost >= LEAST_COST:
        return replace(turn, idea=explain(baseline.table, left).habit)
    cards = _cards_behind(baseline, left)
    return _with_better(replace(turn, cards=cards), baseline, left) if cards else turn


def adding_fix(turn: Turn, baseline: Baseline, moves: Sequence[Move]) -> Steps[Turn]:
    """Return the turn that made these moves before its draw, with a fix if it needs and has one."""
    if not (turn.better and turn.cost >= POINT):
        return turn
    fix = yield from finding_fix(baseline, moves, turn.played)
    return replace(turn, fix=fix) if fix and fix.gain >= POINT else turn


def _cards_behind(baseline: Baseline, left: Position) -> float:
    """Return the cards home that the table gives up in this pass, where its chance tells nothing.

    A network is rewarded a little for the cards home in a lost game, so it can count them.
    """
    is_hopeless = baseline.best.chance < AT_STAKE
    is_past_par = baseline.under_par is not None and baseline.aim == "win"
    is_same = table_key(left) == table_key(baseline.table)
    if is_same or left.unseen == 1 or not (is_hopeless or is_past_par):
        return 0.0
    theirs = fair.estimate_of_drawing(Observation(left), "usual")
    cards = cards_home(left.game, baseline.plan.estimate) - cards_home(left.game, theirs)
    return cards if cards >= _FEWEST_CARDS else 0.0


def _with_better(turn: Turn, baseline: Baseline, left: Position) -> Turn:
    """Return the turn with the baseline's moves as its better turn, and the words for them."""
    why = explain(baseline.table, left)
    return replace(
        turn,
        better=baseline.moves,
        reason=describe_difference(baseline.table, left),
        why=why.sentence,
        why_cards=why.cards,
        why_piles=why.piles,
        idea=why.habit,
    )
