"""A cache of recent results. `functools.lru_cache` cannot hold those of work done in steps."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

from almanac.steps import Steps

Value = TypeVar("Value")


class RecentCache(Generic[Value]):
    """Holds the values that were stored last, up to a given number. Threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[Hashable, Value] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> Value | None:
        """Return the value stored under the key, or None."""
        with self._lock:
            return self._values.get(key)

    def put(self, key: Hashable, value: Value) -> None:
        """Store a value, and drop the oldest if the cache is then over its size."""
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._size:
                self._values.popitem(last=False)

    def getting_or_computing(self, key: Hashable, work: Steps[Value]) -> Steps[Value]:
        """Return the key's value, or else do the work and, unless stopped, store its result."""
        if (known := self.get(key)) is not None:
            return known
        value = yield from work
        was_stopped = yield None
        if not was_stopped:
            self.put(key, value)
        return value
