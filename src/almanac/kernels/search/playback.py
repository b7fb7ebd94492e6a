"""Playing moves by their notation under the plain rules, and writing down each one that is made."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import NO_MOVE, copy_state, notation_of, with_pruning
from almanac.kernels.interface import MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed, step


class Playback(NamedTuple):
    """A state, and the line that led to it, with its automatic moves."""

    rules: Rules
    state: Bytes
    line: Ints
    length: Ints
    before: Bytes
    legal: Ints


@inline
def new_playback(arena: Arena, rules: Rules, moves: int) -> Playback:
    """It has room for so many moves, besides those that go home."""
    return Playback(
        with_pruning(rules, 0),
        take(arena, family.state_bytes(rules), np.uint8),
        take_uncleared(arena, moves + family.MOST_CARDS, np.int32),
        take(arena, 1, np.int64),
        take(arena, family.state_bytes(rules), np.uint8),
        take_uncleared(arena, MOST_MOVES, np.int64),
    )


@inline
def length(played: Playback) -> int:
    return signed(played.length[0])


@inline
def is_won(played: Playback) -> bool:
    return not family.cards_left(played.rules, played.state)


@step
def restart(played: Playback, state: Bytes) -> None:
    """Begin a new line from the state, with any automatic moves that are due."""
    copy_state(state, played.state)
    played.length[0] = 0
    _settle(played)


@step
def play(played: Playback, wanted: int) -> bool:
    """Make the move with this notation, and no other. Returns whether it was legal."""
    for choice in range(family.list_moves(played.rules, played.state, played.legal)):
        if notation_of(played.legal[choice]) == wanted:
            _make(played, played.legal[choice])
            return True
    return False


@step
def follow(played: Playback, line: Ints) -> bool:
    """Make each move, and the automatic ones after it. Returns whether all were legal."""
    for move in line:
        if not play(played, signed(move)):
            return False
        _settle(played)
    return True


@step
def _settle(played: Playback) -> None:
    while True:
        move = family.automatic_move(played.rules, played.state)
        if move == NO_MOVE:
            return
        _make(played, move)


@inline
def _make(played: Playback, move: int) -> None:
    copy_state(played.state, played.before)
    family.play(played.rules, played.before, move, played.state)
    played.line[length(played)] = notation_of(move)
    played.length[0] += 1
