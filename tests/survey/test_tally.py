"""Totals and intervals."""

import pytest

from almanac.survey.settings import Outcome
from almanac.survey.tally import Share, Tally


@pytest.mark.parametrize(("wins", "deals"), [(1, 10), (50, 100), (11, 2400), (2399, 2400)])
def test_each_end_of_the_interval_is_1_96_of_its_own_deviations_from_the_rate(wins, deals):
    low, high = Share(wins, deals).interval
    scores = [(wins / deals - end) / (end * (1 - end) / deals) ** 0.5 for end in (low, high)]
    assert scores == pytest.approx([1.959964, -1.959964])


def test_none_and_all_still_leave_room_for_doubt():
    assert Share(0, 10).interval == (0, pytest.approx(0.2775, abs=1e-4))
    assert Share(10, 10).interval == (pytest.approx(0.7225, abs=1e-4), 1)


def test_a_tally_counts_and_keeps_almost_nothing():
    tally, verdicts = Tally(), ("winnable", "unwinnable", "unknown", "unknown")
    for deal in range(100_000):
        tally.add(Outcome(deal, deal % 4 == 0, verdicts[deal % 4], None, deal % 2))
    assert [share.rate for share in tally.shares.values()] == [0.25, 0.25, 0.5]
    assert tally.mean_home == 0.5
    assert len(tally.milestones) < 400
