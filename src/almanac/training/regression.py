"""Logistic regression, for training. Importing this needs numpy."""

from collections.abc import Sequence

import numpy as np

_NEWTON_STEPS = 25
_RIDGE = 1.0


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
