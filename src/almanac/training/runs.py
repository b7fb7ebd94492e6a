"""Making the shipped weights: self-play, and then calibration of the chance of winning."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from almanac.engine import Network, networks
from almanac.rules import AlmanacError, Game
from almanac.training import calibration
from almanac.training.calibration import Report
from almanac.training.files import copy_weights, replacing, require_writable
from almanac.training.recipes import Recipe, recipes_for
from almanac.training.trainer import Trainer, first_deal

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
    Games that share a network share its training, which fits the chances of each.
    """
    if networks.FOLDER.resolve() in (out.resolve(), checkpoints.resolve()):
        raise AlmanacError("that folder holds the installed weights: give another, and --install")
    targets = [out, networks.FOLDER] if install else [out]
    for folder in (*targets, checkpoints):  # Better to find it read-only now than in three hours.
        require_writable(folder)
    players = networks.players_of(game)
    game = players[0]
    recipes = [_scaled(recipe, scale) for recipe in recipes_for(game)]
    latest: dict[bool, Network] = {}
    with TemporaryDirectory(dir=out) as aside:  # What is in `out` stays until all runs are over.
        drafts = Path(aside)
        for run, recipe in enumerate(recipes, 1):
            trainer = Trainer(
                game, recipe, seed, start=latest.get(recipe.sighted, latest.get(False))
            )
            _run_self_play(trainer, checkpoints / f"{game}.{run}.checkpoint.npz", report)
            draft = drafts / networks.file_name(game, recipe.sighted)
            own = [each for each in recipes[:run] if recipe.sighted or not each.sighted]
            origin = json.dumps({"seed": seed, "recipes": [each.as_dict() for each in own]})
            trainer.model.save(draft, origin)
            latest[recipe.sighted] = networks.load(drafts, game, recipe.sighted)
            if recipe.calibration_games:
                for player in players:
                    _calibrate(player, draft, recipe, _unused_deal(recipes, seed), report)
        return [
            Written(folder / draft.name, copy_weights(draft, folder / draft.name, out / _BACKUPS))
            for folder in targets
            for draft in sorted(drafts.iterdir())
        ]


def recalibrate(game: Game, folder: Path, report: Report) -> None:
    """Fit this game's chances again for the network in this folder, as its training would.

    A chance to beat par is fitted too, unless it is another game's own chance of winning.
    """
    recipes = recipes_for(game)
    path = folder / networks.file_name(game, sighted=False)
    for player in networks.players_of(game):
        if player.name == game.name:
            _calibrate(player, path, recipes[-1], _unused_deal(recipes, seed=0), report)
    with np.load(path) as archive:
        origin = json.loads(str(archive.get("origin", "{}")))
    origin["recalibrated"] = {"seed": 0, "recipe": recipes[-1].as_dict()}
    _store(path, "origin", json.dumps(origin))


def _calibrate(game: Game, path: Path, recipe: Recipe, first: int, report: Report) -> None:
    """Fit the game's calibration on deals from `first`, and store it in the network's file."""
    network = networks.load(path.parent, game, sighted=False)
    deals = range(first, first + (recipe.redeal_games if game.par else recipe.calibration_games))
    fitted = calibration.fitted(game, network, deals, recipe.blind_draws, report)
    _store(path, networks.calibration_name(game), fitted)


def _store(path: Path, name: str, value: ArrayLike) -> None:
    """Add an array to a numpy archive, or replace the one of that name."""
    with np.load(path) as archive:
        arrays = dict(archive)
    arrays[name] = value
    with replacing(path) as file:
        np.savez_compressed(file, **arrays)


def _unused_deal(recipes: Sequence[Recipe], seed: int) -> int:
    """Return the first deal of this seed that none of the recipes trains on."""
    return first_deal(seed) + max(recipe.games for recipe in recipes) + 1


def _scaled(recipe: Recipe, scale: float) -> Recipe:
    """Return the recipe with its numbers of games multiplied by `scale`."""
    return replace(
        recipe,
        games=ceil(recipe.games * scale),
        calibration_games=ceil(recipe.calibration_games * scale),
        redeal_games=ceil(recipe.redeal_games * scale),
    )


def _run_self_play(trainer: Trainer, checkpoint: Path, report: Report) -> None:
    """Train to the end of the recipe, from any checkpoint, and save one every minute."""
    if checkpoint.exists():
        trainer.load_checkpoint(checkpoint)
    task = f"{trainer.game}: {'the solver' if trainer.recipe.sighted else 'the fair player'}"
    saved = time.monotonic()
    won = 0.0
    rounds = 0
    while trainer.games < trainer.recipe.games:
        rounds += 1
        won += max(_RECENT, 1 / rounds) * (trainer.play_round() - won)
        report(task, trainer.games, trainer.recipe.games, won)
        if time.monotonic() > saved + _CHECKPOINT_SECONDS or trainer.games == trainer.recipe.games:
            trainer.save_checkpoint(checkpoint)
            saved = time.monotonic()
