"""Taking needless rearrangements out of a plan.

A move within the cross can as well be made after the draw as before it, and by then one more card
is known. So a plan leaves out such a move, if making it afterwards would give the same table.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import copy_state, source_of, target_of
from almanac.kernels.interface import HOME, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed
from almanac.kernels.search import playback, shorten


class Tidier(NamedTuple):
    """The workspace for `tidy`."""

    shortener: shorten.Shortener
    trial: playback.Playback
    goal: Bytes
    postponed: Ints
    """The moves that have been left out, last first."""


@inline
def new_tidier(arena: Arena, rules: Rules, moves: int) -> Tidier:
    """Return a workspace with room for a line of so many moves."""
    return Tidier(
        shorten.new_shortener(arena, rules, moves),
        playback.new_playback(arena, rules, moves),
        take(arena, family.state_bytes(rules), np.uint8),
        take_uncleared(arena, moves, np.int32),
    )


@kernel
def tidy(rules: Rules, tidier: Tidier, state: Bytes, line: Ints, length: int) -> int:
    """Shorten a turn's line, and leave out the moves that can wait. Returns its new length."""
    rearrangements = 0
    for move in line[:length]:
        rearrangements += _rearranges(rules, signed(move))
    if rearrangements > 1:
        length = shorten.shorten(rules, tidier.shortener, state, line, length)
    playback.restart(tidier.trial, state)
    playback.follow(tidier.trial, line[:length])
    copy_state(tidier.trial.state, tidier.goal)
    postponed = signed(0)
    for index in range(length - 1, -1, -1):
        if _rearranges(rules, signed(line[index])):
            tidier.postponed[postponed] = line[index]
            if _can_wait(tidier, state, line[:length], index, postponed + 1):
                for later in range(index + 1, length):
                    line[later - 1] = line[later]
                length -= 1
                postponed += 1
    return length


@inline
def _rearranges(rules: Rules, move: int) -> bool:
    """Return whether the move goes from one pile to another."""
    return source_of(move) < rules.piles and target_of(move) != HOME


@inline
def _can_wait(tidier: Tidier, state: Bytes, line: Ints, omitted: int, postponed: int) -> bool:
    """Return whether the line less one move, and then the postponed moves, still reach the goal."""
    trial = tidier.trial
    playback.restart(trial, state)
    if not (playback.follow(trial, line[:omitted]) and playback.follow(trial, line[omitted + 1 :])):
        return False
    for index in range(postponed - 1, -1, -1):
        if not playback.play(trial, signed(tidier.postponed[index])):
            return False
    differences = 0
    for byte in range(len(tidier.goal)):
        differences += trial.state[byte] != tidier.goal[byte]
    return not differences
