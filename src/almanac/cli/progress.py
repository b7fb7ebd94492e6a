"""Progress, on standard error: a bar in a terminal, and in a log a line now and then."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress
from rich.status import Status

_SECONDS_BETWEEN_LINES = 15


@contextmanager
def progress(total: float) -> Iterator[Callable[[float, str], None]]:
    """Show progress during the block, and yield a function of the amount done and a label."""
    console = Console(stderr=True, highlight=False)
    last_line = time.monotonic()

    def report(done: float, words: str) -> None:
        """Move the bar. Outside a terminal, print a line if none has been printed for a while."""
        nonlocal last_line
        bar.update(task, completed=done, description=words)
        if not console.is_terminal and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
            console.print(f"{done / total:4.0%} {words}")
            last_line = time.monotonic()

    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=total)
        yield report


def waiting(words: str = "Searching") -> Status:
    """Return a context manager that shows a spinner with these words, in a terminal only."""
    console = Console(stderr=True)
    return console.status(words, spinner="line" if console.options.ascii_only else "dots")
