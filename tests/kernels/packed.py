"""A look at the kernels' packed states and single steps, which nothing in the product needs."""

from almanac.engine import backends
from almanac.engine.encoding import MOVE, moves_in, packed, position_bytes, rules_of
from almanac.engine.workspace import EntryCall, Workspace
from almanac.kernels.interface import HOME, MOST_MOVES, POSITION_AT, WORKSPACE_AT, GivenLine


def expanded(position, pruning=0):
    """The position's state, and the kernels' moves from it with the state after each."""
    call = EntryCall("expand", rules_of(position.game, pruning))
    work = Workspace(backends.best(), call, position_bytes(position))
    work.run()
    answer, count = work.line(), int(work.head.figure)
    moves, rest = (
        moves_in(position.game, answer[: count * MOVE.size]),
        answer[MOST_MOVES * MOVE.size :],
    )
    size = len(rest) // (1 + MOST_MOVES)
    own, *children = (rest[size * n : size * (n + 1)] for n in range(1 + count))
    return own, dict(zip(moves, children, strict=True))


def tidied(position, moves):
    """A turn's moves as the fair player tidies them."""
    game = position.game
    places = {str(pile + 1): pile for pile in range(game.piles)} | {"w": game.piles, "h": HOME}
    line = b"".join(
        MOVE.pack(places[move.source], places[move.target], move.cards) for move in moves
    )
    request = position_bytes(position).ljust(WORKSPACE_AT - POSITION_AT, b"\0") + line
    work = Workspace(
        backends.best(), EntryCall("tidy", rules_of(game), packed(GivenLine(len(moves)))), request
    )
    work.run()
    return moves_in(game, work.line())
