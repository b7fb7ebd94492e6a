"""The searches that the solver runs by turns, each behind the same small interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import cycle

from almanac import engine
from almanac.rules import Game, Move, Position
from almanac.solver.solution import Verdict

_GLANCE = engine.Shape(2, 10, expansions_per_idea=8, daring=0)
_DARINGS = 0.2, 0.4, 0.8
"""Taken in turn, so that a beam does not go the way of the one that has just failed."""
_GROWTH = {"cross": 1.4, "aces": 2}
"""A cross beam learns from those that failed before it, so more and smaller steps pay."""


class Search(ABC):
    """A search that can be paused. It takes memory only while it needs it."""

    share = 1.0
    """Its claim on the nodes of the budget, beside the other searches."""
    _kernel: object | None = None

    def __init__(self) -> None:
        self.nodes = 0
        self.is_over = False
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []

    @property
    def is_resting(self) -> bool:
        """Whether it has yet to start, is between attempts, or is over."""
        return self._kernel is None

    @abstractmethod
    def advance(self, nodes: int) -> None:
        """Search about so many nodes more, or until it rests."""


class WideningBeam(Search):
    """Finds wins: beam searches, each wider than the last, for as long as memory allows."""

    _kernel: engine.Beam | None

    def __init__(self, position: Position, memory: int) -> None:
        super().__init__()
        self._position, self._network = position, engine.solver_network(position.game)
        self._shapes = _shapes(position.game, memory)
        self._earlier_nodes, self._blame = 0, b""

    def advance(self, nodes: int) -> None:
        if self._kernel is None:
            if (shape := next(self._shapes, None)) is None:
                self.is_over = True
                return
            self._kernel = engine.Beam(self._position, self._network, shape, self._blame)
        outcome = self._kernel.advance(nodes)
        self.nodes = self._earlier_nodes + self._kernel.nodes
        if outcome == engine.FOUND:
            self.verdict, self.line = "winnable", self._kernel.line()
        elif outcome == engine.EXHAUSTED:
            self._blame = self._kernel.blame()
        if outcome != engine.SEARCHING:
            self._kernel, self._earlier_nodes = None, self.nodes


def _shapes(game: Game, memory: int) -> Iterator[engine.Shape]:
    """Ever wider, and last the widest that fits, unless that is little wider than the last."""
    widest, width = 100 * memory // engine.beam_bytes(game, _shape(game, 100, 0)), 4
    darings, growth = cycle(_DARINGS), _GROWTH[game.family]
    yield _GLANCE
    while width < widest:
        yield _shape(game, width, next(darings))
        width = int(width * growth)
    if 3 * growth * widest > 4 * width:
        yield _shape(game, widest, next(darings))


def _shape(game: Game, width: int, daring: float) -> engine.Shape:
    """The aces games have no ideas to share between, and daring does them no good."""
    if game.family == "aces":
        return engine.Shape(width, 20 * width, expansions_per_idea=0, daring=0)
    return engine.Shape(width, 14 * width, expansions_per_idea=50, daring=daring)


class Proof(Search):
    """Decides a position either way, if all that can follow from it fits in memory.

    Under relaxed rules only a loss counts, and a win just ends the search.
    """

    share = 0.5
    _kernel: engine.Exhaustive | None

    def __init__(self, position: Position, rules: engine.Rules, room: engine.Room) -> None:
        super().__init__()
        self._position, self._rules, self._room = position, rules, room

    def advance(self, nodes: int) -> None:
        if self._kernel is None:
            self._kernel = engine.Exhaustive(self._position, self._rules, self._room)
        outcome = self._kernel.advance(nodes)
        self.nodes = self._kernel.nodes
        if outcome == engine.FOUND and not self._rules.ignores_suits:
            self.verdict, self.line = "winnable", self._kernel.line()
        elif outcome == engine.EXHAUSTED:
            self.verdict = "unwinnable"
        if outcome != engine.SEARCHING:
            self.is_over, self._kernel = True, None
