"""How each shipped network is made."""

from almanac.engine import Recipe, Style
from almanac.rules import Game

_CROSS = Style(expansions=24, share=16, trace=0.7, consolation=0.1, steepness=1)
_CAREFUL = _CROSS._replace(expansions=100, share=40)
_STEADY = _CAREFUL._replace(trace=0.4)
"""A network that is nearly right learns more from its own next values than from far-off luck."""
_RUNS = _CROSS._replace(expansions=10, share=6)
_CAREFUL_RUNS = _CROSS._replace(expansions=30, share=12)
_STEADY_RUNS = _CAREFUL_RUNS._replace(trace=0.5)
_REDEALS = Style(expansions=8, share=1, trace=0.8, consolation=0.5, steepness=1)
_ONE_PASS = _REDEALS._replace(expansions=12, consolation=0.9)
_AMBITIOUS = _REDEALS._replace(expansions=40, consolation=0.7, steepness=4)
"""A near miss earns far more than a fair score, so that safe play for cards home does not pay."""
_SIGHTED = _AMBITIOUS._replace(expansions=60)
_RUTHLESS = _SIGHTED._replace(consolation=0.6, steepness=6)

_RECIPES = {
    "four-seasons": (
        Recipe(700_000, _CROSS),
        Recipe(450_000, _CAREFUL, rate=5e-4),
        Recipe(500_000, _STEADY, calibration_games=2500, rate=2e-4),
    ),
    "four-seasons-1883": (
        Recipe(150_000, _RUNS, decay=0.15),
        Recipe(80_000, _CAREFUL_RUNS, rate=3e-4, decay=0.15),
        Recipe(
            320_000, _STEADY_RUNS, calibration_games=12_000, rate=3e-4, decay=0.15, blind_draws=12
        ),
    ),
    "quadrennial": (Recipe(10_000, _REDEALS, calibration_games=500, decay=0.5),),
    "leap-year": (
        Recipe(100_000, _AMBITIOUS, calibration_games=12_000, decay=0.15),
        Recipe(200_000, _SIGHTED, sighted=True, rate=7e-4, decay=0.1),
        Recipe(200_000, _RUTHLESS, sighted=True, rate=4e-4, decay=0.1),
    ),
    "acquaintance": (Recipe(60_000, _REDEALS, calibration_games=2000, decay=0.3),),
    "auld-lang-syne": (Recipe(60_000, _ONE_PASS, calibration_games=4000, decay=0.3),),
}
_FOR_A_NEW_GAME = {"cross": "four-seasons-1883", "aces": "acquaintance"}


def recipes_for(game: Game) -> tuple[Recipe, ...]:
    """The runs that make the game's networks, in order, the fair ones first."""
    return _RECIPES.get(game.name) or _RECIPES[_FOR_A_NEW_GAME[game.family]]


def cards_home(game: Game, estimate: float) -> float:
    """The cards home that an estimate of the fair network stands for, if the game will be lost."""
    style = recipes_for(game)[0].style
    return game.size * float((estimate / style.consolation) ** (1 / style.steepness))
