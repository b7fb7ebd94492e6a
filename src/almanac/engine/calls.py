"""The calls of the kernels' entries, with positions in and plain answers out."""

import math
import time
from typing import Literal, NamedTuple

from almanac.engine import backends, tuning
from almanac.engine.encoding import coefficient_bytes, moves_in, packed, position_bytes, rules_of
from almanac.engine.networks import Network, has_sighted_network, solver_network
from almanac.engine.workspace import EntryCall, Workspace
from almanac.kernels.interface import (
    ALL_PRUNING,
    EXHAUSTED,
    FOUND,
    MOST_UNSEEN_IN_ENDING,
    NO_CHANCE,
    PLAYING_ON,
    SEARCHING,
    STEP_NODES,
    UNDECIDED,
    Effort,
    Estimate,
    Limits,
    ProofLimits,
)
from almanac.rules import Game, Move, Position
from almanac.rules.games import under_par
from almanac.steps import Steps

Verdict = Literal["winnable", "unwinnable", "unknown"]
VERDICTS: dict[int, Verdict] = {FOUND: "winnable", EXHAUSTED: "unwinnable", UNDECIDED: "unknown"}


class Answer(NamedTuple):
    """What `solve` or `plan` found. A winning line has been replayed through the plain rules."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    estimate: float
    chance: float | None
    is_exact: bool


def solving(
    position: Position, nodes: int, seconds: float, memory: int, fewest_passes: bool
) -> Steps[Answer]:
    """Look for a win or a proof of loss within these limits, a step at a time."""
    game = position.game
    backend = backends.best()
    limits = Limits(nodes, tuning.hint_limits(game).nodes_in_plan, min(memory, backend.most_memory))
    call = hint_call("solve", game, limits)._replace(wants_any_win=not fewest_passes)
    weights = solver_network(game).weights
    work = Workspace(backend, call, position_bytes(position), solver_weights=weights)
    return _answering(work, position, seconds)


def planning(position: Position, network: Network) -> Steps[Answer]:
    """Make the plan of a fair player that has this network, a step at a time."""
    game = position.game
    call = hint_call("plan", game, tuning.hint_limits(game), network.calibration)
    solver_weights = solver_network(game).weights if position.unseen <= 1 else 0
    work = Workspace(
        backends.best(), call, position_bytes(position), network.weights, solver_weights
    )
    return _answering(work, position, math.inf)


def hint_call(
    entry: str, game: Game, limits: Limits, calibration: tuple[float, ...] = ()
) -> EntryCall:
    """Return a call for `solve` or `plan`, with the game's rules and tuning."""
    settings = tuning.settings(game, limits, calibration)
    sighted = has_sighted_network(game)
    return EntryCall(entry, rules_of(game), settings, solver_sighted=sighted, memory=limits.memory)


def _answering(work: Workspace, position: Position, seconds: float) -> Steps[Answer]:
    """Run `solve` or `plan` a step at a time, and return its answer after checking any win.

    Between steps it stops the search if the time is up, or if its driver says so.
    """
    deadline = time.monotonic() + seconds
    outcome = SEARCHING
    while outcome == SEARCHING:
        is_stopped = (yield None) or time.monotonic() >= deadline
        with backends.timed():
            outcome = work.run(0 if is_stopped else STEP_NODES)
    moves = moves_in(position.game, work.line())
    head = work.head
    if outcome == FOUND and not position.play_all(moves).is_won:
        raise RuntimeError(f"the search found a line that does not win {position!r}")
    chance = None if head.chance == NO_CHANCE else head.chance
    return Answer(VERDICTS[outcome], moves, head.nodes, head.figure, chance, bool(head.is_exact))


def estimate(position: Position, network: Network, effort: Effort) -> float:
    """Return the reward that the network expects of the best moves before the next draw."""
    game = under_par(position.game) if position.unseen else position.game
    call = EntryCall("best_turn", rules_of(game, PLAYING_ON), packed(effort), network.sighted)
    work = Workspace(backends.best(), call, position_bytes(position), network.weights)
    with backends.timed():
        work.run()
    return work.head.figure


def calibrated(
    game: Game, calibration: tuple[float, ...], reward: float, unseen_share: float
) -> float:
    """Return the chance of winning that an expected reward stands for, by these coefficients."""
    settings = packed(Estimate(reward, unseen_share)) + coefficient_bytes(calibration)
    work = Workspace(backends.best(), EntryCall("calibrate", rules_of(game), settings))
    work.run()
    return work.head.chance


def luck(position: Position, network: Network, effort: Effort) -> float:
    """Return the chance after the position's next draw, less its mean over all that may come."""
    settings = packed(effort) + coefficient_bytes(network.calibration)
    call = EntryCall("luck_of_draw", rules_of(under_par(position.game), PLAYING_ON), settings)
    work = Workspace(backends.best(), call, position_bytes(position), network.weights)
    with backends.timed():
        work.run()
    return work.head.figure


class ExactDraw(NamedTuple):
    """The share of the unseen cards' orders that the best blind play wins, if it draws now."""

    before: float
    after: float
    """The same, once the position's own next cards have come."""


def draw_exactly(position: Position) -> ExactDraw | None:
    """Work out the ending after a draw. Returns None if it is too large."""
    if position.unseen > MOST_UNSEEN_IN_ENDING:
        return None
    call = EntryCall("draw_exactly", rules_of(position.game))
    work = Workspace(backends.best(), call, position_bytes(position))
    with backends.timed():
        outcome = work.run()
    return ExactDraw(work.head.chance, work.head.figure) if outcome == FOUND else None


class Proof:
    """One exhaustive search by itself, for checking and timing the pruning rules.

    With `ignores_suits` it searches the relaxation, in which only a loss is a verdict.
    """

    def __init__(
        self,
        position: Position,
        room: ProofLimits,
        pruning: int = ALL_PRUNING,
        ignores_suits: bool = False,
    ) -> None:
        self._game = position.game
        self._ignores_suits = ignores_suits
        rules = rules_of(position.game, pruning)._replace(ignores_suits=ignores_suits)
        call = EntryCall("search_all", rules, packed(room), memory=room.memory)
        self._work = Workspace(backends.best(), call, position_bytes(position))
        self.verdict: Verdict = "unknown"
        self.is_over = False

    @property
    def nodes(self) -> int:
        """How many nodes have been searched so far."""
        return self._work.head.nodes

    def advance(self, nodes: int) -> None:
        """Search so many nodes more, or a few over."""
        outcome = self._work.run(nodes)
        self.is_over = outcome != SEARCHING
        if outcome == EXHAUSTED or (outcome == FOUND and not self._ignores_suits):
            self.verdict = VERDICTS[outcome]

    def line(self) -> tuple[Move, ...]:
        """Return the moves to the win, if there is one, less those that a pruning rule implies."""
        return moves_in(self._game, self._work.line())
