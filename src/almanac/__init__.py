"""Almanac: the calendar solitaires, with a solver and a fair player."""

from almanac.coach.hints import Hint, hint
from almanac.rules import AlmanacError, IllegalMoveError, Move, Position, deal

__all__ = ["AlmanacError", "Hint", "IllegalMoveError", "Move", "Position", "deal", "hint"]
