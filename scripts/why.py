"""Fit the weights of the terms with which the coach says why a turn is better.

    python -m scripts.why [GAME...] [--deals N]

At each of the habit player's turns, its table, the fair player's and two plainer ones are compared
in pairs. A logistic regression, with no weight below zero, learns which the judge prefers.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from almanac.coach.comparison import table_key
from almanac.coach.families import family_of
from almanac.coach.review.exercises import table_to_judge
from almanac.coach.why import weights
from almanac.players import fair
from almanac.rules import Game, Observation, Position, find_game
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks.why_turns import habit_turns

Floats = NDArray[np.float64]
Weights = dict[str, tuple[float, ...]]


class Recipe(NamedTuple):
    """How one game's weights are fitted."""

    deals: int
    large: float
    """A large difference in worth. Pairs count by their difference, up to twice this."""
    hopeless: float
    """A game is left once its chance is below this. With none, a table's worth is not its chance,
    which would be nearly nothing, but the network's estimate."""
    emphasis: float
    """How much the fair player's table against the habit player's counts, beside other pairs. More
    gives more mistakes a why, and makes the sum contradict a sound turn more often."""


RECIPES = {
    "four-seasons": Recipe(500, large=0.1, hopeless=0.02, emphasis=0.7),
    "leap-year": Recipe(500, large=0.05, hopeless=0.02, emphasis=0.7),
    "acquaintance": Recipe(500, large=0.05, hopeless=0.02, emphasis=3),
    "auld-lang-syne": Recipe(1000, large=0.01, hopeless=0, emphasis=10),
}
FIRST_DEAL = 1_000_001
NEWTON_STEPS = 12
SWEEPS = 200
HEADING = '"""The weights of each term, by phase. `python -m scripts.why` writes this file."""'


class ValuedTable(NamedTuple):
    """A table just before a draw, with what the judge thinks it is worth."""

    table: Position
    worth: float


class Pair(NamedTuple):
    """One example for the regression: a better and a worse table of one turn."""

    leads: list[float]
    """The better table's lead in each term, shared out between the phases."""
    importance: float


def valued_turns(game: Game, number: int) -> Iterator[list[ValuedTable]]:
    """Yield each turn's tables: the fair player's, the habit player's, and then its rivals'."""
    hopeless = RECIPES[game.name].hopeless
    for turn in habit_turns(game, number):
        start = table_to_judge(turn.start)
        plan = fair.plan(Observation(start))
        if hopeless and fair.calibrated(start, plan.estimate) < hopeless:
            return
        others = map(table_to_judge, (turn.left, *turn.rivals.values()))
        tables = [start.play_all(plan.moves[:-1]), *others]
        worths: dict[object, float] = {}
        for table in tables:
            if table_key(table) not in worths:
                estimate = fair.estimate_of_drawing(Observation(table))
                worths[table_key(table)] = (
                    fair.calibrated(table, estimate) if hopeless else estimate
                )
        yield [ValuedTable(table, worths[table_key(table)]) for table in tables]


def pairs_of(game: Game, turn: list[ValuedTable]) -> Iterator[Pair]:
    """Yield the pairs of a turn's tables whose worths differ by enough to learn from."""
    vocabulary = family_of(game).vocabulary
    recipe = RECIPES[game.name]
    best, habit, *rivals = turn
    pairs = [(best, habit), *((own, rival) for own in (habit, best) for rival in rivals)]
    seen = set()
    for index, pair in enumerate(pairs):
        worse, better = sorted(pair, key=lambda each: each.worth)
        key = table_key(better.table), table_key(worse.table)
        difference = better.worth - worse.worth
        if key in seen or difference < recipe.large / 5:
            continue
        seen.add(key)
        shares = vocabulary.phase_shares(better.table, worse.table)
        leads = vocabulary.leads(better.table, worse.table).values()
        importance = min(difference / recipe.large, 2) * (1 if index else recipe.emphasis)
        yield Pair([lead * share for lead in leads for share in shares], importance)


def pairs_in_deal(game: Game, number: int) -> list[Pair]:
    """Return the examples from every turn of the habit player's game on one deal."""
    return [pair for turn in valued_turns(game, number) for pair in pairs_of(game, turn)]


def fit(game: Game, pairs: Iterable[Pair]) -> Weights:
    """Return the weights, none of them negative, by Newton's method with a slight pull to zero."""
    leads, importance = (np.array(column) for column in zip(*pairs, strict=True))
    fitted = np.zeros(leads.shape[1])
    for _ in range(NEWTON_STEPS):
        miss = np.exp(-np.logaddexp(0, leads @ fitted))
        slope = leads.T @ (importance * miss) - fitted
        curvature = (leads.T * importance * miss * (1 - miss)) @ leads + np.eye(len(fitted))
        fitted = _solved_without_negatives(curvature, curvature @ fitted + slope, fitted)
    terms = family_of(game).vocabulary.terms
    rows = fitted.round(2).reshape(len(terms), -1).tolist()
    return {name: tuple(row) for name, row in zip(terms, rows, strict=True)}


def _solved_without_negatives(matrix: Floats, target: Floats, start: Floats) -> Floats:
    """Solve `matrix @ x = target` one unknown at a time, holding each at zero or more."""
    found = start.copy()
    for _ in range(SWEEPS):
        for index, row in enumerate(matrix):
            found[index] = max(0.0, found[index] + (target[index] - row @ found) / row[index])
    return found


def source_of(by_game: dict[str, Weights]) -> str:
    """Return the weights as a module, since the static site packs modules and no data files."""
    lines = [HEADING, "", "WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {"]
    for game, by_term in by_game.items():
        lines.append(f"    {json.dumps(game)}: {{")
        lines += [f"        {json.dumps(name)}: {row}," for name, row in by_term.items()]
        lines.append("    },")
    return "\n".join([*lines, "}", ""])


def main(names: list[str], deals: int | None, out: Path) -> None:
    """Fit the weights of the named games, and write them to `out` with those of the others."""
    by_game = dict(weights.WEIGHTS)
    for game in map(find_game, names or RECIPES):
        numbers = range(FIRST_DEAL, FIRST_DEAL + (deals or RECIPES[game.name].deals))
        with local_workers() as workers:
            batches = in_order(partial(pairs_in_deal, game), numbers, workers)
            pairs = list(chain.from_iterable(chain.from_iterable(batches)))
        by_game[game.name] = fit(game, pairs)
        print(f"{game.title}: {len(pairs)} pairs from {len(numbers)} deals", flush=True)
    out.write_text(source_of(by_game), "utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"of {', '.join(RECIPES)}")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--out", type=Path, default=Path(weights.__file__))
    arguments = parser.parse_args()
    if unfitted := set(arguments.names) - set(RECIPES):
        parser.error(f"there is no recipe for {', '.join(sorted(unfitted))}")
    main(**vars(arguments))
