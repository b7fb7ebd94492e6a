"""The shapes of the solver's beams: a narrow first try, and then each wider than the last."""

from almanac.kernels.interface import Rules, Tuning
from almanac.kernels.machine.jit import inline, signed, step
from almanac.kernels.search import beam
from almanac.kernels.search.beam import Shape

_FIRST = Shape(width=2, expansions=10, expansions_per_idea=8, daring=0.0)
_SECOND_WIDTH = 4
_SAMPLE_WIDTH = 100
"""A beam's memory is reckoned in proportion to that of one so wide."""
_DARINGS = 3
"""The daring doubles and starts again, so that a beam avoids the way of the one that failed."""


@step
def widest(rules: Rules, tuning: Tuning, memory: int) -> Shape:
    """The widest beam that fits in so many bytes."""
    sample = _shape(tuning, signed(_SAMPLE_WIDTH), 0.0)
    return _shape(tuning, _SAMPLE_WIDTH * memory // beam.bytes_needed(rules, sample), 0.0)


@step
def shape_after(tuning: Tuning, failures: int, most_width: int) -> Shape:
    """The beam to try when so many have failed. Its width is 0 if none is left."""
    if not failures:
        return _FIRST
    daring = tuning.daring * (1 << (failures - 1) % _DARINGS)
    return _shape(tuning, _width(tuning.growth, failures - 1, most_width), daring)


@inline
def _width(growth: float, widenings: int, most_width: int) -> int:
    """The last width is the most that fits, unless that gains less than a third."""
    width = signed(_SECOND_WIDTH)
    for _ in range(widenings):
        if width >= most_width:
            return 0
        width = int(width * growth)
    if width < most_width:
        return width
    return most_width if 3 * growth * most_width > 4 * width else 0


@inline
def _shape(tuning: Tuning, width: int, daring: float) -> Shape:
    return Shape(width, tuning.expansions_per_seed * width, tuning.expansions_per_idea, daring)
