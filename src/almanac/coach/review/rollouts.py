"""Checking a judgement the slow way: the fair player plays on, with the unseen cards shuffled."""

import random
from collections.abc import Iterator
from dataclasses import replace

from almanac.players import play_out
from almanac.rules import DRAW, Pile, Position


def paired_ends(
    better: Position, other: Position, seed: int
) -> Iterator[tuple[Position, Position]]:
    """Yield without end where the fair player ends from each table, with one shuffled stock.

    Both tables must be just before the same draw.
    """
    shuffler = random.Random(seed)
    while True:
        stock = tuple(shuffler.sample(sorted(better.stock), len(better.stock)))
        yield _end_of_fair_play(better, stock), _end_of_fair_play(other, stock)


def _end_of_fair_play(table: Position, stock: Pile) -> Position:
    """Return where the fair player ends, after drawing at this table from this stock."""
    _, end = play_out(replace(table, stock=stock).play(DRAW), "fair")
    return end
