"""The luck of a draw: its value, less the mean value of all that could have come.

Every draw is valued in the same way, by a short search for the best reply. So luck averages zero,
however rough those values are. Where a draw is a whole row, a sample of rows gives the mean.
"""

from almanac.kernels import family
from almanac.kernels.basics import copy_state
from almanac.kernels.interface import Estimate, Rules
from almanac.kernels.machine.jit import Bytes, inline, signed, step
from almanac.kernels.network.judge import Judge
from almanac.kernels.player import calibration
from almanac.kernels.player.calibration import Coefficients
from almanac.kernels.search import prospect
from almanac.kernels.search.prospect import Prospect


@inline
def luck(
    rules: Rules, judge: Judge, search: Prospect, coefficients: Coefficients, state: Bytes
) -> float:
    """Return the luck of the draw that the state's stock would give, from -1 to 1."""
    draws, total = family.next_cards(rules, state, search.rows), 0.0
    for which in range(draws):
        copy_state(state, search.supposed)
        family.suppose_next(rules, search.supposed, which)
        total += _chance_after_draw(rules, judge, search, coefficients)
    copy_state(state, search.supposed)
    return _chance_after_draw(rules, judge, search, coefficients) - total / draws


@step
def _chance_after_draw(
    rules: Rules, judge: Judge, search: Prospect, coefficients: Coefficients
) -> float:
    reward = prospect.reward_of_draw(rules, judge, search, signed(0))
    if not calibration.is_fitted(coefficients):
        return reward
    unseen_share = family.unseen(rules, search.drawn) / (family.DECK * rules.decks)
    return calibration.chance(coefficients, Estimate(reward, unseen_share))
