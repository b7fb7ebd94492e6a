"""Fit a game's chance of winning again, after a change to the fair player's search.

    python -m scripts.calibrate GAME

The network stays as it is. `almanac train` ends with the same step.
"""

import argparse

from almanac.engine import networks
from almanac.rules import find_game
from almanac.training.runs import recalibrate


def report(task: str, played: int, games: int, won: float) -> None:
    if played % 100 == 0:
        print(f"{task}, {played:,} of {games:,} games, {won:.1%} won", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", type=find_game)
    recalibrate(parser.parse_args().game, networks.FOLDER, report)
