"""Each pruning rule saves work, and changes no verdict."""

import random
from functools import cache

import pytest

from almanac import engine
from almanac.kernels import interface
from almanac.kernels.interface import ALL_PRUNING, USEFUL_LIFTS
from almanac.rules import deal, find_game
from almanac.rules.house_rules import HOUSE_RULES
from almanac.solver import solve
from tests.kernels.packed import expanded
from tests.positions import cross_table, late_position

NODES = 20_000
CROSS_RULES = ["AUTOMATIC", "NEARLY_SAFE", "ONE_SPACE"]
RULES_WITH_RUNS = [*CROSS_RULES, "USEFUL_LIFTS"]
ACES_RULES = ["LOWEST_RANK", "LAST_OF_RANK"]
RULES_BY_GAME = {
    "four-seasons": CROSS_RULES,
    "four-seasons,passes=2": CROSS_RULES,
    "four-seasons,wrap=no": CROSS_RULES,
    "four-seasons,spaces=waste": CROSS_RULES,
    "four-seasons-1883": RULES_WITH_RUNS,
    "four-seasons-1883,wrap=no": RULES_WITH_RUNS,
    "four-seasons-1883,spaces=waste": RULES_WITH_RUNS,
    "four-seasons-1883,passes=3,wrap=no,spaces=waste": RULES_WITH_RUNS,
    "acquaintance": ACES_RULES,
    "quadrennial": ACES_RULES,
    "acquaintance,piles=2,passes=5": ACES_RULES,
    "acquaintance,decks=2,piles=7,passes=2": ACES_RULES,
}
CROSS_GAMES = [game for game, rules in RULES_BY_GAME.items() if "AUTOMATIC" in rules]


def search(position, pruning=ALL_PRUNING, relaxed=False):
    proof = engine.Proof(position, engine.ProofLimits(10**8, NODES), pruning, ignores_suits=relaxed)
    proof.advance(NODES)
    return proof


def late_in_a_pass(game, seed):
    """Return a position with few draws left in its pass.

    With redeals the simple player is seldom lost, so there two positions in three come from
    random play, and are in the last pass or the one before it.
    """
    game = find_game(game)
    if game.passes == 1 or seed % 3 == 0:
        return late_position(game, seed, seed % 5)
    chooser, position = random.Random(seed), deal(game, 1_000_001 + seed)
    last_pass = game.passes - seed % 2
    while position.can_draw and (
        position.pass_number < last_pass or len(position.stock) > seed % 5
    ):
        moves = position.legal_moves()
        weights = [1 if move.goes_home else 3 for move in moves]
        position = position.play(chooser.choices(moves, weights)[0])
    return position


@cache
def sample(game):
    """Return the positions that a search with no pruning decides, each with that search."""
    positions = [late_in_a_pass(game, seed) for seed in range(48)]
    searches = [search(position, 0) for position in positions]
    return [pair for pair in zip(positions, searches, strict=True) if pair[1].verdict != "unknown"]


def test_the_cases_change_every_house_rule():
    games = list(map(find_game, RULES_BY_GAME))
    for family, keys in HOUSE_RULES.items():
        for key in keys:
            assert len({getattr(game, key) for game in games if game.family == family}) > 1, key


@pytest.mark.parametrize("game", RULES_BY_GAME)
def test_each_rule_keeps_the_verdicts_alone_and_among_the_others(game):
    bits = [getattr(interface, rule) for rule in RULES_BY_GAME[game]]
    for position, plain in sample(game):
        for pruning in (ALL_PRUNING, *bits, *(ALL_PRUNING & ~bit for bit in bits)):
            pruned = search(position, pruning)
            assert pruned.verdict in (plain.verdict, "unknown"), position
            assert pruned.verdict == "unwinnable" or plain.verdict == "winnable", position
    assert {plain.verdict for _, plain in sample(game)} == {"winnable", "unwinnable"}
    passes = find_game(game).passes
    assert passes == 1 or any(position.pass_number < passes for position, _ in sample(game))
    assert_shortens_proofs(game)


def assert_shortens_proofs(game):
    """A win may be met sooner or later by luck, but a proof visits all that there is."""
    lost = [pair for pair in sample(game) if pair[1].verdict == "unwinnable"]
    for rule in set(RULES_BY_GAME[game]) - {"ONE_SPACE"}:
        bit = getattr(interface, rule)
        saved = [plain.nodes - search(position, bit).nodes for position, plain in lost]
        assert min(saved) >= 0, rule
        assert sum(saved) > 0 or find_game(game).has_house_rules, rule


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
def test_one_space_tries_fewer_moves(game):
    """It saves no nodes, since the table does not tell piles apart either."""
    position = cross_table(game, ["9H 8S", "KD", "", "", ""], "4C")
    plain, pruned = (expanded(position, pruning)[1] for pruning in (0, interface.ONE_SPACE))
    assert set(pruned) < set(plain)
    assert {str(move) for move in pruned} == {"w-3", "1-3", "d"}


def test_a_pile_of_thirteen_may_be_cut_and_joined_the_other_way_round():
    """The 8 of clubs leaves a card that nothing can use. But the rest then fits on the 5."""
    clubs, others = "4C 3C 2C AC KC QC JC TC 9C 8C 7C 6C", ["9H", "9S", "9D", "JH"]
    waste = "KD KS QD QS QH JD JS TD TS TH 8D 8S 8H KH"
    twelve = cross_table("four-seasons-1883", [clubs, *others], f"5C {waste}", stock="")
    thirteen = cross_table("four-seasons-1883", [f"{clubs} 5C", *others], waste, stock="")
    assert twelve.legal_moves()
    assert expanded(twelve, USEFUL_LIFTS)[1] == {}
    assert search(twelve, 0).verdict == "unwinnable"
    assert search(thirteen, USEFUL_LIFTS).verdict == solve(thirteen).verdict == "winnable"
    assert search(thirteen, relaxed=True).verdict != "unwinnable"


@pytest.mark.parametrize("game", CROSS_GAMES)
def test_the_relaxation_proves_only_real_losses_and_with_fewer_nodes(game):
    real = relaxed = 0
    for position, plain in sample(game):
        proof = search(position, relaxed=True)
        assert proof.verdict != "winnable"
        if proof.verdict == "unwinnable":
            assert plain.verdict == "unwinnable", position
            real, relaxed = real + search(position).nodes, relaxed + proof.nodes
    assert 0 < relaxed < real
