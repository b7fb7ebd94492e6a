"""The baseline that a turn is held to: the fair player's own turn, from the same observation.

Every chance, cost and luck of a review comes from here, so that the coach's own advice meets the
baseline, and the order of the unseen cards changes nothing.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from almanac.coach.cache import RecentCache
from almanac.coach.calibration import require_calibration
from almanac.coach.comparison import table_key
from almanac.coach.families import family_of
from almanac.coach.last_row import finding_win, solving_each_order
from almanac.engine import Verdict
from almanac.players import fair
from almanac.players.fair import Care
from almanac.rules import DRAW, Move, Observation, Position
from almanac.rules.games import under_par
from almanac.steps import Steps

Aim = Literal["win", "under-par"]
"""What a turn is judged by: the chance of winning, or that of winning in fewer passes than par."""

CLOSE = 0.03
"""A table that seems to cost this much gets a thorough estimate."""
_PLAINLY_WORSE = 0.08
"""A table whose short estimate costs this much goes straight to the thorough one."""
AT_STAKE = 0.05
"""With a smaller chance, little is left to win or lose."""
_SHRINKAGE = {"leap-year": 0.88}
"""The share of a difference in chance that playing on bears out, where that is not all of it.
The best of many tables is partly the one that the network most overrates."""
_recent = RecentCache["Baseline"](64)


class Value(NamedTuple):
    """The chance of a turn's aim from one table, if the player draws there."""

    chance: float
    method: Literal["network", "solver", "exact"] = "network"
    """With `solver`, it is the share of a last row's orders in which a short search wins."""

    @property
    def is_exact(self) -> bool:
        """Whether the chance was worked out, and not estimated."""
        return self.method == "exact"


@dataclass(frozen=True, slots=True)
class Baseline:
    """The fair player's turn from a position with cards unseen, and what it is worth."""

    start: Position
    """The position, with its unseen cards sorted."""
    plan: fair.Plan
    aim: Aim
    best: Value
    """The value of the fair player's own table."""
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
        """Return the chance of the aim if the player drew at another table of this turn."""
        if self.plan.verdict == "unwinnable" or table_key(table) == table_key(self.table):
            return self.best
        if self.start.unseen == 1:
            return (yield from self._valuing_last_card(table))
        if _needs_solver(table):
            return (yield from _valuing_by_search(self._in_game_of_aim(table)))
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
        table = self._in_game_of_aim(table)
        shortfall = self.best.chance - fair.chance_of_drawing(table, care)
        return self.best.chance - _SHRINKAGE.get(table.game.name, 1) * shortfall

    def measuring_luck(self, table: Position, value: Value) -> Steps[float]:
        """Return how far the table's real next draw moves the chance from `value`."""
        if table.unseen == 1 or (value.is_exact and value.chance in (0, 1)):
            return 0.0
        if value.is_exact and (exact := fair.draw_exactly(self._in_game_of_aim(table))):
            return exact.after - exact.before
        if value.method == "solver":
            return (yield from finding_win(self._in_game_of_aim(table))) - value.chance
        return fair.luck_of_draw(self._in_game_of_aim(table))

    def _in_game_of_aim(self, table: Position) -> Position:
        """Return the table in the game where a win means reaching the aim."""
        return _in_game_under_par(table) if self.aim == "under-par" else table

    def _valuing_last_card(self, table: Position) -> Steps[Value]:
        """Return a table's value with one card unseen, which is therefore known: 1 or 0.

        If the search cannot tell, the table is worth as much as the baseline.
        """
        after = yield from fair.planning(Observation(Observation(table).table.play(DRAW)))
        if after.verdict == "unknown":
            return Value(self.best.chance)
        return Value(float(after.verdict == "winnable"), "exact")


def finding_baseline(position: Position) -> Steps[Baseline]:
    """Return the baseline for the turn that starts at this position.

    The last game's are remembered, since each move of a "what if" asks again. Raises
    AlmanacError if the game has no calibrated network.
    """
    require_calibration(position.game)
    start = Observation(position).table
    return _recent.getting_or_computing(start, _computing_baseline(start))


def _computing_baseline(start: Position) -> Steps[Baseline]:
    """Plan the fair player's turn, value it, and choose the aim that the turn is judged by."""
    plan = yield from fair.planning(Observation(start))
    table = start.play_all(plan.moves[:-1])
    if plan.chance is not None:
        win = Value(plan.chance, "exact" if plan.is_exact else "network")
    elif _needs_solver(table):
        win = Value((yield from solving_each_order(table)), "solver")
    else:  # One card is unseen, and the search found neither a win nor a proof.
        win = Value(0.0)
    if start.game.par is None:
        return Baseline(start, plan, "win", win, win.chance, None)
    if _needs_solver(table):
        beating = yield from _valuing_by_search(_in_game_under_par(table))
    else:
        beating = Value(fair.calibrated(_in_game_under_par(table), plan.estimate))
    if beating.chance >= AT_STAKE and win.chance >= 1 - AT_STAKE:
        return Baseline(start, plan, "under-par", beating, win.chance, beating.chance)
    return Baseline(start, plan, "win", win, win.chance, beating.chance)


def _in_game_under_par(table: Position) -> Position:
    """Return the same table in the game that allows one pass fewer than par."""
    return replace(table, game=under_par(table.game))


def _needs_solver(table: Position) -> bool:
    """Return whether the next draw must be valued by search, since no network can value it."""
    return family_of(table.game).needs_solver(table)


def _valuing_by_search(table: Position) -> Steps[Value]:
    """Return the next draw's exact value, or failing that the solver's estimate of it."""
    if exact := fair.draw_exactly(table):
        return Value(exact.before, "exact")
    return Value((yield from solving_each_order(table)), "solver")
