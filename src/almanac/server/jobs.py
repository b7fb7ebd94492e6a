"""The work that the server hands to its search processes. Each job returns plain data."""

import os
import threading
from typing import Any

from almanac.coach import hints
from almanac.coach.review import reviewing
from almanac.rules import Position, Record
from almanac.steps import Progress, run

_NICENESS = 15


def warm_up(stop: threading.Event, progress: Progress) -> None:
    """Compile or load the kernels. From then on, give way to the process that answers moves."""
    hints.warm_up()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def hint(
    position: Position, fair: bool, stop: threading.Event, progress: Progress
) -> dict[str, Any]:
    return hints.hint(position, fair=fair, stop=stop).to_dict()


def status(position: Position, stop: threading.Event, progress: Progress) -> dict[str, Any]:
    """By way of the hint, so that a player who is following a sure line is told the same."""
    advice = hints.hint(position, stop=stop)
    line = advice.moves if advice.sure else ()
    return {"verdict": advice.verdict, "moves": [*map(str, line)], "busy": False}


def review(record: Record, stop: threading.Event, progress: Progress) -> dict[str, Any]:
    return run(reviewing(record), stop, progress).to_dict()
