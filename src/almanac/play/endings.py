"""How a game ends, judged from the cards on view alone. Plain Python, cheap enough for any move."""

from dataclasses import replace

from almanac.rules import Move, Pile, Position
from almanac.rules.cards import DECK

_MOST_SHUFFLES = 2000
"""Far more arrangements than real games reach. Past it, nothing is claimed."""


def is_over(position: Position) -> bool:
    """Whether the game is lost for all to see: no move is left, or only moves that go nowhere.

    A move goes somewhere if it deals, sends a card home or takes one from the waste. The rest only
    shuffle cards among the piles, and every arrangement that they can reach is tried.
    """
    if position.can_draw or position.is_won or any(map(_goes_somewhere, position.legal_moves())):
        return False
    start = _without_idle_suits(position)
    seen, waiting = {_arrangement(start)}, [start]
    for current in waiting:
        moves = current.legal_moves()
        if len(seen) > _MOST_SHUFFLES or any(map(_goes_somewhere, moves)):
            return False
        for after in map(current.play, moves):
            if (arrangement := _arrangement(after)) not in seen:
                seen.add(arrangement)
                waiting.append(after)
    return True


def finish(position: Position) -> tuple[Move, ...]:
    """The moves that win if sending home whatever fits is all that is left to do, or else none."""
    if position.stock:
        return ()
    moves = []
    while move := next((move for move in position.legal_moves() if move.goes_home), None):
        moves.append(move)
        position = position.play(move)
    return tuple(moves) if position.is_won else ()


def _goes_somewhere(move: Move) -> bool:
    return move.goes_home or not move.source.isdigit()


def _without_idle_suits(position: Position) -> Position:
    """Make alike all cards of a rank that cannot go home, since swapping them changes nothing."""
    idle = {card.rank: card for card in DECK if position.foundation_for(card) is None}
    piles = tuple(
        tuple(idle[card.rank] if position.foundation_for(card) is None else card for card in pile)
        for pile in position.piles
    )
    return replace(position, piles=piles)


def _arrangement(position: Position) -> tuple[Pile, ...]:
    return tuple(sorted(position.piles))
