"""Judging one turn by what could be seen.

A turn runs up to and including a move that shows a new card. The table as the player left it is
valued just as the fair player values its own: by the mean, over the cards that may come, of the
best that can be made of each. Only observations are judged, so the stock's order changes nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from almanac.coach import leaves
from almanac.coach.review.fixes import Fix, mending
from almanac.engine import is_trained
from almanac.players import fair
from almanac.players.rewards import cards_home
from almanac.rules import DRAW, GAMES, Game, Move, Observation, Position
from almanac.steps import Steps

CLOSE = 0.03
"""A turn that costs less is as good as the best, as far as the judge can tell."""
MISTAKE = 0.05
_HOPELESS, _CERTAIN = 0.05, 0.99
_FEWEST_CARDS = 1.0
_BORNE_OUT = {"leap-year": 0.88}
"""The share of a difference in chance that playing on bears out, where that is not all of it.
The best of many tables is partly the one that the network most overrates."""


@dataclass(frozen=True, slots=True)
class Turn:
    """Positions are counted by the moves played before them."""

    start: int
    end: int
    chance: float
    """The chance of winning at the start, with the best turn."""
    cost: float = 0.0
    """The chance given up against the best turn, from 0 to 1."""
    luck: float = 0.0
    """What the new cards did to the chance, against their average."""
    better: tuple[Move, ...] = ()
    """The better turn, from `start`. Empty if there was none."""
    reason: str = ""
    """What the better turn does, to be read after "it"."""
    cards: float = 0.0
    """Where the game was all but hopeless or certain: how far the network thinks that it fell
    behind, on a scale of cards home. That ranks turns, but overstates them, so it is not shown."""
    passes: int = 0
    """Where the game was won: the passes that could have been saved."""
    gain: float = 0.0
    """How much better it was than the fair player's own turn, if it was."""
    fix: Fix | None = None
    """A small change that wins back most of the cost, if one was sought and found."""

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE

    def to_dict(self) -> dict[str, Any]:
        """The turn as plain data, with moves in notation."""
        figures = {
            name: round(getattr(self, name), 6) for name in ("chance", "cost", "luck", "gain")
        }
        return {
            "start": self.start,
            "end": self.end,
            **figures,
            "cards": round(self.cards, 1),
            "passes": self.passes,
            "mistake": self.is_mistake,
            "better": [str(move) for move in self.better],
            "reason": self.reason,
            "fix": self.fix.to_dict() if self.fix else None,
        }


def judging(position: Position, moves: Sequence[Move], start: int = 0) -> Steps[Turn]:
    """The turn that makes these moves and then shows a new card. Its luck is not yet known."""
    seen = Observation(position)
    plan = yield from fair.planning(seen)
    left, chance = seen.table.play_all(moves), fair.calibrated(position, plan.estimate)
    turn = Turn(start, start + len(moves) + 1, chance)
    if leaves.essence(left) == leaves.essence(seen.table.play_all(plan.moves[:-1])):
        return turn
    yield None
    difference = chance - fair.chance_of_drawing(left)
    if difference >= CLOSE:  # A table with much left undone needs longer replies to show its worth.
        difference = max(chance - fair.chance_of_drawing(left, "thorough"), 0.0)
    difference *= _BORNE_OUT.get(position.game.name, 1)
    turn = replace(turn, cost=max(difference, 0.0), gain=max(-difference, 0.0))
    if turn.cost >= CLOSE:
        return _with_better(turn, seen.table, plan.moves, left)
    if _HOPELESS <= chance <= _CERTAIN:
        return turn
    return (yield from _in_cards_home(turn, seen.table, left))


def with_fix(turn: Turn, position: Position, moves: Sequence[Move]) -> Steps[Turn]:
    """The turn that made these moves before its draw, with a fix if it is a mistake and has one."""
    if not (turn.is_mistake and turn.better):
        return turn
    share = _BORNE_OUT.get(position.game.name, 1)
    fix = yield from mending(position, moves, turn.chance, turn.cost / share)
    return replace(turn, fix=fix and replace(fix, gain=share * fix.gain))


def _in_cards_home(turn: Turn, position: Position, left: Position) -> Steps[Turn]:
    """A network is rewarded a little for the cards home in a lost game, so it can count them.

    A game with redeals is judged as its twin with one pass.
    """
    twin = with_one_pass(position.game)
    if twin is None or (twin == position.game and turn.chance > _CERTAIN):
        return turn
    opening, theirs = (Observation(replace(table, game=twin)) for table in (position, left))
    plan = yield from fair.planning(opening)
    cards = cards_home(twin, plan.estimate) - cards_home(twin, fair.estimate_of_drawing(theirs))
    if cards < _FEWEST_CARDS or plan.moves[-1:] != (DRAW,):
        return turn
    return _with_better(replace(turn, cards=cards), position, plan.moves, left)


def with_one_pass(game: Game) -> Game | None:
    """The game that is like this one but has no redeal, if its network is at hand."""
    return next((other for other in GAMES if _is_twin(other, game) and is_trained(other)), None)


def _is_twin(game: Game, own: Game) -> bool:
    is_alike = (game.family, game.decks, game.piles) == (own.family, own.decks, own.piles)
    return is_alike and game.passes == 1 and game.runs == own.runs


def _with_better(turn: Turn, position: Position, better: tuple[Move, ...], left: Position) -> Turn:
    reason = leaves.why(position.play_all(better[:-1]), left)
    return replace(turn, better=better, reason=reason) if reason else turn
