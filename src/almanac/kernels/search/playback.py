"""Playing moves by their notation under the plain rules, and writing down each one that is made."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import NO_MOVE, copy_state, notation_of, with_pruning
from almanac.kernels.interface import MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed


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
    """Return a playback with room for so many moves, besides those that go home."""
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
    """Return how many moves have been played."""
    return signed(played.length[0])


@inline
def is_won(played: Playback) -> bool:
    return not family.cards_left(played.rules, played.state)


@kernel
def restart(played: Playback, state: Bytes) -> None:
    """Begin a new line from the state, with any automatic moves that are due."""
    copy_state(state, played.state)
    played.length[0] = 0
    _make_automatic_moves(played)


@kernel
def play(played: Playback, wanted: int) -> bool:
    """Make the move with this notation, but no automatic ones. Returns whether it was legal."""
    for choice in range(family.list_moves(played.rules, played.state, played.legal)):
        if notation_of(played.legal[choice]) == wanted:
            _make(played, played.legal[choice])
            return True
    return False


@kernel
def follow(played: Playback, line: Ints) -> bool:
    """Make each move, and the automatic ones after it. Returns whether all were legal."""
    for move in line:
        if not play(played, signed(move)):
            return False
        _make_automatic_moves(played)
    return True


@kernel
def _make_automatic_moves(played: Playback) -> None:
    """Make and record each move that the rules now make by themselves."""
    while True:
        move = family.automatic_move(played.rules, played.state)
        if move == NO_MOVE:
            return
        _make(played, move)


@inline
def _make(played: Playback, move: int) -> None:
    """Make one legal move, and add its notation to the line."""
    copy_state(played.state, played.before)
    family.play(played.rules, played.before, move, played.state)
    played.line[length(played)] = notation_of(move)
    played.length[0] += 1
