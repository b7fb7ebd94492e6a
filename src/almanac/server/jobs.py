"""The work that the server hands to its search processes."""

import os

from almanac import engine, service
from almanac.coach import hints
from almanac.rules import GAMES
from almanac.service import Data, hint_files
from almanac.steps import Progress, Stop, run

_NICENESS = 15


def warm_up(stop: Stop, progress: Progress) -> None:
    """Load the kernels. From then on, give way to the process that answers requests."""
    hints.warm_up()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    engine.hasten()


def make_hint_files(stop: Stop, progress: Progress) -> dict[str, bytes]:
    return hint_files.files(GAMES)


def search(question: str, request: Data, stop: Stop, progress: Progress) -> Data:
    return run(service.SEARCHES[question].answering(request), stop, progress)
