"""The searches that the solver runs by turns, each behind the same small interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from almanac.kernels.basics import EXHAUSTED, FOUND, SEARCHING, Rules
from almanac.kernels.machine.jit import Bytes
from almanac.kernels.network.judge import Judge
from almanac.kernels.search import beam, depth_first
from almanac.solver.solution import Verdict

_FIRST_WIDTH, _WIDENING = 2, 3


class Search(ABC):
    """A search that can be paused."""

    share = 1.0
    """Its claim on the nodes of the budget, beside the other searches."""

    def __init__(self) -> None:
        self.nodes = 0
        self.is_over = False
        self.verdict: Verdict = "unknown"
        self.line: list[int] = []

    @abstractmethod
    def advance(self, nodes: int) -> None:
        """Search about so many nodes more, or until it is over."""


class WideningBeam(Search):
    """Finds wins: beam searches, each wider than the last, for as long as memory allows."""

    def __init__(self, rules: Rules, judge: Judge, state: Bytes, memory: int) -> None:
        super().__init__()
        self._rules, self._judge, self._state = rules, judge, state
        self._shapes = _shapes(len(state), memory)
        self._beam: beam.Beam | None = None
        self._earlier_nodes = 0

    def advance(self, nodes: int) -> None:
        if self._beam is None:
            if (shape := next(self._shapes, None)) is None:
                self.is_over = True
                return
            self._beam = beam.new_beam(self._rules, shape, self._state)
        target = self.nodes + nodes - self._earlier_nodes
        outcome = beam.advance(self._rules, self._judge, self._beam, target)
        self.nodes = self._earlier_nodes + beam.nodes_searched(self._beam)
        if outcome == FOUND:
            self.verdict, self.line = "winnable", beam.winning_line(self._beam)
        elif outcome == EXHAUSTED:
            self._beam, self._earlier_nodes = None, self.nodes


def _shapes(state_bytes: int, memory: int) -> Iterator[beam.Shape]:
    """Ever wider, and last the widest that fits, unless that is little wider than the last."""
    widest, width = 100 * memory // beam.bytes_needed(_shape(100), state_bytes), _FIRST_WIDTH
    while width < widest:
        yield _shape(width)
        width *= _WIDENING
    if widest > width // 2:
        yield _shape(widest)


def _shape(width: int) -> beam.Shape:
    return beam.Shape(width, expansions=6 * width + 12, expansions_per_idea=20, exits_per_idea=2)


class Exhaustive(Search):
    """Decides a position either way, if all that can follow from it fits in memory.

    Under relaxed rules only a loss counts, and a win just ends the search.
    """

    share = 0.5

    def __init__(self, rules: Rules, state: Bytes, memory: int, most_nodes: int) -> None:
        super().__init__()
        self._rules, self._state = rules, state
        self._capacity = min(memory // depth_first.bytes_per_node(len(state)), most_nodes + 1)
        self._search: depth_first.DepthFirst | None = None

    def advance(self, nodes: int) -> None:
        if self._search is None:
            self._search = depth_first.new_depth_first(
                self._rules, self._capacity, len(self._state)
            )
            depth_first.start(self._search, self._state)
        outcome = depth_first.advance(self._rules, self._search, self.nodes + nodes)
        self.nodes = int(self._search.table.size[0])
        if outcome == FOUND and not self._rules.ignores_suits:
            self.verdict, self.line = "winnable", depth_first.winning_line(self._search)
        elif outcome == EXHAUSTED:
            self.verdict = "unwinnable"
        if outcome != SEARCHING:
            self.is_over, self._search = True, None
