"""Sharing out deals."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, islice, repeat

import pytest

from almanac.rules import AlmanacError
from almanac.survey.batches import in_order
from almanac.survey.executors import Workers, pool_size
from almanac.survey.ranges import read_range, remaining


@pytest.mark.parametrize("width", [1, 5])
def test_results_come_in_order_and_only_a_window_of_deals_is_in_hand(width):
    deals = count()
    with ThreadPoolExecutor(width) as threads:
        results = chain.from_iterable(in_order(str, deals, Workers(threads, lambda: width)))
        assert list(islice(results, 100_000)) == list(map(str, range(100_000)))
    assert next(deals) < 100_000 + 10_000 * width


def test_workers_that_join_late_get_work_while_the_oldest_batch_is_held_up():
    reached = threading.Event()
    widths = chain([1] * 33, repeat(2))  # The first window is filled before the second joins.

    def play(deal):
        if deal == 63:
            reached.set()
        return deal > 0 or reached.wait(60)

    with ThreadPoolExecutor(2) as threads:
        workers = Workers(threads, lambda: next(widths))
        assert all(chain.from_iterable(in_order(play, range(64), workers)))


def test_windows_gets_no_more_processes_than_its_pool_allows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert pool_size(128) == 128
    monkeypatch.setattr(sys, "platform", "win32")
    assert (pool_size(128), pool_size(8)) == (60, 8)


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
