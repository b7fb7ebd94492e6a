"""numba checks no bounds unless asked, so every kernel is also run with the checks on."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from almanac.players import fair, play_out
from almanac.rules import GAMES, Observation, deal, find_game
from almanac.solver import solve
from almanac.training.recipes import recipes_for
from almanac.training.trainer import Trainer
from tests.kernels.packed import expanded
from tests.positions import HOUSE_GAMES, wander
from tests.servers import ROOT

TANGLED = find_game("four-seasons-1883,passes=3,wrap=no,spaces=waste")
"""In its deal 1 some thirty plans in a row spend their whole budgets, so only five are made."""


def test_no_kernel_reaches_outside_its_arrays():
    settings = os.environ | {"NUMBA_BOUNDSCHECK": "1", "ALMANAC_KERNELS": "native"}
    command = [sys.executable, "-m", "tests.kernels.test_bounds"]
    result = subprocess.run(command, env=settings, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def run_every_kernel():
    for game in (*GAMES, *HOUSE_GAMES):
        for position in wander(game, 0)[::40]:
            solve(position, nodes=8000)
        play_out(deal(game, 2 if game == TANGLED else 1), "fair")
    fill_the_plans_searches()
    for game in GAMES:
        for recipe in recipes_for(game):
            Trainer(game, recipe, seed=0).play_round()


def fill_the_plans_searches():
    """Plan once wherever a search has its own budget: the ending, the last card, and each pass."""
    position = deal(TANGLED, 1)
    while position.unseen > 4:
        position = position.play_all(fair.plan(Observation(position)).moves)
    later = [position.play_all("d " * draws) for draws in (0, 3, 4, 15, 35)]
    stages = [(each.unseen, each.pass_number) for each in later]
    assert stages == [(4, 1), (1, 1), (0, 1), (0, 2), (0, 3)]
    for each in later:
        plan = fair.plan(Observation(each))
        assert (plan.verdict, plan.is_exact) == ("unknown", False), "the search did not run out"


def overrun_an_array():
    position = deal("auld-lang-syne", 1)
    expanded(replace(position, stock=position.stock * 4))


if __name__ == "__main__":
    with pytest.raises(IndexError):
        overrun_an_array()
    run_every_kernel()
