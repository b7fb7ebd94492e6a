"""A position's gestures: each move, run or dig, with the automatic moves after it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from almanac.play.lines import settle
from almanac.play.manoeuvres import has_manoeuvres
from almanac.play.options import is_idle
from almanac.play.rearranging import TooTangledError, digging_moves, run_moves
from almanac.rules import Move, Position
from almanac.rules.moves import HOME

Gesture = tuple[Move, ...]

_MOST_LIFTED = 6
"""More cards than this take long to find a way for, and as long to follow."""


class Prospect(NamedTuple):
    """The position that a gesture would lead to, and a function that finds its moves.

    The function may have to search, and returns None if the gesture cannot be carried out.
    """

    after: Position
    moves: Callable[[], Gesture | None]


def prospects(position: Position) -> Iterator[Prospect]:
    """Yield where each move, run or dig would lead. Draws and idle moves are left out."""
    with_runs = replace(position.game, runs=position.game.runs or has_manoeuvres(position))
    lifting = replace(position, game=with_runs)
    for move in lifting.legal_moves():
        if not (move.is_draw or is_idle(position, move) or move.cards > _MOST_LIFTED):
            automatic, after = settle(replace(lifting.play(move), game=position.game))
            yield Prospect(after, partial(_single_moves, position, move, automatic))
    for dig in _digs(position):
        automatic, after = settle(position.play_all(dig))
        yield Prospect(after, partial(tuple, (*dig, *automatic)))


def _single_moves(position: Position, move: Move, automatic: list[Move]) -> Gesture | None:
    """Return the single moves that make a move or a run, then the automatic ones; or None."""
    if move.cards == 1 or position.game.runs:
        return (move, *automatic)
    with suppress(TooTangledError):
        if singly := run_moves(position, move):
            return (*singly, *automatic)
    return None


def _digs(position: Position) -> Iterator[Gesture]:
    """Yield the moves that dig out each covered card that could go home, and send it there."""
    for number, pile in enumerate(position.piles if has_manoeuvres(position) else (), 1):
        for count in range(2, min(len(pile), _MOST_LIFTED) + 1):
            if position.foundation_for(pile[-count]) is not None:
                with suppress(TooTangledError):
                    if moves := digging_moves(position, str(number), count):
                        yield (*moves, Move(str(number), HOME))
