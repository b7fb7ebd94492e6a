"""Learning one network by self-play: play some games, then study a sample of recent lessons."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from almanac.kernels import family, weights_file
from almanac.kernels.basics import PLAYING_ON
from almanac.kernels.network import judge as network
from almanac.kernels.training import learning, self_play
from almanac.kernels.weights_file import Model
from almanac.players.training.recipes import Recipe
from almanac.rules import AlmanacError, Game, deal

ROUND = 25
"""Games between spells of study."""
_BATCH = 1024
_REPEATS = 3
"""How often a lesson is studied, on average."""
_MOST_LESSONS = 400_000
_WHIM = 0.03
"""The share of turns in which the second-best plan is tried, so that such states are known too."""


def first_deal(seed: int) -> int:
    """Each seed has deals of its own, far from those on which results are reported."""
    return (seed + 1) * 10**8


class Trainer:
    """A run of self-play. What it learns depends on the game, the recipe and the seed alone."""

    def __init__(self, game: Game, recipe: Recipe, seed: int, start: Model | None = None) -> None:
        self.game, self.recipe, self.seed = game, recipe, seed
        self.model = _first_model(game, recipe.sighted, seed, start)
        self.games = self._lessons = self._studied = 0
        self._rules = family.rules_of(game, PLAYING_ON)
        state_bytes = len(family.pack(deal(game, 1)))
        self._practice = self_play.new_practice(self._rules, state_bytes)
        self._states = np.zeros((_MOST_LESSONS, state_bytes), np.uint8)
        self._targets = np.zeros(_MOST_LESSONS, np.float32)
        self._judge = self.model.judge()
        moments = (network.zero_weights(self.model.inputs) for _ in range(3))
        self._optimiser = learning.Optimiser(self.model.weights, *moments)
        self._optimiser.square[:] = 1
        self._gradient = network.network_over(self._optimiser.gradient, self.model.inputs)

    def play_round(self) -> float:
        """Play a round of games and learn from them. Returns the share that were won."""
        random = np.random.default_rng([self.seed, self.games])
        games = min(ROUND, self.recipe.games - self.games)
        wins = sum(self._play_game(random) for _ in range(games))
        while self._studied + _BATCH <= _REPEATS * self._lessons:
            self._study(random)
        return wins / games

    def _play_game(self, random: np.random.Generator) -> bool:
        opening = family.pack(deal(self.game, first_deal(self.seed) + self.games))
        whims = (random.random(self_play.MOST_TURNS) < _WHIM).astype(np.uint8)
        practice, style = self._practice, self.recipe.style
        turns, won = self_play.play_game(self._rules, self._judge, practice, style, opening, whims)
        places = np.arange(self._lessons, self._lessons + turns) % _MOST_LESSONS
        self._states[places] = practice.states[:turns]
        self._targets[places] = practice.targets[:turns]
        self.games, self._lessons = self.games + 1, self._lessons + turns
        return won

    def _study(self, random: np.random.Generator) -> None:
        recent = min(max(self._lessons // 4, 2 * _BATCH), self._lessons, _MOST_LESSONS)
        batch = random.integers(self._lessons - recent, self._lessons, _BATCH) % _MOST_LESSONS
        lessons = self._states, self._targets, batch
        learning.add_gradients(self._rules, self._judge, self._gradient, *lessons)
        rate = self.recipe.rate * (1.01 - self.games / self.recipe.games)
        learning.descend(self._optimiser, rate, self.recipe.decay)
        self._studied += _BATCH

    def _arrays(self) -> dict[str, Any]:
        return {"states": self._states, "targets": self._targets, **self._optimiser._asdict()}

    def _settings(self) -> str:
        return f"{self.game} seed {self.seed}, {self.recipe.games} games, {self.recipe.style}"

    def save_checkpoint(self, path: Path) -> None:
        """Write all that is needed to go on exactly as if there had been no pause."""
        unfinished = path.with_suffix(".part.npz")
        counts = self.games, self._lessons, self._studied
        np.savez(unfinished, settings=self._settings(), counts=counts, **self._arrays())
        unfinished.replace(path)

    def load_checkpoint(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                saved = dict(np.load(file, allow_pickle=False))
        except (BadZipFile, EOFError, ValueError):
            raise AlmanacError(f"{path} is damaged: remove it to start afresh") from None
        if saved.get("settings") != self._settings():
            raise AlmanacError(f"{path} is from another run: choose other --checkpoints")
        for name, array in self._arrays().items():
            array[:] = saved[name]
        self.games, self._lessons, self._studied = saved["counts"].tolist()


def _first_model(game: Game, sighted: bool, seed: int, start: Model | None) -> Model:
    model, random = weights_file.blank(game, sighted), np.random.default_rng(seed)
    rows, stages = model.layers
    if start is not None:
        rows[: start.inputs.rows], stages[:] = start.layers
        return model
    rows[1:] = random.normal(0, 0.015, rows[1:].shape)
    stages[:, : network.WIDE] = random.normal(0, 0.1, (network.WIDE, network.NARROW))
    stages[:, network.OUTPUT] = random.normal(0, 0.1, network.NARROW)
    stages[:, network.OUTPUT_BIAS, 0] = -2
    return model
