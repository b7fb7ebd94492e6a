"""A network on disk: a compressed numpy archive, without pickle.

    version      1
    rows         the first layer, in steps of 1/128, as 8-bit integers
    stages       the later layers, as 16-bit floats
    calibration  coefficients that turn the player's estimate into a chance; empty if it has none

Sums of such steps are exact in floating point, so a value never depends on what was judged before.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.machine.jit import Floats
from almanac.kernels.network import judge as network
from almanac.rules import GAMES, Game

FOLDER = Path(__file__).parent / "weights"
_VERSION = 1
_STEPS, _MOST_STEPS = 128, 127


class Model(NamedTuple):
    """All that one network has learned."""

    inputs: family.Inputs
    weights: Floats
    calibration: tuple[float, ...] = ()

    @property
    def layers(self) -> network.Network:
        return network.network_over(self.weights, self.inputs)

    def judge(self) -> network.Judge:
        """A judge of its own for each search, since searches may run side by side."""
        return network.new_judge(self.weights, self.inputs)


def blank(game: Game, sighted: bool) -> Model:
    inputs = family.inputs_of(game, sighted)
    return Model(inputs, network.zero_weights(inputs))


def file_name(game: Game, sighted: bool) -> str:
    return f"{game.name}{'.sighted' * sighted}.npz"


def save(model: Model, path: Path) -> None:
    rows, stages = model.layers
    np.savez_compressed(
        path,
        version=_VERSION,
        rows=np.round(rows * _STEPS).clip(-_MOST_STEPS, _MOST_STEPS).astype(np.int8),
        stages=stages.astype(np.float16),
        calibration=model.calibration,
    )


def load(folder: Path, game: Game, sighted: bool) -> Model:
    model = blank(game, sighted)
    with np.load(folder / file_name(game, sighted), allow_pickle=False) as file:
        model.layers.rows[:] = file["rows"] / np.float32(_STEPS)
        model.layers.stages[:] = file["stages"]
        return model._replace(calibration=tuple(file["calibration"].tolist()))


@cache
def fair_model(game: Game) -> Model:
    """The game's fair network. Until a new game is trained, it borrows one from its family."""
    if (FOLDER / file_name(game, sighted=False)).exists():
        return load(FOLDER, game, sighted=False)
    kin = next(other for other in GAMES if other.family == game.family)
    weights = fair_model(kin).weights
    return Model(family.inputs_of(game, sighted=False), weights)


@cache
def solver_model(game: Game) -> Model:
    """The game's sighted network if it is hard enough to have one, or else the fair one."""
    if (FOLDER / file_name(game, sighted=True)).exists():
        return load(FOLDER, game, sighted=True)
    return fair_model(game)
