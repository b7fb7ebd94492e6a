"""Moves and their notation: `d`, `w-h`, `2-5`, `2-5x3`, `3-f7`."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from almanac.languages import t
from almanac.rules.errors import IllegalMoveError, quoted

STOCK, WASTE, HOME = "stock", "w", "h"

_NUMBER = "[1-9][0-9]?"
_NOTATION = re.compile(f"(w|f?{_NUMBER})-(h|f?{_NUMBER})(?:x({_NUMBER}))?")


class Move(NamedTuple):
    """A move of so many `cards` from one place to another.

    A place is named as in the notation: `w`, `h`, a pile's number, or `f` and a foundation's.
    """

    source: str
    target: str
    cards: int = 1

    @staticmethod
    def parse(text: "str | Move") -> "Move":
        """Read a move in notation. Whether it is legal is for a position to say."""
        if isinstance(text, Move):
            return text
        try:
            return _read(str(text).strip().lower())
        except ValueError:
            fault = t(
                "{text} is not a move: write one such as d, w-3, 2-5 or 3-h", text=quoted(text)
            )
            raise IllegalMoveError(fault) from None

    @property
    def is_draw(self) -> bool:
        """Whether the move turns a stock card, deals a row, or redeals."""
        return self.source == STOCK

    @property
    def goes_home(self) -> bool:
        """Whether the move adds a card to the foundations."""
        return not is_foundation(self.source) and (
            self.target == HOME or is_foundation(self.target)
        )

    def __str__(self) -> str:
        if self.is_draw:
            return "d"
        return f"{self.source}-{self.target}" + (f"x{self.cards}" if self.cards != 1 else "")

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move(STOCK, "")


class Moves(list[Move]):
    """A list in which a move can be looked for by its notation."""

    def __contains__(self, move: object) -> bool:
        with suppress(IllegalMoveError):
            return super().__contains__(Move.parse(move) if isinstance(move, str) else move)
        return False


@lru_cache(maxsize=1024)
def _read(word: str) -> Move:
    """Return the move that a lower-case word writes, or raise ValueError."""
    if word == "d":
        return DRAW
    if match := _NOTATION.fullmatch(word):
        return Move(match[1], match[2], int(match[3] or 1))
    raise ValueError(word)


def is_foundation(place: str) -> bool:
    """Return whether the place is one particular foundation, such as `f7`."""
    return place.startswith("f")
