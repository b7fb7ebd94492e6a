"""Judging a record's last turn as if the player drew now, for the tutor and for "what if"."""

from typing import NamedTuple

from almanac.coach.review.baseline import Aim, finding_baseline
from almanac.coach.review.turns import Turn, adding_fix, judging
from almanac.engine import Verdict
from almanac.players import fair
from almanac.rules import Observation, Position, Record
from almanac.steps import Steps


class TableValue(NamedTuple):
    """The chance of a table if the player drew now, and that of the best table of its turn."""

    aim: Aim
    best: float
    chance: float
    is_exact: bool


class Outlook(NamedTuple):
    """What is proven of a table with every card seen, where there is no chance to give."""

    verdict: Verdict


def judging_under_way(record: Record) -> Steps[Turn]:
    """Judge the record's last turn as if it ended with a draw now. A card must be unseen."""
    positions = list(record.positions())
    start = _start_of_turn(positions)
    baseline = yield from finding_baseline(positions[start])
    turn = yield from judging(baseline, record.moves[start:], start)
    return (yield from adding_fix(turn, baseline, record.moves[start:]))


def weighing(record: Record) -> Steps[TableValue | Outlook]:
    """Return the value of the table at the record's end, beside that of its turn's best table.

    With every card seen, it returns only whether the game can be won.
    """
    positions = list(record.positions())
    table = Observation(positions[-1])
    if table.is_complete:
        return Outlook((yield from fair.planning(table)).verdict)
    baseline = yield from finding_baseline(positions[_start_of_turn(positions)])
    value = yield from baseline.valuing(table.table)
    is_exact = value.is_exact and baseline.best.is_exact
    return TableValue(baseline.aim, baseline.best.chance, value.chance, is_exact)


def _start_of_turn(positions: list[Position]) -> int:
    """Return the index of the position at which the last turn began."""
    return next(
        index for index, each in enumerate(positions) if each.unseen == positions[-1].unseen
    )
