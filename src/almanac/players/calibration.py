"""From the network's estimate to a true chance of winning.

The network learns from a hastier player than the real one, and from a reward that also counts
cards home. A logistic regression on the real player's own games corrects for both.
"""

from collections.abc import Sequence
from math import fsum, log, tanh

_EDGE = 1e-3
_DIGITS = 8
"""Each system's mathematics rounds in its own way, far to the right of these."""


def terms(estimate: float, unseen_share: float) -> list[float]:
    """What the regression sees: the estimate's log-odds and its tails, early or late in a game."""
    estimate = min(max(estimate, _EDGE), 1 - _EDGE)
    curve = [1.0, log(estimate), log(1 - estimate), estimate]
    return curve + [term * unseen_share for term in curve]


def chance(coefficients: Sequence[float], estimate: float, unseen_share: float) -> float:
    pairs = zip(coefficients, terms(estimate, unseen_share), strict=True)
    log_odds = fsum(coefficient * term for coefficient, term in pairs)
    return float(f"{(1 + tanh(log_odds / 2)) / 2:.{_DIGITS}g}")
