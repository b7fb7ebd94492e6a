"""Measure how often the coach can say why, on the habit player's games.

    python -m benchmarks.why [GAME...] [--deals 250]

The deals run from 1, and the weights were fitted above 1,000,000. A mistake gets a why if the
review's own turn has one. The player was clearly right where the judge puts its table at least
5 points above the simple player's, or above a bare draw's.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import chain

from almanac.coach.comparison import table_key
from almanac.coach.review.baseline import finding_baseline
from almanac.coach.review.turns import MISTAKE, judging
from almanac.coach.why import explain
from almanac.rules import Game, find_game
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks.why_turns import habit_turns

LARGE_MISTAKE = {"cross": 0.1, "aces": 0.05}
"""For each family, the least cost of a mistake that is counted."""


def outcomes(game: Game, number: int) -> list[tuple[str, bool]]:
    """Return each pair of one deal that counts: its kind, and whether the terms agree."""
    found = []
    for played in habit_turns(game, number):
        rivals = {table_key(table): table for table in played.rivals.values()}
        rivals.pop(table_key(played.left), None)
        baseline = run(finding_baseline(played.start))
        if baseline.best.chance < MISTAKE:
            continue
        turn = run(judging(baseline, played.moves))
        if turn.cost >= LARGE_MISTAKE[game.family]:
            found.append(("mistake", bool(turn.why)))
        for rival in rivals.values():
            if turn.played - run(baseline.valuing(rival)).chance >= MISTAKE:
                found.append(("right", bool(explain(played.left, rival).sentence)))
    return found


def agreement_cell(counts: Counter[tuple[str, bool]], kind: str) -> str:
    """Return as text how many pairs of this kind the terms agreed on, and of how many."""
    agreed = counts[kind, True]
    pairs = agreed + counts[kind, False]
    return f"{agreed} of {pairs} ({agreed / pairs:.1%})" if pairs else "none"


def main(names: list[str], deals: int) -> None:
    """Print, for each game, how often the terms agree with the judge."""
    print("| Game | Mistakes | That get a why | Clearly right, and the sum agrees |")
    for game in map(find_game, names):
        with local_workers() as workers:
            batches = in_order(partial(outcomes, game), range(1, deals + 1), workers)
            counts = Counter(chain.from_iterable(chain.from_iterable(batches)))
        size = f"of {100 * LARGE_MISTAKE[game.family]:.0f} points or more"
        shares = f"{agreement_cell(counts, 'mistake')} | {agreement_cell(counts, 'right')}"
        print(f"| {game.title} | {size} | {shares} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=["four-seasons", "leap-year"])
    parser.add_argument("--deals", type=int, default=250)
    main(**vars(parser.parse_args()))
