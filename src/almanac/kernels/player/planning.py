"""The fair player's plan: the solver's win once every card is seen, or else its own best turn.

In a game with redeals it aims at the fewest passes. While cards are unseen, it plays as if the game
had only the passes that its network was trained on. With few cards unseen, its turn is checked
against the exact ending, and gives way to any that wins more often.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import DRAW, target_of, with_passes, with_pruning
from almanac.kernels.interface import (
    CALIBRATION_AT,
    COEFFICIENTS,
    EFFORT_AT,
    EXHAUSTED,
    FOUND,
    HOME,
    MOST_UNSEEN_IN_ENDING,
    NO_CHANCE,
    PLAYING_ON,
    QUICK_EFFORT_AT,
    SEARCHING,
    SETTINGS_AT,
    UNDECIDED,
    Effort,
    Estimate,
    Limits,
    Rules,
)
from almanac.kernels.machine.arena import array_at, take, take_uncleared, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator, player_evaluator
from almanac.kernels.player import calibration, tidying
from almanac.kernels.request import Request
from almanac.kernels.search import ending, lookahead, playback, shorten
from almanac.kernels.search.playback import Playback
from almanac.kernels.solver import passes

_GOOD_ENOUGH = 0.998
"""A turn from the quick search that promises this reward is played without the usual search."""
_PROGRESS = np.dtype([("verdict", "i8")])


class Player(NamedTuple):
    """The network and the workspaces with which the fair player chooses the moves of a turn."""

    rules: Rules
    evaluator: Evaluator
    quick: lookahead.Lookahead
    usual: lookahead.Lookahead
    tidier: tidying.Tidier
    turn: Ints


class Planner(NamedTuple):
    """The workspace of the entry `plan`: the player, the exact ending, and the solver."""

    player: Player
    coefficients: calibration.Coefficients
    opening: Bytes
    plan: Playback
    start: Playback
    """The opening, after any automatic moves that are due."""
    ending: ending.Ending
    progress: Records
    solver: passes.PassSearch


@inline
def new_planner(asked: Request) -> Planner:
    """Return a planner for the request, with its arrays from the request's arena."""
    arena = asked.arena
    rules = asked.rules
    limits = tuple_at(arena.address + SETTINGS_AT, Limits)
    player = _new_player(asked)
    longest_plan = 2 * len(player.turn)
    unseen = request.unseen_in(asked.position)
    is_ending = 0 < unseen <= MOST_UNSEEN_IN_ENDING
    solver_nodes = limits.nodes if unseen == 1 else limits.nodes_in_plan
    return Planner(
        player,
        array_at(arena.address + CALIBRATION_AT, COEFFICIENTS, np.float64),
        take(arena, family.state_bytes(rules), np.uint8),
        playback.new_playback(arena, rules, longest_plan),
        playback.new_playback(arena, rules, signed(0)),
        ending.new_ending(arena, rules, ending.capacity_in(rules, unseen) if is_ending else 0),
        take(arena, 1, _PROGRESS),
        passes.new_pass_search(asked, solver_nodes, signed(0), limits.memory),
    )


@inline
def _new_player(asked: Request) -> Player:
    """Return a player with the request's two efforts, with its arrays from the arena."""
    arena = asked.arena
    rules = with_pruning(asked.rules, PLAYING_ON)
    quick = tuple_at(arena.address + QUICK_EFFORT_AT, Effort)
    usual = tuple_at(arena.address + EFFORT_AT, Effort)
    longest_turn = max(quick.expansions, usual.expansions)
    return Player(
        rules,
        player_evaluator(asked),
        lookahead.new_lookahead(arena, rules, quick),
        lookahead.new_lookahead(arena, rules, usual),
        tidying.new_tidier(arena, rules, longest_turn),
        take_uncleared(arena, shorten.longest_line(longest_turn), np.int32),
    )


@inline
def advance(asked: Request, planner: Planner, nodes: int) -> int:
    """Go on making the plan and its chance, and return the verdict or the reason for a pause.

    Only the solver pauses, after so many nodes.
    """
    progress = planner.progress[0]
    unseen = family.unseen(asked.rules, planner.opening)
    if progress.verdict == SEARCHING:
        outcome = _plan(asked, planner, nodes)
        if request.is_paused(outcome):
            return outcome
        is_ending = 0 < unseen <= MOST_UNSEEN_IN_ENDING
        progress.verdict = _work_out_ending(asked, planner) if is_ending else outcome
    head = asked.head[0]
    is_settled = progress.verdict != UNDECIDED or (head.is_exact and head.chance > 0)
    if unseen == 1 and not is_settled:
        return _solve_last_card(asked, planner, nodes)
    return signed(progress.verdict)


@kernel
def _work_out_ending(asked: Request, planner: Planner) -> int:
    """Give the plan its exact chance, or replace it with a better one. Returns the verdict."""
    rules = asked.rules
    head = asked.head[0]
    search = planner.ending
    playback.restart(planner.start, planner.opening)
    start = planner.start.state
    orders = ending.orders(rules, start)
    wins = ending.wins_by_drawing(rules, search, planner.plan.before)
    if wins == ending.UNKNOWN:
        if rules.passes > 1:  # The network cannot see which redeals lock a last row's cards in.
            head.chance = NO_CHANCE
        return UNDECIDED
    most = wins if wins == orders else ending.wins(rules, search, start)
    if most > wins and _replace_plan(asked, planner):
        wins = most
    head.chance = wins / orders
    head.is_exact = 1
    return UNDECIDED if most else EXHAUSTED


@inline
def _replace_plan(asked: Request, planner: Planner) -> bool:
    """Answer with the ending's best turn. Returns False if that is too long to be held."""
    player = planner.player
    start = planner.start.state
    line = player.turn[: player.usual.effort.expansions]
    moves = ending.trace_best(asked.rules, planner.ending, start, line)
    if moves == ending.UNKNOWN:
        return False
    moves = tidying.tidy(player.rules, player.tidier, start, player.turn, moves)
    playback.restart(planner.plan, planner.opening)
    playback.follow(planner.plan, player.turn[:moves])
    playback.play(planner.plan, signed(DRAW))
    request.answer(asked, planner.plan.line, playback.length(planner.plan))
    return True


@inline
def _solve_last_card(asked: Request, planner: Planner, nodes: int) -> int:
    """Solve a position with one card unseen, answer up to its draw, and return the verdict.

    That card is known by elimination, so an ending that was too large gets a whole hint's search.
    A win shows only as a chance of 1: the line stops at the draw, so the verdict is UNDECIDED.
    """
    head = asked.head[0]
    verdict = passes.advance(asked, planner.solver, planner.opening, nodes)
    if request.is_paused(verdict):
        return verdict
    if verdict == FOUND:
        line = array_at(asked.arena.address + head.line, signed(head.moves), np.int32)
        request.answer(asked, line, _moves_through_draw(line))
    head.is_exact = verdict != UNDECIDED
    head.chance = (1.0 if verdict == FOUND else 0.0) if head.is_exact else NO_CHANCE
    return EXHAUSTED if verdict == EXHAUSTED else UNDECIDED


@inline
def _moves_through_draw(line: Ints) -> int:
    """Return the number of moves in the line up to and including its first draw."""
    moves = 1
    while line[moves - 1] != DRAW:
        moves += 1
    return moves


@kernel
def _plan(asked: Request, planner: Planner, nodes: int) -> int:
    """Answer with the plan, its estimate and its chance. Returns the verdict."""
    head = asked.head[0]
    verdict = UNDECIDED
    state = planner.opening
    played = planner.plan
    if not family.unseen(asked.rules, state):
        verdict = passes.advance(asked, planner.solver, state, nodes)
        if request.is_paused(verdict):
            return verdict
    if verdict != FOUND:
        playback.restart(played, state)
        if family.can_draw(asked.rules, state):
            head.figure = _play_to_the_draw(planner.player, played)
        else:
            _play_to_the_end(planner.player, played)
        request.answer(asked, played.line, playback.length(played))
        verdict = FOUND if playback.is_won(played) else verdict
    head.chance = _chance(asked.rules, planner.coefficients, state, verdict, head.figure)
    head.is_exact = verdict != UNDECIDED
    return verdict


@inline
def _chance(
    rules: Rules, coefficients: calibration.Coefficients, state: Bytes, verdict: int, reward: float
) -> float:
    """Return the chance of winning to report with a plan, or NO_CHANCE if none is honest."""
    if verdict != UNDECIDED:
        return 1.0 if verdict == FOUND else 0.0
    if not (family.unseen(rules, state) and calibration.is_fitted(coefficients)):
        return NO_CHANCE
    unseen_share = family.unseen(rules, state) / (family.DECK * rules.decks)
    return calibration.chance(coefficients, Estimate(reward, unseen_share))


@inline
def _play_to_the_draw(player: Player, played: Playback) -> float:
    """Play a turn and its draw. Return the reward expected, or 0 if the turn leaves no draw."""
    estimate = _play_turn(player, played)
    return estimate if playback.play(played, signed(DRAW)) else 0.0


@inline
def _play_to_the_end(player: Player, played: Playback) -> None:
    """Bring home what can be, when no draw is left and no win is known, and then stop."""
    before = -1
    while before < playback.length(played) <= len(player.turn):  # Room for one more turn.
        before = playback.length(played)
        _play_turn(player, played)
    while playback.length(played) and target_of(played.line[playback.length(played) - 1]) != HOME:
        played.length[0] -= 1


@kernel
def _play_turn(player: Player, played: Playback) -> float:
    """Make the best moves that need no draw. Returns the reward to be expected after them."""
    rules = player.rules
    evaluator = player.evaluator
    state = played.state
    turn = player.turn
    if family.unseen(rules, state):
        rules = with_passes(rules, rules.learned_passes)
    moves, estimate = lookahead.best_moves(rules, evaluator, player.quick, state, turn)
    if estimate < _GOOD_ENOUGH:
        moves, estimate = lookahead.best_moves(rules, evaluator, player.usual, state, turn)
    moves = tidying.tidy(rules, player.tidier, state, turn, moves)
    playback.follow(played, turn[:moves])
    return estimate
