"""numba checks no bounds unless asked, so every kernel is also run with the checks on."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from almanac.kernels import family
from almanac.kernels.search import depth_first
from almanac.players import play_out
from almanac.players.training.recipes import recipes_for
from almanac.players.training.trainer import Trainer
from almanac.rules import GAMES, deal
from almanac.solver import solve
from tests.positions import wander


def test_no_kernel_reaches_outside_its_arrays():
    # The checks must be asked for before numba is imported. Unoptimised code compiles sooner.
    settings = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"}
    command = [sys.executable, "-m", "tests.kernels.test_bounds"]
    root = Path(__file__).parents[2]
    result = subprocess.run(command, env=settings, cwd=root, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def run_every_kernel():
    for game in GAMES:
        for position in wander(game, 0)[::40]:
            solve(position, nodes=8000)
        play_out(deal(game, 1), "fair")
        for recipe in recipes_for(game):
            Trainer(game, recipe, seed=0).play_round()


def overrun_an_array():
    position = deal(GAMES[0], 1)
    rules, state = family.rules_of(position.game), family.pack(position)
    search = depth_first.new_depth_first(rules, 100, len(state))
    depth_first.start(search, state)
    depth_first.advance(rules, search._replace(moves=search.moves[:1]), 100)


if __name__ == "__main__":
    with pytest.raises(IndexError):
        overrun_an_array()
    run_every_kernel()
