"""From the network's estimate to a true chance of winning.

The network learns from a hastier player than the real one, and from a reward that also counts
cards home. A logistic regression on the real player's own games corrects for both. Its terms are
1, the estimate, its logarithm and that of its complement, and then each times the share unseen.
"""

import numpy as np
from numpy.typing import NDArray

from almanac.kernels.interface import EDGE, Estimate
from almanac.kernels.machine.jit import inline, step
from almanac.kernels.network.judge import chance_of

Coefficients = NDArray[np.float64]

_LOG_OF_TWO = 0.6931471805599453
_SERIES_TERMS = 18
_DIGITS = 8
_HIGHEST = 0.99999999
"""Only what has been worked out exactly is certain."""


@inline
def is_fitted(coefficients: Coefficients) -> bool:
    """Whether the game has a calibration."""
    weight = 0.0
    for coefficient in coefficients:
        weight += abs(coefficient)
    return weight > 0


@step
def chance(coefficients: Coefficients, estimate: Estimate) -> float:
    """The chance of winning that the estimate stands for, to eight significant digits."""
    reward = min(max(estimate.reward, EDGE), 1 - EDGE)
    terms, log_odds = (1.0, _log(reward), _log(1 - reward), reward), 0.0
    for index in range(len(terms)):
        weight = coefficients[index] + coefficients[len(terms) + index] * estimate.unseen_share
        log_odds += weight * terms[index]
    return min(_rounded(chance_of(log_odds)), _HIGHEST)


@step
def _log(fraction: float) -> float:
    """The natural logarithm, in plain arithmetic: each system's `log` rounds in its own way."""
    doublings = 0
    while fraction < 0.5:
        fraction, doublings = 2 * fraction, doublings + 1
    ratio, series = (fraction - 1) / (fraction + 1), 0.0
    for term in range(_SERIES_TERMS, -1, -1):
        series = 1 / (2 * term + 1) + ratio * ratio * series
    return 2 * ratio * series - doublings * _LOG_OF_TWO


@inline
def _rounded(fraction: float) -> float:
    scale = 1.0
    while fraction * scale < 10 ** (_DIGITS - 1):
        scale *= 10
    return int(fraction * scale + 0.5) / scale
