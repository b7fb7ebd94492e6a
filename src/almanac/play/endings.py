"""How a game ends, judged from the cards on view alone. Plain Python, cheap enough for any move."""

from dataclasses import replace

from almanac.rules import Move, Pile, Position
from almanac.rules.cards import DECK

_MOST_ARRANGEMENTS = 2000
"""Far more arrangements than real games reach. Past it, nothing is claimed."""


def is_over(position: Position) -> bool:
    """Return whether the cards on view prove that the game is lost.

    That is so when no draw or redeal is left, and no rearranging of the piles lets a card go home
    or leave the waste. Every arrangement that the piles can reach is tried.
    """
    if position.can_draw or position.is_won or any(map(_makes_progress, position.legal_moves())):
        return False
    start = _without_idle_suits(position)
    seen = {_arrangement(start)}
    waiting = [start]
    for current in waiting:
        moves = current.legal_moves()
        if len(seen) > _MOST_ARRANGEMENTS or any(map(_makes_progress, moves)):
            return False
        for after in map(current.play, moves):
            if (arrangement := _arrangement(after)) not in seen:
                seen.add(arrangement)
                waiting.append(after)
    return True


def finish(position: Position) -> tuple[Move, ...]:
    """Return the moves that win if sending cards home is all that is left to do, or else none."""
    if position.stock:
        return ()
    moves = []
    while move := next((move for move in position.legal_moves() if move.goes_home), None):
        moves.append(move)
        position = position.play(move)
    return tuple(moves) if position.is_won else ()


def _makes_progress(move: Move) -> bool:
    """Return whether the move does more than shift cards from pile to pile."""
    return move.goes_home or not move.source.isdigit()


def _without_idle_suits(position: Position) -> Position:
    """Return the position with the piles' cards that cannot go home made alike within each rank.

    Swapping such cards changes nothing, so fewer arrangements need be tried.
    """
    idle = {card.rank: card for card in DECK if position.foundation_for(card) is None}
    piles = tuple(
        tuple(idle[card.rank] if position.foundation_for(card) is None else card for card in pile)
        for pile in position.piles
    )
    return replace(position, piles=piles)


def _arrangement(position: Position) -> tuple[Pile, ...]:
    """Return a key that is the same for positions whose piles differ only in where they lie."""
    return tuple(sorted(position.piles))
