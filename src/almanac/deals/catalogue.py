"""Deals that are known to be winnable, so that a new one can be offered with no search.

Two files beside this one hold them, and `scripts/catalogue.py` makes both.

    winnable.json   for each game, its winnable deals in rising order, each written as the gap from
                    the one before. Deals are only ever added, since the daily deal counts on them.
    grades.json     for each game, the first letter of each of those deals' grades. Stronger
                    players change the grades, so this file is made again whenever they change.

A game with house rules has no catalogue: a deal that can be won under some rules may not be under
others.
"""

import json
import random
from datetime import date
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal, get_args

from almanac.rules import GAMES, AlmanacError, Game, find_game
from almanac.rules.errors import quoted

Grade = Literal["easy", "medium", "hard"]
Kind = Literal["any", "winnable", "easy", "medium", "hard"]

FOLDER = Path(__file__).parent
DAILY_CYCLE = 1096
"""Three years of days, after which the daily deals come round again."""

_FIRST_DAY = date(2026, 1, 1)
_FEWEST_IN_A_GRADE = 20
_LAST_CASUAL_DEAL = 999_999
"""Any deal at all is drawn from numbers that are short enough to tell a friend."""


def choose_deal(game: str | Game, kind: Kind = "any") -> int:
    """Return the number of a random deal: any at all, a winnable one, or one of a grade.

    The simple player wins an easy deal, the fair player a medium one, and only the solver a hard.
    Raises AlmanacError if the game has no such deals: with house rules, it has only "any".
    """
    game = find_game(game)
    if kind == "any":
        return random.randint(1, _LAST_CASUAL_DEAL)
    _require_catalogue(game)
    if kind == "winnable":
        return random.choice(winnable_deals(game))
    if kind not in grades(game):
        kinds = ", ".join(("any", "winnable", *grades(game)))
        raise AlmanacError(f"{game.title} has no {quoted(kind)} deals: choose from {kinds}")
    return random.choice(graded_deals(game)[kind])


def daily_deal(game: str | Game, day: date | str | None = None) -> int:
    """Return the number of the winnable deal for a calendar date, by default today's.

    Raises AlmanacError for a game with no catalogue, such as one with house rules.
    """
    game = find_game(game)
    _require_catalogue(game)
    if day is not None and not isinstance(day, date):
        day = read_day(str(day))
    days = (day or date.today()).toordinal() - _FIRST_DAY.toordinal()
    cycle = winnable_deals(game)[:DAILY_CYCLE]
    return cycle[days % len(cycle)]


def read_day(text: str) -> date:
    """Parse a date written year first, the one order that nobody mistakes."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise AlmanacError(f"{quoted(text)} is not a date: write one such as 2027-03-21") from None


def grades(game: str | Game) -> tuple[Grade, ...]:
    """Return the grades of which the game has enough deals that they seldom repeat."""
    graded = graded_deals(find_game(game))
    return tuple(grade for grade, deals in graded.items() if len(deals) >= _FEWEST_IN_A_GRADE)


def grade_of(game: Game, number: int) -> Grade | None:
    """Return the grade of a deal, or None if it is not in the catalogue."""
    return next((grade for grade, deals in graded_deals(game).items() if number in deals), None)


def described_deal(game: Game, number: int) -> dict[str, str | None]:
    """Return a deal's game, number and grade as plain data."""
    return {"game": game.name, "deal": str(number), "grade": grade_of(game, number)}


def as_data() -> dict[str, Any]:
    """Return all that the page needs to choose a deal as this module does."""
    return {
        "deals": {game.name: {"gaps": _gaps(game), "letters": _letters(game)} for game in GAMES},
        "first_day": _FIRST_DAY.isoformat(),
        "daily_cycle": DAILY_CYCLE,
        "last_casual_deal": _LAST_CASUAL_DEAL,
    }


@cache
def winnable_deals(game: Game) -> tuple[int, ...]:
    """Return the numbers of the game's catalogued deals, in rising order. It may have none."""
    return tuple(accumulate(_gaps(game)))


@cache
def graded_deals(game: Game) -> dict[Grade, tuple[int, ...]]:
    """Return the numbers of the game's catalogued deals, by grade."""
    graded = list(zip(winnable_deals(game), _letters(game), strict=False))
    return {
        grade: tuple(number for number, letter in graded if letter == grade[0])
        for grade in get_args(Grade)
    }


def _require_catalogue(game: Game) -> None:
    """Raise AlmanacError if the game has no catalogue."""
    if not winnable_deals(game):
        raise AlmanacError(
            f"{game} has no catalogue, so it has no winnable, graded or daily deals: "
            "give a deal's number, or take any deal"
        )


def _gaps(game: Game) -> list[int]:
    """Return the game's entry in `winnable.json`: the gap before each winnable deal."""
    return list(json.loads((FOLDER / "winnable.json").read_bytes()).get(game.name, []))


def _letters(game: Game) -> str:
    """Return the game's entry in `grades.json`: the first letter of each deal's grade."""
    return str(json.loads((FOLDER / "grades.json").read_bytes()).get(game.name, ""))
