"""Each pruning rule saves work, and changes no verdict."""

from functools import cache

import pytest

from almanac.kernels import basics, family
from almanac.solver.searches import Exhaustive
from tests.positions import late_position

NODES = 60_000
CROSS_RULES = ["AUTOMATIC", "NEARLY_SAFE", "ONE_SPACE"]
ACES_RULES = ["LOWEST_RANK", "LAST_OF_RANK"]
CASES = [
    *((rule, "four-seasons") for rule in CROSS_RULES),
    *((rule, "four-seasons-1883") for rule in (*CROSS_RULES, "USEFUL_LIFTS")),
    *((rule, game) for rule in ACES_RULES for game in ("acquaintance", "quadrennial")),
]


def search(position, rules):
    exhaustive = Exhaustive(rules, family.pack(position), memory=10**8, most_nodes=NODES)
    exhaustive.advance(NODES)
    return exhaustive


@cache
def sample(game):
    """Positions that a search with no pruning decides, each with that search."""
    positions = [late_position(game, seed, seed % 5) for seed in range(60)]
    searches = [search(position, family.rules_of(position.game, 0)) for position in positions]
    return [pair for pair in zip(positions, searches, strict=True) if pair[1].verdict != "unknown"]


@pytest.mark.parametrize(("rule", "game"), CASES)
def test_a_rule_keeps_the_verdicts_alone_and_among_the_others(rule, game):
    bit, changed = getattr(basics, rule), False
    for position, plain in sample(game):
        for pruning in (bit, basics.ALL_PRUNING & ~bit, basics.ALL_PRUNING):
            pruned = search(position, family.rules_of(position.game, pruning))
            assert pruned.verdict in (plain.verdict, "unknown"), position
            assert pruned.verdict == "unwinnable" or plain.verdict == "winnable", position
            changed |= pruning == bit and pruned.nodes != plain.nodes
    assert changed
    assert {plain.verdict for _, plain in sample(game)} == {"winnable", "unwinnable"}


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883"])
def test_the_relaxation_proves_only_real_losses_and_with_fewer_nodes(game):
    real = relaxed = 0
    for position, plain in sample(game):
        rules = family.rules_of(position.game)
        proof = search(position, family.relaxation(rules))
        assert proof.verdict != "winnable"
        if proof.verdict == "unwinnable":
            assert plain.verdict == "unwinnable", position
            real, relaxed = real + search(position, rules).nodes, relaxed + proof.nodes
    assert 0 < relaxed < real
