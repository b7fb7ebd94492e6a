"""The score: the share of its chances that the play kept, from 0 to 100.

Each turn keeps a share of the chance that it began with, and the shares are multiplied. A turn
with too little at stake to be judged counts as the player's average one, so that bad luck does not
spare a score. With redeals a needless pass takes a third, and giving up some of the chance of
beating par takes as much of a third. Nothing else goes in, nor any cost that rounds to no points.
"""

from collections.abc import Sequence
from math import prod

from almanac.coach.review.baseline import AT_STAKE, Aim
from almanac.coach.review.turns import LEAST_COST, Turn

PASS_WORTH = 1 / 3


def score(turns: Sequence[Turn]) -> int:
    """Return the score of a game with these turns."""
    winning = _share_kept([turn for turn in turns if turn.aim == "win"], "win")
    first_pass = [turn for turn in turns if turn.under_par is not None]
    beating_par = 1 - PASS_WORTH * (1 - _share_kept(first_pass, "under-par"))
    passes = (1 - PASS_WORTH) ** sum(turn.passes for turn in turns)
    return round(100 * winning * beating_par * passes)


def _share_kept(turns: Sequence[Turn], aim: Aim) -> float:
    """Return the share of the chance of this aim that the turns kept."""
    judged = [turn for turn in turns if turn.aim == aim and turn.best >= AT_STAKE]
    kept = prod(turn.played / turn.best for turn in judged if turn.cost >= LEAST_COST)
    return float(kept ** (len(turns) / len(judged))) if judged else 1.0
