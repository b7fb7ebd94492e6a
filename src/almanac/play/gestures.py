"""All that a hand can do at one go: a move, a run or a dig, with the automatic moves after it."""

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
    """Where a gesture would lead. Its moves are sought only when asked for: there may be none."""

    after: Position
    moves: Callable[[], Gesture | None]


def prospects(position: Position) -> Iterator[Prospect]:
    """One for each gesture but the draw."""
    with_runs = replace(position.game, runs=position.game.runs or has_manoeuvres(position))
    lifting = replace(position, game=with_runs)
    for move in lifting.legal_moves():
        if not (move.is_draw or is_idle(position, move) or move.cards > _MOST_LIFTED):
            automatic, after = settle(replace(lifting.play(move), game=position.game))
            yield Prospect(after, partial(_carried_out, position, move, automatic))
    for dig in _digs(position):
        automatic, after = settle(position.play_all(dig))
        yield Prospect(after, partial(tuple, (*dig, *automatic)))


def _carried_out(position: Position, move: Move, automatic: list[Move]) -> Gesture | None:
    if move.cards == 1 or position.game.runs:
        return (move, *automatic)
    with suppress(TooTangledError):
        if singly := run_moves(position, move):
            return (*singly, *automatic)
    return None


def _digs(position: Position) -> Iterator[Gesture]:
    for number, pile in enumerate(position.piles if has_manoeuvres(position) else (), 1):
        for count in range(2, min(len(pile), _MOST_LIFTED) + 1):
            if position.foundation_for(pile[-count]) is not None:
                with suppress(TooTangledError):
                    if moves := digging_moves(position, str(number), count):
                        yield (*moves, Move(str(number), HOME))
