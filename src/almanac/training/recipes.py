"""How each shipped network is made."""

from dataclasses import asdict, dataclass

from almanac.engine import Style
from almanac.players import rewards
from almanac.rules import GAMES, Game
from almanac.rules.games import nearest_game, under_par


@dataclass(frozen=True, slots=True)
class Recipe:
    """One run of self-play. It goes on from the last network of its kind, or else from the last."""

    games: int
    style: Style
    sighted: bool = False
    """A sighted network is the solver's."""
    calibration_games: int = 0
    """Further games, played by the real fair player, to which its chance of winning is fitted."""
    redeal_games: int = 0
    """The same, for the game with a par that plays with this network."""
    rate: float = 1e-3
    """Adam's first step size, which falls steadily to nothing."""
    decay: float = 0.05
    blind_draws: int = 0
    """Games open with from none to so many draws and no other move, so that more are close."""

    def as_dict(self) -> dict[str, object]:
        """Return every setting by its name, ready for JSON."""
        return asdict(self) | {"style": self.style._asdict()}


_CROSS = Style(expansions=24, share=16, trace=0.7, **rewards.CROSS._asdict())
_CAREFUL = _CROSS._replace(expansions=100, share=40)
_STEADY = _CAREFUL._replace(trace=0.4)
"""A network that is nearly right learns more from its own next values than from far-off luck."""
_RUNS = _CROSS._replace(expansions=10, share=6)
_CAREFUL_RUNS = _CROSS._replace(expansions=30, share=12)
_STEADY_RUNS = _CAREFUL_RUNS._replace(trace=0.5)
_REDEALS = Style(expansions=12, share=1, trace=0.8, **rewards.REDEALS._asdict())
_ONE_PASS = _REDEALS._replace(**rewards.ONE_PASS._asdict())
_AMBITIOUS = _REDEALS._replace(expansions=40, **rewards.AMBITIOUS._asdict())
_STEADY_AMBITION = _AMBITIOUS._replace(trace=0.4)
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
            320_000, _STEADY_RUNS, calibration_games=3000, rate=3e-4, decay=0.15, blind_draws=12
        ),
    ),
    "leap-year": (
        Recipe(100_000, _AMBITIOUS, decay=0.15),
        Recipe(200_000, _SIGHTED, sighted=True, rate=7e-4, decay=0.1),
        Recipe(200_000, _RUTHLESS, sighted=True, rate=4e-4, decay=0.1),
        Recipe(
            1_500_000,
            _STEADY_AMBITION,
            calibration_games=2000,
            redeal_games=500,
            rate=5e-4,
            decay=0.1,
        ),
    ),
    "acquaintance": (
        Recipe(100_000, _REDEALS, calibration_games=2000, redeal_games=3000, decay=0.3),
    ),
    "auld-lang-syne": (Recipe(60_000, _ONE_PASS, calibration_games=4000, decay=0.3),),
}


def recipes_for(game: Game) -> tuple[Recipe, ...]:
    """Return the runs that make the game's networks. A game with none has its nearest's."""
    if own := _RECIPES.get(under_par(game).name):
        return own
    with_recipes = (other for other in GAMES if under_par(other).name in _RECIPES)
    return _RECIPES[under_par(nearest_game(game, with_recipes)).name]
