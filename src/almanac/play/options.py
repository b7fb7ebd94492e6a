"""The order in which a tap prefers its moves, and the moves that only a drop can ask for."""

from collections import defaultdict
from collections.abc import Iterator

from almanac.rules import Move, Position
from almanac.rules.places import Want


def preference(position: Position, move: Move) -> int:
    """Return a move's rank for a tap, the lowest first: home or a draw, a pile, a space."""
    if move.is_draw or move.goes_home:
        return 0
    return 1 if position.cards_at(move.target) else 2


def is_idle(position: Position, move: Move) -> bool:
    """Return whether the move only shifts a whole pile into a space."""
    if not (move.source.isdigit() and move.target.isdigit()):
        return False
    return len(position.cards_at(move.source)) == move.cards and not position.cards_at(move.target)


def moves_to_named_foundations(position: Position) -> Iterator[Move]:
    """Yield the moves to one particular foundation, which the rules allow but do not list."""
    takers = defaultdict(list)
    for number, foundation in enumerate(position.foundations, 1):
        takers[position.wants(foundation)].append(f"f{number}")
    for source in (place.id for place in position.places):
        for card in position.cards_at(source)[-1:]:
            moves = (Move(source, target) for target in takers[Want(card.rank)])
            yield from (move for move in moves if position.refusal(move) is None)
