"""Games, positions and moves as `kernels.interface` lays them out."""

import struct
from functools import cache
from typing import NamedTuple

from almanac.engine.families import family_of, learned_passes
from almanac.kernels import interface
from almanac.kernels.interface import ALL_PRUNING, Rules
from almanac.rules import DRAW, AlmanacError, Game, Move, Position
from almanac.rules.cards import DECK, SUITS
from almanac.rules.moves import HOME, WASTE

MOVE = struct.Struct("3Bx")
COEFFICIENTS = struct.Struct(f"{interface.COEFFICIENTS}d")
RULE_FLAGS = (
    ("runs", True, interface.RUNS),
    ("wrap", False, interface.NO_WRAP),
    ("spaces", "waste", interface.WASTE_FILLS_SPACES),
)
"""Each row has a field of `Game`, a value, and the flag of `Rules.flags` that this value sets."""
_CARD_BYTES = {card: 4 * card.rank + SUITS.index(card.suit) for card in DECK}


@cache
def rules_of(game: Game, pruning: int = ALL_PRUNING) -> Rules:
    """Return the game's rules for the kernels. Raises AlmanacError if they cannot pack it."""
    family = family_of(game)
    if limit := family.broken_limit(game):
        raise AlmanacError(f"{game.title} cannot be searched: {limit}")
    flags = sum(flag for key, value, flag in RULE_FLAGS if getattr(game, key) == value)
    learned = learned_passes(game)
    return Rules(family.is_cross, flags, game.decks, game.piles, game.passes, learned, pruning)


def packed(record: NamedTuple) -> bytes:
    """Return a named tuple of `kernels.interface` as bytes, eight for each field."""
    return layout_of(type(record)).pack(*record)


@cache
def layout_of(kind: type[NamedTuple]) -> struct.Struct:
    """Return the struct that packs a named tuple of this class."""
    fields = kind.__annotations__.values()
    return struct.Struct("".join("d" if field is float else "q" for field in fields))


def coefficient_bytes(calibration: tuple[float, ...]) -> bytes:
    """Return a calibration's coefficients as bytes, or zeros if there are none."""
    return COEFFICIENTS.pack(*calibration) if calibration else bytes(COEFFICIENTS.size)


def position_bytes(position: Position) -> bytes:
    """Return a position as a request holds it."""
    data = [position.pass_number]
    for cards in (position.stock, position.waste, *position.piles, *position.foundations):
        data += (len(cards), *map(_CARD_BYTES.__getitem__, cards))
    return bytes(data)


def moves_in(game: Game, line: bytes) -> tuple[Move, ...]:
    """Return the moves of a line that the kernels wrote."""
    return tuple(_move(game.piles, *fields) for fields in MOVE.iter_unpack(line))


@cache
def _move(piles: int, source: int, target: int, cards: int) -> Move:
    """Return the move with the kernels' source, target and count, in a game with so many piles."""
    names = {pile: str(pile + 1) for pile in range(piles)} | {piles: WASTE, interface.HOME: HOME}
    return DRAW if source == interface.STOCK else Move(names[source], names[target], cards)
