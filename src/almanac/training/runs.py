"""Making the shipped weights: self-play, and then calibration of the chance of winning."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from almanac.engine import Network, networks
from almanac.players import fair
from almanac.rules import DRAW, AlmanacError, Game, Observation, deal
from almanac.training import regression
from almanac.training.files import copy_weights, replacing, require_writable
from almanac.training.recipes import Recipe, recipes_for
from almanac.training.trainer import Trainer, first_deal

Report = Callable[[str, int, int, float], None]
"""Told of progress: the task, the games played and to be played, and the recent share won."""

_BACKUPS = "replaced"
_CHECKPOINT_SECONDS = 60
_RECENT = 0.02
"""The weight of the last round in the share won that is reported."""


class Written(NamedTuple):
    """A file of weights, and the backup of the one that it replaced, if that was different."""

    path: Path
    backup: Path | None


def train(
    game: Game,
    out: Path,
    checkpoints: Path,
    report: Report,
    seed: int = 0,
    scale: float = 1.0,
    install: bool = False,
) -> list[Written]:
    """Make the game's weight files in `out`, and with `install` copy them over the installed ones.

    It goes on from any checkpoint of the same run. `scale` multiplies the number of games.
    """
    if networks.FOLDER.resolve() in (out.resolve(), checkpoints.resolve()):
        raise AlmanacError("that folder holds the installed weights: give another, and --install")
    targets = [out, networks.FOLDER] if install else [out]
    for folder in (*targets, checkpoints):  # Better to find it read-only now than in three hours.
        require_writable(folder)
    recipes = [_scaled(recipe, scale) for recipe in recipes_for(game)]
    latest: dict[bool, Network] = {}
    with TemporaryDirectory(dir=out) as aside:  # What is in `out` stays until all runs are over.
        drafts = Path(aside)
        for run, recipe in enumerate(recipes, 1):
            trainer = Trainer(
                game, recipe, seed, start=latest.get(recipe.sighted, latest.get(False))
            )
            _practise(trainer, checkpoints / f"{game}.{run}.checkpoint.npz", report)
            draft = drafts / networks.file_name(game, recipe.sighted)
            own = [each for each in recipes[:run] if recipe.sighted or not each.sighted]
            origin = json.dumps({"seed": seed, "recipes": [each.as_dict() for each in own]})
            trainer.model.save(draft, origin)
            network = latest[recipe.sighted] = networks.load(drafts, game, recipe.sighted)
            if recipe.calibration_games:
                fitted = _calibration(game, network, recipe, _unused_deal(recipes, seed), report)
                trainer.model.save(draft, origin, fitted)
        return [
            Written(folder / draft.name, copy_weights(draft, folder / draft.name, out / _BACKUPS))
            for folder in targets
            for draft in sorted(drafts.iterdir())
        ]


def recalibrate(game: Game, folder: Path, report: Report) -> None:
    """Fit the chances of the network in this folder again, as the end of its training would."""
    recipes = recipes_for(game)
    recipe, first = recipes[-1], _unused_deal(recipes, seed=0)
    fitted = _calibration(game, networks.load(folder, game, sighted=False), recipe, first, report)
    path = folder / networks.file_name(game, sighted=False)
    with np.load(path) as archive:
        arrays = dict(archive)
    origin = json.loads(str(arrays.get("origin", "{}")))
    origin["recalibrated"] = {"seed": 0, "recipe": recipe.as_dict()}
    arrays.update(calibration=fitted, origin=json.dumps(origin))
    with replacing(path) as file:
        np.savez_compressed(file, **arrays)


def _unused_deal(recipes: Sequence[Recipe], seed: int) -> int:
    return first_deal(seed) + max(recipe.games for recipe in recipes) + 1


def _scaled(recipe: Recipe, scale: float) -> Recipe:
    games, calibration_games = ceil(recipe.games * scale), ceil(recipe.calibration_games * scale)
    return replace(recipe, games=games, calibration_games=calibration_games)


def _practise(trainer: Trainer, checkpoint: Path, report: Report) -> None:
    if checkpoint.exists():
        trainer.load_checkpoint(checkpoint)
    task = f"{trainer.game}: {'the solver' if trainer.recipe.sighted else 'the fair player'}"
    saved, won, rounds = time.monotonic(), 0.0, 0
    while trainer.games < trainer.recipe.games:
        rounds += 1
        won += max(_RECENT, 1 / rounds) * (trainer.play_round() - won)
        report(task, trainer.games, trainer.recipe.games, won)
        if time.monotonic() > saved + _CHECKPOINT_SECONDS or trainer.games == trainer.recipe.games:
            trainer.save_checkpoint(checkpoint)
            saved = time.monotonic()


def _calibration(
    game: Game, network: Network, recipe: Recipe, first: int, report: Report
) -> tuple[float, ...]:
    """Let the real fair player play fresh deals, and fit its estimates to what came of them.

    Every other game opens with all the recipe's blind draws, or too few chances would be low.
    """
    deals = range(first, first + recipe.calibration_games)
    rows: list[list[float]] = []
    outcomes: list[bool] = []
    wins = 0
    for played, number in enumerate(deals, 1):
        position = deal(game, number).play_all([DRAW] * recipe.blind_draws * (played % 2))
        while (plan := fair.plan(Observation(position), network)).moves:
            if position.unseen:
                rows.append(regression.terms(plan.estimate, position.unseen / game.size))
            position = position.play_all(plan.moves)
        outcomes += [position.is_won] * (len(rows) - len(outcomes))
        wins += position.is_won
        report(f"{game}: calibration", played, len(deals), wins / played)
    return regression.fit(rows, outcomes)
