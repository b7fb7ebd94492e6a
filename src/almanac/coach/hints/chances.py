"""What each legal move is worth to somebody who cannot see the stock."""

from dataclasses import replace
from statistics import fmean

from almanac.coach.calibration import is_calibrated, may_have_chance
from almanac.coach.families import family_of
from almanac.coach.last_row import solving_each_order
from almanac.players import fair
from almanac.rules import DRAW, Move, Observation, Position, Record
from almanac.rules.record import position_of
from almanac.steps import run


def chances(position: Position | Record) -> dict[Move, float | None]:
    """Return, for each legal move, the fair player's chance of winning after it.

    For a draw it is the mean over the cards that may come, so it gives nothing away. With at
    most one card unseen there are no odds: it is 1 or 0, or None where the search cannot tell.
    Under house rules it is None unless the ending is small enough to be worked out exactly.
    """
    table = Observation(position_of(position)).table
    return {move: _chance_after(table, move) for move in table.legal_moves()}


def _chance_after(table: Position, move: Move) -> float | None:
    """Return the chance of winning after one move, or None if there is no figure to give."""
    if not may_have_chance(table):
        return None
    if not table.shows_new_card(move):
        return _chance_from(table.play(move))
    stocks = family_of(table.game).stocks_to_try(table)
    if stocks is None:
        return _chance_of_row(table)
    each = [_chance_from(replace(table, stock=stock).play(DRAW)) for stock in stocks]
    known = [chance for chance in each if chance is not None]
    return fmean(known) if known == each else None


def _chance_of_row(table: Position) -> float | None:
    """Return the chance of winning if a row is dealt now, or None if there is no figure to give."""
    if exact := fair.draw_exactly(table):
        return exact.before
    if not is_calibrated(table.game):
        return None
    if family_of(table.game).needs_solver(table):
        return run(solving_each_order(table))
    return fair.chance_of_drawing(table)


def _chance_from(position: Position) -> float | None:
    """Return the chance that the fair player wins from the position, or None if it has none."""
    plan = fair.plan(Observation(position))
    lacks_chance = plan.chance is None and position.unseen and is_calibrated(position.game)
    if lacks_chance and family_of(position.game).needs_solver(position):
        return run(solving_each_order(position.play_all(plan.moves[:-1])))
    return plan.chance
