"""The fair player's wins, speed and calibration, from the hints that a person would be given.

    python -m benchmarks.fair [GAME] [--deals 2400] [--first 1] [--blind-draws 0]

A game that is seldom lost has few low chances to check. Blind draws, made before any other move,
supply them.
"""

import argparse
import math
import statistics
import time
from collections import defaultdict

import almanac
from almanac.coach.hints import warm_up
from almanac.rules import DRAW, Game, Position, find_game
from almanac.survey.tally import Share


def play(position: Position, hint_times: list[float]) -> tuple[Position, list[float]]:
    """Follow fair hints to the end. Returns it, and each chance given with cards still unseen."""
    chances: list[float] = []
    while True:
        start = time.process_time()
        hint = almanac.hint(position, fair=True)
        hint_times.append(time.process_time() - start)
        if not hint.moves:
            return position, chances
        if position.unseen and hint.chance is not None:
            chances.append(hint.chance)
        position = position.play_all(hint.moves)


def print_calibration(games: list[tuple[Position, list[float]]]) -> None:
    """Print, for each tenth of the chances given, how often the game was then won.

    The hints of one game share its result, so the error is reckoned by games.
    """
    deciles = defaultdict(list)
    for number, (end, chances) in enumerate(games):
        for chance in chances:
            deciles[min(int(10 * chance), 9)].append((number, chance, end.is_won))
    for decile, hints in sorted(deciles.items()):
        _, said, won = (statistics.fmean(column) for column in zip(*hints, strict=True))
        surprises = defaultdict[int, float](float)
        for number, _, is_won in hints:
            surprises[number] += is_won - won
        error = math.hypot(*surprises.values()) / len(hints)
        span = f"{10 * decile}-{10 * decile + 10}%"
        print(f"| {span} | {len(hints):,} | {said:.1%} | {won:.1%} | {error:.1%} |")


def main(game: Game, deals: int, first: int, blind_draws: int) -> None:
    """Follow fair hints through the deals, and print the wins, the speed and the calibration."""
    warm_up()
    hint_times: list[float] = []
    openings = (almanac.deal(game, number) for number in range(first, first + deals))
    games = [play(opening.play_all([DRAW] * blind_draws), hint_times) for opening in openings]
    wins = Share(sum(end.is_won for end, _ in games), deals)
    low, high = wins.interval
    print(f"won {wins.deals} of {deals}: {wins.rate:.1%} ({low:.1%} to {high:.1%})")
    print(f"cards home {statistics.mean(end.home for end, _ in games):.1f}")
    print(f"median hint {1000 * statistics.median(hint_times):.2f} ms of one core")
    print(f"mean game {sum(hint_times) / deals:.3f} s of one core")
    print("| Chance given | Hints | Mean | Then won | Standard error |\n|---|---|---|---|---|")
    print_calibration(games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", type=find_game, default="four-seasons")
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--blind-draws", type=int, default=0)
    main(**vars(parser.parse_args()))
