"""Check the judge's costs by playing on.

    python -m benchmarks.judge [GAME...] [--turns 400] [--stocks 4] [--careless] [--first 1]

The turns are the simple player's. A careless player makes one in three of them, and otherwise
just draws. From the table that it left, and from the better one, the fair player plays on with
the same reshuffled stocks.
"""

import argparse
import random
import statistics
from functools import partial
from itertools import chain, count, islice

from almanac.coach.review.baseline import finding_baseline
from almanac.coach.review.rollouts import paired_ends
from almanac.coach.review.turns import judging
from almanac.players import simple
from almanac.rules import DRAW, GAMES, Game, Observation, deal, find_game
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

LARGE_COST = 0.1
MOST_DEALS = 2400


def trials(game: Game, stocks: int, careless: bool, number: int) -> list[tuple[float, float]]:
    """Return the judged and the measured cost, in points, of each costly turn in one deal."""
    position = deal(game, number)
    dice = random.Random(number)
    found = []
    while position.unseen:
        is_skipped = careless and dice.randrange(3)
        moves = (
            position.automatic_moves() if is_skipped else simple.plan(Observation(position))[:-1]
        )
        turn = run(judging(run(finding_baseline(position)), moves))
        left = position.play_all(moves)
        if turn.cost >= LARGE_COST:
            ends = paired_ends(position.play_all(turn.better[:-1]), left, dice.getrandbits(32))
            real = statistics.fmean(a.is_won - b.is_won for a, b in islice(ends, stocks))
            found.append((100 * turn.cost, 100 * real))
        position = left.play(DRAW)
    return found


def print_agreement(game: Game, turns: int, stocks: int, careless: bool, first: int) -> None:
    """Print the mean cost that the review gave to so many turns, beside their real cost."""
    deals = islice(count(first), min(MOST_DEALS, 4 * turns))
    with local_workers() as workers:
        batches = in_order(partial(trials, game, stocks, careless), deals, workers)
        found = list(islice(chain.from_iterable(chain.from_iterable(batches)), turns))
    if len(found) > 1:
        said, real = (statistics.fmean(column) for column in zip(*found, strict=True))
        error = statistics.stdev(a - b for a, b in found) / len(found) ** 0.5
        print(f"  {len(found)} turns: said {said:.1f} points, real {real:.1f} ± {error:.1f}")


def main(names: list[str], turns: int, stocks: int, careless: bool, first: int) -> None:
    """Print the agreement for each named game, or for all."""
    for game in map(find_game, names) if names else GAMES:
        print(game.title, flush=True)
        print_agreement(game, turns, stocks, careless, first)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--turns", type=int, default=400)
    parser.add_argument("--stocks", type=int, default=4)
    parser.add_argument("--careless", action="store_true")
    parser.add_argument("--first", type=int, default=1, help="the first deal of the turns")
    main(**vars(parser.parse_args()))
