"""Measuring a player from Python. The workers' libraries are imported only when they are used."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.deck.shuffle import deal_number
from almanac.survey.settings import Outcome, Player, Settings
from almanac.survey.tally import Difference, Share, require_same_cards


@dataclass(frozen=True, slots=True)
class Measurement:
    """How one player did on some deals of one game."""

    game: Game
    deals: tuple[int, ...] = field(repr=False)
    deals_won: frozenset[int] = field(repr=False)
    deals_lost: frozenset[int] = field(repr=False)
    """The deals that were proven lost, as only the solver can prove them."""

    @property
    def played(self) -> int:
        """How many deals were played."""
        return len(self.deals)

    @property
    def won(self) -> int:
        """How many deals were won."""
        return len(self.deals_won)

    @property
    def lost(self) -> int:
        """How many deals were proven lost."""
        return len(self.deals_lost)

    @property
    def unknown(self) -> int:
        """How many deals were neither won nor proven lost, and so may be winnable."""
        return self.played - self.won - self.lost

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the share won."""
        return Share(self.won, self.played).interval

    def against(self, other: "Measurement") -> Difference:
        """Return this win rate minus the other's, paired by deal, with a `rate` and an `interval`.

        The players and the rules may differ. Raises AlmanacError unless both measurements are of
        the same deal numbers, and those are the same cards in both games.
        """
        require_same_cards(self.game, other.game)
        if set(self.deals) != set(other.deals):
            raise AlmanacError("two measurements can be paired only on the same deals")
        games = self.game.name, other.game.name
        return Difference.between(self.deals_won, other.deals_won, self.played, games)

    def __repr__(self) -> str:
        return f"<Measurement {self.game}: {self.won} won of {self.played}>"


def measure(
    game: str | Game,
    deals: Iterable[int | str],
    player: Player,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Measurement:
    """Let a player play these deals, on every core or on a Dask scheduler's cluster.

    `player` is "solver", "fair" or "simple", or a function from an Observation to moves. `nodes`
    and `seconds` are the solver's budget for each deal, which is otherwise the hint's. With
    `jobs=1` the player runs in this process, where a debugger can follow it, with no time limit.
    """
    game = find_game(game)
    settings = Settings(game.name, player, nodes, seconds)
    settings.check()
    is_many = isinstance(deals, Iterable) and not isinstance(deals, str)
    numbers = tuple(dict.fromkeys(map(deal_number, deals))) if is_many else ()
    if not numbers or not (jobs is None or (isinstance(jobs, int) and jobs > 0)):
        raise AlmanacError("give some deals, such as range(1, 201), and for jobs a number from 1")
    outcomes = _play_all(settings, numbers, jobs, scheduler)
    won = frozenset(outcome.deal for outcome in outcomes if outcome.won)
    lost = frozenset(outcome.deal for outcome in outcomes if outcome.verdict == "unwinnable")
    return Measurement(game, numbers, won, lost)


def _play_all(
    settings: Settings, numbers: Sequence[int], jobs: int | None, scheduler: str | None
) -> list[Outcome]:
    """Return each deal's outcome, from this process, a local pool or a cluster."""
    if jobs == 1:
        return [settings.play(number) for number in numbers]

    from almanac.survey.assignment import Assignment
    from almanac.survey.batches import in_order
    from almanac.survey.cluster import cluster_workers
    from almanac.survey.executors import local_workers

    # Only a cluster's workers can have older code, since local ones are started afresh.
    play = Assignment.of(settings).play if scheduler else settings.play
    with cluster_workers(scheduler) if scheduler else local_workers(jobs) as workers:
        return list(chain.from_iterable(in_order(play, numbers, workers)))
