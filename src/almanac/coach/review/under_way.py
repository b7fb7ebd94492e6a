"""Judging a record's last turn as if the player drew now, for the tutor and for "what if"."""

from typing import NamedTuple

from almanac.coach.review.baseline import Aim, setting_standard
from almanac.coach.review.turns import Turn, judging, with_fix
from almanac.engine import Verdict
from almanac.players import fair
from almanac.rules import Observation, Position, Record
from almanac.steps import Steps


class Weight(NamedTuple):
    """The chance of a table if the player drew now, and that of the best table of its turn."""

    aim: Aim
    best: float
    chance: float
    is_exact: bool


class Outlook(NamedTuple):
    """With every card seen there is no chance to give, only what can be proven."""

    verdict: Verdict


def judging_under_way(record: Record) -> Steps[Turn]:
    """Return the record's last turn, ended by a draw. A card must be unseen."""
    positions = list(record.positions())
    start = _start_of_turn(positions)
    standard = yield from setting_standard(positions[start])
    turn = yield from judging(standard, record.moves[start:], start)
    return (yield from with_fix(turn, standard, record.moves[start:]))


def weighing(record: Record) -> Steps[Weight | Outlook]:
    """Return what the table at the record's end is worth, in the figures that a review gives."""
    positions = list(record.positions())
    table = Observation(positions[-1])
    if table.is_complete:
        return Outlook((yield from fair.planning(table)).verdict)
    standard = yield from setting_standard(positions[_start_of_turn(positions)])
    value = yield from standard.valuing(table.table)
    is_exact = value.is_exact and standard.best.is_exact
    return Weight(standard.aim, standard.best.chance, value.chance, is_exact)


def _start_of_turn(positions: list[Position]) -> int:
    return next(n for n, each in enumerate(positions) if each.unseen == positions[-1].unseen)
