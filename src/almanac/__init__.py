"""Almanac: the calendar solitaires, with a solver and a fair player.

Each name is imported when it is first used, so the command can take charge of Ctrl-C at once.
"""

import time

TYPE_CHECKING = False  # Importing `typing` for this would take longer than all the rest.
if TYPE_CHECKING:
    from almanac.coach.hints import Hint, hint
    from almanac.coach.hints.chances import chances
    from almanac.coach.review import Review, review
    from almanac.deals.catalogue import choose_deal, daily_deal, grades
    from almanac.play.endings import finish, is_over
    from almanac.rules import (
        GAMES,
        AlmanacError,
        IllegalMoveError,
        Move,
        Observation,
        Position,
        Record,
        deal,
    )
    from almanac.solver import Solution, solve
    from almanac.survey.measuring import measure
    from almanac.text.records import read_record, write_record

__all__ = [
    "GAMES",
    "AlmanacError",
    "Hint",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Position",
    "Record",
    "Review",
    "Solution",
    "chances",
    "choose_deal",
    "daily_deal",
    "deal",
    "finish",
    "grades",
    "hint",
    "is_over",
    "measure",
    "read_record",
    "review",
    "solve",
    "write_record",
]

IMPORTED_AT = time.time()
"""Files of the package that change after this moment may differ from what is in memory."""

_NAMES_BY_MODULE = {
    "coach.hints": "Hint hint",
    "coach.hints.chances": "chances",
    "coach.review": "Review review",
    "deals.catalogue": "choose_deal daily_deal grades",
    "play.endings": "finish is_over",
    "rules": "GAMES AlmanacError IllegalMoveError Move Observation Position Record deal",
    "solver": "Solution solve",
    "survey.measuring": "measure",
    "text.records": "read_record write_record",
}

if not TYPE_CHECKING:  # A type checker would accept any name at all.

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                globals()[name] = getattr(__import__(f"almanac.{module}", fromlist=[name]), name)
                return globals()[name]
        raise AttributeError(f"module 'almanac' has no attribute {name!r}", name=name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
