"""Learning one network by self-play: play some games, then learn from a sample of recent turns.

Importing this needs numpy, and it runs only as native code.
"""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from almanac.engine.learning import MOST_TURNS, Examples, Exploration, GradientStep, Learner
from almanac.engine.networks import Network, dimensions
from almanac.rules import DRAW, AlmanacError, Game, deal
from almanac.rules.house_rules import HOUSE_RULES
from almanac.training.files import replacing
from almanac.training.model import Model, aligned_zeros
from almanac.training.recipes import Recipe

ROUND = 25
"""The games that are played between one spell of learning and the next."""
_BATCH = 1024
_REPEATS = 3
"""How often an example is learned from, on average."""
_MOST_EXAMPLES = 400_000
_ADAM = ("gradient", "mean", "square")
_EXPLORATION_RATE = 0.03
"""The share of turns in which the second-best plan is tried, so that such states are known too."""


def first_deal(seed: int) -> int:
    """Return a seed's first deal. Each seed has its own, far from those of reported results."""
    return (seed + 1) * 10**8


class _ExampleBuffer(NamedTuple):
    """Training examples: packed states, each with the value that it should get."""

    states: NDArray[np.uint8]
    targets: NDArray[np.float32]

    @staticmethod
    def empty(game: Game, size: int) -> "_ExampleBuffer":
        """Return a buffer of zeros, with room for so many of this game's examples."""
        state_bytes = dimensions(game, sighted=False).state_bytes
        return _ExampleBuffer(np.zeros((size, state_bytes), np.uint8), np.zeros(size, np.float32))

    @property
    def addresses(self) -> Examples:
        """The buffer as the kernels take it."""
        return Examples(len(self.targets), self.states.ctypes.data, self.targets.ctypes.data)


class Trainer:
    """A run of self-play. What it learns depends on its four arguments alone."""

    def __init__(self, game: Game, recipe: Recipe, seed: int, start: Network | None = None) -> None:
        self.game = game
        self.recipe = recipe
        self.seed = seed
        self.model = Model(game, recipe.sighted)
        if start:
            self.model.start_from(start)
        else:
            self.model.randomise(seed)
        self._first_weights = sha256(self.model.weights.tobytes()).hexdigest()
        self.games = self._examples = self._examples_learned = 0
        self._learner = Learner(game, recipe.sighted, self.model.weights.ctypes.data)
        self._recent = _ExampleBuffer.empty(game, _MOST_EXAMPLES)
        self._newest = _ExampleBuffer.empty(game, MOST_TURNS)
        self._explores = np.zeros(MOST_TURNS, np.uint8)
        self._batch = np.zeros(_BATCH, np.int64)
        self._adam = {name: aligned_zeros(self.model.weights.size) for name in _ADAM}
        self._adam["square"][:] = 1

    def play_round(self) -> float:
        """Play a round of games and learn from them. Returns the share that were won."""
        random = np.random.default_rng([self.seed, self.games])
        games = min(ROUND, self.recipe.games - self.games)
        wins = sum(self._play_game(random) for _ in range(games))
        while self._examples_learned + _BATCH <= _REPEATS * self._examples:
            self._learn_batch(random)
        return wins / games

    def _play_game(self, random: np.random.Generator) -> bool:
        """Play the next deal, add its examples to the replay buffer, and return whether it won."""
        number = first_deal(self.seed) + self.games
        handicap = [DRAW] * (number % (self.recipe.blind_draws + 1))
        opening = deal(self.game, number).play_all(handicap)
        self._explores[:] = random.random(MOST_TURNS) < _EXPLORATION_RATE
        explores = Exploration(self._explores.ctypes.data)
        won, turns = self._learner.play(
            opening, self._newest.addresses, explores, self.recipe.style
        )
        places = np.arange(self._examples, self._examples + turns) % _MOST_EXAMPLES
        self._recent.states[places] = self._newest.states[:turns]
        self._recent.targets[places] = self._newest.targets[:turns]
        self.games += 1
        self._examples += turns
        return won

    def _learn_batch(self, random: np.random.Generator) -> None:
        """Take one gradient step, on a batch drawn from the latest examples."""
        recent = min(max(self._examples // 4, 2 * _BATCH), self._examples, _MOST_EXAMPLES)
        self._batch[:] = random.integers(self._examples - recent, self._examples, _BATCH)
        self._batch %= _MOST_EXAMPLES
        rate = self.recipe.rate * (1.01 - self.games / self.recipe.games)
        gradient, mean, square = (array.ctypes.data for array in self._adam.values())
        batch = self._batch.ctypes.data
        step = GradientStep(gradient, mean, square, batch, _BATCH, rate, self.recipe.decay)
        self._learner.learn_batch(self._recent.addresses, step)
        self._examples_learned += _BATCH

    def _arrays(self) -> dict[str, Any]:
        """Return, by name, the arrays that a checkpoint holds."""
        return {**self._recent._asdict(), "weights": self.model.weights, **self._adam}

    def _settings(self) -> dict[str, object]:
        """Return the settings that decide what this run learns, and so identify its checkpoint."""
        return {
            "game": self.game.name,
            "rules": [getattr(self.game, key) for key in HOUSE_RULES[self.game.family]],
            "seed": self.seed,
            **self.recipe.as_dict(),
            "first weights": self._first_weights,
            "schedule": [ROUND, _BATCH, _REPEATS, _MOST_EXAMPLES, _EXPLORATION_RATE],
        }

    def save_checkpoint(self, path: Path) -> None:
        """Write all that is needed to go on exactly as if there had been no pause."""
        counts = self.games, self._examples, self._examples_learned
        with replacing(path) as file:
            np.savez(file, settings=json.dumps(self._settings()), counts=counts, **self._arrays())

    def load_checkpoint(self, path: Path) -> None:
        """Go on from a checkpoint. Raises AlmanacError if it is damaged, or is another run's."""
        try:
            with path.open("rb") as file:
                saved = dict(np.load(file, allow_pickle=False))
            theirs = dict(json.loads(str(saved["settings"])))
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError):
            raise AlmanacError(
                f"{path} is damaged, or from an earlier release: remove it to start afresh"
            ) from None
        differences = [name for name, ours in self._settings().items() if theirs.get(name) != ours]
        if any(np.shape(saved.get(name, ())) != a.shape for name, a in self._arrays().items()):
            differences.append("kernels")
        if differences:
            raise AlmanacError(
                f"{path} is from another run, which differs in its {', '.join(differences)}: "
                "remove this game's checkpoints, or choose other --checkpoints"
            )
        for name, array in self._arrays().items():
            array[:] = saved[name]
        self.games, self._examples, self._examples_learned = saved["counts"].tolist()
