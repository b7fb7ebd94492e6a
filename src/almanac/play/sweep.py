"""Play all: sending home every card that fits."""

from almanac.play.families import family_of
from almanac.rules import Move, Position


def all_that_fit(position: Position) -> tuple[Move, ...]:
    """Return moves home until none is left, the lowest card first; or none without Play all."""
    moves: list[Move] = []
    while family_of(position.game).has_play_all and (step := lowest_card_home(position)):
        moves += step
        position = position.play_all(step)
    return tuple(moves)


def lowest_card_home(position: Position) -> list[Move]:
    """Return a list of the move that sends the lowest card home, or an empty one if none fits.

    Among cards of one rank, the one on the longest pile is chosen.
    """

    def order(move: Move) -> tuple[int, int]:
        pile = position.cards_at(move.source)
        return pile[-1].rank, -len(pile)

    return sorted((move for move in position.legal_moves() if move.goes_home), key=order)[:1]
