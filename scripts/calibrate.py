"""Fit a game's chance of winning again, after a change to the fair player's search.

    python -m scripts.calibrate GAME

The network stays as it is. `almanac train` ends with the same step.
"""

import argparse

from almanac.cli.progress import progress
from almanac.engine import networks
from almanac.rules import Game, find_game
from almanac.training.runs import recalibrate


def main(game: Game) -> None:
    """Fit the game's calibration again in the installed weights, showing progress."""
    with progress(1) as show:
        recalibrate(game, networks.FOLDER, lambda task, done, games, _: show(done / games, task))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", type=find_game)
    main(parser.parse_args().game)
