"""Measure the guide's habits: all together, with each left out, and against the usual advice.

    python -m benchmarks.habits [--deals 2400] [--games GAME ...] [--jobs N]

A game with redeals is also measured by its wins within fewer passes.
Every game with all the habits is replayed through the rules.
"""

import argparse
from functools import partial
from itertools import chain
from statistics import fmean
from typing import Any

from almanac.rules import Record, find_game
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks import habits_aces, habits_cross

PLAYERS = {"cross": habits_cross.play, "aces": habits_aces.play}
"""Each family's habit player."""
CHANGES: dict[str, dict[str, dict[str, Any]]] = {
    "four-seasons": {
        "all the habits": {},
        "no joining": {"joins": False},
        "any card takes a space": {"spaces_for": "any"},
        "no card takes a space": {"spaces_for": "none"},
        "no digging": {"digs": False},
        "base cards wait in the cross": {"delays_bases": True},
        "no space to hold a pile": {"holds": False},
        "no digging out the waste": {"digs_waste": False},
        "the last space is like any other": {"guards_last": False},
        "no looking": {"looks": False},
        "any card takes a spare space": {"spends_spares": True},
        "a late card takes a space to free another": {"frees": True},
        "start runs from the cards wanted last": {"spaces_for": "late"},
        "a later card takes a space if it covers its own suit": {"lifts_covers": True},
        "a later card takes a space if its rank is in the waste": {"lifts_equals": True},
        "dig further for cards that go home": {"prizes_home": True},
        "rearrange for the unseen cards": {"readies_tops": True},
    },
    "quadrennial": {
        "all the habits": {},
        "the lowest card first": {"first": "lowest"},
        "no holding back": {"holds_courts": False},
        "no counting": {"counts": False},
        "no holding back after a redeal": {"holds_after_redeal": False},
        "play all that fit": {"first": "lowest", "holds_courts": False, "counts": False},
    },
    "leap-year": {
        "all the habits": {},
        "the lowest card first": {"first": "lowest"},
        "no holding back": {"holds_courts": False},
        "no counting": {"counts": False},
    },
}
"""For each game that has a guide, the ways of playing it that are measured, by their names."""


def played(game: str, number: int, **changes: Any) -> tuple[bool, tuple[str, ...]]:
    """Play a deal by the habits, with these changes. Return whether it won, and the moves."""
    return PLAYERS[find_game(game).family](game, number, **changes)


def passes_taken(game: str, number: int) -> list[int]:
    """Return, for each way of playing, the passes in which it wins the deal, or 0 if it loses."""
    taken = []
    for changes in CHANGES[game].values():
        won, moves = played(game, number, **changes)
        if changes and find_game(game).passes == 1:
            taken.append(int(won))
            continue
        end = Record.of(game, number, moves).position()
        assert end.is_won == won
        taken.append(end.pass_number if won else 0)
    return taken


def comparison_cells(rows: list[list[int]], way: int, most_passes: int) -> str:
    """Return two table cells: a way's wins within so many passes, and its lead on the first way."""
    wins = [0 < row[way] <= most_passes for row in rows]
    usual = [0 < row[0] <= most_passes for row in rows]
    differences = [won - other for won, other in zip(wins, usual, strict=True)]
    mean = fmean(differences)
    error = 1.96 * ((fmean(map(abs, differences)) - mean**2) / len(rows)) ** 0.5
    return f"{fmean(wins):.1%} | {100 * mean:+.1f} ± {100 * error:.1f}"


def main(deals: int, games: list[str], jobs: int | None) -> None:
    """Print a table for each game, with a row for each way of playing."""
    for game in games:
        with local_workers(jobs) as workers:
            batches = in_order(partial(passes_taken, game), range(1, deals + 1), workers)
            rows = list(chain.from_iterable(batches))
        limits = range(find_game(game).passes, 0, -1)
        titles = ["Won", *(f"Won by pass {most}" for most in limits[1:])]
        print(f"| {game} |", *(f"{each} | Difference, with its 95% interval |" for each in titles))
        for way, name in enumerate(CHANGES[game]):
            print(
                f"| {name} |",
                *(f"{comparison_cells(rows, way, most)} |" for most in limits),
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--games", nargs="+", choices=CHANGES, default=CHANGES)
    parser.add_argument("--jobs", type=int)
    main(**vars(parser.parse_args()))
