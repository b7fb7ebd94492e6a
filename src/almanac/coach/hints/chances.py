"""What each legal move is worth to somebody who cannot see the stock."""

from dataclasses import replace
from statistics import fmean

from almanac.players import fair
from almanac.rules import Move, Observation, Position, Record
from almanac.rules.record import position_of


def chances(position: Position | Record) -> dict[Move, float | None]:
    """For each legal move, the fair player's chance of winning after it.

    For a draw it is the mean over the cards that may come, so it gives nothing away. With
    nothing unseen there are no odds: it is 1 or 0, or None where the search cannot tell.
    """
    table = Observation(position_of(position)).table
    return {
        move: _after_drawing(table) if table.shows_new_card(move) else _chance(table.play(move))
        for move in table.legal_moves()
    }


def _after_drawing(table: Position) -> float | None:
    if len(table.dealt_to) > 1:  # Too many rows may come to try each, but for the last.
        exact = fair.draw_exactly(table)
        return exact.before if exact else fair.chance_of_drawing(table)
    stocks = (table.stock[n:] + table.stock[:n] for n in range(len(table.stock)))
    each = [_chance(replace(table, stock=stock).play("d")) for stock in stocks]
    known = [chance for chance in each if chance is not None]
    return fmean(known) if known == each else None


def _chance(position: Position) -> float | None:
    plan = fair.plan(Observation(position))
    return plan.estimate if plan.chance is None and position.unseen else plan.chance
