"""The settings of a run of training. Importing this needs no numpy."""

from dataclasses import dataclass

from almanac.kernels.interface import Style


@dataclass(frozen=True, slots=True)
class Recipe:
    """One run of self-play. Each of a game's runs starts from the network of the one before."""

    games: int
    style: Style
    sighted: bool = False
    """A sighted network is the solver's."""
    calibration_games: int = 0
    """Further games, played by the real fair player, to which its chance of winning is fitted."""
    rate: float = 1e-3
    """Adam's first step size, which falls steadily to nothing."""
    decay: float = 0.05
    blind_draws: int = 0
    """Games open with from none to so many draws and no other move, so that more are close."""
