"""Playing every card that fits, in the games where cards only ever go home."""

from almanac.play.families import family_of
from almanac.rules import Move, Position


def all_that_fit(position: Position) -> tuple[Move, ...]:
    """Every move home until none is left, the lowest card first."""
    moves: list[Move] = []
    while family_of(position.game).has_play_all and (step := lowest_card_home(position)):
        moves += step
        position = position.play_all(step)
    return tuple(moves)


def lowest_card_home(position: Position) -> list[Move]:
    """Send home the lowest card that fits, from the longest pile if there is a choice."""

    def order(move: Move) -> tuple[int, int]:
        pile = position.cards_at(move.source)
        return pile[-1].rank, -len(pile)

    return sorted((move for move in position.legal_moves() if move.goes_home), key=order)[:1]
