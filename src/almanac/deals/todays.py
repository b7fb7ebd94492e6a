"""The deal of the day: one game's daily deal, which a player has won without peeking.

For each day of the daily cycle, `todays.json` lists the games whose deal is such a one, the day's
own game first. A site that offers fewer games takes the first that it has. `scripts/catalogue.py`
made the file from the grades, and it is never made again, so retraining changes no day.
"""

import json
from collections.abc import Sequence

from almanac.deals.catalogue import FOLDER
from almanac.rules import Game

FILE = FOLDER / "todays.json"
NONE = "-"


def among(games: Sequence[Game]) -> str:
    """Return, for each day of the cycle, the index of its game among these, or a dash."""
    pinned = json.loads(FILE.read_bytes())
    offered = {game.name: str(place) for place, game in enumerate(games)}
    places = {
        str(code): offered[name] for code, name in enumerate(pinned["games"]) if name in offered
    }
    return "".join(
        next((places[code] for code in day if code in places), NONE)
        for day in pinned["days"].split()
    )
