"""Sets of deals as stretches of consecutive numbers, which stay small however many they hold."""

import re
from collections.abc import Iterable
from itertools import pairwise

from almanac.rules import AlmanacError
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import quoted


def read_range(text: str) -> range:
    """Read `1-2400`, or a single number."""
    ends = re.split(r"[-–]|\.\.", text, maxsplit=1)
    if not all(end.strip() for end in ends):
        raise AlmanacError(f"{quoted(text)} is not a range of deals: write one such as 1-2400")
    first, last = deal_number(ends[0]), deal_number(ends[-1])
    if first > last:
        raise AlmanacError(f"the deals {first}-{last} run backwards: write {last}-{first}")
    return range(first, last + 1)


def written(deals: range) -> str:
    """The range as `read_range` reads it."""
    return f"{deals.start}-{deals.stop - 1}"


def size(deals: range) -> int:
    """Like `len`, which fails on ranges as long as those of deal numbers can be."""
    return deals.stop - deals.start


def extend(stretches: list[range], deal: int) -> None:
    """Add a deal to the last stretch if it follows on, or else start another."""
    if stretches and stretches[-1].stop == deal:
        stretches[-1] = range(stretches[-1].start, deal + 1)
    else:
        stretches.append(range(deal, deal + 1))


def remaining(deals: range, done: Iterable[range]) -> list[range]:
    """The parts of `deals` that lie between the stretches already done."""
    ordered = sorted(done, key=lambda stretch: stretch.start)
    fenced = [range(deals.start), *ordered, range(deals.stop, deals.stop)]
    gaps = [range(before.stop, after.start) for before, after in pairwise(fenced)]
    if overlaps := [gap for gap in gaps if gap.stop < gap.start]:
        raise AlmanacError(f"deal {overlaps[0].stop} is in it twice")
    return [gap for gap in gaps if gap]
