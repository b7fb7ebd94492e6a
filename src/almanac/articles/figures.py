"""Every figure that a page gives. `figures.json` holds them, and the docs are tested against it.

wins     for each game and player: the deals played, those won, and the mean cards home
habits   for a game's habits: the percentage that they win, and the points that each change costs
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from almanac.languages import decimal, t


class Wins(NamedTuple):
    deals: int
    won: int
    lost: int = 0
    """Those that were proven lost."""
    home: float = 0.0

    @property
    def rate(self) -> str:
        share = self.won / self.deals
        places = 0 if share == 1 else 2 if share < 0.01 else 1
        return t("{number}%", number=decimal(100 * share, places))


def wins(game: str) -> dict[str, Wins]:
    """By player: `solver`, `fair` and `simple`."""
    return {player: Wins(**counts) for player, counts in _figures()["wins"][game].items()}


def habits() -> dict[str, Any]:
    return dict(_figures()["habits"])


@cache
def _figures() -> Any:
    return json.loads(Path(__file__).with_suffix(".json").read_bytes())
