"""What the engine must know of each family: which games fit the kernels, and how hard to search."""

from abc import ABC, abstractmethod

from almanac.kernels import interface
from almanac.kernels.interface import Effort, Tuning
from almanac.rules import Game
from almanac.rules.games import Family, nearest_game, under_par

SOLVER_NODES = 150_000
"""The fair player's usual budget for the solver, once it has seen every card."""

USUAL_EFFORT = Effort(
    expansions=3000,
    expansions_per_bucket=1000,
    candidates=8,
    candidates_per_bucket=1,
    margin=1.2,
    reply_expansions=60,
    least_stake=0.016,
)


class SearchFamily(ABC):
    """A family's limits and tuning. Each method takes one of the family's games."""

    is_cross: bool
    """Which of the kernels' two packed states the family uses."""

    @abstractmethod
    def broken_limit(self, game: Game) -> str | None:
        """Return why a packed state has no room for this game, or None if it has."""

    @abstractmethod
    def hint_nodes(self, game: Game) -> int:
        """Return the solver's budget for a hint, which takes about a second of one core."""

    @abstractmethod
    def plan_nodes(self, game: Game) -> int:
        """Return the fair player's budget for the solver, once it has seen every card."""

    @abstractmethod
    def tuning(self, game: Game) -> Tuning:
        """Return how the solver widens its beams, and when its proofs start."""

    @abstractmethod
    def effort(self, game: Game) -> Effort:
        """Return how widely the fair player usually searches a turn."""


class _Cross(SearchFamily):
    """The cross family's limits and tuning.

    Where runs move, a node costs more and has several times as many children. A beam learns from
    those that failed before it, so many small steps of width pay.
    """

    is_cross = True

    def broken_limit(self, game: Game) -> str | None:
        passes = interface.MOST_CROSS_PASSES
        return None if game.passes <= passes else f"a cross game may have up to {passes} passes"

    def hint_nodes(self, game: Game) -> int:
        return 750_000 if game.runs else 900_000

    def plan_nodes(self, game: Game) -> int:
        return SOLVER_NODES

    def tuning(self, game: Game) -> Tuning:
        early_nodes = self.hint_nodes(game)
        return Tuning(
            1.4,
            14,
            50,
            waste_penalty=0.2,
            history_weight=0.6,
            early_stock=24,
            early_nodes=early_nodes,
        )

    def effort(self, game: Game) -> Effort:
        if not game.runs:
            return USUAL_EFFORT
        return USUAL_EFFORT._replace(
            expansions=1000, expansions_per_bucket=200, reply_expansions=40, least_stake=0.01
        )


class _Aces(SearchFamily):
    """The aces family's limits and tuning.

    A proof may be short however full the stock is, and no beam gains from another's failure. One
    deck with redeals has cheap nodes, and needs many. With more decks, the next row decides enough
    to be worth sampling.
    """

    is_cross = False

    def broken_limit(self, game: Game) -> str | None:
        piles = interface.MOST_ACES_PILES
        decks = interface.MOST_DECKS
        fits = 1 <= game.piles <= piles and 1 <= game.decks <= decks
        return None if fits else f"an aces game may have up to {piles} piles and {decks} decks"

    def hint_nodes(self, game: Game) -> int:
        return 1_100_000

    def plan_nodes(self, game: Game) -> int:
        return 400_000 if game.passes > 1 and game.decks == 1 else SOLVER_NODES

    def tuning(self, game: Game) -> Tuning:
        return Tuning(
            2, 20, 0, waste_penalty=0, history_weight=0, early_stock=game.size, early_nodes=0
        )

    def effort(self, game: Game) -> Effort:
        if learned_passes(game) > 1 or game.decks == 1:
            return USUAL_EFFORT
        return USUAL_EFFORT._replace(
            rows=48, candidates=5, margin=0.25, reply_expansions=12, least_stake=1.0
        )


_FAMILIES: dict[Family, SearchFamily] = {"cross": _Cross(), "aces": _Aces()}


def family_of(game: Game) -> SearchFamily:
    """Return the limits and tuning of the game's family."""
    return _FAMILIES[game.family]


def learned_passes(game: Game) -> int:
    """Return the passes of the game that this game's networks were trained to win."""
    return under_par(nearest_game(game) if game.has_house_rules else game).passes
