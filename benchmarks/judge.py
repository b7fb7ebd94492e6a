"""Check the judge: on the fair player's own games, against the clock, and by playing on.

    python -m benchmarks.judge [GAME...] [--games 20] [--turns 400] [--stocks 4] [--careless]
                                         [--first 1]

The turns are the simple player's. A careless player makes one in three of them, and otherwise
just draws. From the table that it left, and from the better one, the fair player plays on with
the same reshuffled stocks.
"""

import argparse
import random
import statistics
import time
from functools import partial
from itertools import chain, count, islice

from almanac.coach.review.games import judging_game
from almanac.coach.review.rollouts import paired_ends
from almanac.coach.review.standard import setting_standard
from almanac.coach.review.turns import judging
from almanac.players import PlayerName, play_out, simple
from almanac.rules import DRAW, GAMES, Game, Observation, Record, deal, find_game
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

LARGE_COST = 0.1
MOST_DEALS = 2400


def trials(game: Game, stocks: int, careless: bool, number: int) -> list[tuple[float, float]]:
    """For each costly turn of one game: the points that it was said to cost, and that it did."""
    position, dice, found = deal(game, number), random.Random(number), []
    while position.unseen:
        is_skipped = careless and dice.randrange(3)
        moves = (
            position.automatic_moves() if is_skipped else simple.plan(Observation(position))[:-1]
        )
        turn, left = run(judging(run(setting_standard(position)), moves)), position.play_all(moves)
        if turn.cost >= LARGE_COST:
            ends = paired_ends(position.play_all(turn.better[:-1]), left, dice.getrandbits(32))
            real = statistics.fmean(a.is_won - b.is_won for a, b in islice(ends, stocks))
            found.append((100 * turn.cost, 100 * real))
        position = left.play(DRAW)
    return found


def print_agreement(game: Game, turns: int, stocks: int, careless: bool, first: int) -> None:
    deals = islice(count(first), min(MOST_DEALS, 4 * turns))
    with local_workers() as workers:
        batches = in_order(partial(trials, game, stocks, careless), deals, workers)
        found = list(islice(chain.from_iterable(chain.from_iterable(batches)), turns))
    if len(found) > 1:
        said, real = (statistics.fmean(column) for column in zip(*found, strict=True))
        error = statistics.stdev(a - b for a, b in found) / len(found) ** 0.5
        print(f"  {len(found)} turns: said {said:.1f} points, real {real:.1f} ± {error:.1f}")


def print_judgements(game: Game, player: PlayerName, games: int) -> None:
    times, scores, faulted = [], [], 0
    for number in range(1, games + 1):
        record = Record.of(game, number, play_out(deal(game, number), player)[0])
        start = time.process_time()
        judgement = run(judging_game(record))
        times.append(time.process_time() - start)
        scores.append(judgement.score)
        faulted += any(turn.is_mistake for turn in judgement.turns)
    speed = f"judged in {statistics.median(times):.2f} s, {max(times):.2f} s at most"
    score = statistics.median(scores)
    print(f"  {player}: a mistake in {faulted} of {games} games, median score {score:.0f}, {speed}")


def main(names: list[str], turns: int, stocks: int, games: int, careless: bool, first: int) -> None:
    for game in map(find_game, names) if names else GAMES:
        print(game.title, flush=True)
        if games:
            print_judgements(game, "fair", games)
            print_judgements(game, "simple", games)
        if turns:
            print_agreement(game, turns, stocks, careless, first)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--turns", type=int, default=400)
    parser.add_argument("--stocks", type=int, default=4)
    parser.add_argument("--careless", action="store_true")
    parser.add_argument("--first", type=int, default=1, help="the first deal of the turns")
    main(**vars(parser.parse_args()))
