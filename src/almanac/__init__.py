"""Almanac: the calendar solitaires, with a solver and a fair player."""

from almanac.coach.hints import Hint, hint
from almanac.rules import AlmanacError, IllegalMoveError, Move, Position, deal
from almanac.solver import Solution, solve

__all__ = [
    "AlmanacError",
    "Hint",
    "IllegalMoveError",
    "Move",
    "Position",
    "Solution",
    "deal",
    "hint",
    "solve",
]
