"""Check the judge: by playing on, on the fair player's own games, and against the clock.

    python -m benchmarks.judge [GAME...] [--turns 100] [--stocks 12] [--games 40]

The turns are the simple player's. From the table that it left, and from the better one, the fair
player plays on with the same reshuffled stocks.
"""

import argparse
import statistics
import time
from functools import partial
from itertools import chain, count, islice

from almanac.coach.review.judgement import judging_game
from almanac.coach.review.rollouts import paired_ends
from almanac.players import play_out
from almanac.rules import GAMES, Record, deal, find_game
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

LARGE_COST, MANY_CARDS = 0.1, 2
MOST_DEALS = 2400


def judged(game, player, number):
    record = Record.of(game, number, play_out(deal(game, number), player)[0])
    start = time.perf_counter()
    return record, run(judging_game(record)), time.perf_counter() - start


def trials(game, stocks, number):
    """For each costly turn of one game: the measure, what was said, and what came of playing on."""
    record, judgement, _ = judged(game, "simple", number)
    positions, found = list(record.positions()), []
    for turn in judgement.turns:
        start, left = positions[turn.start], positions[turn.end - 1]
        is_counted = turn.cards >= MANY_CARDS and game.passes == 1 and not found
        if start.unseen and turn.better and (turn.cost >= LARGE_COST or is_counted):
            ends = list(islice(paired_ends(start.play_all(turn.better[:-1]), left, number), stocks))
            if is_counted:
                found.append(
                    ("cards", turn.cards, statistics.fmean(a.home - b.home for a, b in ends))
                )
            else:
                real = statistics.fmean(a.is_won - b.is_won for a, b in ends)
                found.append(("points", 100 * turn.cost, 100 * real))
    return found


def print_agreement(game, turns, stocks):
    deals = islice(count(1), MOST_DEALS if game.family == "cross" else 2 * turns)
    with local_workers() as workers:
        games = chain.from_iterable(in_order(partial(trials, game, stocks), deals, workers))
        found = list(islice(chain.from_iterable(games), turns))
    for measure in ("points", "cards"):
        rows = [row for row in found if row[0] == measure]
        if len(rows) > 4:
            _, said, real = zip(*rows, strict=True)
            error = statistics.stdev(real) / len(real) ** 0.5
            means = f"said {statistics.fmean(said):.1f}, real {statistics.fmean(real):.1f}"
            print(f"  {len(rows)} turns, in {measure}: {means} ± {error:.1f}", flush=True)


def main(names, turns, stocks, games):
    for game in map(find_game, names) if names else GAMES:
        own, simple = (
            [judged(game, who, n) for n in range(1, games + 1)] for who in ("fair", "simple")
        )
        faulted = sum(any(turn.is_mistake for turn in each.turns) for _, each, _ in own)
        times = [seconds for *_, seconds in own + simple]
        scores = (statistics.median(each.score for _, each, _ in side) for side in (own, simple))
        print(f"{game.title}: a mistake in {faulted} of the fair player's {games} games")
        print(f"  judged in {statistics.median(times):.2f} s, {max(times):.2f} s at most")
        print("  median score: fair {:.0f}, simple {:.0f}".format(*scores), flush=True)
        if turns:
            print_agreement(game, turns, stocks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("--stocks", type=int, default=12)
    parser.add_argument("--games", type=int, default=40)
    main(**vars(parser.parse_args()))
