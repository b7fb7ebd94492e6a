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
    """Return the terms that `kernels.player.calibration` weighs, in its order, as a row to fit."""
    estimate = min(max(estimate, EDGE), 1 - EDGE)
    curve = [1.0, log(estimate), log(1 - estimate), estimate]
    return curve + [term * unseen_share for term in curve]


def fit(rows: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> tuple[float, ...]:
    """Return the coefficients of the log-odds that best explain each row's outcome."""
    inputs = np.array(rows)
    targets = np.array(outcomes, float)
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(inputs @ coefficients / 2)) / 2
        gradient = inputs.T @ (chances - targets) + _RIDGE * coefficients
        hessian = (inputs.T * chances * (1 - chances)) @ inputs
        coefficients -= np.linalg.solve(hessian + _RIDGE * np.eye(len(gradient)), gradient)
    return tuple(coefficients.tolist())


def fit_rising(rows: Sequence[Sequence[float]], outcomes: Sequence[bool]) -> tuple[float, ...]:
    """Return coefficients as `fit` does, but so that a higher estimate never gets a lower chance.

    Where losses are rare, a free fit bends to their noise. A term that would have the wrong sign is
    left out.
    """
    inputs = np.array(rows)
    while True:
        coefficients = fit(inputs.tolist(), outcomes)
        slopes = np.array(coefficients) * _RISING
        if slopes.min() >= 0:
            return coefficients
        inputs[:, slopes.argmin()] = 0
