"""Comparing the tables that two ways to play one turn leave, just before the same draw.

Every sentence is a plain fact about the two tables, and a count that is a difference between them
says so. Whether a difference matters is for `almanac.coach.why` to say.
"""

from collections.abc import Hashable
from itertools import islice

from almanac.coach.families import family_of
from almanac.rules import Position

_MOST_SENTENCES = 2


def describe_difference(better: Position, other: Position) -> str:
    """Return up to two sentences on what the better turn does that the other does not."""
    sentences = family_of(better.game).differences(better, other)
    return " ".join(islice(sentences, _MOST_SENTENCES))


def table_key(table: Position) -> Hashable:
    """Return a key that is equal for two tables of one turn if they play alike."""
    return family_of(table.game).table_key(table)
