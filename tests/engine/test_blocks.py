"""`solve` and `plan` as a caller with no Python meets them: from the exported layout and files."""

import random
import struct
import zlib
from functools import cache

import pytest

import almanac
from almanac import engine
from almanac.engine import backends, networks
from almanac.engine.encoding import moves_in, position_bytes
from almanac.players import fair
from almanac.rules import Observation, deal
from almanac.rules.games import under_par
from tests.positions import every_game, late_position, with_unseen_shuffled

LAYOUT = engine.layout()
HEAD, POSITION_AT = LAYOUT["head"], LAYOUT["positionAt"]

network_file = cache(engine.network_file)  # Compressing is slow.


@cache
def image(name):
    return zlib.decompress(network_file(name))


def ask(entry, position, leftovers=b"", step=LAYOUT["stepNodes"]):
    """The verdict, the moves, the nodes, the chance, and the bytes that the entry asked for."""

    def field(name, kind="q"):
        return struct.unpack(kind, block.read(HEAD[name], 8))[0]

    images = [image(engine.network_names(position.game)[each]) for each in ("plan", "solve")]
    block = backends.best().block(
        [each[LAYOUT["weightsAt"] :] for each in images], engine.HINT_MEMORY
    )
    size = max(LAYOUT["requestBytes"], len(leftovers))
    block.grow(size)
    block.write(leftovers.ljust(block.size, b"\0"))
    request_at = POSITION_AT if position.game.par else 0
    request = bytearray(images[0][request_at : request_at + POSITION_AT] + position_bytes(position))
    for name, value in zip(
        ("size", "weights", "solverWeights"), (size, *block.networks), strict=True
    ):
        struct.pack_into("q", request, HEAD[name], value)
    block.write(bytes(request))
    while (outcome := block.call(entry, step)) in LAYOUT["outcomes"].values():
        block.grow(field("size"))
    moves = moves_in(position.game, block.read(field("line"), 4 * field("moves")))
    verdict = LAYOUT["verdicts"][str(outcome)]
    return verdict, moves, field("nodes"), field("chance", "d"), field("size")


@every_game
def test_the_files_give_the_librarys_answers_in_a_used_block_and_in_short_steps(
    game,
):
    leftovers = random.Random(0).randbytes(10**6) * 60
    for position in (deal(game, 4), *(late_position(game, seed, seed % 3) for seed in range(4))):
        solution, plan = almanac.solve(position), fair.plan(Observation(position))
        solved = ask("solve", position, leftovers, step=97)
        assert solved[:3] == (solution.verdict, solution.moves, solution.nodes)
        verdict, moves, _, chance, _ = ask("plan", position, leftovers, step=97)
        assert (verdict, moves, chance) == (plan.verdict, plan.moves, plan.chance)


@every_game
def test_a_plan_is_blind_to_the_order_in_which_the_unseen_cards_are_given(game):
    position = deal(game, 2).play("d")
    assert ask("plan", position) == ask("plan", with_unseen_shuffled(position, 1))


def test_an_easy_deal_asks_for_little_memory():
    assert ask("solve", deal("four-seasons", 617))[-1] < 10**6


@pytest.mark.parametrize(("game", "number"), [("four-seasons", 232), ("leap-year", 1_000_028)])
def test_a_hint_that_needs_its_proofs_stays_within_its_memory(game, number):
    assert engine.HINT_MEMORY / 2 < ask("solve", deal(game, number))[-1] <= engine.HINT_MEMORY


@every_game
def test_the_exported_files_can_stand_in_for_the_archives(game, tmp_path):
    for name in engine.network_names(game).values():
        (tmp_path / engine.network_path(name).name).write_bytes(network_file(name))
    for network in (engine.fair_network(game), engine.solver_network(game)):
        assert networks.load(tmp_path, game, network.sighted) == network
    calibration = networks.load(tmp_path, under_par(game), sighted=False).calibration
    assert calibration == engine.fair_network(under_par(game)).calibration != ()
