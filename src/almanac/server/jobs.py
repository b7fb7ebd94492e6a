"""The work that the server hands to its search processes."""

import os

from almanac import engine, service
from almanac.coach import hints
from almanac.rules import GAMES
from almanac.service import Data, hint_files
from almanac.steps import Progress, Stop, run

_NICENESS = 15


def warm_up(stop: Stop, progress: Progress) -> None:
    """Load the kernels, lower this process's priority below the server's, and start compiling."""
    hints.warm_up()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    engine.compile_in_background()


def make_hint_files(stop: Stop, progress: Progress) -> dict[str, bytes]:
    """Return the kernels and every game's networks, as files for the page, by name."""
    return hint_files.files(GAMES)


def search(operation: str, request: Data, stop: Stop, progress: Progress) -> Data:
    """Run the named search for a request, until it ends or is stopped, and return its answer."""
    return run(service.SEARCHES[operation].start(request), stop, progress)
