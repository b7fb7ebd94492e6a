"""A count that is a difference between two tables is not told as if it were a total."""

import pytest

from almanac.coach.comparison import describe_difference
from tests.positions import cross_table


@pytest.mark.parametrize(
    ("better", "other", "reason"),
    [
        (
            "w-1",
            "w-1 w-1 w-1 w-1",
            "takes 3 fewer cards from the waste, stopping at the 8 of clubs",
        ),
        ("w-1 w-1 w-1 w-1", "w-1", "digs 3 cards deeper into the waste, down to the 6 of clubs"),
        ("2-h 2-h 2-h", "2-h", "sends 2 more cards home, from the 3 of spades up"),
    ],
)
def test_a_difference_is_told_as_one(better, other, reason):
    piles = ["TD", "5S 4S 3S 2S", "KH", "KD", "KS"]
    position = cross_table("four-seasons", piles, "QH QD 6C 7C 8C 9C")
    assert (
        describe_difference(position.play_all(better), position.play_all(other)) == f"It {reason}."
    )
