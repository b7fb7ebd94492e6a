"""numba checks no bounds unless asked, so every kernel is also run with the checks on."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from almanac.players import play_out
from almanac.rules import GAMES, deal
from almanac.solver import solve
from almanac.training.recipes import recipes_for
from almanac.training.trainer import Trainer
from tests.kernels.packed import expanded
from tests.positions import HOUSE_GAMES, wander
from tests.servers import ROOT


def test_no_kernel_reaches_outside_its_arrays():
    settings = os.environ | {"NUMBA_BOUNDSCHECK": "1", "ALMANAC_KERNELS": "native"}
    command = [sys.executable, "-m", "tests.kernels.test_bounds"]
    result = subprocess.run(command, env=settings, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def run_every_kernel():
    for game in (*GAMES, *HOUSE_GAMES):
        for position in wander(game, 0)[::40]:
            solve(position, nodes=8000)
        play_out(deal(game, 1), "fair")
    for game in GAMES:
        for recipe in recipes_for(game):
            Trainer(game, recipe, seed=0).play_round()


def overrun_an_array():
    position = deal("auld-lang-syne", 1)
    expanded(replace(position, stock=position.stock * 4))


if __name__ == "__main__":
    with pytest.raises(IndexError):
        overrun_an_array()
    run_every_kernel()
