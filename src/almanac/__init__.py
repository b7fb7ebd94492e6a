"""Almanac: the calendar solitaires, with a solver and a fair player."""

from almanac.coach.hints import Hint, hint
from almanac.coach.hints.chances import chances
from almanac.coach.review import Review, review
from almanac.deals.catalogue import choose_deal, daily_deal, grades
from almanac.play.endings import finish, is_over
from almanac.rules import (
    GAMES,
    AlmanacError,
    IllegalMoveError,
    Move,
    Observation,
    Position,
    Record,
    deal,
)
from almanac.solver import Solution, solve
from almanac.survey.measuring import measure
from almanac.text.records import read_record, write_record

__all__ = [
    "GAMES",
    "AlmanacError",
    "Hint",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Position",
    "Record",
    "Review",
    "Solution",
    "chances",
    "choose_deal",
    "daily_deal",
    "deal",
    "finish",
    "grades",
    "hint",
    "is_over",
    "measure",
    "read_record",
    "review",
    "solve",
    "write_record",
]
