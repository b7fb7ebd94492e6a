"""A look at the kernels' packed states, which nothing in the product needs."""

from almanac.engine import backends, rules_of
from almanac.engine.encoding import MOVE, moves_in, position_bytes
from almanac.engine.workspace import Task, Workspace
from almanac.kernels.interface import MOST_MOVES


def expanded(position, pruning=0):
    """The position's state, and the kernels' moves from it with the state after each."""
    task = Task("expand", rules_of(position.game, pruning))
    work = Workspace(backends.best(), task, position_bytes(position))
    work.run()
    answer, count = work.line(), int(work.head.figure)
    moves, rest = (
        moves_in(position.game, answer[: count * MOVE.size]),
        answer[MOST_MOVES * MOVE.size :],
    )
    size = len(rest) // (1 + MOST_MOVES)
    own, *children = (rest[size * n : size * (n + 1)] for n in range(1 + count))
    return own, dict(zip(moves, children, strict=True))
