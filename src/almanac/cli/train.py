"""The command that trains a game's networks: `almanac train`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from almanac import engine
from almanac.cli.options import RequiredGameName
from almanac.cli.progress import progress
from almanac.rules import AlmanacError, find_game

_OUT = Path("almanac-weights")
_CHECKPOINTS = Path("almanac-checkpoints")


def train(
    game: RequiredGameName,
    seed: Annotated[int, typer.Option(min=0, max=10**9, help="The shipped weights have 0.")] = 0,
    scale: Annotated[float, typer.Option(help="Play this many times the usual games.")] = 1.0,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="The weights go here.")] = _OUT,
    install: Annotated[
        bool, typer.Option("--install", help="Also replace the installed weights, with a backup.")
    ] = False,
    checkpoints: Annotated[
        Path, typer.Option(metavar="FOLDER", help="A stopped run goes on from here.")
    ] = _CHECKPOINTS,
) -> None:
    """Learn a game's weights by self-play."""
    chosen = find_game(game)
    if not 0 < scale <= 100:
        raise AlmanacError(f"--scale must be above 0 and at most 100, not {scale}")
    engine.require_compiler()
    from almanac.training import runs

    with progress(1.0) as report:

        def on_progress(task: str, played: int, games: int, won: float) -> None:
            """Update the progress bar with the games played, and the share of them won."""
            report(played / games, f"{task}, {played:,} games, {won:.1%} won")

        files = runs.train(chosen, out, checkpoints, on_progress, seed, scale, install)
    for path, backup in files:
        print(path)
        if backup:
            print(f"The earlier {path} is kept as {backup}", file=sys.stderr)
    if not install:
        print("To play with these weights, run the same command with --install.", file=sys.stderr)
