"""Games by players of every strength, each judged once for all the tests that read it."""

from functools import cache
from pathlib import Path

from almanac.coach.review.games import judging_game
from almanac.rules import find_game
from almanac.steps import run
from almanac.text.records import read_any
from benchmarks.scores import record_of

INPUTS = Path(__file__).parent.parent / "inputs"
FIRST_DEAL = 1_000_001


@cache
def _played(game, number, player):
    return record_of(game, player, number)


def played(game, number, player):
    """Return the record that a player of `benchmarks.scores` makes of the deal, cached."""
    return _played(find_game(game), number, player)


@cache
def judged(record):
    """Return the record's judgement, cached."""
    return run(judging_game(record))


def reported(name):
    """Return the record of a game whose review once gave a false figure."""
    return read_any((INPUTS / f"review-{name}.txt").read_bytes(), None)
