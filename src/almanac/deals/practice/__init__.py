"""Positions that take thought, in a file for each game that has a course.

`scripts/practice.py` makes them. Each has its `deal`, the `moves` that lead to it, and as `idea`
the habit that it teaches. It has three turns: the `natural` one, a good `answer`, and a `trap`,
which is the natural one unless that is right. `costs` is what the trap costs, and `wins` is by how
many games the answer led it when both were played on. Within a habit, easy ones come first.
"""

import json
from pathlib import Path
from typing import Any

from almanac.rules import GAMES, AlmanacError, Game, find_game

GAME = "four-seasons"
"""The game that is meant when none is named."""


def file_of(game: Game) -> Path:
    """Return the path of the game's practice positions, whether or not it has any."""
    return Path(__file__).with_name(f"{game}.json")


def games() -> list[Game]:
    """Return the games that have practice positions."""
    return [game for game in GAMES if file_of(game).exists()]


def positions(game: str | Game = GAME) -> list[dict[str, Any]]:
    """Return the game's practice positions. Raises AlmanacError if it has none."""
    game = find_game(game)
    if game not in games():
        raise AlmanacError(f"{game} has no practice: choose {', '.join(map(str, games()))}")
    found: list[dict[str, Any]] = json.loads(file_of(game).read_bytes())
    return found
