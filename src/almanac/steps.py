"""Long work as a generator, so that its driver can report on it, pause it or stop it, in no thread.

Every few milliseconds the work yields: the share of it that is done, or None if it has no news. It
is sent back whether to stop. Told to, it soon returns whatever is known by then.

A function that returns such work has a name in -ing, such as `solving`. Its docstring tells what
the work does, and "return" means the result that `run` or `yield from` gives.
"""

from collections.abc import Callable, Generator
from contextvars import Context
from typing import Protocol, TypeVar

T = TypeVar("T")
Steps = Generator[float | None, bool | None, T]
Progress = Callable[[float], None]


class Stop(Protocol):
    """A signal to stop, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


def run(steps: Steps[T], stop: Stop | None = None, progress: Progress | None = None) -> T:
    """Drive the work to its end, and return its result.

    The work is told to stop once `stop` is set, and `progress` is called with each share it yields.
    """
    is_stopped = None
    while True:
        try:
            share = steps.send(is_stopped)
        except StopIteration as end:
            result: T = end.value
            return result
        if progress and share is not None:
            progress(share)
        is_stopped = stop is not None and stop.is_set()


def in_context(context: Context, steps: Steps[T]) -> Steps[T]:
    """Do the work with every step inside `context`, so that it has its own context variables."""
    is_stopped = None
    while True:
        try:
            share = context.run(steps.send, is_stopped)
        except StopIteration as end:
            result: T = end.value
            return result
        is_stopped = yield share


def without_progress(steps: Steps[T]) -> Steps[T]:
    """Do the work but yield None for its progress, which would mislead in some larger work."""
    is_stopped = None
    while True:
        try:
            steps.send(is_stopped)
        except StopIteration as end:
            result: T = end.value
            return result
        is_stopped = yield None
