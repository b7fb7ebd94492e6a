"""Taking needless shuffling out of a plan.

A move within the cross can as well be made after the draw as before it, and by then one more card
is known. So a plan keeps such a move only if something else in the plan depends on it.
"""

from almanac.rules import IllegalMoveError, Move, Position
from almanac.rules.lines import play_with_automatic
from almanac.rules.moves import WASTE


def tidied(position: Position, moves: list[Move]) -> list[Move]:
    """The plan without the moves that can wait. Automatic moves are left implied."""
    for index in reversed(range(len(moves))):
        move, rest = moves[index], moves[:index] + moves[index + 1 :]
        if move.source != WASTE and not move.goes_home and _achieve_alike(position, moves, rest):
            moves = rest
    return moves


def _achieve_alike(position: Position, plan: list[Move], shorter: list[Move]) -> bool:
    try:
        one, other = (play_with_automatic(position, moves)[1] for moves in (plan, shorter))
    except IllegalMoveError:
        return False
    return (one.waste, one.foundations) == (other.waste, other.foundations)
