"""Each pruning rule saves work, and changes no verdict."""

from functools import cache

import pytest

from almanac import engine
from almanac.kernels import interface
from almanac.kernels.interface import ALL_PRUNING, USEFUL_LIFTS
from almanac.solver import solve
from tests.kernels.packed import expanded
from tests.positions import cross_table, late_position

NODES = 60_000
CROSS_RULES = ["AUTOMATIC", "NEARLY_SAFE", "ONE_SPACE"]
ACES_RULES = ["LOWEST_RANK", "LAST_OF_RANK"]
CASES = [
    *((rule, "four-seasons") for rule in CROSS_RULES),
    *((rule, "four-seasons-1883") for rule in (*CROSS_RULES, "USEFUL_LIFTS")),
    *((rule, game) for rule in ACES_RULES for game in ("acquaintance", "quadrennial")),
]


def search(position, pruning=ALL_PRUNING, relaxed=False):
    proof = engine.Proof(position, engine.Room(10**8, NODES), pruning, ignores_suits=relaxed)
    proof.advance(NODES)
    return proof


@cache
def sample(game):
    """Positions that a search with no pruning decides, each with that search."""
    positions = [late_position(game, seed, seed % 5) for seed in range(60)]
    searches = [search(position, 0) for position in positions]
    return [pair for pair in zip(positions, searches, strict=True) if pair[1].verdict != "unknown"]


@pytest.mark.parametrize(("rule", "game"), CASES)
@pytest.mark.lengthy
def test_a_rule_keeps_the_verdicts_alone_and_among_the_others(rule, game):
    bit = getattr(interface, rule)
    for position, plain in sample(game):
        for pruning in (bit, ALL_PRUNING & ~bit, ALL_PRUNING):
            pruned = search(position, pruning)
            assert pruned.verdict in (plain.verdict, "unknown"), position
            assert pruned.verdict == "unwinnable" or plain.verdict == "winnable", position
    assert {plain.verdict for _, plain in sample(game)} == {"winnable", "unwinnable"}


@pytest.mark.parametrize(("rule", "game"), [case for case in CASES if case[0] != "ONE_SPACE"])
def test_a_rule_shortens_proofs(rule, game):
    """A win may be met sooner or later by luck, but a proof visits all that there is."""
    lost = [pair for pair in sample(game) if pair[1].verdict == "unwinnable"]
    saved = [plain.nodes - search(each, getattr(interface, rule)).nodes for each, plain in lost]
    assert min(saved) >= 0
    assert sum(saved) > 0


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


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
def test_the_relaxation_proves_only_real_losses_and_with_fewer_nodes(game):
    real = relaxed = 0
    for position, plain in sample(game):
        proof = search(position, relaxed=True)
        assert proof.verdict != "winnable"
        if proof.verdict == "unwinnable":
            assert plain.verdict == "unwinnable", position
            real, relaxed = real + search(position).nodes, relaxed + proof.nodes
    assert 0 < relaxed < real
