"""The luck of a draw: its value, less the mean value of all that could have come.

Every draw is valued in the same way, by a short search for the best reply. So luck averages zero,
however rough those values are. Where a draw is a whole row, a sample of rows gives the mean.
"""

from almanac.kernels import family
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import Estimate, Rules
from almanac.kernels.machine.jit import Bytes, inline, kernel, signed
from almanac.kernels.network.evaluator import Evaluator
from almanac.kernels.player import calibration
from almanac.kernels.player.calibration import Coefficients
from almanac.kernels.search import expectimax
from almanac.kernels.search.expectimax import Expectimax


@inline
def luck(
    rules: Rules, evaluator: Evaluator, search: Expectimax, coefficients: Coefficients, state: Bytes
) -> float:
    """Return the luck of the draw that the state's stock would give, from -1 to 1."""
    draws = family.sample_count(rules, state, search.rows)
    total = 0.0
    for which in range(draws):
        copy_state(state, search.supposed)
        family.bring_sample_to_front(rules, search.supposed, which)
        total += _chance_after_draw(rules, evaluator, search, coefficients)
    copy_state(state, search.supposed)
    return _chance_after_draw(rules, evaluator, search, coefficients) - total / draws


@kernel
def _chance_after_draw(
    rules: Rules, evaluator: Evaluator, search: Expectimax, coefficients: Coefficients
) -> float:
    """Return the chance after the best reply to a draw from `search.supposed`.

    With no calibration it returns the network's reward.
    """
    reward = expectimax.reward_of_draw(rules, evaluator, search, signed(0))
    if not calibration.is_fitted(coefficients):
        return reward
    unseen_share = family.unseen(rules, search.drawn) / (family.DECK * rules.decks)
    return calibration.chance(coefficients, Estimate(reward, unseen_share))
