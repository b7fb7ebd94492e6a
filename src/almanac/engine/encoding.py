"""Games, positions and moves as `kernels.interface` lays them out."""

import struct
from functools import cache
from typing import NamedTuple

from almanac.kernels import interface
from almanac.kernels.interface import ALL_PRUNING, Rules
from almanac.rules import DRAW, AlmanacError, Game, Move, Position
from almanac.rules.cards import DECK, SUITS
from almanac.rules.games import under_par
from almanac.rules.moves import HOME, WASTE

MOVE = struct.Struct("3Bx")
COEFFICIENTS = struct.Struct(f"{interface.COEFFICIENTS}d")
_CARD_BYTES = {card: 4 * card.rank + SUITS.index(card.suit) for card in DECK}


def rules_of(game: Game, pruning: int = ALL_PRUNING) -> Rules:
    """Refuses a game that the kernels cannot pack."""
    if limit := _broken_limit(game):
        raise AlmanacError(f"{game.title} cannot be searched: {limit}")
    is_cross, learned = game.family == "cross", under_par(game).passes
    return Rules(is_cross, game.runs, game.decks, game.piles, game.passes, learned, pruning)


def _broken_limit(game: Game) -> str | None:
    piles, decks = interface.MOST_ACES_PILES, interface.MOST_DECKS
    if game.family == "aces":
        fits = 1 <= game.piles <= piles and 1 <= game.decks <= decks
        return None if fits else f"an aces game may have up to {piles} piles and {decks} decks"
    fits = (game.piles, game.decks, game.passes) == (interface.CROSS_PILES, 1, 1)
    fits = fits and game.wrap and game.spaces == "any"
    return None if fits else f"a cross has {interface.CROSS_PILES} piles, one deck and one pass"


def words(record: NamedTuple) -> bytes:
    return layout_of(type(record)).pack(*record)


@cache
def layout_of(kind: type[NamedTuple]) -> struct.Struct:
    fields = kind.__annotations__.values()
    return struct.Struct("".join("d" if field is float else "q" for field in fields))


def coefficient_bytes(calibration: tuple[float, ...]) -> bytes:
    return COEFFICIENTS.pack(*calibration) if calibration else bytes(COEFFICIENTS.size)


def position_bytes(position: Position) -> bytes:
    data = [position.pass_number]
    for cards in (position.stock, position.waste, *position.piles, *position.foundations):
        data += (len(cards), *map(_CARD_BYTES.__getitem__, cards))
    return bytes(data)


def moves_in(game: Game, line: bytes) -> tuple[Move, ...]:
    return tuple(_move(game.piles, *fields) for fields in MOVE.iter_unpack(line))


@cache
def _move(piles: int, source: int, target: int, cards: int) -> Move:
    names = {pile: str(pile + 1) for pile in range(piles)} | {piles: WASTE, interface.HOME: HOME}
    return DRAW if source == interface.STOCK else Move(names[source], names[target], cards)
