"""Logistic regression, for training. Importing this needs numpy."""

from collections.abc import Sequence
from math import log

import numpy as np

from almanac.engine.learning import EDGE

_NEWTON_STEPS = 25
_RIDGE = 1.0
_RISING = np.array([0, 1, -1, 1] * 2)
"""For each of `terms`: 1 if it rises with the estimate, -1 if it falls, and 0 if it is level."""


def terms(estimate: float, unseen_share: float) -> list[float]:
    """A row for fitting a calibration: what `kernels.player.calibration` weighs, in its order."""
    estimate = min(max(estimate, EDGE), 1 - EDGE)
    curve = [1.0, log(estimate), log(1 - estimate), estimate]
    return curve + [term * unseen_share for term in curve]


def fit(rows: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> tuple[float, ...]:
    """The coefficients of the log-odds that best explain each row's outcome."""
    inputs, targets = np.array(rows), np.array(outcomes, float)
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(inputs @ coefficients / 2)) / 2
        slope = inputs.T @ (chances - targets) + _RIDGE * coefficients
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        coefficients -= np.linalg.solve(curvature + _RIDGE * np.eye(len(slope)), slope)
    return tuple(coefficients.tolist())


def fit_rising(rows: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> tuple[float, ...]:
    """As `fit` on rows of `terms`, but a higher estimate never gets a lower chance.

    Where losses are rare, a free fit bends to their noise. A term that would have the wrong sign
    is left out.
    """
    inputs = np.array(rows)
    while True:
        coefficients = fit(inputs.tolist(), outcomes)
        slopes = np.array(coefficients) * _RISING
        if slopes.min() >= 0:
            return coefficients
        inputs[:, slopes.argmin()] = 0
