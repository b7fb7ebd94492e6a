"""The standard that a turn is held to: the fair player's own turn, from the same observation.

Every chance, cost and luck of a review comes from here, so that the coach's own advice meets the
standard, and the order of the unseen cards changes nothing.
"""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal, NamedTuple

from almanac.coach.cache import Memo
from almanac.coach.comparison import essence
from almanac.engine import MOST_UNSEEN_IN_ENDING, Verdict
from almanac.players import fair
from almanac.players.fair import Care
from almanac.rules import DRAW, Move, Observation, Position
from almanac.rules.games import under_par
from almanac.solver import Budget, solving
from almanac.steps import Steps

Aim = Literal["win", "under-par"]
"""What a turn is judged by: the chance of winning, or that of winning in fewer passes than par."""

CLOSE = 0.03
"""A table that seems to cost this much gets a second look."""
_PLAINLY_WORSE = 0.08
"""One that seems to cost this much at a short look goes straight to the second."""
AT_STAKE = 0.05
"""With a smaller chance, little is left to win or lose."""
_SHRINKAGE = {"leap-year": 0.88}
"""The share of a difference in chance that playing on bears out, where that is not all of it.
The best of many tables is partly the one that the network most overrates."""
_NODES_FOR_AN_ORDER = 60_000
_recent = Memo["Standard"](64)


class Value(NamedTuple):
    """The chance of a turn's aim from one table, if the player draws there."""

    chance: float
    method: Literal["network", "solver", "exact"] = "network"
    """With `solver`, it is the share of a last row's orders in which a short search wins."""

    @property
    def is_exact(self) -> bool:
        return self.method == "exact"


@dataclass(frozen=True, slots=True)
class Standard:
    """The fair player's turn from a position with cards unseen, and what it is worth."""

    start: Position
    """The position, with its unseen cards sorted."""
    plan: fair.Plan
    aim: Aim
    best: Value
    chance: float
    """The chance of winning at all, whatever the aim."""
    under_par: float | None
    """The chance of winning in fewer passes than par, in a game with redeals."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The fair player's turn, which ends with its draw."""
        return self.plan.moves

    @property
    def verdict(self) -> Verdict:
        """What is proven of the start. With one card unseen, a certain win is a known one."""
        return "winnable" if self.start.unseen == 1 and self.chance == 1 else self.plan.verdict

    @property
    def table(self) -> Position:
        """The table that the fair player leaves before its draw."""
        return self.start.play_all(self.moves[:-1])

    def valuing(self, table: Position) -> Steps[Value]:
        """Return the value of another table of this turn."""
        if self.plan.verdict == "unwinnable" or essence(table) == essence(self.table):
            return self.best
        if self.start.unseen == 1:
            return (yield from self._valuing_last_card(table))
        if _is_last_row(table):
            return (yield from _valuing_last_row(self._in_aim(table)))
        if self.best.is_exact and (exact := fair.draw_exactly(table)):
            return Value(exact.before, "exact")
        may_be_close = self.estimate(table, "short") > self.best.chance - _PLAINLY_WORSE
        if may_be_close and (chance := self.estimate(table)) > self.best.chance - CLOSE:
            return Value(chance)
        yield None
        # A table with much left undone needs longer replies to show its worth.
        return Value(min(self.estimate(table, "thorough"), self.best.chance))

    def estimate(self, table: Position, care: Care = "usual") -> float:
        """Return the network's chance of the aim, if the player drew at this table of the turn."""
        table = self._in_aim(table)
        shortfall = self.best.chance - fair.chance_of_drawing(table, care)
        return self.best.chance - _SHRINKAGE.get(table.game.name, 1) * shortfall

    def luck(self, table: Position, value: Value) -> Steps[float]:
        """Return the luck of the draw from a table with this value and the true stock."""
        if table.unseen == 1 or (value.is_exact and value.chance in (0, 1)):
            return 0.0
        if value.is_exact and (exact := fair.draw_exactly(self._in_aim(table))):
            return exact.after - exact.before
        if value.method == "solver":
            return (yield from _finding_win(self._in_aim(table))) - value.chance
        return fair.luck_of_draw(self._in_aim(table))

    def _in_aim(self, table: Position) -> Position:
        return _held_under_par(table) if self.aim == "under-par" else table

    def _valuing_last_card(self, table: Position) -> Steps[Value]:
        """The last card is known, so there are no odds. What is not proven costs nothing."""
        after = yield from fair.planning(Observation(Observation(table).table.play(DRAW)))
        if after.verdict == "unknown":
            return Value(self.best.chance)
        return Value(float(after.verdict == "winnable"), "exact")


def setting_standard(position: Position) -> Steps[Standard]:
    """Return the standard for the turn that starts at this position.

    The last game's are remembered, since each move of a "what if" asks again.
    """
    start = Observation(position).table
    return _recent.recalling(start, _planning(start))


def _planning(start: Position) -> Steps[Standard]:
    plan = yield from fair.planning(Observation(start))
    table = start.play_all(plan.moves[:-1])
    if plan.chance is not None:
        win = Value(plan.chance, "exact" if plan.is_exact else "network")
    elif _is_last_row(table):
        win = yield from _solving_each_order(table)
    else:
        win = Value(0.0 if start.unseen == 1 else plan.estimate)
    if start.game.par is None:
        return Standard(start, plan, "win", win, win.chance, None)
    if _is_last_row(table):
        beating = yield from _valuing_last_row(_held_under_par(table))
    else:
        beating = Value(fair.calibrated(_held_under_par(table), plan.estimate))
    if beating.chance >= AT_STAKE and win.chance >= 1 - AT_STAKE:
        return Standard(start, plan, "under-par", beating, win.chance, beating.chance)
    return Standard(start, plan, "win", win, win.chance, beating.chance)


def _held_under_par(table: Position) -> Position:
    """Return the same table in the game that allows one pass fewer than par."""
    return replace(table, game=under_par(table.game))


def _is_last_row(table: Position) -> bool:
    """Return whether a short last row is to come, with redeals that no network foresees."""
    return table.game.passes > 1 and table.unseen <= MOST_UNSEEN_IN_ENDING


def _valuing_last_row(table: Position) -> Steps[Value]:
    if exact := fair.draw_exactly(table):
        return Value(exact.before, "exact")
    return (yield from _solving_each_order(table))


def _solving_each_order(table: Position) -> Steps[Value]:
    """Estimate an ending that is too large to work out. Wins are found far sooner than proofs."""
    wins, orders = 0, list(permutations(table.stock))
    for stock in orders:
        wins += yield from _finding_win(replace(table, stock=stock))
    return Value(wins / len(orders), "solver")


def _finding_win(table: Position) -> Steps[bool]:
    budget = Budget.of(table.game, _NODES_FOR_AN_ORDER)
    return (yield from solving(table.play(DRAW), budget)).verdict == "winnable"
