"""Sets of deals as ranges of consecutive numbers, which stay small however many they hold."""

import re
from collections.abc import Iterable
from itertools import pairwise

from almanac.rules import AlmanacError
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import quoted


def read_range(text: str) -> range:
    """Return the range of deals that a text such as `1-2400`, or a single number, gives."""
    ends = re.split(r"[-–]|\.\.", text, maxsplit=1)
    if not all(end.strip() for end in ends):
        raise AlmanacError(f"{quoted(text)} is not a range of deals: write one such as 1-2400")
    first, last = deal_number(ends[0]), deal_number(ends[-1])
    if first > last:
        raise AlmanacError(f"the deals {first}-{last} run backwards: write {last}-{first}")
    return range(first, last + 1)


def format_range(deals: range) -> str:
    """Return a range of deals as `FIRST-LAST`, which `read_range` reads back."""
    return f"{deals.start}-{deals.stop - 1}"


def range_size(deals: range) -> int:
    """Return how many deals a range has. `len` overflows on ranges of 20-digit deal numbers."""
    return deals.stop - deals.start


def add_deal(ranges: list[range], deal: int) -> None:
    """Add a deal to the last of the ranges if it is the next number, or else start a new range."""
    if ranges and ranges[-1].stop == deal:
        ranges[-1] = range(ranges[-1].start, deal + 1)
    else:
        ranges.append(range(deal, deal + 1))


def remaining(deals: range, done: Iterable[range]) -> list[range]:
    """Return the parts of `deals` that are not `done`. Raises AlmanacError if `done` overlaps."""
    ordered = sorted(done, key=lambda each: each.start)
    bounded = [range(deals.start), *ordered, range(deals.stop, deals.stop)]
    gaps = [range(before.stop, after.start) for before, after in pairwise(bounded)]
    if overlaps := [gap for gap in gaps if gap.stop < gap.start]:
        raise AlmanacError(f"deal {overlaps[0].stop} is in it twice")
    return [gap for gap in gaps if gap]
