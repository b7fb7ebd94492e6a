"""The weights of a game's network, on disk: a compressed numpy archive, without pickle.

    version      1
    weights      the flat weights, in steps of 1/256, as 16-bit integers
    calibration  coefficients that turn the player's estimate into a chance; empty if it has none

Sums of such steps are exact in floating point, so a value never depends on what was judged before.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from almanac.kernels import family, network
from almanac.kernels.jit import Floats
from almanac.rules import GAMES, Game, deal

FOLDER = Path(__file__).parent / "weights"
_VERSION = 1
_STEPS = 256


class Model(NamedTuple):
    """All that has been learned about one game."""

    inputs: family.Inputs
    weights: Floats
    calibration: tuple[float, ...] = ()

    def judge(self) -> network.Judge:
        """A judge of its own for each search, since searches may run side by side."""
        return network.new_judge(self.weights, self.inputs)


def inputs_for(game: Game) -> family.Inputs:
    return family.inputs_of(family.rules_of(game), len(family.pack(deal(game, 1))))


def rounded(weights: Floats, inputs: family.Inputs) -> Floats:
    """The weights as they will be after saving and loading."""
    result = network.zero_weights(inputs)
    result[:] = np.round(weights * _STEPS) / _STEPS
    return result


def save(model: Model, path: Path) -> None:
    steps = np.round(model.weights * _STEPS).astype(np.int16)
    np.savez_compressed(path, version=_VERSION, weights=steps, calibration=model.calibration)


def load(game: Game, path: Path) -> Model:
    inputs = inputs_for(game)
    with np.load(path, allow_pickle=False) as file:
        weights = rounded(file["weights"] / _STEPS, inputs)
        return Model(inputs, weights, tuple(file["calibration"].tolist()))


@cache
def shipped(game: Game) -> Model:
    """The game's own model. Until a new game is trained, it borrows from one of its family."""
    own = FOLDER / f"{game.name}.npz"
    if own.exists():
        return load(game, own)
    kin = next(other for other in GAMES if other.family == game.family)
    return load(game, FOLDER / f"{kin.name}.npz")._replace(calibration=())
