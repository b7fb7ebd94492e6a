"""A game as a record: a name, a deal and the moves played."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from almanac.rules.cards import Card, Pile, parse_cards
from almanac.rules.dealing import deal
from almanac.rules.deck.census import abridged
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import AlmanacError, IllegalMoveError, at_move, parse_each, quoted
from almanac.rules.games import Game, find_game
from almanac.rules.moves import Move
from almanac.rules.position import Position


@dataclass(frozen=True, slots=True)
class Record:
    """Everything needed to replay a game. The moves are checked as they are replayed."""

    game: Game
    deal: int | Pile
    """A deal number, or the cards in dealing order."""
    moves: tuple[Move, ...] = ()

    @staticmethod
    def of(
        game: str | Game,
        deal: int | str | Iterable[str | Card],
        moves: str | Iterable[str | Move] = (),
    ) -> "Record":
        """Make a record from notation. Moves may be one string, with spaces between them."""
        numbered = isinstance(deal, str) or not isinstance(deal, Iterable)
        source = deal_number(deal) if numbered else parse_cards(deal)  # type: ignore[arg-type]
        return Record(find_game(game), source, parse_moves(moves))

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", find_game(self.game))  # Its name must tell its rules.
        if not isinstance(self.deal, int):
            object.__setattr__(self, "deal", abridged(self.deal))

    def opening(self) -> Position:
        """Return the position before the first move."""
        if isinstance(self.deal, int):
            return deal(self.game, self.deal)
        return deal(self.game, cards=self.deal)

    def positions(self) -> Iterator[Position]:
        """Yield the opening position, and then the one after each move.

        Raises IllegalMoveError, with the move's place, at a move that is illegal.
        """
        position = self.opening()
        yield position
        for place, move in enumerate(self.moves, 1):
            try:
                position = position.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(at_move(place, error)).at(place) from None
            yield position

    def position(self) -> Position:
        """Return the position after the last move."""
        return deque(self.positions(), maxlen=1)[0]


def position_of(given: Position | Record) -> Position:
    """Return a position as it is, or a record's last position. Anything else is refused."""
    if not isinstance(given, Position | Record):
        raise AlmanacError(f"{quoted(given)} is not a position or a record: make one with deal")
    return given.position() if isinstance(given, Record) else given


def parse_moves(moves: str | Iterable[str | Move]) -> tuple[Move, ...]:
    """Read moves in notation, and name the place of one that is unreadable."""
    return parse_each(moves, Move.parse, at_move)
