"""Sharing out deals."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, islice

import pytest

from almanac.rules import AlmanacError
from almanac.survey.batches import in_order
from almanac.survey.executors import Workers
from almanac.survey.stretches import read_range, remaining


@pytest.mark.parametrize("width", [1, 5])
def test_results_come_in_order_and_only_a_window_of_deals_is_in_hand(width):
    deals = count()
    with ThreadPoolExecutor(width) as threads:
        results = chain.from_iterable(in_order(str, deals, Workers(threads, width)))
        assert list(islice(results, 100_000)) == list(map(str, range(100_000)))
    assert next(deals) < 100_000 + 10_000 * width


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [("1-2400", 1, 2400), ("7", 7, 7), ("#1 – 1,000,000", 1, 10**6), ("3..5", 3, 5)],
)
def test_a_range_of_deals(text, first, last):
    assert read_range(text) == range(first, last + 1)


@pytest.mark.parametrize("text", ["", "-5", "5-", "0-5", "9-3", "1-2-3", "all"])
def test_what_is_not_a_range_of_deals(text):
    with pytest.raises(AlmanacError, match="deal"):
        read_range(text)


def test_the_deals_that_remain():
    done = [range(8, 10), range(1, 3), range(5, 8)]
    assert remaining(range(1, 10**20), done) == [range(3, 5), range(10, 10**20)]
