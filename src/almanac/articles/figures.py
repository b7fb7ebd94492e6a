"""Every figure that a page gives. `figures.json` holds them, and the docs are tested against it.

wins     for each game and player: the deals played, those won, and the mean cards home;
         in a game with redeals, also the wins within one pass, within two, and so on
habits   for a game's habits: the percentage that they win, and the points that each change costs
"""

import json
from collections.abc import Sequence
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
    by_pass: Sequence[int] = ()

    @property
    def rate(self) -> str:
        return self._share(self.won)

    def within(self, passes: int) -> str:
        """The share of the deals that were won within so many passes."""
        return self._share(self.by_pass[passes - 1])

    def _share(self, deals: int) -> str:
        share = deals / self.deals
        places = 0 if share == 1 else 2 if not 0.01 <= share <= 0.999 else 1
        return t("{number}%", number=decimal(100 * share, places))


def wins(game: str) -> dict[str, Wins]:
    """By player: `solver`, `fair` and `simple`, and with redeals `look_ahead`, the hints."""
    return {player: Wins(**counts) for player, counts in _figures()["wins"][game].items()}


def habits() -> dict[str, Any]:
    return dict(_figures()["habits"])


@cache
def _figures() -> Any:
    return json.loads(Path(__file__).with_suffix(".json").read_bytes())
