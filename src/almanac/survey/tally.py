"""Running totals of a survey, and their confidence intervals."""

from collections import Counter
from collections.abc import Set
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from almanac.rules import AlmanacError, Game
from almanac.survey.settings import Outcome

_Z = NormalDist().inv_cdf(0.975)
_MILESTONE_SPACING = 1.03


class Share(NamedTuple):
    """A count of `deals`, out `of` so many played."""

    deals: int
    of: int

    @property
    def rate(self) -> float:
        """The share as a fraction from 0 to 1."""
        return self.deals / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the rate, which stays accurate near 0% and 100%."""
        centre = self.deals + _Z**2 / 2
        spread = _Z * sqrt(self.deals * (1 - self.rate) + _Z**2 / 4)
        scale = self.of + _Z**2
        low = (centre - spread) / scale if self.deals else 0.0
        high = (centre + spread) / scale if self.deals < self.of else 1.0
        return low, high


class Difference(NamedTuple):
    """The paired difference between two sets of results on the same deals."""

    gained: int
    """How many deals only the first won."""
    lost: int
    """How many deals only the second won."""
    of: int
    games: tuple[str, str]
    """The names of the first game and the second, which differ in a comparison of rules."""

    @staticmethod
    def between(first: Set[int], second: Set[int], of: int, games: tuple[str, str]) -> "Difference":
        """Return the difference between two sets of won deals, out `of` so many played."""
        return Difference(len(first - second), len(second - first), of, games)

    @property
    def rate(self) -> float:
        """The first win rate minus the second."""
        return (self.gained - self.lost) / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the difference in win rates, by an adjusted Wald method.

        One deal is added each way, so that the interval stays accurate where few deals differ.
        """
        gained = (self.gained + 1) / (self.of + 2)
        lost = (self.lost + 1) / (self.of + 2)
        spread = _Z * sqrt((gained + lost - (gained - lost) ** 2) / (self.of + 2))
        return max(-1.0, gained - lost - spread), min(1.0, gained - lost + spread)


def require_same_cards(first: Game, second: Game) -> None:
    """Raise AlmanacError unless a deal number gives both games the same cards, as pairing needs."""
    if first.family != second.family:
        reason = "they are of different families"
    elif first.decks != second.decks:
        reason = "they have different numbers of decks"
    else:
        return
    raise AlmanacError(
        f"{first} and {second} cannot be paired: {reason}, so a deal is not the same cards in both"
    )


class Tally:
    """Running totals of a survey's outcomes, in memory that barely grows with the deals."""

    def __init__(self, keeps_deals_won: bool = False) -> None:
        """Start from nothing. With `keeps_deals_won`, also collect the numbers of the won deals."""
        self.played = 0
        self.deals_won: set[int] | None = set() if keeps_deals_won else None
        self.milestones: list[Share] = []
        """The wins so far, at ever wider spacing: a few hundred entries for a million deals."""
        self._verdicts: Counter[str] = Counter()
        self._home = 0

    def add(self, outcome: Outcome) -> None:
        """Count one deal's outcome."""
        self.played += 1
        if outcome.won and self.deals_won is not None:
            self.deals_won.add(outcome.deal)
        self._verdicts[outcome.verdict] += 1
        self._home += outcome.home or 0
        if not self.milestones or self.played >= _MILESTONE_SPACING * self.milestones[-1].of:
            self.milestones.append(self.shares["won"])

    @property
    def shares(self) -> dict[str, Share]:
        """The shares of the deals that were `won`, proven `lost`, and left `unknown`."""
        verdicts = {"won": "winnable", "lost": "unwinnable", "unknown": "unknown"}
        return {name: Share(self._verdicts[v], self.played) for name, v in verdicts.items()}

    def labelled(self, proves_losses: bool) -> dict[str, Share]:
        """Return the shares by the labels that people are shown.

        For a player that cannot prove a loss, every game that is not won is labelled as lost.
        """
        won, lost, unknown = self.shares.values()
        if proves_losses:
            return {"Won": won, "Proven lost": lost, "Unknown": unknown}
        return {"Won": won, "Lost": unknown}

    @property
    def mean_home(self) -> float:
        """The mean number of cards home at the end, for a player that plays each game out."""
        return self._home / self.played
