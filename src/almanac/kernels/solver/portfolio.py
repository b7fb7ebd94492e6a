"""Running the beams and the proofs by turns until one has a verdict, and shortening a win.

After the solver's own arrays, the block has room for the widest beam, and then for each proof. It
is asked to grow only when a search starts, so a deal that falls to a narrow beam needs little.
Each beam takes the place of the one before. A win ends every search, and its line takes their room.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import (
    CRAMPED,
    EXHAUSTED,
    FOUND,
    SEARCHING,
    TUNING_AT,
    UNDECIDED,
    Rules,
    Tuning,
)
from almanac.kernels.machine.arena import take, take_uncleared, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed, step
from almanac.kernels.network.judge import Judge, solving_judge
from almanac.kernels.request import Request
from almanac.kernels.search import beam, depth_first, playback, shorten, table
from almanac.kernels.solver import turns, widening
from almanac.kernels.solver.turns import BEAM, PROOF, RELAXED_PROOF

_PROGRESS = np.dtype(
    [
        (name, "i8")
        for name in ("is_begun", "verdict", "failed_beams", "failed_nodes", "win_at", "win_moves")
    ]
)


class Solver(NamedTuple):
    tuning: Tuning
    memory: int
    """The bytes that each search may take."""
    turns: turns.Turns
    judge: Judge
    opening: playback.Playback
    """The position after the automatic moves that were due."""
    blame: Ints
    progress: Records
    searches_at: int


@inline
def new_solver(asked: Request, nodes: int, memory: int) -> Solver:
    """It must be the last thing taken from the arena, since its searches use all that follows."""
    arena, rules = asked.arena, asked.rules
    shared = turns.new_turns(arena, rules, nodes)
    return Solver(
        tuple_at(arena.address + TUNING_AT, Tuning),
        memory // len(shared.searches),
        shared,
        solving_judge(asked),
        playback.new_playback(arena, rules, signed(0)),
        take(arena, family.DECK, np.int32),
        take(arena, 1, _PROGRESS),
        signed(arena.used[0]),
    )


@step
def advance(asked: Request, solver: Solver, state: Bytes, nodes: int) -> int:
    """Solve the state, for so many nodes more or a few over. With 0, give up as UNDECIDED."""
    progress = solver.progress[0]
    if not progress.is_begun:
        _begin(asked.rules, solver, state)
    pause = turns.spent(solver.turns) + nodes
    while progress.verdict == SEARCHING:
        allowed = pause - turns.spent(solver.turns)
        if allowed <= 0:
            return SEARCHING if nodes else UNDECIDED
        outcome = _take_turn(asked, solver, allowed)
        if outcome == CRAMPED:
            return CRAMPED
        progress.verdict, asked.head[0].nodes = outcome, turns.spent(solver.turns)
    return _answer(asked, solver, state) if progress.verdict == FOUND else signed(progress.verdict)


@inline
def _begin(rules: Rules, solver: Solver, state: Bytes) -> None:
    progress = solver.progress[0]
    progress.is_begun = 1
    playback.restart(solver.opening, state)
    turns.give_head_start(rules, solver.tuning, solver.turns, solver.opening.state)
    if playback.is_won(solver.opening):
        progress.verdict, progress.win_at = FOUND, solver.searches_at


@inline
def _take_turn(asked: Request, solver: Solver, allowed: int) -> int:
    """Returns the verdict, or CRAMPED, or SEARCHING if there is none yet."""
    nodes = min(turns.nodes_left_in_turn(solver.turns), allowed)
    if not nodes:
        return UNDECIDED
    which = signed(solver.turns.current[0].search)
    if which == BEAM:
        return _advance_beam(asked, solver, nodes)
    return _advance_proof(asked, solver, which, nodes)


@step
def _advance_beam(asked: Request, solver: Solver, nodes: int) -> int:
    rules, progress, status = asked.rules, solver.progress[0], solver.turns.searches[BEAM]
    most_width = widening.widest(rules, solver.tuning, solver.memory).width
    shape = widening.shape_after(solver.tuning, progress.failed_beams, most_width)
    if not shape.width:
        status.is_over = True
        return SEARCHING
    arena = request.arena_from(asked, solver.searches_at, not status.is_running)
    search = beam.new_beam(arena, rules, shape, solver.blame)
    line_at, line = arena.used[0], take_uncleared(arena, beam.longest_line(shape), np.int32)
    if request.is_cramped(asked):
        return CRAMPED
    if not status.is_running:
        copy_state(solver.opening.state, search.seeds[0])
        beam.start(search)
    outcome = beam.advance(
        rules, solver.judge, search, status.nodes - progress.failed_nodes + nodes
    )
    status.nodes = progress.failed_nodes + beam.nodes_searched(search)
    status.is_running = outcome == SEARCHING
    if outcome == FOUND:
        progress.win_at, progress.win_moves = line_at, beam.trace_win(search, line)
    elif outcome == EXHAUSTED:
        beam.assign_blame(rules, search, solver.tuning.blame)
        progress.failed_beams, progress.failed_nodes = progress.failed_beams + 1, status.nodes
    return FOUND if outcome == FOUND else SEARCHING


@step
def _advance_proof(asked: Request, solver: Solver, which: int, nodes: int) -> int:
    """Under the relaxed rules only a loss counts, and a win just ends that search."""
    rules, status = _rules_of(asked.rules, which), solver.turns.searches[which]
    capacity = min(depth_first.capacity_in(rules, solver.memory), solver.turns.budget + 1)
    start = _start_of_proof(asked, solver, which, capacity)
    arena = request.arena_from(asked, start, not status.is_running)
    search = depth_first.new_depth_first(arena, rules, capacity, signed(-1))
    if request.is_cramped(asked):
        return CRAMPED
    if not status.is_running:
        depth_first.start(search, solver.opening.state)
    outcome = depth_first.advance(rules, search, status.nodes + nodes)
    status.nodes = table.size(search.table)
    status.is_running, status.is_over = outcome == SEARCHING, outcome != SEARCHING
    if outcome == FOUND and which == PROOF:
        arena = request.arena_from(asked, solver.searches_at, False)
        line = take_uncleared(arena, depth_first.longest_line(capacity), np.int32)
        progress = solver.progress[0]
        progress.win_at, progress.win_moves = (
            solver.searches_at,
            depth_first.trace_win(search, line),
        )
        return FOUND
    return EXHAUSTED if outcome == EXHAUSTED else SEARCHING


@inline
def _rules_of(rules: Rules, proof: int) -> Rules:
    is_cross, flags, decks, piles, passes, learned, pruning, _ = rules
    return Rules(is_cross, flags, decks, piles, passes, learned, pruning, proof == RELAXED_PROOF)


@inline
def _start_of_proof(asked: Request, solver: Solver, which: int, capacity: int) -> int:
    """Where a proof lies in the block: after the widest beam, and after any earlier proof."""
    rules, arena = asked.rules, request.arena_from(asked, solver.searches_at, False)
    beam.new_beam(arena, rules, widening.widest(rules, solver.tuning, solver.memory), solver.blame)
    for _ in range(PROOF, which):
        depth_first.new_depth_first(arena, rules, capacity, signed(-1))
    return signed(arena.used[0])


@inline
def _answer(asked: Request, solver: Solver, state: Bytes) -> int:
    """Shorten the win that has been traced, and answer with it and its automatic moves."""
    rules, moves = asked.rules, signed(solver.progress[0].win_moves)
    arena = request.arena_from(asked, solver.progress[0].win_at, True)
    line = take_uncleared(arena, shorten.longest_line(moves), np.int32)
    shortener = shorten.new_shortener(arena, rules, moves)
    played = playback.new_playback(arena, rules, moves)
    if request.is_cramped(asked):
        return CRAMPED
    moves = shorten.shorten(rules, shortener, solver.opening.state, line, moves)
    playback.restart(played, state)
    playback.follow(played, line[:moves])
    request.answer(asked, played.line, playback.length(played))
    return FOUND
