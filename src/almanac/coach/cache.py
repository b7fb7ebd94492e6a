"""Remembering the results of recent work, unless it was stopped before its end."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

from almanac.steps import Steps

Result = TypeVar("Result")


class Memo(Generic[Result]):
    """The latest so many results, by key."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._results: OrderedDict[Hashable, Result] = OrderedDict()
        self._lock = Lock()

    def recalling(self, key: Hashable, work: Steps[Result]) -> Steps[Result]:
        """Return the key's result. The work is done only if that is not remembered."""
        if (known := self._results.get(key)) is not None:
            return known
        result = yield from work
        was_stopped = yield None
        with self._lock:
            if not was_stopped:
                self._results[key] = result
            if len(self._results) > self._size:
                self._results.popitem(last=False)
        return result
