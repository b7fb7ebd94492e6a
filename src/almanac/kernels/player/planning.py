"""The fair player's plan: the solver's win once every card is seen, or else its own best turn.

In a game with redeals it aims at the fewest passes. While cards are unseen, it plays as if the game
had only the passes that its network was trained on.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family, request
from almanac.kernels.basics import DRAW, target_of, with_passes, with_pruning
from almanac.kernels.interface import (
    CALIBRATION_AT,
    COEFFICIENTS,
    EFFORT_AT,
    FOUND,
    GLANCE_AT,
    HOME,
    NO_CHANCE,
    PLAYING_ON,
    SEARCHING,
    SETTINGS_AT,
    STEP_NODES,
    UNDECIDED,
    Effort,
    Estimate,
    Limits,
    Rules,
)
from almanac.kernels.machine.arena import array_at, take, take_uncleared, tuple_at
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, signed, step
from almanac.kernels.network.judge import Judge, playing_judge
from almanac.kernels.player import calibration, tidying
from almanac.kernels.request import Request
from almanac.kernels.search import lookahead, playback, shorten
from almanac.kernels.search.playback import Playback
from almanac.kernels.solver import passes

_GOOD_ENOUGH = 0.998
"""A turn that is found at a glance, and promises so much, is not worth improving."""
_PROGRESS = np.dtype([("verdict", "i8"), ("estimate", "f8")])


class Player(NamedTuple):
    """All that it takes to choose the moves of a turn."""

    rules: Rules
    judge: Judge
    glance: lookahead.Lookahead
    usual: lookahead.Lookahead
    tidier: tidying.Tidier
    turn: Ints


class Planner(NamedTuple):
    player: Player
    coefficients: calibration.Coefficients
    opening: Bytes
    plan: Playback
    sequel: Playback
    """The plan after this one, if only one card is unseen."""
    progress: Records
    solver: passes.Search


@inline
def new_planner(asked: Request) -> Planner:
    arena, rules = asked.arena, asked.rules
    limits, player = tuple_at(arena.address + SETTINGS_AT, Limits), _new_player(asked)
    longest_plan = 2 * len(player.turn)
    return Planner(
        player,
        array_at(arena.address + CALIBRATION_AT, COEFFICIENTS, np.float64),
        take(arena, family.state_bytes(rules), np.uint8),
        playback.new_playback(arena, rules, longest_plan),
        playback.new_playback(arena, rules, longest_plan),
        take(arena, 1, _PROGRESS),
        passes.new_search(asked, limits.nodes_in_plan, signed(0), limits.memory),
    )


@inline
def _new_player(asked: Request) -> Player:
    arena, rules = asked.arena, with_pruning(asked.rules, PLAYING_ON)
    glance = tuple_at(arena.address + GLANCE_AT, Effort)
    usual = tuple_at(arena.address + EFFORT_AT, Effort)
    longest_turn = max(glance.expansions, usual.expansions)
    return Player(
        rules,
        playing_judge(asked),
        lookahead.new_lookahead(arena, rules, glance),
        lookahead.new_lookahead(arena, rules, usual),
        tidying.new_tidier(arena, rules, longest_turn),
        take_uncleared(arena, shorten.longest_line(longest_turn), np.int32),
    )


@inline
def advance(asked: Request, planner: Planner, nodes: int) -> int:
    """Plan from the opening, and work out the chance. The solver pauses after so many nodes."""
    head, progress = asked.head[0], planner.progress[0]
    if progress.verdict == SEARCHING:
        outcome = _plan(asked, planner, planner.opening, planner.plan, nodes)
        if request.is_paused(outcome):
            return outcome
        progress.verdict, progress.estimate = outcome, head.figure
    is_last_card = family.unseen(asked.rules, planner.opening) == 1
    if (
        progress.verdict == UNDECIDED
        and is_last_card
        and calibration.is_fitted(planner.coefficients)
    ):
        # It can only be the one card, so the chance is that of the plan after drawing it.
        outcome = _plan(asked, planner, planner.plan.state, planner.sequel, nodes or STEP_NODES)
        if request.is_paused(outcome):
            return outcome
        request.answer(asked, planner.plan.line, playback.length(planner.plan))
        head.figure = progress.estimate
    return signed(progress.verdict)


@step
def _plan(asked: Request, planner: Planner, state: Bytes, played: Playback, nodes: int) -> int:
    """Answer with the plan from a state, its estimate and its chance. Returns the verdict."""
    head, verdict = asked.head[0], UNDECIDED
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
    return verdict


@inline
def _chance(
    rules: Rules, coefficients: calibration.Coefficients, state: Bytes, verdict: int, reward: float
) -> float:
    if verdict != UNDECIDED or not family.can_draw(rules, state):
        return 1.0 if verdict == FOUND else 0.0
    if not (family.unseen(rules, state) and calibration.is_fitted(coefficients)):
        return NO_CHANCE
    unseen_share = family.unseen(rules, state) / (family.DECK * rules.decks)
    return calibration.chance(coefficients, Estimate(reward, unseen_share))


@inline
def _play_to_the_draw(player: Player, played: Playback) -> float:
    """Returns the reward to be expected of the draw, or 0 if the game is won without one."""
    estimate = _play_turn(player, played)
    return estimate if playback.play(played, signed(DRAW)) else 0.0


@inline
def _play_to_the_end(player: Player, played: Playback) -> None:
    """With no draw left and no win in sight, bring home what can be, and then stop."""
    before = -1
    while before < playback.length(played) <= len(player.turn):  # Room for one more turn.
        before = playback.length(played)
        _play_turn(player, played)
    while playback.length(played) and target_of(played.line[playback.length(played) - 1]) != HOME:
        played.length[0] -= 1


@step
def _play_turn(player: Player, played: Playback) -> float:
    """Make the best moves that need no draw. Returns the reward to be expected after them."""
    rules, judge, state, turn = player.rules, player.judge, played.state, player.turn
    if family.unseen(rules, state):
        rules = with_passes(rules, rules.learned_passes)
    moves, estimate = lookahead.best_moves(rules, judge, player.glance, state, turn)
    if estimate < _GOOD_ENOUGH:
        moves, estimate = lookahead.best_moves(rules, judge, player.usual, state, turn)
    moves = tidying.tidy(rules, player.tidier, state, turn, moves)
    playback.follow(played, turn[:moves])
    return estimate
