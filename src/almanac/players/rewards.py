"""What a lost game earns a fair network in training, and so what its low estimates mean."""

from typing import NamedTuple

from almanac.rules import GAMES, Game
from almanac.rules.games import nearest_game, under_par


class Reward(NamedTuple):
    """A loss earns `consolation`, times the share of cards home to the power of `steepness`."""

    consolation: float
    steepness: float


CROSS, REDEALS, ONE_PASS = Reward(0.1, 1), Reward(0.5, 1), Reward(0.9, 1)
STEEP = Reward(0.7, 4)
"""A near miss earns far more than a fair score, so that safe play for cards home does not pay."""

_BY_NETWORK = {
    "four-seasons": CROSS,
    "four-seasons-1883": CROSS,
    "leap-year": STEEP,
    "acquaintance": REDEALS,
    "auld-lang-syne": ONE_PASS,
}


def reward_in(game: Game) -> Reward:
    """Return the reward that the game's network learned, or else the nearest trained game's."""
    trained = (other for other in GAMES if under_par(other).name in _BY_NETWORK)
    return _BY_NETWORK[under_par(nearest_game(game, trained)).name]


def cards_home(game: Game, estimate: float) -> float:
    """Return how many cards home the fair network's estimate stands for, in a lost game."""
    consolation, steepness = reward_in(game)
    return game.size * float((estimate / consolation) ** (1 / steepness))
