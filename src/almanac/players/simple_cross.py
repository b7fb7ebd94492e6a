"""The simple player's rules of thumb for the cross games."""

from collections import deque

from almanac.rules import Move
from almanac.rules.cards import rank_after
from almanac.rules.families.cross import CrossPosition
from almanac.rules.moves import WASTE

_FORESIGHT = 2
"""How many rearrangements of the cross the player will make for the sake of one gain."""
_LATE = 9
"""A card of this height or more would sit in a space for most of the game."""


def nearest_gain(start: CrossPosition) -> list[Move]:
    """Return the fewest moves that send a card home or park the waste's top card, if any do."""
    queue: deque[tuple[CrossPosition, list[Move]]] = deque([(start, [])])
    seen = {frozenset(start.piles)}
    while queue:
        position, path = queue.popleft()
        moves = [move for move in position.legal_moves() if not move.is_draw]
        if gain := _gain(position, moves):
            return [*path, gain]
        for move in moves:
            if move.source != WASTE and len(path) < _FORESIGHT:
                after = position.play(move)
                if (arrangement := frozenset(after.piles)) not in seen:
                    seen.add(arrangement)
                    queue.append((after, [*path, move]))
    return []


def _gain(position: CrossPosition, moves: list[Move]) -> Move | None:
    """Return the move among these that the player likes best, or None if it likes none.

    That is home if anything fits; else the waste onto the longest pile that takes it, or a space.
    """
    if homeward := [move for move in moves if move.goes_home]:
        return homeward[0]
    parking = [move for move in moves if move.source == WASTE]
    best = max(parking, key=lambda move: len(position.cards_at(move.target)), default=None)
    return best if best and (position.cards_at(best.target) or _deserves_space(position)) else None


def _deserves_space(position: CrossPosition) -> bool:
    """Return whether the waste's top card should take a space.

    The last space is kept from a late card, or one of a top card's rank, unless it repays the cost.
    """
    if not position.stock or position.piles.count(()) > 1:
        return True
    card = position.waste[-1]
    repeats_a_rank = any(pile and pile[-1].rank == card.rank for pile in position.piles)
    is_poor = repeats_a_rank or position.height(card) >= _LATE
    return not is_poor or _gathers_a_pile(position) or _uncovers_a_move(position)


def _gathers_a_pile(position: CrossPosition) -> bool:
    """Return whether a whole pile could move onto the waste's top card, once that is parked."""
    movable = (pile for pile in position.piles if len(pile) == 1 or (pile and position.game.runs))
    return any(rank_after(pile[0].rank) == position.waste[-1].rank for pile in movable)


def _uncovers_a_move(position: CrossPosition) -> bool:
    """Return whether the waste's second card could be played, once the top one is parked."""
    if len(position.waste) < 2:
        return False
    under = position.waste[-2]
    tops = {pile[-1].rank for pile in (*position.piles, position.waste) if pile}
    return position.foundation_for(under) is not None or rank_after(under.rank) in tops
