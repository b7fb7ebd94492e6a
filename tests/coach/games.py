"""Games by players of every strength, each judged once for all the tests that read it."""

import random
from functools import cache
from pathlib import Path

import almanac
from almanac.coach.review.games import judging_game
from almanac.players import play_out
from almanac.rules import Record
from almanac.steps import run
from almanac.text.records import read_any
from benchmarks import habits

INPUTS = Path(__file__).parent.parent / "inputs"
FIRST_DEAL = 1_000_001


def by_fair_hints(position):
    """One move at a time, as a player who asks again after each."""
    moves = []
    while hint := almanac.hint(position, fair=True).moves:
        moves.append(hint[0])
        position = position.play(hint[0])
    return moves


def at_random(position, seed):
    chooser, moves = random.Random(seed), []
    while len(moves) < 300 and (legal := position.legal_moves()):
        moves.append(chooser.choice(legal))
        position = position.play(moves[-1])
    return moves


@cache
def played(game, number, player):
    position = almanac.deal(game, number)
    ways = {
        "hints": lambda: by_fair_hints(position),
        "look-ahead": lambda: almanac.hint(position).moves,
        "habits": lambda: habits.played(str(game), number)[1],
        "simple": lambda: play_out(position, "simple")[0],
        "random": lambda: at_random(position, number),
    }
    return Record.of(game, number, ways[player]())


@cache
def judged(record):
    return run(judging_game(record))


def reported(name):
    """A game whose review once gave a false figure."""
    return read_any((INPUTS / f"review-{name}.txt").read_bytes(), None)
