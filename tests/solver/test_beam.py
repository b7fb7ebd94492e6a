"""The search for wins."""

from almanac import engine
from almanac.play.lines import play_with_automatic, settle
from almanac.rules import deal

NARROW = engine.Shape(width=2, expansions=10, expansions_per_idea=8, daring=0)


def search(position, blame=b""):
    beam = engine.Beam(position, engine.solver_network(position.game), NARROW, blame)
    return beam.advance(10**6), beam


def test_a_beam_that_is_told_of_its_own_failure_wins_some_of_the_deals_that_it_lost():
    lost = mended = 0
    for number in range(3_000_001, 3_000_201):
        position = settle(deal("four-seasons", number))[1]
        outcome, first = search(position)
        if outcome == engine.EXHAUSTED:
            lost += 1
            outcome, second = search(position, first.blame())
            if outcome == engine.FOUND:
                assert play_with_automatic(position, second.line())[1].is_won
                mended += 1
    assert mended > lost / 10 > 0
