"""Games, positions and moves as `kernels.interface` lays them out."""

import struct
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from almanac.kernels import interface
from almanac.kernels.interface import ALL_PRUNING, NEARLY_SAFE, Rules
from almanac.rules import DRAW, AlmanacError, Game, Move, Position
from almanac.rules.cards import DECK, SUITS
from almanac.rules.moves import HOME, WASTE

MOVE = struct.Struct("3Bx")
_CARD_BYTES = {card: 4 * card.rank + SUITS.index(card.suit) for card in DECK}


def rules_of(game: Game, pruning: int = ALL_PRUNING) -> Rules:
    """Refuses a game that the kernels cannot pack."""
    if limit := _broken_limit(game):
        raise AlmanacError(f"{game.title} cannot be searched: {limit}")
    return Rules(game.family == "cross", game.runs, game.decks, game.piles, game.passes, pruning)


def relaxation(rules: Rules) -> Rules | None:
    """Easier rules with fewer states, under which a loss is also a real loss."""
    pruning = rules.pruning & ~NEARLY_SAFE
    return rules._replace(pruning=pruning, ignores_suits=True) if rules.is_cross else None


def _broken_limit(game: Game) -> str | None:
    piles, decks = interface.MOST_ACES_PILES, interface.MOST_DECKS
    if game.family == "aces":
        fits = 1 <= game.piles <= piles and 1 <= game.decks <= decks
        return None if fits else f"an aces game may have up to {piles} piles and {decks} decks"
    fits = (game.piles, game.decks, game.passes) == (interface.CROSS_PILES, 1, 1)
    return None if fits else f"a cross has {interface.CROSS_PILES} piles, one deck and one pass"


def words(record: NamedTuple) -> bytes:
    return layout_of(type(record)).pack(*record)


@cache
def layout_of(kind: type[NamedTuple]) -> struct.Struct:
    fields = kind.__annotations__.values()
    return struct.Struct("".join("d" if field is float else "q" for field in fields))


def position_bytes(position: Position) -> bytes:
    data = [position.pass_number]
    for cards in (position.stock, position.waste, *position.piles, *position.foundations):
        data += (len(cards), *map(_CARD_BYTES.__getitem__, cards))
    return bytes(data)


def line_bytes(game: Game, moves: Iterable[Move]) -> bytes:
    numbers = {name: number for number, name in _places(game).items()}
    return b"".join(
        MOVE.pack(interface.STOCK, 0, 0)
        if move.is_draw
        else MOVE.pack(numbers[move.source], numbers[move.target], move.cards)
        for move in moves
    )


def moves_in(game: Game, line: bytes) -> list[Move]:
    names = _places(game)
    return [
        DRAW if source == interface.STOCK else Move(names[source], names[target], cards)
        for source, target, cards in MOVE.iter_unpack(line)
    ]


def _places(game: Game) -> dict[int, str]:
    piles = {pile: str(pile + 1) for pile in range(game.piles)}
    return piles | {game.piles: WASTE, interface.HOME: HOME}
