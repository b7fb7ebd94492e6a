"""How each shipped network is made."""

from dataclasses import asdict, dataclass

from almanac.engine import SelfPlay
from almanac.players import rewards
from almanac.rules import GAMES, Game
from almanac.rules.games import nearest_game, under_par


@dataclass(frozen=True, slots=True)
class Recipe:
    """One run of self-play.

    It starts from the latest network of its kind, fair or sighted, or else from the latest fair
    one. A game's first run starts from random weights.
    """

    games: int
    style: SelfPlay
    sighted: bool = False
    """Whether it trains the solver's network, which sees the order of the stock."""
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


_CROSS = SelfPlay(expansions=24, expansions_per_bucket=16, td_lambda=0.7, **rewards.CROSS._asdict())
_CROSS_WIDER = _CROSS._replace(expansions=100, expansions_per_bucket=40)
_CROSS_LOW_LAMBDA = _CROSS_WIDER._replace(td_lambda=0.4)
"""A network that is nearly right learns more from its own next values than from far-off luck."""
_RUNS = _CROSS._replace(expansions=10, expansions_per_bucket=6)
_RUNS_WIDER = _CROSS._replace(expansions=30, expansions_per_bucket=12)
_RUNS_LOW_LAMBDA = _RUNS_WIDER._replace(td_lambda=0.5)
_REDEALS = SelfPlay(
    expansions=12, expansions_per_bucket=1, td_lambda=0.8, **rewards.REDEALS._asdict()
)
_ONE_PASS = _REDEALS._replace(**rewards.ONE_PASS._asdict())
_STEEP_REWARD = _REDEALS._replace(expansions=40, **rewards.STEEP._asdict())
_STEEP_LOW_LAMBDA = _STEEP_REWARD._replace(td_lambda=0.4)
_SIGHTED = _STEEP_REWARD._replace(expansions=60)
_SIGHTED_STEEPER_REWARD = _SIGHTED._replace(consolation=0.6, steepness=6)

_RECIPES = {
    "four-seasons": (
        Recipe(700_000, _CROSS),
        Recipe(450_000, _CROSS_WIDER, rate=5e-4),
        Recipe(500_000, _CROSS_LOW_LAMBDA, calibration_games=2500, rate=2e-4),
    ),
    "four-seasons-1883": (
        Recipe(150_000, _RUNS, decay=0.15),
        Recipe(80_000, _RUNS_WIDER, rate=3e-4, decay=0.15),
        Recipe(
            320_000, _RUNS_LOW_LAMBDA, calibration_games=3000, rate=3e-4, decay=0.15, blind_draws=12
        ),
    ),
    "leap-year": (
        Recipe(100_000, _STEEP_REWARD, decay=0.15),
        Recipe(200_000, _SIGHTED, sighted=True, rate=7e-4, decay=0.1),
        Recipe(200_000, _SIGHTED_STEEPER_REWARD, sighted=True, rate=4e-4, decay=0.1),
        Recipe(
            1_500_000,
            _STEEP_LOW_LAMBDA,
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
    """Return the runs that make the game's networks: its own, or else the nearest game's."""
    if own := _RECIPES.get(under_par(game).name):
        return own
    with_recipes = (other for other in GAMES if under_par(other).name in _RECIPES)
    return _RECIPES[under_par(nearest_game(game, with_recipes)).name]
