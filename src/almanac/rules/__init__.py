"""The rules of all six games, in plain immutable Python that needs the standard library only."""

from almanac.rules.cards import Card, Pile
from almanac.rules.dealing import deal
from almanac.rules.errors import AlmanacError, IllegalMoveError
from almanac.rules.families import AcesPosition, CrossPosition
from almanac.rules.games import GAMES, Game, find_game
from almanac.rules.moves import DRAW, Move
from almanac.rules.observation import Observation
from almanac.rules.position import Position
from almanac.rules.record import Record

__all__ = [
    "DRAW",
    "GAMES",
    "AcesPosition",
    "AlmanacError",
    "Card",
    "CrossPosition",
    "Game",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Pile",
    "Position",
    "Record",
    "deal",
    "find_game",
]
