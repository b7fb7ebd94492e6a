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
    """One player's measured results in one game."""

    deals: int
    won: int
    lost: int = 0
    """How many deals were proven lost."""
    home: float = 0.0
    by_pass: Sequence[int] = ()

    @property
    def rate(self) -> str:
        """The percentage of the deals that were won, as text in the language in use."""
        return self._percentage(self.won)

    def within(self, passes: int) -> str:
        """Return, as text, the percentage of the deals that were won within so many passes."""
        return self._percentage(self.by_pass[passes - 1])

    def _percentage(self, deals: int) -> str:
        """Return so many deals as a percentage of all, with two decimals if it is near 0 or 100."""
        share = deals / self.deals
        places = 1 if 0.01 <= share <= 0.999 else 2
        if share == 1:
            places = 0
        return t("{number}%", number=decimal(100 * share, places))


def wins(game: str) -> dict[str, Wins]:
    """Return a game's results by player: `solver`, `fair`, `simple`, and any `look_ahead`."""
    return {player: Wins(**counts) for player, counts in _figures()["wins"][game].items()}


def habits() -> dict[str, Any]:
    """Return, by game, the percentage that its habits win and the cost of breaking each."""
    return dict(_figures()["habits"])


@cache
def _figures() -> Any:
    """Return the contents of `figures.json`, which is read once."""
    return json.loads(Path(__file__).with_suffix(".json").read_bytes())
