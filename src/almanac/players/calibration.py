"""From the network's estimate to a true chance of winning.

The network learns from a hastier player than the real one, and from a reward that also counts
cards home. A logistic regression on the real player's own games corrects for both.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_EDGE = 1e-3
_NEWTON_STEPS = 25
_RIDGE = 1.0


def terms(estimate: float, unseen_share: float) -> list[float]:
    """What the regression sees: the estimate's log-odds and its tails, early or late in a game."""
    estimate = min(max(estimate, _EDGE), 1 - _EDGE)
    curve = [1.0, float(np.log(estimate)), float(np.log(1 - estimate)), estimate]
    return curve + [term * unseen_share for term in curve]


def chance(coefficients: Sequence[float], estimate: float, unseen_share: float) -> float:
    return float(_logistic(np.dot(coefficients, terms(estimate, unseen_share))))


def fit(rows: Sequence[Sequence[float]], won: Sequence[bool]) -> tuple[float, ...]:
    """The coefficients that best explain whether each position's game was won."""
    inputs, outcomes = np.array(rows), np.array(won, float)
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = _logistic(inputs @ coefficients)
        slope = inputs.T @ (chances - outcomes) + _RIDGE * coefficients
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        coefficients -= np.linalg.solve(curvature + _RIDGE * np.eye(len(slope)), slope)
    return tuple(coefficients.tolist())


def _logistic(log_odds: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)
