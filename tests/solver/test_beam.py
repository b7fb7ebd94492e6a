"""The search for wins."""

from almanac import solve
from almanac.engine import families
from almanac.rules import deal, find_game

GAME = find_game("four-seasons")


def test_a_beam_that_is_told_of_its_own_failure_wins_some_of_the_deals_that_it_lost(monkeypatch):
    def won(blame):
        """Every beam but the first has one shape, so that only the blame tells them apart."""
        alike = usual._replace(growth=1, waste_penalty=0, history_weight=blame)
        monkeypatch.setattr(cross, "tuning", lambda _: alike)
        return {n for n in deals if solve(deal(GAME, n), 20_000).verdict == "winnable"}

    cross = families.family_of(GAME)
    usual = cross.tuning(GAME)
    deals = range(3_000_001, 3_000_061)
    lost = set(deals) - won(0)
    assert len(lost & won(usual.history_weight)) > len(lost) / 10 > 0
