"""How a state is described to the network.

A *feature* is a few small numbers that are looked at together, such as a card's height and its
place. Each combination has its own row of weights. A family writes the rows that apply into fixed
*slots*, so that similar states differ in few slots. Row 0 is all zeros, and fills unused slots.
"""

from math import prod
from typing import Any, NamedTuple

import numpy as np

from almanac.kernels.machine.jit import Bytes, inline
from almanac.kernels.machine.simd import at_least

SLOT_LANES = 32
"""The number of slots is a multiple of this."""
NOTES = 192
"""The bytes of scratch space that a family may use while it describes a state."""


class Feature(NamedTuple):
    """A feature's first row, and the sizes of its parts after the first."""

    start: int
    second: int
    third: int
    fourth: int


class Rows:
    """Numbers the first-layer rows of one network, a feature at a time."""

    def __init__(self, taken: int = 1) -> None:
        self.total = taken

    def feature(self, *sizes: int) -> Feature:
        """Reserve the rows for a feature of up to four parts, which take so many values each."""
        start = self.total
        self.total += prod(sizes)
        return Feature(start, *(*sizes, 1, 1, 1)[1:4])


@inline
def row(feature: Feature, first: Any, second: Any = 0, third: Any = 0, fourth: Any = 0) -> Any:
    """Return the row for these numbers, or for vectors of them a vector of rows."""
    index = (first * feature.second + second) * feature.third + third
    return index * feature.fourth + fourth + feature.start


def bins(*starts: int) -> Bytes:
    """Return a table from each byte to its bin. The bins begin at 0 and at each of `starts`."""
    return np.searchsorted(starts, np.arange(256), side="right").astype(np.uint8)


@inline
def bins_of(numbers: Any, starts: tuple[int, ...]) -> Any:
    """Return the bin of each lane of a vector, as the table from `bins` would give it."""
    found = numbers - numbers
    for start in starts:
        found = found + at_least(numbers, start)
    return found
