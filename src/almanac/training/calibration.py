"""Fitting a network's estimates to the share of games that the fair player goes on to win."""

import random
from collections.abc import Callable
from math import log

from almanac.engine import Network
from almanac.players import fair
from almanac.rules import DRAW, Game, Observation, Position, deal
from almanac.training import regression

Report = Callable[[str, int, int, float], None]
"""Told of progress: the task, the games played and to be played, and the recent share won."""


def fitted(
    game: Game, network: Network, deals: range, blind_draws: int, report: Report
) -> tuple[float, ...]:
    """Let the fair player play these deals with the network, and return the fitted coefficients."""
    rows: list[list[float]] = []
    outcomes: list[bool] = []
    wins = 0
    for played, number in enumerate(deals, 1):
        position = _opening(game, number, blind_draws * (played % 2))
        while (plan := fair.plan(Observation(position), network)).moves:
            if position.unseen:
                rows.append(regression.terms(plan.estimate, position.unseen / game.size))
            elif plan.verdict == "unwinnable":
                break
            position = position.play_all(plan.moves)
        outcomes += [position.is_won] * (len(rows) - len(outcomes))
        wins += position.is_won
        report(f"{game}: calibration", played, len(deals), wins / played)
    if game.passes == 1:
        return regression.fit(rows, outcomes)
    if wins == len(deals):  # Nothing tells the positions apart, so use the rule of succession.
        return log(wins + 1), *[0.0] * (len(rows[0]) - 1)
    return regression.fit_rising(rows, outcomes)


def _opening(game: Game, number: int, blind_draws: int) -> Position:
    """Return the position at which the fair player takes over a deal.

    Its own play leaves too few low chances to fit. So a game with one pass opens with
    `blind_draws` draws, and three games in four with redeals open with some turns of bad play.
    """
    position = deal(game, number)
    if game.passes == 1:
        return position.play_all([DRAW] * blind_draws)
    chooser = random.Random(number)
    if chooser.randrange(4) == 0:
        return position
    unseen = chooser.randint(game.piles, position.unseen)
    haste = chooser.choice((0.0, 0.2, 1.0))
    while position.unseen > unseen:
        is_hasty = chooser.random() < haste
        position = position.play(DRAW if is_hasty else chooser.choice(position.legal_moves()))
    return position
