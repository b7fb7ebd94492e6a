"""Positions of Four Seasons in which the natural turn is clearly not the best.

`practice.json` holds them, and `scripts/practice.py` makes it. Each has its `deal`, the
`moves` that lead to it, the `idea` that it teaches, the `natural` turn and what that `costs`, and
by how many `wins` the best turn led when both were played on. Within an idea, easy ones come first.
"""

import json
from typing import Any

from almanac.deals.catalogue import FOLDER

GAME = "four-seasons"
FILE = FOLDER / "practice.json"


def positions() -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = json.loads(FILE.read_bytes())
    return found
