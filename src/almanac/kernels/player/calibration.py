"""From the network's estimate to a true chance of winning.

The network learns from a hastier player than the real one, and from a reward that also counts
cards home. A logistic regression on the real player's own games corrects for both. Its terms are
1, the logarithms of the estimate and of its complement, the estimate itself, and then each of those
times the share unseen.
"""

import numpy as np
from numpy.typing import NDArray

from almanac.kernels.interface import EDGE, Estimate
from almanac.kernels.machine.jit import inline, kernel
from almanac.kernels.network.evaluator import sigmoid

Coefficients = NDArray[np.float64]

_LOG_OF_TWO = 0.6931471805599453
_SERIES_TERMS = 18
_DIGITS = 8
_HIGHEST = 0.99999999
"""Only what has been worked out exactly is certain."""


@inline
def is_fitted(coefficients: Coefficients) -> bool:
    """Return whether the game has a calibration."""
    weight = 0.0
    for coefficient in coefficients:
        weight += abs(coefficient)
    return weight > 0


@kernel
def chance(coefficients: Coefficients, estimate: Estimate) -> float:
    """Return the chance of winning that the estimate stands for, to eight significant digits."""
    reward = min(max(estimate.reward, EDGE), 1 - EDGE)
    terms = (1.0, _log(reward), _log(1 - reward), reward)
    log_odds = 0.0
    for index in range(len(terms)):
        weight = coefficients[index] + coefficients[len(terms) + index] * estimate.unseen_share
        log_odds += weight * terms[index]
    return min(_rounded(sigmoid(log_odds)), _HIGHEST)


@kernel
def _log(fraction: float) -> float:
    """Return the natural logarithm of a number between 0 and 1.

    It uses plain arithmetic, since each system's `log` rounds in its own way.
    """
    doublings = 0
    while fraction < 0.5:
        fraction = 2 * fraction
        doublings += 1
    ratio = (fraction - 1) / (fraction + 1)
    series = 0.0
    for term in range(_SERIES_TERMS, -1, -1):
        series = 1 / (2 * term + 1) + ratio * ratio * series
    return 2 * ratio * series - doublings * _LOG_OF_TWO


@inline
def _rounded(fraction: float) -> float:
    """Return a number between 0 and 1 to eight significant digits."""
    scale = 1.0
    while fraction * scale < 10 ** (_DIGITS - 1):
        scale *= 10
    return int(fraction * scale + 0.5) / scale
