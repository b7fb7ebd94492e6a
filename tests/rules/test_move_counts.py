"""The number of lines of a fixed length, from a deal and from late in its first pass."""

from functools import cache

import pytest

from almanac.rules import Record

# The game, the draws already made in deal 617, the depth, and the lines.
COUNTS = [
    ("four-seasons", 0, 9, 13_424),
    ("four-seasons", 42, 9, 446),
    ("four-seasons-1883", 0, 8, 8846),
    ("four-seasons-1883", 42, 8, 220),
    ("quadrennial", 0, 8, 109),
    ("quadrennial", 21, 8, 883),
    ("leap-year", 0, 8, 109),
    ("leap-year", 21, 8, 106),
    ("acquaintance", 0, 14, 216),
    ("acquaintance", 9, 14, 946),
    ("auld-lang-syne", 0, 14, 200),
    ("auld-lang-syne", 6, 6, 11),
]


@cache
def lines(position, depth):
    if not depth:
        return 1
    return sum(lines(position.play(move), depth - 1) for move in position.legal_moves())


@pytest.mark.parametrize(("game", "draws", "depth", "count"), COUNTS)
def test_the_lines_to_a_fixed_depth(game, draws, depth, count):
    assert lines(Record.of(game, 617, "d " * draws).position(), depth) == count
