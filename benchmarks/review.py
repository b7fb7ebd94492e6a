"""Time the review of games that the simple player loses.

python -m benchmarks.review [GAME...] [--games 20]
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

import almanac
from almanac.coach.hints import warm_up
from almanac.players import play_out
from almanac.rules import GAMES, Game, Move, find_game


def lost_games(game: Game) -> Iterator[tuple[int, tuple[Move, ...]]]:
    """Yield the number and the moves of each deal that the simple player loses, from deal 1 on."""
    for number in count(1):
        moves, end = play_out(almanac.deal(game, number), "simple")
        if not end.is_won:
            yield number, moves


def main(names: list[str], games: int) -> None:
    """Print each game's median and slowest review, and how many losses were proven."""
    warm_up()
    print("| Game | Median | Slowest | Losses proven |\n|---|---|---|---|")
    for game in map(find_game, names) if names else GAMES:
        times = []
        proven = 0
        for number, moves in islice(lost_games(game), games):
            start = time.perf_counter()
            proven += almanac.review(game, number, moves).proven
            times.append(time.perf_counter() - start)
        median = statistics.median(times)
        print(f"| {game.title} | {median:.2f} s | {max(times):.2f} s | {proven} of {games} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=20)
    main(**vars(parser.parse_args()))
