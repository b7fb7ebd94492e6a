"""What the kernels can be asked. No automatic move may be due, and lines leave them out."""

from collections.abc import Sequence
from functools import cache

from almanac.engine import backends
from almanac.engine.encoding import line_bytes, moves_in, position_bytes, rules_of, words
from almanac.engine.networks import Network
from almanac.engine.workspace import Task, Workspace
from almanac.kernels.interface import AUTOMATIC, PLAYING_ON, Effort, Given, Room, Rules, Shape
from almanac.rules import Game, Move, Position


class _Paused:
    """A search that goes on only when it is told to."""

    def __init__(
        self, task: Task, position: Position, given: bytes = b"", weights: bytes = b""
    ) -> None:
        self._game = position.game
        self._work = Workspace(backends.best(), task, position_bytes(position), given, weights)

    @property
    def nodes(self) -> int:
        return self._work.head.nodes

    def advance(self, nodes: int) -> int:
        """Search so many nodes more, at least one, or a few over. Gives the outcome."""
        with backends.timed():
            return self._work.run(nodes)

    def line(self) -> list[Move]:
        """The moves to the win, after FOUND."""
        return moves_in(self._game, self._work.line())


class Beam(_Paused):
    """A search for a win. If it is EXHAUSTED, that proves nothing."""

    def __init__(
        self, position: Position, network: Network, shape: Shape, blame: bytes = b""
    ) -> None:
        task = Task("search_beam", rules_of(position.game), words(shape), network.sighted)
        super().__init__(task, position, blame, network.weights)

    def blame(self) -> bytes:
        """After EXHAUSTED: what this beam and those before it have to tell the next."""
        return self._work.line()


class Exhaustive(_Paused):
    """A search of all that can follow. If it is EXHAUSTED, the position is lost."""

    def __init__(self, position: Position, rules: Rules, room: Room) -> None:
        super().__init__(Task("search_all", rules, words(room)), position)


@cache
def beam_bytes(game: Game, shape: Shape) -> int:
    """What a beam is charged against a budget of memory."""
    work = Workspace(backends.best(), Task("beam_bytes", rules_of(game), words(shape)))
    work.run()
    return int(work.head.figure)


def best_turn(position: Position, network: Network, effort: Effort) -> tuple[list[Move], float]:
    """The best moves before the next draw, and the reward that the network expects of them."""
    task = Task("best_turn", rules_of(position.game, PLAYING_ON), words(effort), network.sighted)
    work = Workspace(backends.best(), task, position_bytes(position), weights=network.weights)
    with backends.timed():
        work.run()
    return moves_in(position.game, work.line()), work.head.figure


def shortened(position: Position, moves: Sequence[Move]) -> list[Move]:
    """A line with the same end, no position twice, and no move that can simply be left out."""
    game = position.game
    task = Task("shorten_line", rules_of(game, AUTOMATIC), words(Given(len(moves))))
    work = Workspace(backends.best(), task, position_bytes(position), line_bytes(game, moves))
    work.run()
    return moves_in(game, work.line())
