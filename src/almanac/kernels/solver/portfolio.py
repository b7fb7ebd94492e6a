"""The solver's portfolio: beams and proofs share its time until one has a verdict.

After the solver's own arrays, the block has room for the widest beam, and then for each proof. It
is asked to grow only when a search starts, so a deal that falls to a narrow beam needs little. Each
beam takes the place of the one before. A win ends every search, and its line takes their room.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import (
    EXHAUSTED,
    FOUND,
    NEEDS_MEMORY,
    SEARCHING,
    TUNING_AT,
    UNDECIDED,
    Rules,
    Tuning,
)
from almanac.kernels.machine.arena import take, take_uncleared, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator, solver_evaluator
from almanac.kernels.request import Request
from almanac.kernels.search import beam, depth_first, playback, shorten, table
from almanac.kernels.solver import scheduler, widening
from almanac.kernels.solver.scheduler import BEAM, PROOF, RELAXED_PROOF

_PROGRESS = np.dtype(
    [
        (name, "i8")
        for name in ("is_begun", "verdict", "failed_beams", "failed_nodes", "win_at", "win_moves")
    ]
)


class Solver(NamedTuple):
    """The workspace that the portfolio's searches share."""

    tuning: Tuning
    memory: int
    """The bytes that each search may take."""
    schedule: scheduler.Schedule
    evaluator: Evaluator
    opening: playback.Playback
    """The position after the automatic moves that were due."""
    history: Ints
    progress: Records
    searches_at: int


@inline
def new_solver(asked: Request, nodes: int, memory: int) -> Solver:
    """Return a solver with this budget, with its arrays from the request's arena.

    It must be the last thing taken from the arena, since its searches use all that follows.
    """
    arena = asked.arena
    rules = asked.rules
    schedule = scheduler.new_schedule(arena, rules, nodes)
    return Solver(
        tuple_at(arena.address + TUNING_AT, Tuning),
        memory // len(schedule.searches),
        schedule,
        solver_evaluator(asked),
        playback.new_playback(arena, rules, signed(0)),
        take(arena, family.DECK, np.int32),
        take(arena, 1, _PROGRESS),
        signed(arena.used[0]),
    )


@kernel
def advance(asked: Request, solver: Solver, state: Bytes, nodes: int) -> int:
    """Search from the state for so many nodes more, or a few over, and return the outcome.

    With 0 nodes it gives up as UNDECIDED.
    """
    progress = solver.progress[0]
    if not progress.is_begun:
        _begin(asked.rules, solver, state)
    pause = scheduler.spent(solver.schedule) + nodes
    while progress.verdict == SEARCHING:
        allowed = pause - scheduler.spent(solver.schedule)
        if allowed <= 0:
            return SEARCHING if nodes else UNDECIDED
        outcome = _run_slice(asked, solver, allowed)
        if outcome == NEEDS_MEMORY:
            return NEEDS_MEMORY
        progress.verdict = outcome
        asked.head[0].nodes = scheduler.spent(solver.schedule)
    return _answer(asked, solver, state) if progress.verdict == FOUND else signed(progress.verdict)


@inline
def _begin(rules: Rules, solver: Solver, state: Bytes) -> None:
    """Make the automatic moves that are due, and set the beam's head start."""
    progress = solver.progress[0]
    progress.is_begun = 1
    playback.restart(solver.opening, state)
    scheduler.give_head_start(rules, solver.tuning, solver.schedule, solver.opening.state)
    if playback.is_won(solver.opening):
        progress.verdict = FOUND
        progress.win_at = solver.searches_at


@inline
def _run_slice(asked: Request, solver: Solver, allowed: int) -> int:
    """Run the search that is due. Return its verdict, NEEDS_MEMORY, or SEARCHING for none yet."""
    nodes = min(scheduler.nodes_left_in_slice(solver.schedule), allowed)
    if not nodes:
        return UNDECIDED
    which = signed(solver.schedule.current[0].search)
    if which == BEAM:
        return _advance_beam(asked, solver, nodes)
    return _advance_proof(asked, solver, which, nodes)


@kernel
def _advance_beam(asked: Request, solver: Solver, nodes: int) -> int:
    """Run the current beam for so many nodes, or start a wider one, and return the outcome."""
    rules = asked.rules
    progress = solver.progress[0]
    status = solver.schedule.searches[BEAM]
    most_width = widening.widest(rules, solver.tuning, solver.memory).width
    shape = widening.shape_after(solver.tuning, progress.failed_beams, most_width)
    if not shape.width:
        status.is_over = True
        return SEARCHING
    arena = request.arena_from(asked, solver.searches_at, not status.is_running)
    search = beam.new_beam(arena, rules, shape, solver.history)
    line_at = arena.used[0]
    line = take_uncleared(arena, beam.longest_line(shape), np.int32)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    if not status.is_running:
        copy_state(solver.opening.state, search.roots[0])
        beam.start(search)
    outcome = beam.advance(
        rules, solver.evaluator, search, status.nodes - progress.failed_nodes + nodes
    )
    status.nodes = progress.failed_nodes + beam.nodes_searched(search)
    status.is_running = outcome == SEARCHING
    if outcome == FOUND:
        progress.win_at = line_at
        progress.win_moves = beam.trace_win(search, line)
    elif outcome == EXHAUSTED:
        beam.update_history(rules, search, solver.tuning.history_weight)
        progress.failed_beams += 1
        progress.failed_nodes = status.nodes
    return FOUND if outcome == FOUND else SEARCHING


@kernel
def _advance_proof(asked: Request, solver: Solver, which: int, nodes: int) -> int:
    """Run one of the exhaustive searches for so many nodes, and return the outcome.

    Under the relaxed rules only a loss counts, and a win just ends that search.
    """
    rules = _rules_of(asked.rules, which)
    status = solver.schedule.searches[which]
    capacity = min(depth_first.capacity_in(rules, solver.memory), solver.schedule.budget + 1)
    start = _start_of_proof(asked, solver, which, capacity)
    arena = request.arena_from(asked, start, not status.is_running)
    search = depth_first.new_depth_first(arena, rules, capacity, signed(-1))
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    if not status.is_running:
        depth_first.start(search, solver.opening.state)
    outcome = depth_first.advance(rules, search, status.nodes + nodes)
    status.nodes = table.size(search.table)
    status.is_running = outcome == SEARCHING
    status.is_over = outcome != SEARCHING
    if outcome == FOUND and which == PROOF:
        arena = request.arena_from(asked, solver.searches_at, False)
        line = take_uncleared(arena, depth_first.longest_line(capacity), np.int32)
        progress = solver.progress[0]
        progress.win_at = solver.searches_at
        progress.win_moves = depth_first.trace_win(search, line)
        return FOUND
    return EXHAUSTED if outcome == EXHAUSTED else SEARCHING


@inline
def _rules_of(rules: Rules, proof: int) -> Rules:
    """Return the rules that this proof searches: the real ones, or their relaxation."""
    is_cross, flags, decks, piles, passes, learned, pruning, _ = rules
    return Rules(is_cross, flags, decks, piles, passes, learned, pruning, proof == RELAXED_PROOF)


@inline
def _start_of_proof(asked: Request, solver: Solver, which: int, capacity: int) -> int:
    """Return a proof's offset in the block: after the widest beam and any earlier proof."""
    rules = asked.rules
    arena = request.arena_from(asked, solver.searches_at, False)
    beam.new_beam(
        arena, rules, widening.widest(rules, solver.tuning, solver.memory), solver.history
    )
    for _ in range(PROOF, which):
        depth_first.new_depth_first(arena, rules, capacity, signed(-1))
    return signed(arena.used[0])


@inline
def _answer(asked: Request, solver: Solver, state: Bytes) -> int:
    """Shorten the win that has been traced, and answer with it and its automatic moves."""
    rules = asked.rules
    moves = signed(solver.progress[0].win_moves)
    arena = request.arena_from(asked, solver.progress[0].win_at, True)
    line = take_uncleared(arena, shorten.longest_line(moves), np.int32)
    shortener = shorten.new_shortener(arena, rules, moves)
    played = playback.new_playback(arena, rules, moves)
    if request.needs_memory(asked):
        return NEEDS_MEMORY
    moves = shorten.shorten(rules, shortener, solver.opening.state, line, moves)
    playback.restart(played, state)
    playback.follow(played, line[:moves])
    request.answer(asked, played.line, playback.length(played))
    return FOUND
