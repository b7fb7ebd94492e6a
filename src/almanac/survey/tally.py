"""Running totals of a survey, and how sure they are."""

from collections import Counter
from collections.abc import Collection
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from almanac.survey.settings import Outcome

_Z = NormalDist().inv_cdf(0.975)
_MILESTONE_SPACING = 1.03


class Share(NamedTuple):
    """So many deals `of` those played."""

    deals: int
    of: int

    @property
    def rate(self) -> float:
        return self.deals / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval, which stays honest near 0% and 100%."""
        centre = self.deals + _Z**2 / 2
        spread = _Z * sqrt(self.deals * (1 - self.rate) + _Z**2 / 4)
        scale = self.of + _Z**2
        low = (centre - spread) / scale if self.deals else 0.0
        high = (centre + spread) / scale if self.deals < self.of else 1.0
        return low, high


class Difference(NamedTuple):
    """Between two players on the same deals: those that only the first won, and only the second."""

    gained: int
    lost: int
    of: int

    @staticmethod
    def between(first: Collection[int], second: Collection[int], of: int) -> "Difference":
        """Each is the deals that one player won."""
        return Difference(len({*first} - {*second}), len({*second} - {*first}), of)

    @property
    def rate(self) -> float:
        return (self.gained - self.lost) / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """At 95%, with one deal added each way, so that it stays honest where few differ."""
        gained, lost = ((deals + 1) / (self.of + 2) for deals in (self.gained, self.lost))
        spread = _Z * sqrt((gained + lost - (gained - lost) ** 2) / (self.of + 2))
        return max(-1.0, gained - lost - spread), min(1.0, gained - lost + spread)


class Tally:
    """Counts outcomes without keeping them."""

    def __init__(self, for_comparing: bool = False) -> None:
        self.played = 0
        self.deals_won: set[int] | None = set() if for_comparing else None
        self.milestones: list[Share] = []
        """The wins so far, at ever wider spacing: a few hundred entries for a million deals."""
        self._verdicts: Counter[str] = Counter()
        self._home = 0

    def add(self, outcome: Outcome) -> None:
        self.played += 1
        if outcome.won and self.deals_won is not None:
            self.deals_won.add(outcome.deal)
        self._verdicts[outcome.verdict] += 1
        self._home += outcome.home or 0
        if not self.milestones or self.played >= _MILESTONE_SPACING * self.milestones[-1].of:
            self.milestones.append(self.shares["won"])

    @property
    def shares(self) -> dict[str, Share]:
        """The wins, the proven losses and the rest."""
        verdicts = {"won": "winnable", "lost": "unwinnable", "unknown": "unknown"}
        return {name: Share(self._verdicts[v], self.played) for name, v in verdicts.items()}

    def labelled(self, proves_losses: bool) -> dict[str, Share]:
        """The same for people to read. A player's game that is not won is simply lost."""
        won, lost, unknown = self.shares.values()
        if proves_losses:
            return {"Won": won, "Proven lost": lost, "Unknown": unknown}
        return {"Won": won, "Lost": unknown}

    @property
    def mean_home(self) -> float:
        """The cards home at the end of an average game, for a player that plays each one out."""
        return self._home / self.played
