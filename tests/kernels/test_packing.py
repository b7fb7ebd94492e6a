"""The packed states follow the plain rules exactly."""

import random

import numpy as np
import pytest

from almanac.kernels import family
from almanac.kernels.basics import FULL, SEARCHING
from almanac.kernels.machine import jit
from almanac.kernels.search import depth_first, table
from almanac.rules import Card, deal
from almanac.solver import solve
from tests.positions import cross_table, every_game, late_position, wander


def successors(position):
    """The kernels' moves from a position, without pruning, and the state after each."""
    rules, state = family.rules_of(position.game, pruning=0), family.pack(position)
    search = depth_first.new_depth_first(rules, 100, len(state))
    search = search._replace(table=search.table._replace(key_bytes=len(state)))
    depth_first.start(search, state)
    depth_first.advance(rules, search, 2)
    children = [n for n in range(1, search.table.size[0]) if search.nodes[n]["parent"] == 0]
    moves = [family.unpack_move(position.game, int(search.nodes[n]["move"])) for n in children]
    return dict(zip(moves, search.table.states[children], strict=True))


def assert_follows_the_rules(position):
    found = successors(position)
    assert set(found) == set(position.legal_moves())
    for move, state in found.items():
        # In the aces family, where the stock is kept depends on the way that a state was reached.
        size = 32 if position.game.family == "aces" and position.play(move).stock else len(state)
        assert state[3:size].tolist() == family.pack(position.play(move))[3:size].tolist()


@every_game
def test_the_same_moves_lead_to_the_same_states(game):
    for seed in range(3):
        for position in wander(game, seed)[:-1]:
            assert_follows_the_rules(position)


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
def test_a_pile_may_hold_every_card_but_one(game):
    pile = [Card(13 - n % 13, "HDCS"[n // 13]) for n in range(51)]
    position = cross_table(game, [" ".join(map(str, pile)), "", "", "", ""])
    assert_follows_the_rules(position)
    solution = solve(position)
    assert position.play_all(solution.moves).is_won


def test_colliding_hashes_never_merge_two_states():
    position = late_position("four-seasons", 0, 12)
    rules, state = family.rules_of(position.game), family.pack(position)
    stored = []
    for hash_mask in (-1, 3):
        search = depth_first.new_depth_first(rules, 2000, len(state))
        search = search._replace(table=search.table._replace(hash_mask=hash_mask))
        depth_first.start(search, state)
        depth_first.advance(rules, search, 2000)
        stored.append(search.table.states[: search.table.size[0]].tolist())
    assert stored[0] == stored[1]
    assert len(stored[0]) > 100


def test_a_full_table_ends_the_search_without_a_verdict():
    position = deal("four-seasons", 1)
    rules, state = family.rules_of(position.game), family.pack(position)
    search = depth_first.new_depth_first(rules, 50, len(state))
    depth_first.start(search, state)
    assert depth_first.advance(rules, search, 20) == SEARCHING
    assert depth_first.advance(rules, search, 10**9) == FULL


def test_a_table_takes_no_more_than_it_says():
    for capacity in random.Random(0).sample(range(100, 100_000), 20):
        made = table.new_table(capacity, 64, 56)
        size = sum(part.nbytes for part in made if isinstance(part, np.ndarray))
        assert size <= (capacity + 2) * table.bytes_per_node(64)


def test_a_change_to_any_kernel_file_moves_the_cache(tmp_path):
    (tmp_path / "caller.py").write_text("x = 1")
    (tmp_path / "callee.py").write_text("y = 1")
    before = jit.fingerprint(tmp_path)
    (tmp_path / "callee.py").write_text("y = 2")
    assert jit.fingerprint(tmp_path) != before
