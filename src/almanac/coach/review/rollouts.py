"""Checking a judgement the slow way: the fair player plays on, with the unseen cards shuffled."""

import random
from collections.abc import Iterator
from dataclasses import replace

from almanac.players import play_out
from almanac.rules import DRAW, Position


def paired_ends(
    better: Position, other: Position, seed: int
) -> Iterator[tuple[Position, Position]]:
    """For two tables just before the same draw: how each ends, with the same stock, without end."""
    shuffler = random.Random(seed)
    while True:
        stock = tuple(shuffler.sample(sorted(better.stock), len(better.stock)))
        one, two = (replace(table, stock=stock).play(DRAW) for table in (better, other))
        yield play_out(one, "fair")[1], play_out(two, "fair")[1]
