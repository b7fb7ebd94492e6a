"""Positions for tests: reached by seeded play, laid out card by card, or from reference data."""

import json
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from almanac.players import play_out
from almanac.rules import GAMES, Card, Record, deal, find_game

REFERENCE = Path(__file__).parent / "reference"

every_game = pytest.mark.parametrize("game", GAMES, ids=str)

HOUSE_GAMES = [
    find_game(name)
    for name in (
        "four-seasons,passes=2",
        "four-seasons,wrap=no",
        "four-seasons,spaces=waste",
        "four-seasons-1883,passes=3,wrap=no,spaces=waste",
        "acquaintance,piles=5",
        "acquaintance,decks=2,piles=7,passes=5",
        "leap-year,decks=3,piles=2",
    )
]
"""A sample of games with house rules, in which every key is changed at least once."""
every_rule = pytest.mark.parametrize("game", [*GAMES, *HOUSE_GAMES], ids=str)


def reference(name):
    return [json.loads(line) for line in (REFERENCE / name).read_text().splitlines()]


def cards(text):
    return tuple(map(Card.parse, text.split()))


def wander(game, seed, most_moves=400):
    """Every position of a game played at random, with a liking for moves home."""
    chooser, positions = random.Random(seed), [deal(game, 1_000_001 + seed)]
    while len(positions) <= most_moves and (moves := positions[-1].legal_moves()):
        weights = [6 if move.goes_home else 2 if move.is_draw else 1 for move in moves]
        positions.append(positions[-1].play(chooser.choices(moves, weights)[0]))
    return positions


def played(game, number, player):
    """The record of a deal by the simple or the fair player, who plays each deal only once."""
    return _played(find_game(game), number, player)


@cache
def _played(game, number, player):
    return Record(game, number, play_out(deal(game, number), player)[0])


def late_position(game, seed, draws_left):
    """Where the simple player stands with so many draws still to make."""
    number = 1_000_001 + seed
    moves = played(game, number, "simple").moves
    draws = [index for index, move in enumerate(moves) if move.is_draw]
    return Record.of(game, number, moves[: draws[-draws_left - 1] + 1]).position()


def cross_table(game, piles, waste="", stock=None):
    """A cross game on a base of aces. The cards not named are in the stock, or else at home."""
    piles, waste = tuple(map(cards, piles)), cards(waste)
    away = {card for pile in (*piles, waste, cards(stock or "")) for card in pile}
    rest = [[Card(rank, suit) for rank in range(1, 14)] for suit in "SHDC"]
    rest = [tuple(card for card in suit if card not in away) for suit in rest]
    if stock is None:
        corners, others = (rest[0][:1], (), (), ()), sum(rest, ())[1:]
    else:
        corners, others = tuple(rest), cards(stock)
    return replace(deal(game, 1), piles=piles, waste=waste, foundations=corners, stock=others)


def with_unseen_shuffled(position, seed):
    stock = random.Random(seed).sample(position.stock, position.unseen)
    return replace(position, stock=tuple(stock)) if position.unseen else position
