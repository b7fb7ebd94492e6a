"""Finding the win with the fewest passes, by solving again under ever fewer.

Each *round* is one whole run of the portfolio. The first has the game's own passes, and it alone
gives the verdict. Each later round allows one pass fewer than the last win took, until one fails.
A search that is stopped therefore still has the best win so far.

A *recheck* then repeats the fair player's own rounds, from the position of the best line in which
the last card is first seen. So the line never takes more passes than the fair player would from
there, provided that the first round leaves at least twice the fair player's budget.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import copy_state, with_passes
from almanac.kernels.interface import FOUND, NEEDS_MEMORY, SEARCHING, UNDECIDED
from almanac.kernels.machine.arena import array_at, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.request import Request
from almanac.kernels.search import playback
from almanac.kernels.solver import portfolio, scheduler

_PROGRESS = np.dtype(
    [
        ("passes", "i8"),  # Allowed in this round, or 0 before the first.
        ("is_running", "i8"),  # Whether this round has a workspace.
        ("is_over", "i8"),
        ("spent", "i8"),  # The nodes of the earlier rounds.
        ("limit", "i8"),  # The count of nodes at which this round must end.
        ("recheck_nodes", "i8"),  # Held back for the recheck, or 0 once that has begun.
        ("played", "i8"),  # The moves of the best line that lead to `start`.
        ("best_passes", "i8"),  # 0 until there is a win.
        ("best_moves", "i8"),
    ]
)


class PassSearch(NamedTuple):
    """The workspace of a search for the fewest passes, with the best line so far."""

    nodes: int
    recheck_nodes: int
    """The fair player's budget, or 0 for no recheck."""
    memory: int
    start: Bytes
    """The state from which the rounds search."""
    best: Ints
    replay: playback.Playback
    progress: Records
    rounds_at: int


@inline
def new_pass_search(asked: Request, nodes: int, recheck_nodes: int, memory: int) -> PassSearch:
    """Return a search with this budget, with its arrays from the request's arena.

    It must be the last thing taken from the arena, since its rounds use all that follows.
    """
    arena = asked.arena
    rules = asked.rules
    most_draws = rules.passes * family.MOST_CARDS
    return PassSearch(
        nodes,
        recheck_nodes,
        memory,
        take(arena, family.state_bytes(rules), np.uint8),
        take_uncleared(arena, most_draws + family.MOST_CARDS, np.int32),
        playback.new_playback(arena, rules, most_draws),
        take(arena, 1, _PROGRESS),
        signed(arena.used[0]),
    )


@kernel
def advance(asked: Request, search: PassSearch, state: Bytes, nodes: int) -> int:
    """Search from the state for so many nodes more, or a few over, and return the outcome.

    With 0 nodes it finishes at once, with the best win so far.
    """
    progress = search.progress[0]
    if not progress.passes:
        copy_state(state, search.start)
        progress.passes = asked.rules.passes
        progress.limit = search.nodes
    if not progress.is_over and (nodes or not progress.best_passes):
        outcome = _advance_round(asked, search, nodes)
        if request.is_paused(outcome):
            return outcome
        if not progress.best_passes and not _may_improve(asked, search, state, outcome):
            return outcome
        _end_round(asked, search, outcome)
        if nodes and not progress.is_over:
            return SEARCHING
    request.answer(asked, search.best, signed(progress.best_moves))
    return FOUND


@inline
def _advance_round(asked: Request, search: PassSearch, nodes: int) -> int:
    """Run the portfolio under this round's limit of passes, and return its outcome."""
    progress = search.progress[0]
    arena = request.arena_from(asked, search.rounds_at, not progress.is_running)
    limited = Request(asked.head, with_passes(asked.rules, progress.passes), asked.position, arena)
    budget = max(progress.limit - progress.spent, 0)
    solver = portfolio.new_solver(limited, budget, search.memory)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    progress.is_running = 1
    outcome = portfolio.advance(limited, solver, search.start, nodes)
    asked.head[0].nodes = progress.spent + scheduler.spent(solver.schedule)
    return outcome


@inline
def _may_improve(asked: Request, search: PassSearch, state: Bytes, outcome: int) -> bool:
    """Return whether the first round's outcome is a win that later rounds are to improve on."""
    has_redeal = family.pass_number(asked.rules, state) < asked.rules.passes
    is_wanted = has_redeal and not asked.head[0].wants_any_win
    return outcome == FOUND and is_wanted and _has_room_for_win(asked, search)


@inline
def _has_room_for_win(asked: Request, search: PassSearch) -> bool:
    """Return whether the best line can hold the round's win. Only in the cross might it not."""
    return signed(search.progress[0].played + asked.head[0].moves) <= len(search.best)


@inline
def _end_round(asked: Request, search: PassSearch, outcome: int) -> None:
    """Keep a better win, and then set up the next round or end the search."""
    progress = search.progress[0]
    progress.spent = asked.head[0].nodes
    progress.is_running = 0
    if not progress.best_passes:
        left = max(search.nodes - progress.spent, 0)
        progress.recheck_nodes = min(search.recheck_nodes, left // 2)
        progress.limit -= progress.recheck_nodes
    if outcome == FOUND and _has_room_for_win(asked, search):
        progress.passes = _keep_if_better(asked, search) - 1
        progress.is_over = progress.passes < family.pass_number(asked.rules, search.start)
    elif outcome == UNDECIDED and progress.recheck_nodes:
        _begin_recheck(asked, search)
    else:
        progress.is_over = 1


@inline
def _keep_if_better(asked: Request, search: PassSearch) -> int:
    """Return the passes that the round's win takes. With the fewest yet, it joins the best line."""
    progress = search.progress[0]
    head = asked.head[0]
    line = array_at(asked.arena.address + head.line, signed(head.moves), np.int32)
    playback.restart(search.replay, search.start)
    playback.follow(search.replay, line)
    passes = family.pass_number(asked.rules, search.replay.state)
    if not progress.best_passes or passes < progress.best_passes:
        for index in range(len(line)):
            search.best[progress.played + index] = line[index]
        progress.best_passes = passes
        progress.best_moves = progress.played + len(line)
    return passes


@inline
def _begin_recheck(asked: Request, search: PassSearch) -> None:
    """Follow the best line until every card is seen, and start the rounds again from there."""
    progress = search.progress[0]
    replay = search.replay
    playback.restart(replay, search.start)
    while family.unseen(asked.rules, replay.state):
        playback.play(replay, signed(search.best[playback.length(replay)]))
    copy_state(replay.state, search.start)
    progress.played = playback.length(replay)
    progress.passes = asked.rules.passes
    progress.limit = progress.spent + progress.recheck_nodes
    progress.recheck_nodes = 0
