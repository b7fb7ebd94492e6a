"""The shapes of the solver's beams: a narrow first try, and then each wider than the last."""

from almanac.kernels.interface import Rules, Tuning
from almanac.kernels.machine.jit import inline, kernel, signed
from almanac.kernels.search import beam
from almanac.kernels.search.beam import Shape

_FIRST = Shape(width=2, expansions=10, expansions_per_bucket=8, waste_penalty=0.0)
_SECOND_WIDTH = 4
_SAMPLE_WIDTH = 100
"""A beam's memory is reckoned in proportion to that of one so wide."""
_PENALTY_CYCLE = 3
"""The waste penalty doubles through a cycle this long, so a beam differs from the last."""


@kernel
def widest(rules: Rules, tuning: Tuning, memory: int) -> Shape:
    """Return the widest beam that fits in so many bytes."""
    sample = _shape(tuning, signed(_SAMPLE_WIDTH), 0.0)
    return _shape(tuning, _SAMPLE_WIDTH * memory // beam.bytes_needed(rules, sample), 0.0)


@kernel
def shape_after(tuning: Tuning, failures: int, most_width: int) -> Shape:
    """Return the beam to try when so many have failed. Its width is 0 if none is left."""
    if not failures:
        return _FIRST
    waste_penalty = tuning.waste_penalty * (1 << (failures - 1) % _PENALTY_CYCLE)
    return _shape(tuning, _width(tuning.growth, failures - 1, most_width), waste_penalty)


@inline
def _width(growth: float, widenings: int, most_width: int) -> int:
    """Return the width after so many widenings, or 0 if no wider beam is left.

    The last width is the most that fits, unless that gains less than a third.
    """
    width = signed(_SECOND_WIDTH)
    for _ in range(widenings):
        if width >= most_width:
            return 0
        width = int(width * growth)
    if width < most_width:
        return width
    return most_width if 3 * growth * most_width > 4 * width else 0


@inline
def _shape(tuning: Tuning, width: int, waste_penalty: float) -> Shape:
    """Return the shape of a beam of this width."""
    return Shape(
        width, tuning.expansions_per_root * width, tuning.expansions_per_bucket, waste_penalty
    )
