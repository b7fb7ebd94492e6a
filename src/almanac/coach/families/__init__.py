"""The table of the families that the coach knows. Each has a package here."""

from typing import Any

from almanac.coach.families.aces import ACES
from almanac.coach.families.cross import CROSS
from almanac.coach.families.family import Family
from almanac.rules import Game

_FAMILIES: dict[str, Family[Any]] = {"cross": CROSS, "aces": ACES}


def family_of(game: Game) -> Family[Any]:
    """Return the coach's object for the game's family. Raises KeyError if it has none."""
    return _FAMILIES[game.family]
