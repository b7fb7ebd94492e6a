"""Measure the guide's habits: all together, with each left out, and against the usual advice.

    python -m benchmarks.habits [--deals 2400] [--games GAME ...]

Every game with all the habits is replayed through the rules.
"""

import argparse
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from almanac.rules import Record
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks import habits_cross, habits_rows

HABITS: dict[str, habits_cross.Habits | habits_rows.Habits] = {
    "four-seasons": habits_cross.Habits(),
    "quadrennial": habits_rows.Habits(),
    "leap-year": habits_rows.Habits(first="covering", holds_courts=True, counts=True),
}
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
        "no uncovering": {"uncovers": False},
        "hold back in the last pass": {"holds_in": (3,)},
        "hold back in every pass": {"holds_in": (1, 2, 3)},
        "before a redeal, take from the left": {"side": "left"},
        "before a redeal, take from the right": {"side": "right"},
    },
    "leap-year": {
        "all the habits": {},
        "the lowest card first": {"first": "lowest"},
        "no holding back": {"holds_courts": False},
        "no counting": {"counts": False},
    },
}


def played(game: str, number: int, **changes: Any) -> tuple[bool, tuple[str, ...]]:
    """Whether the habits win the deal, and their moves."""
    habits = replace(HABITS[game], **changes)
    if isinstance(habits, habits_cross.Habits):
        return habits_cross.Table(game, number, habits).play()
    return habits_rows.Table(game, number, habits).play()


def wins(game: str, number: int) -> list[bool]:
    """Whether each way of playing wins the deal."""
    games = [played(game, number, **changes) for changes in CHANGES[game].values()]
    assert Record.of(game, number, games[0][1]).position().is_won == games[0][0]
    return [won for won, _ in games]


def main(deals: int, games: list[str]) -> None:
    for game in games:
        changes = CHANGES[game]
        with local_workers() as workers:
            rows = list(
                chain.from_iterable(in_order(partial(wins, game), range(1, deals + 1), workers))
            )
        print(f"| {game} | Won | Difference, with its 95% interval |")
        for index, name in enumerate(changes):
            differences = [row[index] - row[0] for row in rows]
            mean = sum(differences) / deals
            error = 1.96 * ((sum(map(abs, differences)) / deals - mean**2) / deals) ** 0.5
            won = sum(row[index] for row in rows) / deals
            print(f"| {name} | {won:.1%} | {100 * mean:+.1f} ± {100 * error:.1f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--games", nargs="+", choices=CHANGES, default=CHANGES)
    main(**vars(parser.parse_args()))
