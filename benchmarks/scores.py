"""Measure the review's score and luck for players of each strength.

    python -m benchmarks.scores [GAME...] [--deals 20] [--first 1]

A mean score is over the games that have one. Luck is the mean for a game, in points, and should be
near zero for every player. Each ± is one standard error.
"""

import argparse
import random
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

import almanac
from almanac.coach.review.games import judging_game
from almanac.coach.review.judgement import Judgement
from almanac.players import play_out
from almanac.rules import GAMES, Game, Move, Position, Record, find_game
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks import habits

MOST_RANDOM_MOVES = 300


def by_fair_hints(position: Position) -> list[Move]:
    """Return the moves of a player who asks for a fair hint after every move."""
    moves = []
    while hint := almanac.hint(position, fair=True).moves:
        moves.append(hint[0])
        position = position.play(hint[0])
    return moves


def at_random(position: Position, seed: int) -> list[Move]:
    """Return the moves of a player who picks among the legal ones by lot."""
    chooser = random.Random(seed)
    moves: list[Move] = []
    while len(moves) < MOST_RANDOM_MOVES and (legal := position.legal_moves()):
        moves.append(chooser.choice(legal))
        position = position.play(moves[-1])
    return moves


def players_of(game: Game) -> list[str]:
    """Return the game's players, the strongest first. Not every game has a guide."""
    if game.name in habits.CHANGES:
        return ["hints", "habits", "simple", "random"]
    return ["hints", "simple", "random"]


def record_of(game: Game, player: str, number: int) -> Record:
    """Let this player play the deal, and return the record."""
    position = almanac.deal(game, number)
    ways: dict[str, Callable[[], Sequence[Move | str]]] = {
        "hints": lambda: by_fair_hints(position),
        "look-ahead": lambda: almanac.hint(position).moves,
        "habits": lambda: habits.played(game.name, number)[1],
        "simple": lambda: play_out(position, "simple")[0],
        "random": lambda: at_random(position, number),
    }
    return Record.of(game, number, ways[player]())


def judged(game: Game, player: str, number: int) -> Judgement:
    """Let this player play the deal, and return the review's judgement of that game."""
    return run(judging_game(record_of(game, player, number)))


def mean_and_error(values: Sequence[float]) -> str:
    """Return the mean and its standard error as text, such as "81.5 ± 2.0"."""
    if len(values) < 2:
        return "too few"
    return f"{statistics.fmean(values):.1f} ± {statistics.stdev(values) / len(values) ** 0.5:.1f}"


def main(names: list[str], deals: int, first: int) -> None:
    """Print a row of scores and luck for each game and player."""
    print("| Game | Player | Scored | Mean score | With a mistake | Luck |")
    for game in map(find_game, names) if names else GAMES:
        for player in players_of(game):
            with local_workers() as workers:
                numbers = range(first, first + deals)
                batches = in_order(partial(judged, game, player), numbers, workers)
                games = list(chain.from_iterable(batches))
            scores = [each.score for each in games if each.is_scored]
            faulted = sum(any(turn.is_mistake for turn in each.turns) for each in games)
            luck = mean_and_error([100 * each.luck for each in games if each.luck is not None])
            cells = game.title, player, len(scores), mean_and_error(scores), faulted, luck
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--first", type=int, default=1)
    main(**vars(parser.parse_args()))
