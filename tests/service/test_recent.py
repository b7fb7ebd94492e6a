"""The cache of positions saves work, and changes no answer."""

import random
from dataclasses import replace

import pytest

from almanac.players import play_out
from almanac.rules import GAMES, IllegalMoveError, Position, Record, deal
from almanac.service.recent import MOST_GAMES, position_of


@pytest.fixture
def played(monkeypatch):
    """Every move that any position is asked to play."""
    moves, play = [], Position.play
    monkeypatch.setattr(Position, "play", lambda self, move: moves.append(move) or play(self, move))
    return moves


def test_games_that_go_on_and_back_side_by_side_reach_their_own_positions():
    chooser = random.Random(1)
    lengths = {
        Record.of(game, number, play_out(deal(game, number), "simple")[0]): 0
        for game in GAMES
        for number in (1, 2)
    }
    for whole in chooser.choices(list(lengths), k=600):
        lengths[whole] = max(0, lengths[whole] + chooser.choice([-3, 0, 1, 1, 2, 20]))
        record = replace(whole, moves=whole.moves[: lengths[whole]])
        assert position_of(record) == record.position()


def test_only_the_new_moves_are_replayed_until_other_games_crowd_this_one_out(played):
    position_of(Record.of("four-seasons", 617, "d " * 30))
    played.clear()
    position_of(Record.of("four-seasons", 617, "d " * 32))
    assert len(played) == 2
    for number in range(1, MOST_GAMES + 1):
        position_of(Record.of("auld-lang-syne", number))
    position_of(Record.of("four-seasons", 617, "d " * 33))
    assert len(played) == 2 + 33


def test_an_illegal_move_is_numbered_from_the_start_of_the_game():
    position_of(Record.of("four-seasons", 617, "d " * 45))
    with pytest.raises(IllegalMoveError, match="move 47: cannot play d"):
        position_of(Record.of("four-seasons", 617, "d " * 47))
