"""Measuring a player from Python. It imports its workers' libraries only when it is called."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.deck.shuffle import deal_number
from almanac.survey.settings import Player, Settings
from almanac.survey.tally import Difference, Share


@dataclass(frozen=True, slots=True)
class Measurement:
    """How one player did on some deals."""

    game: Game
    deals: tuple[int, ...] = field(repr=False)
    deals_won: frozenset[int] = field(repr=False)

    @property
    def won(self) -> int:
        return sum(number in self.deals_won for number in self.deals)

    @property
    def played(self) -> int:
        return len(self.deals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won."""
        return Share(self.won, self.played).interval

    def against(self, other: "Measurement") -> Difference:
        """The paired difference, with its `rate` and `interval`. Both must be of the same deals."""
        if (self.game, sorted(self.deals)) != (other.game, sorted(other.deals)):
            raise AlmanacError("two measurements can be paired only on the same game and deals")
        return Difference.between(self.deals_won, other.deals_won, self.played)

    def __repr__(self) -> str:
        return f"<Measurement {self.game}: {self.won} won of {self.played}>"


def measure(
    game: str | Game,
    deals: Iterable[int | str],
    player: Player,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Measurement:
    """Let a player play these deals, on every core or on a Dask scheduler's cluster.

    `player` is "solver", "fair" or "simple", or a function from an Observation to moves.
    With `jobs=1` it runs in this process, where a debugger can follow it, with no time limit.
    """
    from almanac.survey.assignment import Assignment
    from almanac.survey.batches import in_order
    from almanac.survey.cluster import cluster_workers
    from almanac.survey.executors import local_workers

    settings = Settings(find_game(game).name, player)
    settings.check_player()
    is_many = isinstance(deals, Iterable) and not isinstance(deals, str)
    numbers = tuple(dict.fromkeys(map(deal_number, deals))) if is_many else ()
    if not numbers or not (jobs is None or (isinstance(jobs, int) and jobs > 0)):
        raise AlmanacError("give some deals, such as range(1, 201), and for jobs a number from 1")
    if jobs == 1:
        outcomes = list(map(settings.play, numbers))
    else:
        play = (
            Assignment.of(settings).play if scheduler else settings.play
        )  # Local workers are new.
        with cluster_workers(scheduler) if scheduler else local_workers(jobs) as workers:
            outcomes = list(chain.from_iterable(in_order(play, numbers, workers)))
    return Measurement(
        find_game(game), numbers, frozenset(each.deal for each in outcomes if each.won)
    )
