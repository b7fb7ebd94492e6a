"""The packed states follow the plain rules exactly."""

from dataclasses import replace

import pytest

from almanac import engine
from almanac.rules import AlmanacError, Card, deal, find_game
from almanac.solver import solve
from tests.kernels.packed import expanded
from tests.positions import cross_table, every_rule, late_position, wander


def meaning(game, state):
    """In the aces family, where the stock is kept depends on the way that a state was reached."""
    if game.family == "cross":
        return state
    cells, dealt, sizes, grid = state[1], state[2], state[24:32], state[32:]
    piles = [grid[pile :: game.piles][: sizes[pile]] for pile in range(game.piles)]
    return state[0], state[3:32], piles, grid[dealt:cells]


def assert_follows_the_rules(position):
    _, found = expanded(position)
    assert set(found) == set(position.legal_moves())
    for move, state in found.items():
        wanted, _ = expanded(position.play(move))
        assert meaning(position.game, state) == meaning(position.game, wanted), (position, move)


@every_rule
def test_the_same_moves_lead_to_the_same_states(game):
    positions = [position for seed in range(2) for position in wander(game, seed, 500)[:-1]]
    for position in positions:
        assert_follows_the_rules(position)
    assert max(position.pass_number for position in positions) >= min(game.passes, 3)


@pytest.mark.parametrize("game", ["quadrennial", "acquaintance"])
def test_a_redeal_keeps_the_order_of_the_cards(game):
    before = next(each for each in wander(find_game(game), 0) if not each.stock)
    after = before.play("d")
    *_, piles, stock = meaning(before.game, expanded(before)[1][before.legal_moves()[-1]])
    assert [list(pile) for pile in piles] == [[card.rank for card in p] for p in after.piles]
    assert list(stock) == [card.rank for card in after.stock] != []


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
def test_a_pile_may_hold_every_card_but_one(game):
    pile = [Card(13 - n % 13, "HDCS"[n // 13]) for n in range(51)]
    position = cross_table(game, [" ".join(map(str, pile)), "", "", "", ""])
    assert_follows_the_rules(position)
    solution = solve(position)
    assert position.play_all(solution.moves).is_won


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("quadrennial", {"piles": 9}, "up to 8 piles"),
        ("quadrennial", {"decks": 5}, "4 decks"),
        ("four-seasons", {"passes": 17}, "up to 16 passes"),
    ],
)
def test_a_game_that_cannot_be_packed_is_refused(game, change, words):
    with pytest.raises(AlmanacError, match=f"cannot be searched: .*{words}"):
        solve(deal(replace(find_game(game), name="oversized", **change), 1))


def exhaustive(position, **room):
    room = engine.ProofLimits(**{"memory": 10**7, "nodes": 2000} | room)
    return engine.Proof(position, room, pruning=0)


def test_colliding_hashes_never_merge_two_states():
    decided = 0
    for seed in range(20):
        position = late_position("four-seasons", seed, 2)
        searches = exhaustive(position), exhaustive(position, hash_mask=3)
        for each in searches:
            each.advance(2000)
        plain, colliding = ((each.verdict, each.nodes, each.line()) for each in searches)
        assert plain == colliding
        decided += plain[0] == "unwinnable" and plain[1] > 100
    assert decided


def test_a_full_table_ends_the_search_without_a_verdict():
    search = exhaustive(deal("four-seasons", 1), nodes=50)
    search.advance(20)
    assert not search.is_over
    search.advance(10**9)
    assert (search.is_over, search.verdict) == (True, "unknown")
