"""Taking needless shuffling out of a plan.

A move within the cross can as well be made after the draw as before it, and by then one more card
is known. So a plan leaves out such a move, if making it afterwards would give the same table.
"""

from almanac import engine
from almanac.play.lines import play_with_automatic
from almanac.rules import IllegalMoveError, Move, Position
from almanac.rules.moves import WASTE


def tidied(position: Position, moves: list[Move]) -> list[Move]:
    """The plan, shortened, without the moves that can wait. Automatic moves are left implied."""
    if sum(map(_is_shuffle, moves)) > 1:
        moves = engine.shortened(position, moves)
    goal, waiting = play_with_automatic(position, moves)[1], list[Move]()
    for index in reversed(range(len(moves))):
        move, rest = moves[index], moves[:index] + moves[index + 1 :]
        if _is_shuffle(move) and _can_wait(position, rest, [move, *waiting], goal):
            moves, waiting = rest, [move, *waiting]
    return moves


def _is_shuffle(move: Move) -> bool:
    return move.source != WASTE and not move.goes_home


def _can_wait(position: Position, now: list[Move], later: list[Move], goal: Position) -> bool:
    try:
        return play_with_automatic(position, now)[1].play_all(later) == goal
    except IllegalMoveError:
        return False
